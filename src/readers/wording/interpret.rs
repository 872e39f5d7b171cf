//! Turns phrases into the checks that they leave no doubt about.

use super::cues::{Feature, Place, Unit};
use super::literal;
use super::phrase::{Link, Phrase};
use crate::model::Check;

/// A subject's limit with no unit counts characters from here up; below, it may count words.
const LEAST_SUBJECT_CHARS: u32 = 30;

pub(super) fn checks(phrases: &[Phrase]) -> Vec<Check> {
    let mut found: Vec<Check> = Vec::new();
    for list in phrases.chunk_by(|_, next| next.inherits) {
        let required = literal::required(list);
        let has_wording = required.is_some();
        found.extend(required);
        for phrase in list {
            // "no formatting, but bold is fine".
            let says_more = phrase.has_verb
                || phrase.is_counted()
                || (phrase.has_unknown() && phrase.link != Link::Colon);
            if phrase.allows() || (!phrase.bans() && says_more) {
                found.retain(|check| {
                    !phrase
                        .features
                        .iter()
                        .any(|feature| feature.banned.contains(check))
                });
            }
            if !phrase.is_narrowed && !has_wording {
                found.extend(phrase_checks(phrase, phrases));
            }
        }
    }
    let mut checks: Vec<Check> = Vec::new();
    for check in &found {
        // Two values for one limit mean that each holds somewhere else.
        let is_single = !matches!(
            check,
            Check::ForbidText(_)
                | Check::ForbidWord(_)
                | Check::ForbidPattern(_)
                | Check::RequireText(_)
        );
        let is_disputed = is_single
            && found
                .iter()
                .any(|other| other.kind() == check.kind() && other != check);
        if !is_disputed && !checks.contains(check) {
            checks.push(check.clone());
        }
    }
    checks
}

fn phrase_checks(phrase: &Phrase, all: &[Phrase]) -> Vec<Check> {
    if phrase.is_counted() {
        // "one word instead of several" sets no limit.
        let is_compared = !phrase.is_bounded() && all.iter().any(|other| other.swaps);
        return limit(phrase).filter(|_| !is_compared).into_iter().collect();
    }
    if phrase.allows() || phrase.has_manner {
        return Vec::new();
    }
    if phrase.has_unknown() {
        return literal::bare(phrase, all).into_iter().collect();
    }
    if let Some(language) = &phrase.language {
        let others = || all.iter().filter(|other| !std::ptr::eq(*other, phrase));
        let is_asked = phrase.has_verb
            || phrase.bound.at_most
            || others().all(|other| other.language.is_some());
        let is_choice = others().any(|other| other.language.is_some() && !other.bans());
        let is_whole = !phrase.in_subject && phrase.place.is_none() && phrase.container.is_none();
        let is_sure = is_asked && is_whole && !is_choice && !phrase.bans() && !phrase.is_wording();
        return if is_sure {
            vec![Check::Language(language.clone())]
        } else {
            Vec::new()
        };
    }
    if phrase.quotes.is_empty() {
        return phrase
            .features
            .iter()
            .flat_map(|feature| feature_checks(phrase, feature))
            .collect();
    }
    // In `statt "a" "b" schreiben` the second is the one wanted.
    let banned = if phrase.swaps { 1 } else { phrase.quotes.len() };
    let quote_checks = |text: &String| -> Vec<Check> {
        let named = Feature::quoted_as(text)
            .map(|feature| feature_checks(phrase, feature))
            .unwrap_or_default();
        if named.is_empty() && phrase.bans() {
            literal::banned(phrase, text, all).into_iter().collect()
        } else {
            named
        }
    };
    phrase
        .quotes
        .iter()
        .take(banned)
        .flat_map(quote_checks)
        .collect()
}

fn feature_checks(phrase: &Phrase, feature: &Feature) -> Vec<Check> {
    let is_elsewhere = phrase.place.is_some() && phrase.place != feature.place;
    // "a co-author line" and "the ; character" are no containers, and a sentence's end is where "!" stands.
    let ends_sentences =
        phrase.container == Some(Unit::Sentences) && phrase.place == Some(Place::End);
    let is_contained = match phrase.container {
        None | Some(Unit::Characters) => false,
        Some(Unit::Lines) => feature.place.is_none() || phrase.place.is_some(),
        Some(Unit::Words) => phrase.place.is_some(),
        Some(_) => true,
    };
    let checks = match (phrase.bans(), phrase.in_subject) {
        (true, false)
            if ends_sentences && feature.limit.is_some() && feature.banned_at_start.is_empty() =>
        {
            &feature.banned
        }
        _ if is_contained => return Vec::new(),
        (true, false) if is_elsewhere && phrase.place == Some(Place::Start) => {
            &feature.banned_at_start
        }
        (true, false) if is_elsewhere => &feature.banned_at_end,
        (false, true) => &feature.required_in_subject,
        _ if is_elsewhere => return Vec::new(),
        (true, false) => &feature.banned,
        (true, true) => &feature.banned_in_subject,
        (false, false) if phrase.link == Link::Example => return Vec::new(),
        (false, false) => &feature.required,
    };
    checks.clone()
}

fn limit(phrase: &Phrase) -> Option<Check> {
    let bound = phrase.bound;
    // "answer in two sentences" is a limit as well; "add two sentences" is none.
    let is_exact = phrase.measure.is_some() && !phrase.includes && phrase.link != Link::Example;
    let is_ceiling = if bound.beyond {
        phrase.bans()
    } else {
        !phrase.bans() && (bound.at_most || bound.wraps || (is_exact && !phrase.allows()))
    };
    let is_whole = phrase.place.is_none() && !phrase.has_unknown() && phrase.quotes.is_empty();
    let most = phrase
        .number
        .filter(|_| is_ceiling && is_whole && phrase.language.is_none())?;
    if let Some(feature) = phrase
        .features
        .iter()
        .find(|feature| !feature.substitute || phrase.measure.is_none())
    {
        let is_counted =
            phrase.container.is_none() && phrase.measure.is_none() && !phrase.in_subject;
        let kind = feature.limit.filter(|_| is_counted)?;
        return Check::parse(kind, Some(&most.to_string()), None).ok();
    }
    match (
        phrase.measure,
        phrase
            .container
            .filter(|unit| Some(*unit) != phrase.measure),
    ) {
        (Some(Unit::Characters), None | Some(Unit::Lines)) if phrase.in_subject => {
            Some(Check::MaxSubjectChars(most))
        }
        (None, None) if phrase.in_subject && most >= LEAST_SUBJECT_CHARS => {
            Some(Check::MaxSubjectChars(most))
        }
        _ if phrase.in_subject => None,
        (None | Some(Unit::Characters), None | Some(Unit::Lines)) if bound.wraps => {
            Some(Check::MaxLineChars(most))
        }
        (Some(Unit::Characters), Some(Unit::Lines)) => Some(Check::MaxLineChars(most)),
        (Some(Unit::Words), Some(Unit::Sentences)) => Some(Check::MaxSentenceWords(most)),
        (Some(Unit::Words), None) => Some(Check::MaxWords(most)),
        (Some(Unit::Sentences), None) => Some(Check::MaxSentences(most)),
        (Some(Unit::Characters), None) => Some(Check::MaxChars(most)),
        (Some(Unit::Lines), None) => Some(Check::MaxLines(most)),
        (Some(Unit::Paragraphs), None) => Some(Check::MaxParagraphs(most)),
        _ => None,
    }
}
