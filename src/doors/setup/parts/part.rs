//! What every part of an installation can do.

use std::path::{Path, PathBuf};

use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::launch::NAME;

pub(crate) trait Part {
    /// Adds the part or brings it up to date. Plans nothing if it is already right.
    fn add(&self, plan: &mut Plan) -> Result<()>;

    fn remove(&self, plan: &mut Plan) -> Result<()>;

    /// What is installed now. A part that voix works without has nothing to report.
    fn inspect(&self) -> Result<Option<Found>> {
        Ok(None)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Absent,
    Incomplete,
    Complete,
    Doubled,
}

#[derive(Debug)]
pub(crate) struct Found {
    pub name: String,
    pub state: State,
    pub programs: Vec<String>,
    /// The shell commands that the harness runs on its events.
    pub hooks: Vec<String>,
}

impl Found {
    /// A part that is there exactly when it names a program.
    pub(crate) fn with_program(what: &str, file: &Path, program: Option<String>) -> Self {
        Self {
            name: format!("{what} in {}", abbreviated(file).display()),
            state: if program.is_some() {
                State::Complete
            } else {
                State::Absent
            },
            programs: program.into_iter().collect(),
            hooks: Vec::new(),
        }
    }
}

fn abbreviated(file: &Path) -> PathBuf {
    let in_home = etcetera::home_dir()
        .ok()
        .and_then(|home| file.strip_prefix(home).ok());
    in_home.map_or_else(|| file.to_owned(), |rest| Path::new("~").join(rest))
}

pub(crate) fn server_name_taken(file: &Path) -> Fault {
    Fault::new(
        format!(
            "{} has an MCP server named `{NAME}` that does not run voix",
            file.display()
        ),
        "Rename or remove that entry, then run `voix setup` again",
    )
}
