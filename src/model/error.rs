//! The two ways an operation ends badly. Neither changes anything.

use serde::{Deserialize, Serialize};

use super::refusal::{CommandRefusal, Refusal};

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Deserialize)]
#[serde(into = "Worded", from = "Worded")]
pub(crate) enum Error {
    /// The input cannot be accepted.
    #[error("`{argument}`: {refusal}")]
    Refused { argument: String, refusal: Refusal },
    /// voix itself, its store or the machine is at fault.
    #[error("{0}")]
    Fault(String),
}

/// An error crosses the socket in words, so that a client of any version can show it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Worded {
    Refused { argument: String, message: String },
    Fault(String),
}

impl From<Error> for Worded {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused { argument, refusal } => Self::Refused {
                argument,
                message: refusal.to_string(),
            },
            Error::Fault(message) => Self::Fault(message),
        }
    }
}

impl From<Worded> for Error {
    fn from(worded: Worded) -> Self {
        match worded {
            Worded::Refused { argument, message } => {
                Self::refused(&argument, CommandRefusal::FromServer { message })
            }
            Worded::Fault(message) => Self::Fault(message),
        }
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn refused(argument: &str, refusal: impl Into<Refusal>) -> Self {
        Self::Refused {
            argument: argument.to_owned(),
            refusal: refusal.into(),
        }
    }

    pub(crate) fn fault(message: impl ToString) -> Self {
        Self::Fault(message.to_string())
    }

    pub(crate) fn panicked() -> Self {
        Self::fault(
            "voix hit a bug and dropped this request. `voix doctor` shows where; please report it",
        )
    }
}

/// Returns a refusal of one argument.
macro_rules! refuse {
    ($argument:expr, $refusal:expr $(,)?) => {
        return Err($crate::model::error::Error::refused($argument, $refusal))
    };
}
pub(crate) use refuse;
