//! Oh-My-Pi. It has no command hooks, so a small extension pipes its events to `voix hook`.

use std::env;
use std::path::PathBuf;

use super::wiring::{WRITES_ALLOWED, Wiring, home};
use crate::doors::setup::fault::Result;
use crate::doors::setup::launch::{Launch, folder_from};
use crate::doors::setup::parts::{HookScript, JsonServer, OwnFile, Part};

const SOURCE: &str = include_str!("../../../../data/omp-extension.js");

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

pub(crate) fn wiring(launch: &Launch, asks_before_writes: bool) -> Result<Wiring> {
    // Oh-My-Pi runs every tool unasked, so the hook is what asks.
    let mut command = launch.hook("omp");
    command.extend(asks_before_writes.then(|| "--ask-before-writes".to_owned()));
    let folder = folder()?;
    let path = folder.join("extensions/voix.js");
    let parts: Vec<Box<dyn Part>> = vec![
        Box::new(HookScript {
            name: "extension",
            path,
            source: SOURCE,
            command,
        }),
        Box::new(JsonServer {
            file: folder.join("mcp.json"),
            server: launch.server(None),
        }),
        Box::new(OwnFile::skill(&folder)),
    ];
    let mut next_steps = vec!["Start a new Oh-My-Pi session to load voix.".to_owned()];
    next_steps.extend((!asks_before_writes).then(|| WRITES_ALLOWED.to_owned()));
    Ok(Wiring {
        folder,
        parts,
        next_steps,
        ..Wiring::default()
    })
}
