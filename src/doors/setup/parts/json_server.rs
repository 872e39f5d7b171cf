//! The `voix` entry of a JSON file's `mcpServers`. Keys that the user added to it are kept.

use std::path::PathBuf;

use serde_json::json;

use super::part::{Found, Part, server_name_taken};
use crate::doors::setup::edit::json as settings;
use crate::doors::setup::edit::json::Document;
use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::fault::Result;
use crate::doors::setup::launch::{HOME_VARIABLE, NAME, Server, is_voix};

const SERVERS: &str = "mcpServers";
const ENTRY: [&str; 2] = [SERVERS, NAME];
const ENV: [&str; 3] = [SERVERS, NAME, "env"];

pub(crate) struct JsonServer {
    pub file: PathBuf,
    pub server: Server,
}

impl Part for JsonServer {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        settings::edit(plan, &self.file, |document| {
            if document.property(&ENTRY)?.is_some() && program(document)?.is_none() {
                return Err(server_name_taken(&self.file));
            }
            let entry = document.object_or_create(&ENTRY)?;
            settings::set(&entry, "command", &json!(self.server.command));
            settings::set(&entry, "args", &json!(self.server.args));
            if let Some(home) = &self.server.home {
                settings::set(
                    &document.object_or_create(&ENV)?,
                    HOME_VARIABLE,
                    &json!(home),
                );
            } else if let Some(stale) = document
                .object(&ENV)?
                .and_then(|env| env.get(HOME_VARIABLE))
            {
                // Left in place, it would give the server another store than the hooks.
                stale.remove();
                document.prune(&ENV)?;
            }
            Ok(())
        })
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        settings::edit(plan, &self.file, |document| {
            if program(document)?.is_some()
                && let Some(entry) = document.property(&ENTRY)?
            {
                entry.remove();
                document.prune(&[SERVERS])?;
            }
            Ok(())
        })
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let program = program(&Document::read(&self.file)?)?;
        Ok(Some(Found::with_program("MCP server", &self.file, program)))
    }
}

/// The entry's program, if that is voix.
fn program(document: &Document) -> Result<Option<String>> {
    let Some(entry) = document.property(&ENTRY)?.and_then(|entry| entry.value()) else {
        return Ok(None);
    };
    let entry = settings::value_of(&entry);
    Ok(entry["command"]
        .as_str()
        .filter(|command| is_voix(command))
        .map(str::to_owned))
}
