//! Names of ways to write, such as "active voice", which mean the same wherever they stand.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

use compact_str::CompactString;
use serde::Deserialize;

use crate::text::{Cue, Token, Topic};

pub(super) static STYLES: LazyLock<Topic<StyleCue>> = LazyLock::new(|| Topic::load("styles"));

/// The keys of `styles.toml`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StyleCue {
    /// Names an entry of `features.toml`.
    Feature(CompactString),
    /// Widens quoted wording to its whole family: "or the like".
    Likewise,
    /// Shows that a list is not complete: "etc".
    OpenList,
    /// Makes a part of a message compulsory.
    Must,
    /// A sentence of its own that rules out what the one before named: "Cut them."
    Verdict,
    /// Makes the template of a pull request compulsory: "format".
    Format,
    Section,
    Trailer,
    CommitType,
    CommitScope,
}

impl Cue for StyleCue {}

/// Every style cue with its tokens, in any language. Of two that overlap, the longer stands.
pub(super) fn style_cues(tokens: &[Token]) -> Vec<(Range<usize>, StyleCue)> {
    let items = STYLES
        .read_in_each(tokens)
        .flat_map(|reading| reading.items);
    let mut found: Vec<_> = items
        .flat_map(|item| {
            item.cues
                .iter()
                .map(move |cue| (item.tokens.clone(), cue.clone()))
        })
        .collect();
    found.sort_by_key(|(tokens, _)| (tokens.start, Reverse(tokens.end)));
    let mut kept: Vec<(Range<usize>, StyleCue)> = Vec::new();
    for entry in found {
        if kept
            .last()
            .is_none_or(|(last, _)| last.end <= entry.0.start || *last == entry.0)
            && !kept.contains(&entry)
        {
            kept.push(entry);
        }
    }
    kept
}
