//! Claude Desktop. It has no hooks and starts its servers in no project, so the profile is pinned.

use std::path::PathBuf;

use serde_json::Value;

use super::wiring::{Wiring, home};
use crate::doors::setup::edit::json::Document;
use crate::doors::setup::fault::Result;
use crate::doors::setup::launch::{Launch, NAME, folder_from};
use crate::doors::setup::parts::JsonServer;

pub(crate) fn folder() -> Result<PathBuf> {
    let parent = if cfg!(target_os = "macos") {
        home()?.join("Library/Application Support")
    } else if let Some(config) = folder_from("XDG_CONFIG_HOME") {
        config
    } else {
        home()?.join(".config")
    };
    Ok(parent.join("Claude"))
}

pub(crate) fn wiring(launch: &Launch, profile: Option<&str>) -> Result<Wiring> {
    let folder = folder()?;
    let file = folder.join("claude_desktop_config.json");
    let settings = Document::read(&file)?.value();
    let profile = profile
        .or_else(|| pinned_profile(&settings))
        .unwrap_or("default");
    Ok(Wiring {
        folder,
        parts: vec![Box::new(JsonServer {
            file,
            server: launch.server(Some(profile)),
        })],
        next_steps: vec![
            "Quit Claude Desktop and open it again.".to_owned(),
            format!("It uses the profile `{profile}`; `--profile NAME` chooses another."),
            "It has no hooks: begin a chat with voix's prompt `my-voice`, from the + menu."
                .to_owned(),
        ],
        ..Wiring::default()
    })
}

/// An earlier run's choice, which stands until the user makes another.
fn pinned_profile(settings: &Value) -> Option<&str> {
    let arguments = settings["mcpServers"][NAME]["args"].as_array()?;
    arguments
        .iter()
        .filter_map(Value::as_str)
        .skip_while(|argument| *argument != "--profile")
        .nth(1)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_pinned_profile_is_read_back() {
        let server = Launch::from_path().server(Some("work")).to_json();
        assert_eq!(
            pinned_profile(&json!({ "mcpServers": { NAME: server } })),
            Some("work")
        );
        assert_eq!(pinned_profile(&json!({})), None);
    }
}
