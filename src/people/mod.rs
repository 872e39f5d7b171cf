//! The social map: contacts, what is known of them, and finding their names in a text.

mod contact;
mod mentions;
mod name_index;
mod name_sense;
mod traits;

pub use contact::{Contact, ContactKind, KeyKind, lookup_key};
pub use mentions::{Mention, find_mentions};
pub use name_index::NameIndex;
pub use traits::{Clash, ClashState, Conflict, Summary, Tally, Trait, persona_fingerprint};

/// Loads the lexicon of mentions and returns what is wrong with it.
pub fn lexicon_faults() -> Vec<String> {
    mentions::CUES.faults.clone()
}
