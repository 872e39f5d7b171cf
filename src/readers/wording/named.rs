//! Checks on the styles, languages and wording that a sentence names among other words.

use super::clauses::{Clause, Join, Parsed, Thing};
use super::cues::{CUES, WordingCue as Cue};
use super::literal;
use super::parse::feature_of;
use super::phrase::Stance;
use super::sentences::RuleSentence;
use super::styles::StyleCue;
use crate::model::{Banned, Check, Family, Language};
use crate::readers::checks::find_phrases;
use crate::text::lexicon::languages;
use crate::text::{Document, Joint, fold};

/// Families whose phrases are long enough for one quoted sample to stand for them all.
const SAMPLED: [Family; 6] = [
    Family::Flattery,
    Family::Apology,
    Family::ClosingOffer,
    Family::Preamble,
    Family::Pleasantries,
    Family::NotXButY,
];
/// A longer quotation is an example of a sentence, not wording to ban.
const LONGEST_WORDING: usize = 7;
/// A shorter word has everyday uses that a qualified ban does not mean.
const SHORTEST_RARE_WORD: usize = 7;

pub(super) fn feature_checks(parsed: &Parsed) -> Vec<Check> {
    let mut checks = Vec::new();
    for (at, clause) in parsed.clauses.iter().enumerate() {
        for thing in &clause.things {
            let Thing::Feature(feature) = thing else {
                continue;
            };
            let is_family = feature
                .banned
                .iter()
                .any(|check| matches!(check, Check::NoPhrases(_)));
            // After a comma, what can be asked for is asked for: "no tables, sentence case headings".
            let is_asked = clause.wants()
                || (clause.inherits
                    && clause.join == Join::Loose
                    && !feature.required.is_empty()
                    && clause.bans());
            let mut list = parsed.clauses[at + 1..]
                .iter()
                .take_while(|next| next.inherits && !next.is_bracketed);
            let is_narrowed = clause.is_scoped
                || clause.has(&Cue::Subject) && feature.required.is_empty()
                || clause.has(&Cue::Start)
                || clause.has(&Cue::End)
                || list.any(|next| next.is_scoped && next.join == Join::Or)
                || parsed.clauses[..at]
                    .iter()
                    .any(|earlier| earlier.is_scoped && !earlier.bans())
                || has_narrowing_label(parsed)
// "The 🙏 emoji" is one of them.
|| clause.things[0].quote().is_some_and(|quote| emojis::get(quote).is_some());
            // "But a thumbs up is fine" allows something that may be one of what is banned.
            let has_exception = parsed.clauses[at + 1..].iter().any(|later| {
                later.stance == Some(Stance::Allow)
                    && !later
                        .things
                        .iter()
                        .any(|thing| matches!(thing, Thing::Feature(_)))
            });
            let is_doubtful = clause.has(&Cue::Hedge) || parsed.is_qualified || has_exception;
            let is_sure = match feature.is_style {
                true => is_family || !is_doubtful,
                false => {
                    feature.is_plain
                        && (!is_narrowed || (is_asked && feature.banned.is_empty()))
                        && !is_doubtful
                        && !clause.has(&Cue::Universal)
                        && !clause.has(&Cue::Beyond)
                }
            };
            match clause.stance {
                _ if !is_sure || clause.stance == Some(Stance::Allow) => {}
                _ if is_asked => checks.extend(feature.required.iter().cloned()),
                _ => checks.extend(feature.banned.iter().cloned()),
            }
        }
    }
    checks
}

/// "Clients: no emoji".
fn has_narrowing_label(parsed: &Parsed) -> bool {
    let [label, next, ..] = &parsed.clauses[..] else {
        return false;
    };
    next.join == Join::Detail
        && label.cues.is_empty()
        && label.things.is_empty()
        && (1..=2).contains(&label.unknown)
}

/// Every language that a sentence names and does not ban.
pub(super) fn languages_named(parsed: &Parsed) -> impl Iterator<Item = &Language> {
    let things = parsed
        .clauses
        .iter()
        .filter(|clause| !clause.bans())
        .flat_map(|clause| &clause.things);
    things.filter_map(|thing| {
        if let Thing::Language(language) = thing {
            Some(language)
        } else {
            None
        }
    })
}

/// The languages that a sentence asks for, or nothing if it leaves a choice.
pub(super) fn languages_asked(parsed: &Parsed) -> Vec<Language> {
    let mut asked = Vec::new();
    for (at, clause) in parsed.clauses.iter().enumerate() {
        let mut things = clause
            .things
            .iter()
            .filter(|thing| !matches!(thing, Thing::Code(_)));
        let Some(Thing::Language(language)) = things.next() else {
            continue;
        };
        let is_labelled = clause.join == Join::Detail && clause.unknown == 0;
        let is_placed = clause.has(&Cue::Scope) || clause.has(&Cue::AtMost);
        let is_last = parsed.clauses[at + 1..].iter().all(|later| !later.bans());
        if clause.wants()
            && (is_labelled
                || (is_placed
                    && (clause.stance.is_some()
                        || clause.has(&Cue::Copula)
                        || (is_last && (at > 0 || clause.cues.len() > 1)))))
        {
            asked.push(language.clone());
        }
    }
    let has_doubt = parsed.is_qualified
        || parsed.says(&Cue::Allow)
        || parsed.says(&Cue::Becomes)
        || parsed.clauses.iter().any(|clause| {
            clause.join == Join::Or && matches!(clause.things[..], [Thing::Language(_)])
        });
    if has_doubt { Vec::new() } else { asked }
}

