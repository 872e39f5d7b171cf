//! What the user asked `voix setup` to do.

use super::targets::Target;

/// What `voix setup` was asked to do.
#[derive(Debug, Clone, Default)]
pub(crate) struct Options {
    /// Empty means every harness found, which never includes git.
    pub targets: Vec<Target>,
    pub dry_run: bool,
    pub remove: bool,
    /// The profile for Claude Desktop, which runs in no project.
    pub profile: Option<String>,
}
