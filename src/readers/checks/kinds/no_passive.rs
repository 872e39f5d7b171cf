//! An auxiliary with a past participle. One that describes a state counts only with its agent.

use std::ops::Range;

use crate::model::{Bilingual, Level};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::grammar::{Passive, grammars_of};
use crate::readers::checks::violation::{Violation, found};
use crate::readers::checks::words::{Word, all_words, joined, lower_at};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no passive voice", "pas de voix passive"),
    problem: Bilingual("passive voice: \"{found}\"", "voix passive : « {found} »"),
    level: Level::Warning,
    ..Definition::WORDS
};

/// The most words from an auxiliary to its participle.
const REACH: usize = 12;

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let words = all_words(document);
    let grammars: Vec<_> = grammars_of(document).collect();
    let passive = |at: usize| {
        grammars
            .iter()
            .find_map(|grammar| passive_at(&words, at, &grammar.passive))
    };
    let mut spans: Vec<_> = (0..words.len()).filter_map(passive).collect();
    spans.dedup_by_key(|span| span.end);
    found(document, spans)
}

fn passive_at(words: &[Word], at: usize, lists: &Passive) -> Option<Range<usize>> {
    let auxiliary = &words[at];
    (lists.auxiliaries.has(&auxiliary.lower) && lists.idioms.starts(&words[at..]) == 0)
        .then_some(())?;
    if (1..=at.min(2)).any(|count| lists.not_after.has(&joined(&words[at - count..at]))) {
        return None;
    }
    let is_participle = |word: &Word| {
        word.is_lower_case()
            && !word.text.contains('-')
            && lists.participles.has(&word.lower)
            && !lists.adjectives.has(&word.lower)
    };
    if let Some(before) = at
        .checked_sub(1)
        .map(|at| &words[at])
        .filter(|word| lists.verb_last && is_participle(word))
    {
        return Some(before.span.start..auxiliary.span.end);
    }
    for (end, word) in words.iter().enumerate().take(at + REACH).skip(at + 1) {
        let goes_on = words
            .get(end + 1)
            .is_some_and(|next| next.is_word() && !lists.stops.has(&next.lower));
        if is_participle(word) && !(lists.verb_last && goes_on) {
            let has_agent = lists.agent.has(lower_at(words, end + 1))
                && !lists.not_agent.has(lower_at(words, end + 2));
            let is_event =
                !lists.states.has(&word.lower) || lists.eventive.has(&auxiliary.lower) || has_agent;
            return is_event.then_some(auxiliary.span.start..word.span.end);
        } else if !word.is_word() || !lists.between.has(&word.lower) || lists.stops.has(&word.lower)
        {
            break;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoPassive,
            &[
                (
                    "The report was written by the night team.",
                    &["was written"],
                ),
                (
                    "Le rapport a été rédigé par la nouvelle équipe.",
                    &["été rédigé"],
                ),
                ("The team is tired, and it has written the report.", &[]),
                ("Elle est arrivée hier soir avec le rapport.", &[]),
            ],
        );
    }
}