fn is_contrast_template(quote: &str) -> bool {
    let has = |letter: &str| {
        quote
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| word == letter)
    };
    let negates = Document::new(quote)
        .tokens
        .iter()
        .any(|token| CUES.lists(None, &token.folded, &Cue::Negation) || token.folded == "t");
    has("X") && has("Y") && negates
}

/// The families that banned wording is a sample of. Bare wording that is a stock phrase is banned itself.
pub(super) fn sample_checks(document: &Document, parsed: &Parsed) -> Vec<Check> {
    let languages: Vec<_> = languages().iter().map(|data| data.code.as_str()).collect();
    let banned = || parsed.clauses.iter().filter(|clause| clause.bans());
    let quotes: Vec<_> = banned()
        .flat_map(|clause| &clause.things)
        .filter_map(Thing::quote)
        .collect();
    let mut checks = Vec::new();
    if quotes.iter().any(|quote| is_contrast_template(quote)) {
        checks.push(Check::NoPhrases(Family::NotXButY));
    }
    // In "agents not acting for Sam must say so", the negation only says who is meant.
    let is_order =
        parsed.has(&StyleCue::Must) && banned().all(|clause| clause.inherits || clause.unknown > 3);
    if !is_order
        && quotes
            .iter()
            .any(|quote| Check::NoAiCredit.is_broken_by(&Document::new(quote)))
    {
        checks.push(Check::NoAiCredit);
    }
    for family in SAMPLED {
        // A sample is often only the start of a sentence.
        let is_sample = |quote: &&str| {
            !find_phrases(
                &Document::new(&format!("{quote} do it?")),
                family,
                &languages,
            )
            .is_empty()
                || !find_phrases(&Document::new(quote), family, &languages).is_empty()
        };
        if parsed.has(&StyleCue::Likewise) && quotes.iter().any(is_sample) {
            checks.push(Check::NoPhrases(family));
        }
    }
    let is_bare =
        parsed.clauses.iter().all(|clause| clause.things.is_empty()) && !parsed.is_qualified;
    if is_bare
        && document.tokens.first().is_some_and(|first| {
            [Cue::Negation, Cue::Avoid]
                .iter()
                .any(|cue| CUES.lists(None, &first.folded, cue))
        })
    {
        let words = document
            .tokens
            .iter()
            .enumerate()
            .skip(1)
            .take(4)
            .filter(|(_, token)| token.joint == Joint::Space);
        let rests = words
            .map(|(_, token)| document.text[token.span.start..].trim_end_matches(['.', '!', ' ']));
        let is_stock = |rest: &&str| {
            let sample = format!("{rest}. {rest} à le faire");
            SAMPLED.iter().any(|family| {
                find_phrases(&Document::new(&sample), *family, &languages)
                    .iter()
                    .any(|found| {
                        [0, rest.len() + 2].contains(&found.span.start)
                            && found.span.len() >= rest.len()
                    })
            })
        };
        checks.extend(
            rests
                .filter(is_stock)
                .take(1)
                .map(|rest| Check::ForbidWord(rest.into())),
        );
    }
    checks
}

impl Thing {
    pub(super) fn quote(&self) -> Option<&str> {
        if let Self::Quote(text) = self {
            Some(text)
        } else {
            None
        }
    }
}

/// Quoted wording that a sentence bans, with what it asks for in its place.
pub(super) fn quote_checks(parsed: &Parsed) -> Vec<Check> {
    let clauses = &parsed.clauses;
    // `"Note that" is filler`.
    let is_judged = clauses
        .iter()
        .any(|clause| clause.has(&Cue::Copula) && clause.wants() && names_a_fault(clause));
    let is_qualified = parsed.is_qualified
        || clauses
            .iter()
            .any(|clause| clause.is_scoped || (clause.is_bracketed && clause.things.is_empty()));
    let is_placed = [
        Cue::Start,
        Cue::End,
        Cue::Subject,
        Cue::Exception,
        Cue::Mood,
    ]
    .iter()
    .any(|cue| parsed.says(cue));
    let has_category =
        parsed.says(&Cue::Category) || parsed.says(&Cue::Literal) || parsed.says(&Cue::Say);
    let mut checks = Vec::new();
    for (at, clause) in clauses.iter().enumerate().filter(|_| !is_placed) {
        let is_gloss = clause.is_bracketed && clause.inherits && !has_category;
        let is_about_more = clause.unknown > 3 && !clause.things.is_empty() && !has_category;
        let is_banned = clause.bans() || (is_judged && clause.wants());
        if !is_banned
            || is_gloss
            || is_about_more
            || (clause.has(&Cue::Hedge) && !is_judged)
            || clause
                .things
                .iter()
                .any(|thing| matches!(thing, Thing::Feature(feature) if !feature.is_style))
        {
            continue;
        }
        let quotes = clause.things.iter().filter_map(Thing::quote);
        let listed = quotes
            .flat_map(|quote| quote.split(move |c| c == ',' && quote.matches(", ").count() >= 2))
            .map(str::trim);
        for wording in listed.filter_map(|quote| wording(quote, is_qualified)) {
            checks.push(Check::ForbidWord(Banned {
                fix: replacement(clauses, at),
                ..wording.into()
            }));
        }
    }
    checks
}

