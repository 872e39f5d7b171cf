//! What a sentence means, as far as lexicons can tell. Each reader prefers silence to a wrong answer.

mod claim;
mod condition_cues;
mod conditions;
mod contradiction;
mod intent;
mod intent_cues;
mod intent_objects;
mod relations;
mod replies;
mod term;

use std::sync::LazyLock;

pub(crate) use claim::Claims;
pub(crate) use conditions::{Stated, acts_named, find_conditions, has_exception};
pub(crate) use intent::asks_to_write;
pub(crate) use replies::is_about_replies;
pub(crate) use term::Subject;

pub(crate) fn load_conditions() {
    LazyLock::force(&condition_cues::CUES);
    LazyLock::force(&replies::CUES);
}

/// Loads these readers' lexicons and returns what is wrong with them.
pub(crate) fn lexicon_faults() -> Vec<String> {
    let mut faults = [
        &intent_cues::CUES.faults[..],
        &condition_cues::CUES.faults,
        &replies::CUES.faults,
        &claim::CUES.faults,
        &relations::RELATIONS.faults,
    ]
    .concat();
    faults.dedup();
    faults
}
