//! Finds the text that a tool call is about to send, and whom it goes to.
//!
//! What counts as a send is data (`data/senders.toml`); this module only interprets the table. It executes
//! nothing and opens no file itself. A wrong refusal costs more than a miss, so whatever cannot be read
//! with certainty is left out.

mod field;
mod format;
mod json_path;
mod outgoing;
mod route;
mod shell;
mod table;
#[cfg(test)]
mod tests;
mod tool;
mod unknown;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub use outgoing::{Addressee, Outgoing};
use table::Table;
pub use table::TableError;

/// Gives the text of a file, by an absolute path or one relative to the hook's working directory.
type ReadFile<'a> = &'a dyn Fn(&Path) -> Option<String>;

/// A call that a harness is about to make for an agent.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToolCall {
    Mcp {
        /// The harness's full name for the tool, server label included.
        name: String,
        input: serde_json::Value,
    },
    Shell {
        command: String,
    },
}

/// The tools and commands that send text.
#[derive(Debug)]
pub struct Senders {
    table: Table,
}

impl Senders {
    pub fn built_in() -> Result<Self, TableError> {
        let table = Table::parse(include_str!("../../data/senders.toml"))?.validated()?;
        Ok(Self { table })
    }

    /// Adds the entries of a user's `senders.toml`, which are tried before those already known.
    pub fn extended_with(self, user_toml: &str) -> Result<Self, TableError> {
        let table = Table::parse(user_toml)?.followed_by(self.table).validated()?;
        Ok(Self { table })
    }

    /// The messages that `call` would send: none if it sends nothing, or nothing readable.
    ///
    /// `read_file` gets an absolute path, or one relative to the hook's working directory.
    pub fn recognise(&self, call: &ToolCall, read_file: &dyn Fn(&Path) -> Option<String>) -> Vec<Outgoing> {
        match call {
            ToolCall::Mcp { name, input } => tool::recognise(&self.table, name, input, read_file),
            ToolCall::Shell { command } => shell::recognise(&self.table, command, read_file),
        }
    }
}