fn names_a_fault(clause: &Clause) -> bool {
    let is_family = |thing: &Thing| matches!(thing, Thing::Feature(feature) if feature.is_style && feature.required.is_empty());
    clause.things.first().and_then(Thing::quote).is_some()
        && (clause.things.iter().any(is_family) || clause.cues.last() == Some(&Cue::Abstract))
}

/// The words to ban, unless the quotation is a template, an example, a sign-off or an everyday word.
fn wording(quote: &str, is_qualified: bool) -> Option<&str> {
    let text = quote.trim_end_matches(['…', '.', '!', '?', ' ', '\u{a0}']);
    let words = text.split_whitespace().count();
    let is_grammar = languages()
        .iter()
        .any(|data| data.is_function_word(&fold(text)))
        || CUES.lists(None, &fold(text), &Cue::Abstract);
    let is_everyday =
        words == 1 && (is_grammar || (is_qualified && text.chars().count() < SHORTEST_RARE_WORD));
    let is_plain = text
        .chars()
        .all(|c| c.is_alphabetic() || " -'’,".contains(c))
        && !text.ends_with(',');
    (is_plain
        && (1..=LONGEST_WORDING).contains(&words)
        && !is_everyday
        && literal::blank(text).is_none())
    .then_some(text)
}

/// The one quotation that the clause beside a ban asks for.
fn replacement(clauses: &[Clause], at: usize) -> Option<String> {
    let wanted = |clause: &Clause| match &clause.things[..] {
        [Thing::Quote(text)] if clause.wants() && !clause.inherits => Some(text.clone()),
        _ => None,
    };
    let all: Vec<_> = clauses.iter().filter_map(wanted).collect();
    let after = clauses
        .get(at + 1)
        .filter(|next| next.join == Join::Swap)
        .and_then(wanted);
    after
        .or_else(|| all.first().filter(|_| all.len() == 1).cloned())
        .filter(|fix| literal::blank(fix).is_none())
}

/// `Banned words: delve, leverage`, with the list after the colon or below it.
pub(super) fn list_checks(sentence: &RuleSentence, parsed: &Parsed) -> Vec<Check> {
    let Some((label, (_, rest))) = parsed.clauses.first().zip(sentence.text.split_once(':')) else {
        return Vec::new();
    };
    let names_words = label.has(&Cue::Literal)
        || label.has(&Cue::Say)
        || (label.has(&Cue::Category) && !label.has(&Cue::Abstract));
    let is_family = matches!(label.things[..], [Thing::Feature(feature)] if feature.is_style);
    let mut items: Vec<&str> = rest
        .split([',', ';'])
        .chain(sentence.items.iter().map(String::as_str))
        .collect();
    items.iter_mut().for_each(|item| {
        *item = item
            .trim()
            .trim_matches(['"', '“', '”', '«', '»', '`', '*', '_', '.', ' ', '\u{a0}'])
    });
    items.retain(|item| !item.is_empty() && *item != "etc");
    let is_list = items.len() >= 3
        && items
            .iter()
            .filter(|item| item.matches(' ').count() <= 1)
            .count()
            * 3
            >= items.len() * 2;
    let is_bare_label = label.unknown == 0
        && label.things.is_empty()
        && items
            .iter()
            .any(|item| CUES.lists(None, &fold(item), &Cue::Stock));
    if !label.bans()
        || parsed.is_qualified
        || !((names_words && items.len() >= 2) || (is_list && (is_bare_label || is_family)))
    {
        return Vec::new();
    }
    let is_thing = |item: &str| {
        CUES.read(&Document::new(item).tokens)
            .items
            .iter()
            .any(|word| feature_of(word).is_some() || word.is(Cue::Category))
    };
    let words = items
        .into_iter()
        .filter(|item| item.matches(' ').count() < 4 && !is_thing(item))
        .filter_map(|item| wording(item, false));
    words.map(|word| Check::ForbidWord(word.into())).collect()
}
