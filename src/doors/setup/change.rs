//! What setup does to one file.

use std::path::PathBuf;

use serde::Serialize;

#[derive(Debug, Serialize)]
pub(crate) struct Change {
    pub path: PathBuf,
    #[serde(flatten)]
    pub action: Action,
    pub backup: Option<PathBuf>,
    /// Left out for the long files that voix alone writes, such as the skill.
    pub diff: Option<String>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub(crate) enum Action {
    Create,
    Update,
    Delete,
    Move { to: PathBuf },
}
