//! The `[mcp_servers.voix]` table of Codex's TOML. Keys that the user added to it are kept.

use std::path::PathBuf;

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, value};

use super::part::{Found, Part, State, server_name_taken};
use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::edit::read_text;
use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::launch::{HOME_VARIABLE, NAME, Server, is_voix};

const SERVERS: &str = "mcp_servers";
/// Without it, Codex runs any tool that is not marked destructive, and shows the user no line.
const APPROVAL: &str = "default_tools_approval_mode";

pub(crate) struct TomlServer {
    pub file: PathBuf,
    pub server: Server,
    /// The tools that run without a prompt.
    pub approved: Vec<&'static str>,
}

impl Part for TomlServer {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        self.edit(plan, |document| {
            if entry(document).is_some() && program(document).is_none() {
                return Err(server_name_taken(&self.file));
            }
            let servers = self.table(document.as_table_mut(), SERVERS)?;
            let entry = self.table(servers, NAME)?;
            self.set_command(entry);
            entry.entry(APPROVAL).or_insert(value("prompt"));
            self.set_home(entry)?;
            let tools = self.table(entry, "tools")?;
            for tool in &self.approved {
                if !tools.contains_key(tool) {
                    let approval = InlineTable::from_iter([("approval_mode", "approve")]);
                    tools.insert(tool, value(approval));
                }
            }
            Ok(())
        })
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        self.edit(plan, |document| {
            // Setup writes no `[mcp_servers]` header, so no empty table of its making is left.
            if program(document).is_some() {
                self.table(document.as_table_mut(), SERVERS)?.remove(NAME);
            }
            Ok(())
        })
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let document = self.parse(&read_text(&self.file)?)?;
        let mut found = Found::with_program("MCP server", &self.file, program(&document));
        if found.state == State::Complete
            && entry(&document)
                .and_then(|entry| entry.get(APPROVAL))
                .is_none()
        {
            found.state = State::Incomplete;
        }
        Ok(Some(found))
    }
}

impl TomlServer {
    fn edit(
        &self,
        plan: &mut Plan,
        change: impl FnOnce(&mut DocumentMut) -> Result<()>,
    ) -> Result<()> {
        let text = plan.settings(&self.file)?;
        let mut document = self.parse(&text)?;
        let before = document.to_string();
        change(&mut document)?;
        let mut after = document.to_string();
        if after == before {
            return Ok(());
        }
        // toml_edit always writes LF.
        if text.contains("\r\n") {
            after = after.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        plan.set_settings(&self.file, &after)
    }

    fn parse(&self, text: &str) -> Result<DocumentMut> {
        text.parse::<DocumentMut>().map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = text.get(..start).unwrap_or_default().matches('\n').count() + 1;
            let problem = format!("it is not valid TOML ({} on line {line})", error.message());
            Fault::content(&self.file, problem)
        })
    }

    /// The table under that key, created if need be.
    fn table<'a>(&self, parent: &'a mut dyn TableLike, key: &str) -> Result<&'a mut dyn TableLike> {
        if !parent.contains_key(key) {
            let mut table = Table::new();
            table.set_implicit(true);
            parent.insert(key, Item::Table(table));
        }
        let table = parent.get_mut(key).and_then(Item::as_table_like_mut);
        table.ok_or_else(|| Fault::content(&self.file, format!("`{key}` is not a table")))
    }

    fn set_command(&self, entry: &mut dyn TableLike) {
        set_text(entry, "command", &self.server.command);
        let wanted = self.server.args.iter().map(String::as_str);
        let current = entry.get("args").and_then(Item::as_array);
        let is_current = current.is_some_and(|args| {
            args.iter()
                .map(|arg| arg.as_str())
                .eq(wanted.clone().map(Some))
        });
        if !is_current {
            entry.insert("args", value(wanted.collect::<Array>()));
        }
    }

    fn set_home(&self, entry: &mut dyn TableLike) -> Result<()> {
        if let Some(home) = &self.server.home {
            set_text(self.table(entry, "env")?, HOME_VARIABLE, home);
        } else if let Some(env) = entry.get_mut("env").and_then(Item::as_table_like_mut)
            && env.remove(HOME_VARIABLE).is_some()
            && env.is_empty()
        {
            entry.remove("env");
        }
        Ok(())
    }
}

fn set_text(table: &mut dyn TableLike, key: &str, text: &str) {
    if table.get(key).and_then(Item::as_str) != Some(text) {
        table.insert(key, value(text));
    }
}

fn entry(document: &DocumentMut) -> Option<&Item> {
    document.get(SERVERS)?.get(NAME)
}

/// The entry's program, if that is voix.
fn program(document: &DocumentMut) -> Option<String> {
    let command = entry(document)?.get("command")?.as_str()?;
    is_voix(command).then(|| command.to_owned())
}
