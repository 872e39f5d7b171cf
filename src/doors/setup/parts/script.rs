//! A JavaScript file that carries a harness's events to `voix hook`, where it has no command hooks.

use std::path::PathBuf;

use serde_json::json;

use super::own_file::{MARK, OwnFile};
use super::part::{Found, Part, State};
use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::edit::read_text;
use crate::doors::setup::fault::Result;
use crate::doors::setup::launch::shell_line;

const COMMAND_PREFIX: &str = "const COMMAND = ";

pub(crate) struct HookScript {
    /// What the harness calls such a file.
    pub name: &'static str,
    pub path: PathBuf,
    pub source: &'static str,
    pub command: Vec<String>,
}

impl HookScript {
    fn file(&self, command: &[String]) -> OwnFile {
        let filled = format!("{COMMAND_PREFIX}{};", json!(command));
        let lines: Vec<&str> = self
            .source
            .lines()
            .map(|line| {
                if line.starts_with(COMMAND_PREFIX) {
                    filled.as_str()
                } else {
                    line
                }
            })
            .collect();
        OwnFile {
            path: self.path.clone(),
            content: format!("// {MARK}\n{}\n", lines.join("\n")),
        }
    }
}

fn command_in(source: &str) -> Option<Vec<String>> {
    let list = source
        .lines()
        .find_map(|line| line.strip_prefix(COMMAND_PREFIX))?;
    serde_json::from_str(list.trim_end_matches(';')).ok()
}

impl Part for HookScript {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        self.file(&self.command).add(plan)
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        self.file(&self.command).remove(plan)
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let installed = read_text(&self.path)?;
        let command = command_in(&installed).unwrap_or_default();
        let mut found = Found::with_program(self.name, &self.path, command.first().cloned());
        if !command.is_empty() {
            found.hooks.push(shell_line(&command)?);
        }
        if installed.contains(MARK) && installed != self.file(&command).content {
            found.state = State::Incomplete;
        }
        Ok(Some(found))
    }
}
