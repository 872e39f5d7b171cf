//! OpenCode. It has no command hooks, so a small plugin pipes its events to `voix hook`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::wiring::{Wiring, home};
use crate::doors::mcp::{read_only_tools, tool_names};
use crate::doors::setup::edit::json as settings;
use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::fault::Result;
use crate::doors::setup::launch::{Launch, NAME, Server, folder_from, is_voix};
use crate::doors::setup::parts::{Found, HookScript, OwnFile, Part, server_name_taken};

const SOURCE: &str = include_str!("../../../../data/opencode-plugin.js");

pub(crate) fn folder() -> Result<PathBuf> {
    Ok(folder_from("XDG_CONFIG_HOME")
        .map_or_else(|| home().map(|home| home.join(".config")), Ok)?
        .join("opencode"))
}

pub(crate) fn wiring(launch: &Launch) -> Result<Wiring> {
    let folder = folder()?;
    // OpenCode merges this file with a user's `opencode.jsonc`.
    let (file, path) = (folder.join("opencode.json"), folder.join("plugins/voix.js"));
    let parts: Vec<Box<dyn Part>> = vec![
        Box::new(HookScript {
            name: "plugin",
            path,
            source: SOURCE,
            command: launch.hook("opencode"),
        }),
        Box::new(OpenCodeServer {
            file,
            server: launch.server(None),
        }),
        Box::new(OwnFile::skill(&folder)),
    ];
    let next_steps =
        vec!["Start a new OpenCode session to load voix. It asks before each write.".to_owned()];
    Ok(Wiring {
        folder,
        parts,
        next_steps,
        ..Wiring::default()
    })
}

/// The `voix` entry of `mcp`, and its permissions. By default OpenCode runs every tool unasked, and a
/// plugin cannot ask, so each write is set to.
struct OpenCodeServer {
    file: PathBuf,
    server: Server,
}

const ENTRY: [&str; 2] = ["mcp", NAME];
const PERMISSIONS: &str = "permission";

fn writes() -> impl Iterator<Item = String> {
    tool_names()
        .filter(|tool| !read_only_tools().contains(tool))
        .map(|tool| format!("{NAME}_{tool}"))
}

fn program(settings: &Value) -> Option<String> {
    settings["mcp"][NAME]["command"][0]
        .as_str()
        .filter(|program| is_voix(program))
        .map(str::to_owned)
}

impl Part for OpenCodeServer {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        settings::edit(plan, &self.file, |document| {
            if document.property(&ENTRY)?.is_some() && program(&document.value()).is_none() {
                return Err(server_name_taken(&self.file));
            }
            let entry = document.object_or_create(&ENTRY)?;
            settings::set(&entry, "type", &json!("local"));
            settings::set(
                &entry,
                "command",
                &json!(
                    [
                        std::slice::from_ref(&self.server.command),
                        &self.server.args
                    ]
                    .concat()
                ),
            );
            if document.value()[PERMISSIONS].is_string() {
                // One word there is the user's own choice for every tool.
                return Ok(());
            }
            let permissions = document.object_or_create(&[PERMISSIONS])?;
            for tool in writes().filter(|tool| permissions.get(tool).is_none()) {
                settings::set(&permissions, &tool, &json!("ask"));
                document.remember(&[PERMISSIONS, &tool]);
            }
            Ok(())
        })
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        settings::edit(plan, &self.file, |document| {
            let Some(entry) = document
                .property(&ENTRY)?
                .filter(|_| program(&document.value()).is_some())
            else {
                return Ok(());
            };
            entry.remove();
            for tool in writes() {
                if document.forget(&[PERMISSIONS, &tool]) {
                    document
                        .property(&[PERMISSIONS, &tool])?
                        .into_iter()
                        .for_each(|rule| rule.remove());
                }
            }
            document.prune(&[PERMISSIONS])?;
            document.prune(&ENTRY[..1])
        })
    }

    fn inspect(&self) -> Result<Option<Found>> {
        Ok(Some(Found::with_program(
            "MCP server",
            &self.file,
            program(&settings::Document::read(&self.file)?.value()),
        )))
    }
}
