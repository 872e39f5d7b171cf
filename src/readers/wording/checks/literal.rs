//! The check that bans one piece of wording, in the place that its rule gives it.

use crate::model::{Banned, Check};
use crate::readers::clauses::Link;
use crate::readers::wording::cues::{CUES, Place, Unit, WordingCue};
use crate::readers::wording::order::Order;
use crate::readers::wording::sentence::Sentence;
use crate::text::lexicon::is_function_word;
use crate::text::{Document, fold};

/// What may stand before a subject's verb: "api: ", "[api] ", "PAY-12 ".
const SUBJECT_PREFIX: &str = r"(?:\S+: |\[[^\]\n]*\] |[A-Z]+-\d+ )";
/// The "ping" of "dropping".
const LONGEST_ENDING: usize = 4;
/// What may stand under a sign-off.
const SIGNATURE: &str = r"[.!,]*\s*(?:(?:,|\n)\s*(?-i:\p{Lu})[^\n]{0,30}\s*)?\z";

/// Where a blank to fill in starts: "Hi <name>", "not X but Y".
pub(super) fn blank(text: &str) -> Option<usize> {
    let mut start = 0;
    for word in text.split(' ') {
        let bare = word.trim_end_matches([',', '.', '!', ':']);
        let is_letter = matches!(bare, "X" | "Y") || bare.contains("XX") || bare.contains("__");
        let is_name = start > 0
            && matches!(
                fold(bare).as_str(),
                "name" | "firstname" | "prenom" | "nombre" | "vorname"
            );
        if is_letter
            || is_name
            || (word.len() > 2
                && word
                    .trim_start_matches('#')
                    .starts_with(['<', '{', '[', '$']))
        {
            return Some(start);
        }
        start += word.len() + 1;
    }
    None
}

/// Without the punctuation that only closes a quotation.
pub(super) fn trimmed(text: &str) -> &str {
    let words = text
        .trim_end_matches(['…', '.', ',', '!', '?', ' ', '\u{a0}', '\u{202f}'])
        .trim_start_matches(['…', ' ']);
    if words.is_empty() { text } else { words }
}

/// A pattern for wording, in any apostrophe style.
pub(super) fn pattern(text: &str) -> String {
    let boundary = |is_letter: bool| if is_letter { r"\b" } else { "" };
    let body = regex::escape(text)
        .replace(['\'', '’'], "['’]")
        .replace(' ', r"\s+");
    let (before, after) = (
        text.starts_with(char::is_alphanumeric),
        text.ends_with(char::is_alphanumeric),
    );
    format!("{}{body}{}", boundary(before), boundary(after))
}

/// The one word of an order that is all unknown, which may be wording: "say allowlist".
fn lone_word<'a>(order: &Order, sentence: &'a Sentence) -> Option<&'a str> {
    let word = order.words.iter().find(|word| word.is_unknown())?;
    (order.unknown_count() == 1 && !order.has_things()).then(|| sentence.text_of(word))
}

/// The wording that a sentence asks for, or puts in the place of something else.
pub(super) fn wanted<'a>(sentence: &'a Sentence) -> impl Iterator<Item = &'a str> {
    let orders = sentence.orders.iter().filter(|order| !order.bans());
    orders.flat_map(|order| order.wordings().chain(lone_word(order, sentence)))
}

/// A pattern for wording with blanks in it: "not only X but also Y".
pub(super) fn template(text: &str) -> Option<Check> {
    let is_blank = |word: &str| blank(word).is_some() || word.trim_end_matches([',', '.']) == "Z";
    let words: Vec<_> = trimmed(text).split(' ').collect();
    let fixed = words.iter().filter(|word| !is_blank(word)).count();
    let part = |word: &&str| match word.strip_suffix(',') {
        Some(bare) if is_blank(bare) => r"[^.!?,\n]{1,40},".to_owned(),
        _ if is_blank(word) => r"[^.!?\n]{1,40}".to_owned(),
        _ => pattern(word),
    };
    let source = words.iter().map(part).collect::<Vec<_>>().join(" ");
    let check = Check::ForbidPattern(format!("(?i){source}").into());
    (fixed >= 3).then(|| check.standing_for(&format!("\"{text}\"")))
}

