//! Notices a prompt that says how something should read, or complains of how it read.

use std::cell::LazyCell;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::readers::checks::{PatternList, sentences_of};
use crate::readers::wording::read_rule;
use crate::text::Document;
use crate::text::lexicon::{self, Loaded};

/// A long prompt is mostly pasted text, and the user's own words stand at its ends.
const BYTES_AT_EACH_END: usize = 600;
const REMARK_BYTES: usize = 100;

pub(super) static CORRECTIONS: LazyLock<Loaded<Vec<(&str, CorrectionCues)>>> =
    LazyLock::new(|| lexicon::load_each("corrections", Ok));

/// The keys of `corrections.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CorrectionCues {
    outright: PatternList,
    features: PatternList,
    texts: PatternList,
    stances: PatternList,
    unless: PatternList,
}

pub(crate) fn is_correction(prompt: &Document) -> bool {
    let mut sentences = sentences_of(prompt);
    let middle = BYTES_AT_EACH_END..prompt.text.len().saturating_sub(BYTES_AT_EACH_END);
    sentences.iter_mut().for_each(|sentence| {
        sentence
            .pieces
            .retain(|piece| !middle.contains(&piece.span.start))
    });
    // A few words on a thing that only writing has need no word of complaint: "those long dashes are back".
    let is_remark = prompt.text.len() <= REMARK_BYTES
        && !prompt
            .tokens
            .iter()
            .any(|token| token.is_technical() || token.quoted);
    // Whatever can be enforced is a rule: "wrap commit bodies at 72".
    let is_checkable =
        LazyCell::new(|| is_remark && read_rule(prompt.text).iter().any(|read| read.is_firm));
    (0..sentences.len()).any(|number| {
        let has = |list: fn(&CorrectionCues) -> &PatternList| {
            CORRECTIONS
                .value
                .iter()
                .any(|(_, cues)| list(cues).is_in(&sentences, number))
        };
        let is_ruling = || {
            if has(|cues| &cues.stances) {
                has(|cues| &cues.features) || has(|cues| &cues.texts)
            } else {
                has(|cues| &cues.features) && (is_remark || has(|cues| &cues.texts))
            }
        };
        (has(|cues| &cues.outright) || is_ruling() || *is_checkable) && !has(|cues| &cues.unless)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_on_style_is_noticed_and_a_task_is_not() {
        for (prompt, expected) in [
            ("stop putting emoji in my commits", true),
            ("too formal, it's just Marie", true),
            ("arrete avec les tirets cadratins", true),
            ("Keine Emojis mehr, bitte", true),
            ("deja de usar emojis", true),
            ("remove the emoji picker component", false),
            ("the timeout is too long", false),
            ("What does this say?\n> stop using em dashes", false),
        ] {
            assert_eq!(is_correction(&Document::new(prompt)), expected, "{prompt}");
        }
    }
}
