//! Text in, plain values out. A reader knows nothing of the store, and prefers silence to a wrong answer.

pub(crate) mod checks;
mod clauses;
pub(crate) mod correction;
pub(crate) mod files;
pub(crate) mod leak;
pub(crate) mod learn;
pub(crate) mod meaning;
pub(crate) mod mentions;
pub(crate) mod proof;
pub(crate) mod quoted_draft;
pub(crate) mod sends;
pub(crate) mod team_file;
pub(crate) mod wording;

/// Loads every lexicon and returns what is wrong with them.
pub(crate) fn lexicon_faults() -> Vec<String> {
    [
        everyday_lexicon_faults(),
        clauses::lexicon_faults(),
        learn::lexicon_faults(),
    ]
    .concat()
}

/// The same for the lexicons that hooks use, those that a first prompt needs first.
pub(crate) fn everyday_lexicon_faults() -> Vec<String> {
    let shared = crate::text::lexicon::faults().to_vec();
    let readers = [
        mentions::lexicon_faults,
        meaning::lexicon_faults,
        || correction::CORRECTIONS.faults.clone(),
        checks::lexicon_faults,
        || quoted_draft::INTRODUCTIONS.faults.clone(),
        wording::faults,
    ];
    shared
        .into_iter()
        .chain(readers.into_iter().flat_map(|faults| faults()))
        .collect()
}
