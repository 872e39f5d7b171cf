//! Atoms say how to write, groups gather them, and registers say when a group applies.

mod atom;
mod axes;
mod lint;
mod probe;
mod rank;
mod register;
mod render;
mod resolve;
#[cfg(test)]
mod tests;
mod ties;

pub use atom::{Atom, Facet, Group, Revision, Status};
pub use axes::{Act, Axis, Direction, Language};
pub use lint::{Dismissal, Suggestion, is_covered, remainder, stated_conditions, suggestions};
pub use probe::Probe;
pub use rank::{Match, Steps, rank};
pub use register::{Axes, Register, Scope};
pub use render::{TEXT_LIMIT, render};
pub use resolve::{Layer, Voice};
pub use ties::{could_tie, possible_ties, ties};
