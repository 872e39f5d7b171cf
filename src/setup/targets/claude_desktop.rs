//! Claude Desktop. It has no hooks and starts its servers in no project, so the profile is pinned.

use std::path::PathBuf;

use super::{Wiring, home};
use crate::setup::fault::Result;
use crate::setup::launch::{Launch, folder_from};
use crate::setup::parts::JsonServer;

pub fn folder() -> Result<PathBuf> {
    let parent = if cfg!(target_os = "macos") {
        home()?.join("Library/Application Support")
    } else if let Some(config) = folder_from("XDG_CONFIG_HOME") {
        config
    } else {
        home()?.join(".config")
    };
    Ok(parent.join("Claude"))
}

pub fn wiring(launch: &Launch, profile: Option<&str>) -> Result<Wiring> {
    let folder = folder()?;
    let profile = profile.unwrap_or("default");
    let file = folder.join("claude_desktop_config.json");
    Ok(Wiring {
        folder,
        parts: vec![Box::new(JsonServer { file, server: launch.server(Some(profile)) })],
        next_steps: vec![
            "Quit Claude Desktop and open it again.".to_owned(),
            format!("It uses the profile `{profile}`; `--profile NAME` chooses another."),
            "It has no hooks: begin a chat with voix's prompt, from the + menu.".to_owned(),
        ],
        ..Wiring::default()
    })
}
