//! Finds the text that a tool call is about to send, and whom it goes to.
//!
//! What counts as a send is data (`data/senders.toml`); this module only interprets the table. It executes
//! nothing and opens no file itself. A wrong refusal costs more than a miss, so whatever cannot be read
//! with certainty is left out.

mod command_entry;
mod field;
mod flags;
mod format;
mod json_path;
mod outgoing;
mod patch;
mod route;
mod shell;
mod table;
#[cfg(test)]
mod tests;
mod tool;
mod tool_entry;
mod tool_text;
mod unknown;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use table::{Table, TableError};

pub(crate) use outgoing::{Addressee, Outgoing};
pub(crate) use patch::file_of_patch_line;

/// A call that a harness is about to make for an agent.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ToolCall {
    Mcp {
        /// The harness's full name for the tool, server label included.
        name: String,
        input: serde_json::Value,
    },
    Shell {
        command: String,
        /// Variables that the harness sets for the command.
        #[serde(default)]
        env: BTreeMap<String, String>,
    },
    /// A tool of the harness that writes these files.
    Write { paths: Vec<PathBuf> },
}

impl ToolCall {
    /// False where that is certain without parsing anything.
    pub(crate) fn may_write_files(&self) -> bool {
        match self {
            Self::Mcp { .. } => false,
            Self::Shell { command, .. } => {
                ["<<", "echo", "printf"]
                    .iter()
                    .any(|word| command.contains(word))
                    && [">", "tee", "+++ ", "*** "]
                        .iter()
                        .any(|mark| command.contains(mark))
            }
            Self::Write { .. } => true,
        }
    }
}

/// The tools and commands that send text.
#[derive(Debug)]
pub(crate) struct Senders {
    table: Table,
}

impl Senders {
    pub(crate) fn built_in() -> Result<Self, TableError> {
        let table = Table::parse(include_str!("../../../data/senders.toml"))?.validated()?;
        Ok(Self { table })
    }

    /// Adds the entries of a user's `senders.toml`, which are tried before those already known.
    pub(crate) fn extended_with(self, user_toml: &str) -> Result<Self, TableError> {
        let table = Table::parse(user_toml)?
            .followed_by(self.table)
            .validated()?;
        Ok(Self { table })
    }

    /// The files into which `call` puts words of its own, and not only a program's output.
    pub(crate) fn files_written(&self, call: &ToolCall) -> Vec<PathBuf> {
        match call {
            ToolCall::Write { paths } => paths.clone(),
            ToolCall::Shell { command, env } if call.may_write_files() => {
                shell::files_written(&self.table, command, env)
            }
            _ => Vec::new(),
        }
    }

    /// The messages that `call` would send: none if it sends nothing, or nothing readable.
    /// No list at all means that a command was too long to follow.
    ///
    /// `read_file` gets an absolute path, or one relative to the hook's working directory.
    pub(crate) fn recognise(
        &self,
        call: &ToolCall,
        read_file: &dyn Fn(&Path) -> Option<String>,
    ) -> Option<Vec<Outgoing>> {
        match call {
            ToolCall::Mcp { name, input } => {
                Some(tool::recognise(&self.table, name, input, read_file))
            }
            ToolCall::Shell { command, env } => {
                shell::recognise(&self.table, command, env, read_file)
            }
            ToolCall::Write { .. } => Some(Vec::new()),
        }
    }
}
