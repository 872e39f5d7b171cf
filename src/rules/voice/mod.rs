//! Atoms say how to write, groups gather them, and registers say when a group applies.

mod lint;
mod rank;
mod render;
mod resolve;
mod team;
#[cfg(test)]
mod tests;
mod ties;

pub(crate) use lint::{Suggestion, is_covered, remainder, stated_conditions, suggestions};
pub(crate) use rank::Match;
pub(crate) use render::{TEXT_LIMIT, render};
pub(crate) use resolve::Voice;
pub(crate) use team::TeamVoice;
pub(crate) use ties::{could_tie, possible_ties, ties};
