//! Everything stored, in memory. A `World` never changes once shared, and a copy costs a few pointers:
//! a write edits a copy, and a refusal just drops it.

mod export;
mod find;
mod graph;
mod index;
mod persona;
mod reach;
mod record;
mod tables;

pub(crate) use export::{Export, ExportedAtom, ExportedContact, ExportedGroup, ExportedRegister};
pub(crate) use graph::longest_chain;
pub(crate) use reach::profiles_reached;
pub(crate) use record::{Change, Record, RecordKind, Stored};
pub(crate) use tables::{Table, World};
