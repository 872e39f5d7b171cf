//! The two ways an operation ends badly. Neither changes anything.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Error {
    /// The input cannot be accepted. The message says what to do instead.
    #[error("`{argument}`: {message}")]
    Refused { argument: String, message: String },
    /// voix itself, its store or the machine is at fault.
    #[error("{0}")]
    Fault(String),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn refused(argument: &str, message: impl Into<String>) -> Self {
        Self::Refused { argument: argument.to_owned(), message: message.into() }
    }

    pub fn fault(message: impl ToString) -> Self {
        Self::Fault(message.to_string())
    }

    pub fn panicked() -> Self {
        Self::fault("voix hit a bug and dropped this request. `voix doctor` shows where; please report it")
    }
}

/// Returns a refusal of one argument, with a formatted message.
#[macro_export]
macro_rules! refuse {
    ($argument:expr, $($message:tt)+) => {
        return Err($crate::error::Error::refused($argument, format!($($message)+)))
    };
}
