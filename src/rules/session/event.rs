//! What a harness reports, whichever harness it is.

use std::path::{Path, PathBuf};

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
    Tool(ToolCall, ToolPlace),
    /// A tool that may have written files has run.
    ToolDone(ToolCall, ToolPlace),
    /// One of voix's own tools has run, and may have saved something.
    OwnToolDone,
    /// The end of a turn. A retry is a reply that a hook asked for.
    Reply {
        text: String,
        is_retry: bool,
    },
    /// Says only that the session exists, and perhaps its model.
    Activity,
}

/// Where a tool runs, which decides what a path in its call means.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum ToolPlace {
    In(PathBuf),
    /// On this disk, probably in this folder.
    Near(PathBuf),
    /// On this disk, in a folder that is not known.
    Anywhere,
    Remote,
}

impl ToolPlace {
    pub(crate) fn likely_folder(&self) -> Option<&Path> {
        match self {
            Self::In(folder) | Self::Near(folder) => Some(folder),
            Self::Anywhere | Self::Remote => None,
        }
    }

    /// The file that a path is certain to name. A leading `~` is left for whoever opens it.
    pub(crate) fn file(&self, path: &Path) -> Option<PathBuf> {
        match (self, path.strip_prefix("~")) {
            (Self::Remote, _) => None,
            (_, Ok(_)) => Some(path.to_owned()),
            (Self::In(folder), _) => Some(folder.join(path)),
            _ => path.is_absolute().then(|| path.to_owned()),
        }
    }

    /// The file that a path probably names.
    pub(crate) fn likely_file(&self, path: &Path) -> Option<PathBuf> {
        self.file(path)
            .or_else(|| Some(self.likely_folder()?.join(path)))
    }
}

/// What an event shows about its session.
#[derive(Debug, Default)]
pub(crate) struct Observed {
    pub model: Option<String>,
    /// The language of a prompt that is long enough to tell.
    pub language: Option<Language>,
}
