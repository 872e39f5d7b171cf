//! What a target consists of, and what targets share.

use std::path::PathBuf;

use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::parts::Part;

/// `voix hook` answers within a second. This only bounds a machine in trouble.
pub(super) const HOOK_TIMEOUT_SECONDS: u32 = 10;

pub(super) const WRITES_ALLOWED: &str = "Your agent saves rules and facts without asking, and you see a line for each. `--ask-before-writes` makes it ask.";

/// Everything that one target needs.
#[derive(Default)]
pub(crate) struct Wiring {
    /// Where the receipt is kept.
    pub folder: PathBuf,
    pub parts: Vec<Box<dyn Part>>,
    /// Parts that an earlier run may have added, and that must now go.
    pub superseded: Vec<Box<dyn Part>>,
    pub next_steps: Vec<String>,
    /// A setting of the user's that keeps every hook from running.
    pub hooks_off: Option<Fault>,
    /// A step that only the user can take, and has not taken yet.
    pub awaited: Option<String>,
}

pub(super) fn home() -> Result<PathBuf> {
    etcetera::home_dir().map_err(|_| Fault::new("the home folder is unknown", "Set HOME"))
}
