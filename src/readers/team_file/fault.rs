//! Why the team's file cannot be used.

use crate::model::{Error, InputRefusal, Refusal};
use crate::text::{TomlFault, shorten};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Problem {
    /// The key whose value is refused, where the refusal does not name it.
    pub key: Option<String>,
    pub refusal: Refusal,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", self.in_english())]
pub(crate) struct TeamFault {
    pub line: usize,
    pub problem: Problem,
}

impl Problem {
    pub(super) fn new(refusal: impl Into<Refusal>) -> Self {
        Self {
            key: None,
            refusal: refusal.into(),
        }
    }

    pub(super) fn with(key: &str, refusal: impl Into<Refusal>) -> Self {
        Self {
            key: Some(key.to_owned()),
            refusal: refusal.into(),
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused { argument, refusal } => Self::with(&argument, refusal),
            Error::Fault(_) => Self::new(InputRefusal::Invalid),
        }
    }
}

impl TeamFault {
    pub(crate) fn in_english(&self) -> TomlFault {
        let Problem { key, refusal } = &self.problem;
        let key = key
            .as_ref()
            .map(|key| format!("`{key}`: "))
            .unwrap_or_default();
        TomlFault {
            line: self.line,
            problem: shorten(&format!("{key}{refusal}"), 400),
        }
    }
}
