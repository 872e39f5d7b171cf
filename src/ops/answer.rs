//! What a hook tells its harness.

use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Nothing,
    /// For the agent's context.
    Note(String),
    /// Stops the tool, with a reason for the agent.
    Deny(String),
    /// Leaves the tool to the user's decision.
    Ask(String),
    /// For the user; the event goes through.
    Warn(String),
}

impl Answer {
    pub(crate) fn over_limit(what: &str, limit: &str) -> Self {
        Self::Warn(format!(
            "voix let this {what} through unread: it is over the limit of {limit}."
        ))
    }

    pub(crate) fn note(text: String) -> Self {
        if text.is_empty() {
            Self::Nothing
        } else {
            Self::Note(text)
        }
    }
}