/// Whether the first words of two texts differ by an ending alone: "added" and "add", "fixing" and "fix".
pub(crate) fn is_inflection(text: &str, verb: &str) -> bool {
    let first = |text: &str| {
        fold(text)
            .chars()
            .take_while(|c| c.is_alphabetic())
            .collect::<Vec<_>>()
    };
    let (form, verb) = (first(text), first(verb));
    let shared = form
        .iter()
        .zip(&verb)
        .take_while(|(ours, theirs)| ours == theirs)
        .count();
    shared >= 2 && verb.len() - shared <= 1 && form.len() - shared <= LONGEST_ENDING
}

/// The one quotation, or the one word beside a bare one, that stands opposite a ban.
pub(super) fn replacement(order: &Order, sentence: &Sentence) -> Option<String> {
    let all = &sentence.orders;
    let at = all.iter().position(|other| std::ptr::eq(other, order))?;
    let is_quoted = order.words.iter().any(|word| word.quote().is_some());
    let wanted = |other: &Order| match other.wordings().collect::<Vec<_>>()[..] {
        _ if !other.wants()
            || other.is_listed()
            || other.link == Link::Or
            || other.wording_place().is_some() =>
        {
            None
        }
        [text] => Some(text.to_owned()).filter(|text| blank(text).is_none()),
        [] if !is_quoted && other.announces_wording() => {
            lone_word(other, sentence).map(str::to_owned)
        }
        _ => None,
    };
    let is_one_of_several = all
        .get(at + 2)
        .is_some_and(|next| next.is_listed() && !next.bans());
    let after = all.get(at + 1).filter(|_| !is_one_of_several);
    let is_opposite = |other: &&Order| {
        order.is_exact() || other.is_exact() || matches!(order.link, Link::Swap | Link::Tight)
    };
    let before = all[..at]
        .iter()
        .rfind(|other| !other.bans() && other.has_content())
        .filter(is_opposite);
    if after.is_some_and(|next| next.link == Link::Swap) || before.is_none() {
        after.and_then(wanted)
    } else {
        before.and_then(wanted)
    }
}

/// "Sure!" and "Let me…" are banned where they open a sentence, and not in "make sure".
pub(super) fn is_opener(text: &str) -> bool {
    let is_marked = text.ends_with(['!', '…']) || text.ends_with("...");
    is_marked
        && text.starts_with(char::is_uppercase)
        && trimmed(text).matches(' ').count() < 2
        && text.contains(char::is_lowercase)
}

pub(super) fn opener(text: &str) -> Check {
    let source = format!(r"(?m)(?:^|[.!?] )\W{{0,4}}{}", pattern(trimmed(text)));
    Check::ForbidPattern(source.into()).standing_for(&format!("\"{text}\""))
}

/// Words are banned with their inflections, and anything else as it is written.
fn ban(text: &str, fix: Option<String>) -> Check {
    let is_words = text
        .chars()
        .all(|c| c.is_alphabetic() || " -'’,".contains(c))
        && text.contains(char::is_alphabetic);
    let banned = Banned { fix, ..text.into() };
    if is_words {
        Check::ForbidWord(banned)
    } else {
        Check::ForbidText(banned)
    }
}

pub(super) fn banned(order: &Order, text: &str, sentence: &Sentence) -> Option<Check> {
    let place = match order.wording_place() {
        Some(Place::Start) => " at the start",
        Some(Place::End) => " at the end",
        None => "",
    };
    Some(banned_as(order, text, sentence)?.standing_for(&format!("\"{text}\"{place}")))
}

