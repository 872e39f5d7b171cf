//! Reads a TOML file that a user wrote, and names the line of a fault.

use serde::{Deserialize, Serialize};

use super::fold::shorten;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Deserialize)]
#[error("line {line}: {problem}")]
pub(crate) struct TomlFault {
    pub line: usize,
    pub problem: String,
}

impl TomlFault {
    pub(crate) fn at(source: &str, offset: usize, problem: &str) -> Self {
        Self {
            line: line_at(source, offset),
            problem: shorten(problem, 400),
        }
    }
}

/// The number of the line that holds a byte, from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    text.bytes()
        .take(offset)
        .filter(|byte| *byte == b'\n')
        .count()
        + 1
}

pub(crate) fn parse_toml<T: serde::de::DeserializeOwned>(source: &str) -> Result<T, TomlFault> {
    toml::from_str(source).map_err(|error: toml::de::Error| {
        TomlFault::at(
            source,
            error.span().map_or(0, |span| span.start),
            error.message(),
        )
    })
}
