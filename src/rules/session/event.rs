//! What a harness reports, whichever harness it is.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::model::Language;
use crate::readers::sends::ToolCall;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Event {
    Start {
        resumed: bool,
    },
    Compacted,
    SubagentStart,
    Prompt(String),
    /// With the folder that a relative path starts from.
    Tool(ToolCall, Option<PathBuf>),
    /// Says only that the session exists, and perhaps its model.
    Activity,
}

/// What an event shows about its session.
#[derive(Debug, Default)]
pub(crate) struct Observed {
    pub model: Option<String>,
    /// The language of a prompt that is long enough to tell.
    pub language: Option<Language>,
}
