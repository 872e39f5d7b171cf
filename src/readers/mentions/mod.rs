//! The social map: contacts, what is known of them, and finding their names in a text.

mod candidate;
mod find;
mod name_evidence;
mod name_index;
mod name_sense;

pub(crate) use find::{Mention, find_mentions};
pub(crate) use name_index::NameIndex;

/// Loads the lexicon of mentions and returns what is wrong with it.
pub(crate) fn lexicon_faults() -> Vec<String> {
    candidate::CUES.faults.clone()
}
