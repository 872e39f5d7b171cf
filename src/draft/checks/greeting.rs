//! A greeting as the first words of a message, in any language that has a lexicon.

use std::ops::Range;

use super::{CUES, DraftCue, subject};
use crate::text::{Document, Joint};

pub fn find(document: &Document) -> Option<Range<usize>> {
    let body = subject::labelled_body_start(document);
    // A mention or an emoji may come before it: "@sam hi".
    let first = document
        .tokens
        .iter()
        .position(|token| token.span.start >= body && !token.quoted && (token.is_word() || token.is_technical()))?;
    let opening = &document.tokens[first..document.tokens.len().min(first + 8)];
    let readings: Vec<_> = CUES.read_in_each(opening).collect();
    let item = readings
        .iter()
        .filter_map(|reading| reading.items.first())
        .filter(|item| !item.cues.is_empty())
        .max_by_key(|item| item.tokens.end)?;
    let is_compound = opening.get(item.tokens.end).is_some_and(|next| next.joint == Joint::Hyphen);
    (item.is(DraftCue::Greeting) && !is_compound).then(|| document.span(first..first + item.tokens.end))
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoGreeting,
            &[
                ("Hi Dana, it is ready", &["Hi"]),
                ("👋 bonjour à tous", &["bonjour"]),
                ("Subject: Plan\n\nGood morning,", &["Good morning"]),
                ("High load again. Say hello to Sam.", &[]),
                ("Hi-res exports are back", &[]),
            ],
        );
    }
}
