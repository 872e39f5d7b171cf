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
    /// Asks the agent for its reply again, with the reason.
    Rewrite(String),
    /// For the user; the event goes through.
    Warn(String),
    /// A note for the agent, and a message for the user.
    NoteAndWarn(String, String),
}

impl Answer {
    pub(crate) fn over_limit(what: &str, limit: &str) -> Self {
        Self::Warn(format!(
            "voix let this {what} through unread: it is over the limit of {limit}."
        ))
    }

    pub(crate) fn note_and_warning(note: String, warning: Option<String>) -> Self {
        match warning {
            Some(warning) if note.is_empty() => Self::Warn(warning),
            Some(warning) => Self::NoteAndWarn(note, warning),
            None => Self::note(note),
        }
    }

    pub(crate) fn note(text: String) -> Self {
        if text.is_empty() {
            Self::Nothing
        } else {
            Self::Note(text)
        }
    }
}
