//! A failure always comes with what to do about it, so the type has a field for each.

use std::fmt::Display;
use std::io;
use std::path::Path;

use serde::Serialize;

pub(crate) type Result<T> = std::result::Result<T, Fault>;

#[derive(Debug, Serialize, thiserror::Error)]
#[error("{problem}. {remedy}.")]
pub(crate) struct Fault {
    pub problem: String,
    pub remedy: String,
}

impl Fault {
    pub(crate) fn new(problem: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self {
            problem: problem.into(),
            remedy: remedy.into(),
        }
    }

    pub(crate) fn io(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(
            format!("cannot {verb} {}: {error}", path.display()),
            "Check that path and its permissions, then run `voix setup` again",
        )
    }

    /// The file does not parse, or does not have the shape that its owner documents.
    pub(crate) fn content(path: &Path, problem: impl Display) -> Self {
        Self::new(
            format!("cannot use {}: {problem}", path.display()),
            "It was left as it is. Correct it, then run `voix setup` again",
        )
    }
}
