//! Careful edits to files that belong to other programs.

mod backup;
mod disk;
pub mod json;
pub mod plan;
mod receipt;

pub use disk::read_text;
