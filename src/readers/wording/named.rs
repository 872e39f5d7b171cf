//! Checks on the styles and languages that a sentence names among other words.

use super::clause::Clause;
use super::clause::{Join, Thing};
use super::clauses::Parsed;
use super::cues::{CUES, WordingCue as Cue};
use super::phrase::Stance;
use super::styles::StyleCue;
use crate::model::{Check, Family, Language};
use crate::readers::checks::find_phrases;
use crate::text::emoji;
use crate::text::lexicon::languages;
use crate::text::{Document, Joint};

/// Families whose phrases are long enough for one quoted sample to stand for them all.
const SAMPLED: [Family; 6] = [
    Family::Flattery,
    Family::Apology,
    Family::ClosingOffer,
    Family::Preamble,
    Family::Pleasantries,
    Family::NotXButY,
];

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
|| clause.things[0].quote().is_some_and(emoji::is_emoji);
            // "But a thumbs up is fine" allows something that may be one of what is banned.
            let has_exception = parsed.clauses[at + 1..].iter().any(|later| {
                later.stance == Some(Stance::Allow)
                    && !later
                        .things
                        .iter()
                        .any(|thing| matches!(thing, Thing::Feature(_)))
            });
            let is_doubtful =
                clause.has(&Cue::Hedge) || is_qualified_at(parsed, at) || has_exception;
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
                // "Capitalise the first word of each bullet" is not about the subject.
                _ if is_asked
                    && (clause.unknown > 0 || clause.things.len() > 1)
                    && feature.required == [Check::CapitalisedSubject] => {}
                // "The straight apostrophe, or typewriter one, must not be used" names it, and asks nothing.
                None if parsed.clauses[at + 1..]
                    .iter()
                    .any(|later| later.bans() && later.things.is_empty())
                    && !feature.is_style => {}
                _ if is_asked => checks.extend(feature.required.iter().cloned()),
                _ => checks.extend(feature.banned.iter().cloned()),
            }
        }
    }
    checks
}

/// In "use the imperative, and add a scope when it helps", the condition is the second order's alone.
fn is_qualified_at(parsed: &Parsed, at: usize) -> bool {
    let is_order = |clause: &Clause| clause.stance == Some(Stance::Want) && !clause.inherits;
    let first = parsed
        .clauses
        .iter()
        .position(|clause| clause.has(&Cue::Condition) || clause.has(&Cue::Exception));
    let is_anothers = first.is_some_and(|first| {
        let clause = &parsed.clauses[first];
        first > at
            && is_order(&parsed.clauses[at])
            && is_order(clause)
            && !parsed.says(&Cue::Exception)
            && clause.cues.first() != Some(&Cue::Condition)
    });
    parsed.is_qualified && !is_anothers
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
        // In "guillemets français, anglais `""` dans le code", the language only names a mark.
        if clause.things.len() > 1 && clause.stance.is_none() {
            continue;
        }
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
    // Nobody asks for "not X but Y", so naming it is enough.
    let named = parsed
        .clauses
        .iter()
        .filter(|clause| clause.bans() || clause.stance.is_none());
    if named
        .flat_map(|clause| &clause.things)
        .filter_map(Thing::quote)
        .any(is_contrast_template)
    {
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
