//! One order within an atom, and the list of things that it is about.

use super::{Feature, Place, Unit};
use crate::voice::Language;

pub(super) enum Thing {
    Feature(&'static Feature),
    Quote(String),
}

/// One entry of a list: what stands between two commas or conjunctions.
#[derive(Default)]
pub(super) struct Entry {
    pub things: Vec<Thing>,
    /// Words that the lexicon does not account for.
    pub unknown: Vec<String>,
    /// One of those words cannot be literal wording.
    pub is_abstract: bool,
    /// An unknown word follows a thing or a preposition, and may narrow the whole list.
    pub is_narrowed: bool,
    pub after_scope: bool,
    pub number: Option<u32>,
    /// The unit that follows the number, and any other unit: "20 words" a "sentence".
    pub measure: Option<Unit>,
    pub container: Option<Unit>,
    pub language: Option<Language>,
}

impl Entry {
    pub fn is_empty(&self) -> bool {
        self.things.is_empty() && self.unknown.is_empty() && self.measure.is_none() && self.language.is_none()
    }
}

/// How sure it is that bare words are wording to ban.
#[derive(Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wording {
    #[default]
    No,
    /// "allowlist rather than whitelist".
    Swapped,
    /// "don't say sorry".
    Said,
    /// "avoid the word just".
    Literal,
}

#[derive(Default)]
pub(super) struct Statement {
    pub entries: Vec<Entry>,
    pub bans: bool,
    pub wants: bool,
    pub includes: bool,
    pub allows: bool,
    pub prefers: bool,
    pub replaces: bool,
    pub wording: Wording,
    pub place: Option<Place>,
    pub in_subject: bool,
    pub at_most: bool,
    pub beyond: bool,
    pub wraps: bool,
}

impl Statement {
    pub fn is_empty(&self) -> bool {
        self.entries.iter().all(Entry::is_empty)
    }
}