fn banned_as(order: &Order, text: &str, sentence: &Sentence) -> Option<Check> {
    // `explain "why", not "what"` is about content.
    let is_topic = CUES.lists(None, &fold(text), &WordingCue::Abstract)
        && !order.announces_wording()
        && wanted(sentence).next().is_some();
    if is_topic {
        return None;
    } else if is_opener(text) && order.wording_place().is_none() && !order.in_subject {
        return Some(opener(text));
    } else if text.ends_with(',')
        && order.wording_place().is_none()
        && CUES.lists(None, &fold(trimmed(text)), &WordingCue::Formula)
    {
        return Some(Check::ForbidPattern(
            format!(r"(?im)^{},", pattern(trimmed(text))).into(),
        ));
    }
    if text.is_empty() || order.in_subject {
        return None;
    } else if blank(text).is_some() {
        return template(text);
    }
    // "IT" and "No." are not the words "it" and "no".
    let is_grammar = is_function_word(&fold(trimmed(text)));
    let is_acronym = text.len() > 1 && !text.contains(char::is_lowercase);
    if is_grammar
        && (is_acronym || (text.ends_with('.') && !order.has(WordingCue::Literal)))
        && order.wording_place().is_none()
    {
        return Some(Check::ForbidPattern(pattern(text).into()));
    }
    let text = trimmed(text);
    // A ban ignores case and finds "mail" in "e-mail", so it would refuse the very wording that is asked for.
    let fix = replacement(order, sentence);
    if fix.is_none()
        && let Some(other) =
            wanted(sentence).find(|other| !Document::new(other).find(text).is_empty())
    {
        let is_other_case = !other.contains(text) && other.to_lowercase() == text.to_lowercase();
        return is_other_case.then(|| {
            Check::ForbidPattern(
                format!(r"(?:^|[\s(]){}(?:[.,;:!?)]*(?:\s|$))", pattern(text)).into(),
            )
        });
    }
    // Beside a named form of verbs, an inflected one is only an example.
    if sentence.names_mood() && wanted(sentence).any(|verb| is_inflection(text, verb)) {
        return Some(Check::ForbidPattern(
            format!(r"(?i)\A\s*{SUBJECT_PREFIX}*{}", pattern(text)).into(),
        ));
    }
    let source = match (order.wording_place(), order.container) {
        (None, None | Some(Unit::Words | Unit::Characters)) => {
            return Some(ban(text, fix));
        }
        (None, Some(Unit::Lines | Unit::Sentences)) if !order.has(WordingCue::Scope) => {
            return Some(ban(text, fix));
        }
        // The opening may follow a line of greeting.
        (Some(Place::Start), None | Some(Unit::Words)) => {
            format!(r"(?i)\A\s*(?:[^\n]{{0,30}},\s*\n\s*)?{}", pattern(text))
        }
        (Some(Place::Start), Some(Unit::Sentences)) => {
            format!(r"(?i)(?:\A|[.!?]\s+|\n\n){}", pattern(text))
        }
        (Some(Place::Start), Some(Unit::Paragraphs)) => {
            format!(r"(?i)(?:\A|\n\n){}", pattern(text))
        }
        (Some(Place::Start), Some(Unit::Lines)) => format!(r"(?im)^{}", pattern(text)),
        // A closing sentence is named by its first words: "let me know if".
        (Some(Place::End), None) if text.matches(' ').count() >= 2 => {
            format!(
                r"(?i){}[^.!?\n]*[.!?]*\s*(?:\n[^\n]{{0,30}}\s*){{0,2}}\z",
                pattern(text)
            )
        }
        (Some(Place::End), None) if order.features.is_empty() => {
            format!("(?i){}{SIGNATURE}", pattern(text))
        }
        (Some(Place::End), None) => format!(r"(?i)(?:\A|\n|[.!?] )\s*{}{SIGNATURE}", pattern(text)),
        (Some(Place::End), Some(Unit::Sentences)) => format!(r"(?i){}\s*[.!?]", pattern(text)),
        _ => return None,
    };
    Some(Check::ForbidPattern(source.into()))
}
