//! Reads checks from an atom's own words.
//!
//! A wrong refusal costs far more than a miss. So a check is firm only where its clause leaves no
//! doubt ("no emoji"), a mere warning where the rule bends ("no emoji unless I ask"), and not read
//! where the rule holds in part ("no emoji with clients").
//!
//! `sentences` cuts the atom up and `lookup` finds each word in the lexicon. The shared clause
//! reader then gives each clause its stance, which `order` and `scope` complete. Each file of
//! `checks` reads one family of checks from the result, and `read` puts them together.

mod bare;
mod checks;
mod cues;
mod lookup;
mod numbers;
mod order;
mod read;
mod scope;
mod sentence;
mod sentences;
mod styles;
#[cfg(test)]
mod tests;
mod together;
mod unsaid;
mod word;

pub(crate) use checks::ReadCheck;
pub(crate) use read::{faults, looks_mechanical, read_checks, read_rule};
pub(crate) use together::LONGEST_SUBJECT;
