//! Finds the prose in a file: a document's text, or the comments of source code. Which file is
//! which is data (`data/files.toml`).

mod additions;
mod comments;
mod file_text;
mod literals;
mod passage;
mod prose;
mod scanner;
mod syntax;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use additions::Additions;
pub(crate) use file_text::FileText;
pub(crate) use passage::{Passage, blank_out};
pub(crate) use table::{FileKind, FileTable};
