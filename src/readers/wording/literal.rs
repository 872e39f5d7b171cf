//! Checks on exact wording, quoted or bare.

use super::cues::{CUES, Feature, Place, Unit, WordingCue};
use super::phrase::{Link, Phrase, Wording};
use crate::model::{Banned, Check};
use crate::text::lexicon::languages;
use crate::text::{Document, fold};

/// Two words this alike are spellings of one: "color", "colour".
const SPELLING_SIMILARITY: f64 = 0.8;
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
fn trimmed(text: &str) -> &str {
    let words = text
        .trim_end_matches(['…', '.', ',', ' ', '\u{a0}'])
        .trim_start_matches(['…', ' ']);
    if words.is_empty() { text } else { words }
}

/// A pattern for wording, in any apostrophe style.
fn pattern(text: &str) -> String {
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

/// The wording that an atom asks for, or puts in the place of something else.
fn wanted(all: &[Phrase]) -> impl Iterator<Item = &str> {
    all.iter()
        .filter(|phrase| !phrase.bans())
        .flat_map(|phrase| {
            let bare = Some(phrase.unknown.as_str()).filter(|_| phrase.unknown_count == 1);
            phrase.quotes.iter().map(String::as_str).chain(bare)
        })
}

/// Whether the first words of two texts differ by an ending alone: "added" and "add", "fixing" and "fix".
pub(super) fn is_inflection(text: &str, verb: &str) -> bool {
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

pub(super) fn bare(phrase: &Phrase, all: &[Phrase]) -> Option<Check> {
    let most_words = match phrase.wording {
        Wording::No | Wording::Category => 0,
        Wording::Said => 2,
        Wording::Literal => 4,
    };
    let text = phrase.unknown.as_str();
    let is_spelling = |other: &str| {
        strsim::normalized_levenshtein(&fold(other), &fold(text)) >= SPELLING_SIMILARITY
    };
    let is_variant =
        phrase.unknown_count == 1 && phrase.link != Link::Stop && wanted(all).any(is_spelling);
    let is_wording = phrase.is_stock
        || (!phrase.is_abstract && (phrase.unknown_count <= most_words || is_variant));
    if phrase.bans() && is_wording {
        banned(phrase, text, all)
    } else {
        None
    }
}

/// The one quotation, or the one word beside a bare one, that stands opposite a ban.
fn replacement(phrase: &Phrase, all: &[Phrase]) -> Option<String> {
    let at = all.iter().position(|other| std::ptr::eq(other, phrase))?;
    let wanted = |other: &Phrase| match &other.quotes[..] {
        _ if other.bans()
            || other.allows()
            || other.inherits
            || other.wording_place().is_some() =>
        {
            None
        }
        [text] => Some(text.clone()).filter(|text| blank(text).is_none()),
        [] if phrase.quotes.is_empty()
            && other.unknown_count == 1
            && other.wording != Wording::No =>
        {
            Some(other.unknown.clone())
        }
        _ => None,
    };
    let is_followed = |at: usize| {
        all.get(at + 1)
            .is_some_and(|next| next.inherits && !next.bans())
    };
    let after = all.get(at + 1).filter(|_| !is_followed(at + 1));
    let before = all[..at].iter().rfind(|other| !other.bans());
    let comes_after = after.is_some_and(|next| next.link == Link::Swap) || before.is_none();
    if comes_after {
        after.and_then(wanted)
    } else {
        before.and_then(wanted)
    }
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

pub(super) fn banned(phrase: &Phrase, text: &str, all: &[Phrase]) -> Option<Check> {
    let place = match phrase.wording_place() {
        Some(Place::Start) => " at the start",
        Some(Place::End) => " at the end",
        None => "",
    };
    Some(banned_as(phrase, text, all)?.standing_for(&format!("\"{text}\"{place}")))
}

fn banned_as(phrase: &Phrase, text: &str, all: &[Phrase]) -> Option<Check> {
    // `explain "why", not "what"` is about content.
    let is_topic = CUES.lists(None, &fold(text), &WordingCue::Abstract)
        && phrase.wording == Wording::No
        && wanted(all).next().is_some();
    if is_topic {
        return None;
    } else if text.ends_with(',')
        && phrase.wording_place().is_none()
        && CUES.lists(None, &fold(trimmed(text)), &WordingCue::Formula)
    {
        return Some(Check::ForbidPattern(
            format!(r"(?im)^{},", pattern(trimmed(text))).into(),
        ));
    }
    if text.is_empty() || phrase.in_subject || blank(text).is_some() {
        return None;
    }
    // "IT" and "No." are not the words "it" and "no".
    let is_grammar = languages()
        .iter()
        .any(|language_data| language_data.is_function_word(&fold(trimmed(text))));
    let is_acronym = text.len() > 1 && !text.contains(char::is_lowercase);
    if is_grammar && (is_acronym || text.ends_with('.')) && phrase.wording_place().is_none() {
        return Some(Check::ForbidPattern(pattern(text).into()));
    }
    let text = trimmed(text);
    // A ban ignores case and finds "mail" in "e-mail", so it would refuse the very wording that is asked for.
    let fix = replacement(phrase, all);
    if fix.is_none()
        && let Some(other) = wanted(all).find(|other| !Document::new(other).find(text).is_empty())
    {
        let is_other_case = !other.contains(text) && other.to_lowercase() == text.to_lowercase();
        return is_other_case.then(|| {
            Check::ForbidPattern(
                format!(r"(?:^|[\s(]){}(?:[.,;:!?)]*(?:\s|$))", pattern(text)).into(),
            )
        });
    }
    // Beside a named form of verbs, an inflected one is only an example.
    if all.iter().any(|phrase| phrase.names_mood)
        && wanted(all).any(|verb| is_inflection(text, verb))
    {
        return Some(Check::ForbidPattern(
            format!(r"(?i)\A\s*{SUBJECT_PREFIX}*{}", pattern(text)).into(),
        ));
    }
    let source = match (phrase.wording_place(), phrase.container) {
        (None, None | Some(Unit::Words | Unit::Characters)) => {
            return Some(ban(text, fix));
        }
        (None, Some(Unit::Lines | Unit::Sentences)) if !phrase.after_scope => {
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
        (Some(Place::End), None) if phrase.features.is_empty() => {
            format!("(?i){}{SIGNATURE}", pattern(text))
        }
        (Some(Place::End), None) => format!(r"(?i)(?:\A|\n|[.!?] )\s*{}{SIGNATURE}", pattern(text)),
        (Some(Place::End), Some(Unit::Sentences)) => format!(r"(?i){}\s*[.!?]", pattern(text)),
        _ => return None,
    };
    Some(Check::ForbidPattern(source.into()))
}

/// The fixed part of required wording: "Hi" in "Hi <name>". Digits make it an example: "PAY-123".
fn fixed(text: &str) -> Option<&str> {
    let text = trimmed(&text[..blank(text).unwrap_or(text.len())]).trim_end_matches(['!', ' ']);
    (!text.is_empty() && !text.contains(|c: char| c.is_ascii_digit())).then_some(text)
}

/// `end with "Thanks"`, or with any one of several quoted choices.
pub(super) fn required(list: &[Phrase]) -> Option<Check> {
    let choices: Vec<_> = list
        .iter()
        .flat_map(|phrase| &phrase.quotes)
        .map(|text| format!("\"{text}\""))
        .collect();
    Some(required_as(list)?.standing_for(&choices.join(" or ")))
}

fn required_as(list: &[Phrase]) -> Option<Check> {
    let is_label = |at: usize| at == 0 && list.get(1).is_some_and(|next| next.link == Link::Colon);
    let first = list
        .iter()
        .enumerate()
        .find(|(at, phrase)| !phrase.quotes.is_empty() || !is_label(*at))?
        .1;
    let is_sure = |phrase: &Phrase| {
        let is_whole =
            phrase.container.is_none_or(|unit| unit == Unit::Words) && !phrase.in_subject;
        let is_asked = !phrase.bans() && !phrase.allows() && phrase.link != Link::Example;
        is_whole && is_asked && !phrase.is_narrowed && !phrase.is_counted()
    };
    let is_named = |text: &String| {
        Feature::quoted_as(text).is_some_and(|feature| !feature.required.is_empty())
    };
    if first.quotes.is_empty() || !list.iter().all(is_sure) || first.quotes.iter().any(is_named) {
        return None;
    }
    let choices: Vec<&str> = list
        .iter()
        .flat_map(|phrase| &phrase.quotes)
        .map(|text| fixed(text))
        .collect::<Option<_>>()?;
    let is_choice = list.iter().any(|phrase| phrase.link == Link::Or);
    let any = || {
        choices
            .iter()
            .map(|text| pattern(text))
            .collect::<Vec<_>>()
            .join("|")
    };
    let check = match (first.wording_place(), &choices[..]) {
        (Some(Place::Start), [text]) => Some(Check::StartsWith((*text).to_owned())),
        (Some(Place::End), _)
            if list
                .iter()
                .any(|phrase| phrase.link == Link::And && phrase.inherits) =>
        {
            None
        }
        (Some(Place::End), [text]) => Some(Check::EndsWith((*text).to_owned())),
        (None, [text]) if first.includes && first.link != Link::Swap => {
            Some(Check::RequireText((*text).to_owned()))
        }
        _ if !is_choice => None,
        (Some(Place::Start), _) => Some(Check::RequirePattern(
            format!(r"(?i)\A\W*(?:{})", any()).into(),
        )),
        (Some(Place::End), _) => Some(Check::RequirePattern(
            format!(
                r"(?i)(?:{})[^\n]{{0,30}}\s*(?:\n[^\n]{{0,40}}\s*)?\z",
                any()
            )
            .into(),
        )),
        (None, _) => first
            .includes
            .then(|| Check::RequirePattern(format!("(?i){}", any()).into())),
    };
    Some(check?.standing_for(&format!("\"{}\"", choices.join("\" or \""))))
}
