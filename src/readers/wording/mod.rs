//! Reads checks from an atom's own words.
//!
//! A wrong refusal costs far more than a miss, so a phrase gives checks only when the lexicon accounts for every
//! word of it: "no emoji" does, "no emoji in headings" and "not too many emoji" do not.
//!
//! `parse` cuts the atom into phrases, `link` works out how they bear on each other, and `interpret` turns what
//! is left into checks.

mod banned_words;
mod clause;
mod clauses;
mod cues;
mod formats;
mod interpret;
mod link;
mod literal;
mod named;
mod parse;
mod phrase;
mod read;
mod sentences;
mod stated_limit;
mod styles;
#[cfg(test)]
mod tests;

pub(crate) use read::{faults, gives_way_when_asked, looks_mechanical, read_checks};
