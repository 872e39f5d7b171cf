//! Checks on a draft: their kinds, how they are read from an atom's wording, and which are in force.

mod conflict;
mod file;
mod finding;
mod in_force;
mod review;
mod rule;
mod surfaces;

pub(crate) use conflict::{Side, VoiceConflict, conflicts_between, conflicts_in};
pub(crate) use file::{review_file, review_reply};
pub(crate) use finding::{Finding, Position};
pub(crate) use in_force::{Enforcement, Lifted, Weight};
pub(crate) use review::{Review, Reviewed, review};
pub(crate) use rule::{CompiledRules, Rule};
pub(crate) use surfaces::{is_meant_for, surfaces};
