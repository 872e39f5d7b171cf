//! Careful edits to files that belong to other programs.

mod backup;
mod disk;
pub(crate) mod json;
pub(crate) mod plan;
mod receipt;

pub(crate) use disk::read_text;
