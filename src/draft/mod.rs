//! Checks on a draft: their kinds, how they are read from an atom's wording, and which are in force.

mod check;
mod checks;
mod conflict;
mod in_force;
mod leak;
mod review;
mod rule;
mod wording;

pub use check::{Address, Check, CheckKind};
pub use checks::{is_labelled, is_written_by_git};
pub use conflict::{Side, VoiceConflict, conflicts_between, conflicts_in};
pub use in_force::{Enforcement, Lifted, Rules};
pub use leak::Secret;
pub use review::{Finding, Review, review};
pub use rule::{Compiled, Rule};
pub use wording::read_checks;

/// One piece of an outgoing message.
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub role: Role,
    pub text: String,
}

/// Decides which checks a part gets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A title or subject: bans and subject checks.
    Title,
    /// A whole body: everything but subject checks.
    Body,
    /// Less than a whole message, such as an inline comment: bans alone.
    Fragment,
    /// A text whose first line is its subject, as a commit message is: every check.
    Message,
}

/// Loads the lexicons of checks and returns what is wrong with them.
pub fn lexicon_faults() -> Vec<String> {
    [&checks::CUES.faults[..], &wording::faults()].concat()
}
