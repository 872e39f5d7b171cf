//! What a sentence means, as far as lexicons can tell. Each reader prefers silence to a wrong answer.

mod claim;
mod conditions;
mod contradiction;
mod intent;
mod relations;
mod replies;

pub use claim::{Claims, Subject};
pub use conditions::{Condition, Stated, find_conditions};
pub use intent::asks_to_write;
pub use replies::is_about_replies;

/// Loads these readers' lexicons and returns what is wrong with them.
pub fn lexicon_faults() -> Vec<String> {
    let mut faults = [
        &intent::CUES.faults[..],
        &conditions::CUES.faults,
        &replies::CUES.faults,
        &claim::CUES.faults,
        &relations::RELATIONS.faults,
    ]
    .concat();
    faults.dedup();
    faults
}
