//! Upper limits: on words, characters or lines, in a text or in each of its parts.

use std::ops::RangeInclusive;

use super::read_check::ReadCheck;
use crate::model::{Act, Check};
use crate::readers::clauses::{Link, Source};
use crate::readers::wording::cues::{Feature, Unit, WordingCue as Cue};
use crate::readers::wording::order::{Bound, Force, Order};
use crate::readers::wording::sentence::Sentence;

/// A subject's limit with no unit counts characters here; below, it may count words.
const SUBJECT_CHARS: RangeInclusive<u32> = 30..=120;
const FEWEST_WORDS: u32 = 8;
const NARROWEST_LINE: u32 = 30;

pub(super) fn checks(order: &Order, sentence: &Sentence) -> Vec<ReadCheck> {
    let Some(check) = order
        .number
        .filter(|_| is_ceiling(order, sentence))
        .and_then(|most| limit(order, most))
    else {
        return Vec::new();
    };
    order.gives(force(order, &check, sentence), [check])
}

/// How surely the number is a limit on what the check counts.
fn force(order: &Order, check: &Check, sentence: &Sentence) -> Force {
    // These say what they count, so the words around them cannot make them about something else.
    let names_its_part = matches!(
        check,
        Check::MaxSubjectChars(_)
            | Check::MaxLineChars(_)
            | Check::MaxSentenceWords(_)
            | Check::MaxParagraphWords(_)
            | Check::MaxParagraphSentences(_)
    );
    let is_plain = order.is_exact() && order.place.is_none() && !order.has_wording();
    let label = sentence
        .introducer(order)
        .filter(|label| !label.is_exact() && !label.has(Cue::Topic) && label.number.is_none());
    let is_alone = sentence.orders.iter().all(Order::is_exact);
    let soft = order.reach.min(Force::Soft);
    match (order.bound, names_its_part) {
        (Some(_), true) if order.scope == Force::Firm || order.in_subject => Force::Firm,
        (Some(_), true) => Force::Soft,
        (Some(_), false) if is_plain && label.is_none() => order.reach,
        (Some(_), false) if order.place.is_none() && order.unknown_count() <= 1 => soft,
        // With no word for a bound, a number among other words is as often a guide as a limit.
        (None, _) if is_plain && (is_alone || order.in_subject) => order.reach,
        (None, true) if order.number > Some(1) && order.unknown_count() <= 1 => Force::Soft,
        (None, false) if is_plain && label.is_none_or(|label| label.has(Cue::Manner)) => soft,
        _ => Force::Void,
    }
}

fn is_ceiling(order: &Order, sentence: &Sentence) -> bool {
    let is_own_ban = order.bans() && order.source == Source::Own;
    match order.bound {
        Some(Bound::Beyond) => order.bans(),
        Some(Bound::AtMost | Bound::Wraps) => !is_own_ban,
        // "answer in two sentences" is a limit; "add two sentences" and "one word instead of several" are none.
        None => {
            let is_compared = sentence.orders.iter().any(|other| other.link == Link::Swap);
            let is_added = order.has(Cue::Include) || order.link == Link::Example;
            let is_description = order.has(Cue::Copula) && !order.has(Cue::Want);
            order.measure.is_some() && order.wants() && !is_added && !is_compared && !is_description
        }
    }
}

fn limit(order: &Order, most: u32) -> Option<Check> {
    let is_counted = |feature: &&&Feature| {
        !feature.is_style && (order.measure.is_none() || !feature.can_be_asked_for())
    };
    if let Some(feature) = order.features.iter().find(is_counted) {
        let is_whole = order.container.is_none() && order.measure.is_none() && !order.in_subject;
        return Check::parse(
            feature.limit.filter(|_| is_whole)?,
            Some(&most.to_string()),
            None,
        )
        .ok();
    }
    let container = order.container.filter(|unit| Some(*unit) != order.measure);
    let wraps = order.bound == Some(Bound::Wraps);
    Some(match (order.measure, container) {
        (Some(Unit::Characters), _) if order.in_subject => Check::MaxSubjectChars(most),
        (None, None | Some(Unit::Lines)) if order.in_subject && SUBJECT_CHARS.contains(&most) => {
            Check::MaxSubjectChars(most)
        }
        _ if order.in_subject => return None,
        _ if wraps && most < NARROWEST_LINE => return None,
        (None | Some(Unit::Characters), None | Some(Unit::Lines)) if wraps => {
            Check::MaxLineChars(most)
        }
        (Some(Unit::Characters), Some(Unit::Lines)) => Check::MaxLineChars(most),
        // "One-word paragraphs" and "three-word sentences" are a device, and no limit.
        (Some(Unit::Words), Some(Unit::Sentences | Unit::Paragraphs)) if most < FEWEST_WORDS => {
            return None;
        }
        (Some(Unit::Words), Some(Unit::Sentences)) => Check::MaxSentenceWords(most),
        (Some(Unit::Words), Some(Unit::Paragraphs)) => Check::MaxParagraphWords(most),
        // A paragraph has as many lines as its reader's window makes, and people who count them mean sentences.
        (Some(Unit::Sentences | Unit::Lines), Some(Unit::Paragraphs)) => {
            Check::MaxParagraphSentences(most)
        }
        (Some(Unit::Words), None) => Check::MaxWords(most),
        (Some(Unit::Sentences), None) => Check::MaxSentences(most),
        // Whoever limits a commit message to so little means its subject.
        (Some(Unit::Characters), None)
            if order.acts == [Act::CommitMessage] && SUBJECT_CHARS.contains(&most) =>
        {
            Check::MaxSubjectChars(most)
        }
        (Some(Unit::Characters), None) => Check::MaxChars(most),
        (Some(Unit::Lines), None) => Check::MaxLines(most),
        (Some(Unit::Paragraphs), None) => Check::MaxParagraphs(most),
        _ => return None,
    })
}
