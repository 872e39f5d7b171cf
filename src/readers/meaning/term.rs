//! The words of a claim, reduced to what can be compared.

use std::collections::BTreeSet;

use compact_str::CompactString;

use crate::text::lexicon;

/// Atoms are orders and traits are descriptions; a few rules differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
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

impl Term {
    pub(crate) fn concept(&self) -> Option<&Concept> {
        match self {
            Self::Concept(concept) => Some(concept),
            _ => None,
        }
    }

    pub(crate) fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub(crate) fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub(crate) fn is_quote(&self) -> bool {
        matches!(self, Self::Quote(_))
    }

    pub(crate) fn is_language(&self) -> bool {
        self.concept()
            .is_some_and(|concept| concept.starts_with("language_"))
    }

    pub(crate) fn is_in(&self, set: &BTreeSet<Concept>) -> bool {
        self.concept().is_some_and(|concept| set.contains(concept))
    }
}

pub(super) type Terms = BTreeSet<Term>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
}

/// Every language's stemmer in turn, so that "Docker" has one stem whatever the language around it.
pub(crate) fn stem(word: &str) -> CompactString {
    lexicon::languages()
        .iter()
        .fold(CompactString::from(word), |stem, language_data| {
            language_data.stem(&stem)
        })
}

pub(super) type Concept = CompactString;

pub(super) type Concepts = BTreeSet<Concept>;
