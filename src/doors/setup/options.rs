//! What the user asked `voix setup` to do.

use std::path::PathBuf;

use super::targets::Target;

#[derive(Debug, Clone, Default)]
pub(crate) struct Options {
    /// Empty means every harness found, which never includes git.
    pub targets: Vec<Target>,
    pub dry_run: bool,
    pub remove: bool,
    pub ask_before_writes: bool,
    /// Beside the current one, the repositories whose git hook a removal takes out.
    pub repositories: Vec<PathBuf>,
    /// The profile for Claude Desktop, which runs in no project.
    pub profile: Option<String>,
}
