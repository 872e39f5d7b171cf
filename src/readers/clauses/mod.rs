//! The grammar of a rule or a trait, from which both checks and claims follow.
//!
//! A caller looks its text up in its own lexicon, and gives each [`Word`] a [`Role`]. This module
//! needs to know no more of what the words name. `cut` finds the clauses, and `stance` works out
//! what each one asks for, bans or allows.

mod clause;
mod cut;
mod stance;
#[cfg(test)]
mod tests;
mod word;

use crate::text::Topic;

pub(crate) use clause::{AsideKind, Clause, Link, Phrasing, Source, Stance};
pub(crate) use word::{ClauseCue, Role, Word};

pub(crate) fn read(words: &[Word], phrasing: Phrasing) -> Vec<Clause> {
    stance::settle(cut::clauses(words, phrasing), words)
}

/// What is wrong with each language's `clauses.toml`.
pub(crate) fn lexicon_faults() -> Vec<String> {
    Topic::<ClauseCue>::load("clauses").faults
}
