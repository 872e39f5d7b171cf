//! A write in progress. The rules that keep a world consistent live in the files beside this one.

mod atoms;
mod cards;
mod conflicts;
mod contacts;
mod erase;
mod erasure;
mod groups;
mod pending;
mod profiles;
mod registers;
mod remember;
mod restore;
mod restore_entry;
mod restore_people;
mod split;
mod traits;
mod undo;

pub(crate) use atoms::{AtomChange, AtomDetails, NewAtom};
pub(crate) use cards::{CardsImported, PossibleDuplicate};
pub(crate) use conflicts::Settlement;
pub(crate) use erase::StillNamed;
pub(crate) use erasure::Erasure;
pub(crate) use pending::{Edit, Outcome, without_repeats};
pub(crate) use remember::{Filed, Occasion};
pub(crate) use restore::Restored;
pub(crate) use traits::{NewTrait, TraitChange};
