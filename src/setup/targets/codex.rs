//! Codex CLI. It skips hooks silently until the user trusts them, which setup never does for them.

use std::path::PathBuf;

use super::{HOOK_TIMEOUT_SECONDS, Wiring, home};
use crate::mcp::read_only_tools;
use crate::setup::fault::Result;
use crate::setup::launch::{Launch, folder_from, shell_line};
use crate::setup::parts::{Event, Hooks, OwnFile, Part, TomlServer};

const EVENTS: &[Event] = &[
    Event { name: "SessionStart", matcher: None },
    Event { name: "UserPromptSubmit", matcher: None },
    Event { name: "PreToolUse", matcher: Some("^(Bash|mcp__.*)$") },
];

pub fn folder() -> Result<PathBuf> {
    folder_from("CODEX_HOME").map_or_else(|| Ok(home()?.join(".codex")), Ok)
}

pub fn wiring(launch: &Launch) -> Result<Wiring> {
    let folder = folder()?;
    let parts: Vec<Box<dyn Part>> = vec![
        Box::new(Hooks {
            file: folder.join("hooks.json"),
            events: EVENTS,
            command: shell_line(&launch.hook("codex"))?,
            timeout: HOOK_TIMEOUT_SECONDS,
        }),
        Box::new(TomlServer {
            file: folder.join("config.toml"),
            server: launch.server(None),
            approved: read_only_tools(),
        }),
        Box::new(OwnFile::skill(&folder)),
    ];
    let trust = "Start Codex, open /hooks and trust voix's hooks. Until then it skips them silently.";
    Ok(Wiring { folder, parts, next_steps: vec![trust.to_owned()], ..Wiring::default() })
}
