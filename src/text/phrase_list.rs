//! The lists of phrases that lexicon files are made of.

use compact_str::CompactString;

use super::markup::Layout;
use super::tokenise::tokenise;

/// Choices multiply, so one careless entry could cost more memory than the whole store.
pub(super) const MOST_PHRASES: usize = 3_000;

pub(super) type Words = Vec<CompactString>;

/// Expands a list such as `can|could you please?, kindly` into the folded words of each phrase.
pub(super) fn phrases(list: &str) -> Result<Vec<Words>, String> {
    let mut phrases = Vec::new();
    for entry in entries(list) {
        let expanded = slots(entry)?
            .iter()
            .fold(vec![Words::new()], |starts, choices| {
                starts
                    .iter()
                    .flat_map(|start| {
                        choices
                            .iter()
                            .map(move |choice| [&start[..], choice].concat())
                    })
                    .collect()
            });
        phrases.extend(expanded.into_iter().filter(|words| !words.is_empty()));
    }
    Ok(phrases)
}

pub(super) fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.lines()
        .filter(|line| !line.trim_start().starts_with("# "))
        .flat_map(|line| line.split(','))
}

/// The choices at each place of an entry. An optional place has an empty choice.
pub(super) fn slots(entry: &str) -> Result<Vec<Vec<Words>>, String> {
    let choices = |slot: &str| {
        let optional = slot.strip_suffix('?').filter(|rest| !rest.is_empty());
        optional
            .unwrap_or(slot)
            .split('|')
            .map(words_of)
            .chain(optional.map(|_| Words::new()))
            .collect()
    };
    let slots: Vec<Vec<Words>> = entry.split_whitespace().map(choices).collect();
    match slots.iter().map(Vec::len).fold(1, usize::saturating_mul) {
        ..=MOST_PHRASES => Ok(slots),
        count => Err(format!(
            "\"{}\" stands for {count} phrases; the limit is {MOST_PHRASES}",
            entry.trim()
        )),
    }
}

pub(super) fn words_of(choice: &str) -> Words {
    // Between two words an apostrophe is no token, so the elided "l'" is the word "l".
    let choice = choice
        .strip_suffix('\'')
        .filter(|rest| !rest.is_empty())
        .unwrap_or(choice);
    tokenise(choice, &Layout::default())
        .into_iter()
        .map(|token| token.folded)
        .collect()
}
