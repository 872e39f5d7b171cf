//! Reduces an atom or a trait to claims: sets of concepts, affirmed or denied, in no particular language.

mod cue;
mod piece;
mod reader;

use std::collections::BTreeSet;

use compact_str::CompactString;

use super::relations::Concept;
use crate::text::Document;
pub(super) use cue::{CUES, ClaimCue};
pub(super) use piece::stem;

/// Atoms are orders and traits are descriptions; a few rules differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Atom,
    Trait,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Term {
    Concept(Concept),
    /// The stem of a word that no lexicon knows.
    Word(CompactString),
    /// Wording in quotation marks, or a set phrase such as "best regards".
    Quote(CompactString),
    Number(i64),
}

pub(super) type Terms = BTreeSet<Term>;

impl Term {
    pub fn concept(&self) -> Option<&Concept> {
        match self {
            Self::Concept(concept) => Some(concept),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_quote(&self) -> bool {
        matches!(self, Self::Quote(_))
    }

    pub fn is_language(&self) -> bool {
        self.concept().is_some_and(|concept| concept.starts_with("language_"))
    }

    pub fn is_in(&self, set: &BTreeSet<Concept>) -> bool {
        self.concept().is_some_and(|concept| set.contains(concept))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Claim {
    pub terms: Terms,
    /// The terms before the colon of "role: designer".
    pub label: Terms,
    /// The terms that a capital letter marks as proper names.
    pub names: Terms,
    /// What the terms are preferred to.
    pub over: Terms,
    /// What follows "if" or "unless".
    pub condition: Terms,
    pub denied: bool,
    pub only: bool,
    /// A taste rather than a habit.
    pub felt: bool,
    pub preferred: bool,
    /// Gives leave rather than an order.
    pub permits: bool,
    /// Holds some of the time, so that only a flat denial contradicts it.
    pub occasional: bool,
    pub bound: Option<Bound>,
    pub language: &'static str,
}

impl Claim {
    pub fn select(&self, keep: impl Fn(&Term) -> bool) -> Vec<&Term> {
        self.terms.iter().filter(|term| keep(term)).collect()
    }

    fn is_only_about(&self, concepts: &[&str]) -> bool {
        let is_listed = |term: &Term| term.concept().is_some_and(|concept| concepts.contains(&concept.as_str()));
        !self.terms.is_empty() && self.terms.iter().all(is_listed)
    }
}

/// Everything that one atom or trait claims.
#[derive(Debug, Clone, Default)]
pub struct Claims(pub(super) Vec<Claim>);

impl Claims {
    pub fn read(text: &str, subject: Subject) -> Self {
        // Otherwise "America/New_York" and "DD/MM/YYYY" would be opaque identifiers.
        let text = text.replace('_', " ").replace('/', " / ");
        let document = Document::new(&text);
        let Some(reading) = cue::read(&document) else {
            return Self::default();
        };
        Self(reader::read(&piece::pieces(&document, &reading), subject, reading.tongue))
    }

    /// Adds a ban that an atom's checks state and its wording may not.
    pub fn ban(&mut self, concept: &str) {
        let terms = Terms::from([Term::Concept(concept.into())]);
        self.0.push(Claim { terms, denied: true, ..Claim::default() });
    }

    /// "no sign-off", whatever its wording would be.
    pub fn bans_sign_off(&self) -> bool {
        let bans = |claim: &Claim| claim.is_only_about(&["sign_off", "name"]) && !claim.is_only_about(&["name"]);
        self.0.iter().any(|claim| claim.denied && bans(claim))
    }

    /// "no length limit", "long messages are fine".
    pub fn frees_length(&self) -> bool {
        self.0.iter().any(|claim| match claim.denied {
            true => claim.is_only_about(&["length", "word", "character"]),
            false => claim.permits && claim.is_only_about(&["length", "long"]),
        })
    }

    /// How many ideas two texts share: a measure of being about the same thing.
    pub fn shared_terms(&self, other: &Self) -> usize {
        self.terms().intersection(&other.terms()).count()
    }

    fn terms(&self) -> BTreeSet<&Term> {
        self.0.iter().flat_map(|claim| claim.terms.iter().chain(&claim.over)).collect()
    }
}
