//! Oh-My-Pi. It has no command hooks, so a small extension pipes its events to `voix hook`.

use std::env;
use std::path::PathBuf;

use serde_json::json;

use super::wiring::{Wiring, home};
use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::edit::read_text;
use crate::doors::setup::fault::Result;
use crate::doors::setup::launch::{Launch, folder_from, shell_line};
use crate::doors::setup::parts::{Found, JsonServer, MARK, OwnFile, Part};

const SOURCE: &str = include_str!("../../../../data/omp-extension.js");
const COMMAND_PREFIX: &str = "const COMMAND = ";

/// In Oh-My-Pi's own order: a named profile wins over the folder variable.
pub(crate) fn folder() -> Result<PathBuf> {
    let name = env::var("PI_CONFIG_DIR")
        .ok()
        .filter(|name| !name.is_empty());
    let root = home()?.join(name.as_deref().unwrap_or(".omp").trim_start_matches('/'));
    let profile = env::var("OMP_PROFILE")
        .or_else(|_| env::var("PI_PROFILE"))
        .unwrap_or_default();
    Ok(match profile.trim() {
        "" | "default" => folder_from("PI_CODING_AGENT_DIR").unwrap_or_else(|| root.join("agent")),
        profile => root.join("profiles").join(profile).join("agent"),
    })
}

pub(crate) fn wiring(launch: &Launch) -> Result<Wiring> {
    let folder = folder()?;
    let path = folder.join("extensions/voix.js");
    let parts: Vec<Box<dyn Part>> = vec![
        Box::new(Extension(OwnFile {
            path,
            content: source_with(&launch.hook("omp")),
        })),
        Box::new(JsonServer {
            file: folder.join("mcp.json"),
            server: launch.server(None),
        }),
        Box::new(OwnFile::skill(&folder)),
    ];
    let next_steps = vec!["Start a new Oh-My-Pi session to load voix.".to_owned()];
    Ok(Wiring {
        folder,
        parts,
        next_steps,
        ..Wiring::default()
    })
}

fn source_with(command: &[String]) -> String {
    let filled = format!("{COMMAND_PREFIX}{};", json!(command));
    let lines: Vec<&str> = SOURCE
        .lines()
        .map(|line| {
            if line.starts_with(COMMAND_PREFIX) {
                filled.as_str()
            } else {
                line
            }
        })
        .collect();
    format!("// {MARK}\n{}\n", lines.join("\n"))
}

fn command_in(source: &str) -> Option<Vec<String>> {
    let list = source
        .lines()
        .find_map(|line| line.strip_prefix(COMMAND_PREFIX))?;
    serde_json::from_str(list.trim_end_matches(';')).ok()
}

struct Extension(OwnFile);

impl Part for Extension {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        self.0.add(plan)
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        self.0.remove(plan)
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let command = command_in(&read_text(&self.0.path)?).unwrap_or_default();
        let mut found = Found::with_program("extension", &self.0.path, command.first().cloned());
        if !command.is_empty() {
            found.hooks.push(shell_line(&command)?);
        }
        Ok(Some(found))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_is_filled_in_and_read_back() {
        let command = vec!["/Zoé \"V\"/voix".to_owned(), "hook".to_owned()];
        assert_eq!(command_in(&source_with(&command)), Some(command));
    }
}
