//! Codex CLI. It skips hooks silently until the user trusts them, which setup never does for them.

use std::path::{Path, PathBuf};

use serde_json::Value;
use toml_edit::DocumentMut;

use super::wiring::{HOOK_TIMEOUT_SECONDS, Wiring, home};
use crate::doors::mcp::read_only_tools;
use crate::doors::setup::edit::json::Document;
use crate::doors::setup::edit::read_text;
use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::launch::{Launch, folder_from, shell_line};
use crate::doors::setup::parts::{Event, Hooks, OwnFile, Part, TomlServer};

const EVENTS: &[Event] = &[
    Event {
        name: "SessionStart",
        matcher: None,
    },
    Event {
        name: "UserPromptSubmit",
        matcher: None,
    },
    Event {
        name: "PreToolUse",
        matcher: Some("^(Bash|apply_patch|mcp__.*)$"),
    },
    Event {
        name: "PostToolUse",
        matcher: Some("^(Bash|apply_patch|mcp__voix__.*)$"),
    },
    Event {
        name: "SubagentStart",
        matcher: None,
    },
    Event {
        name: "Stop",
        matcher: None,
    },
];

pub(crate) fn folder() -> Result<PathBuf> {
    folder_from("CODEX_HOME").map_or_else(|| Ok(home()?.join(".codex")), Ok)
}

pub(crate) fn wiring(launch: &Launch) -> Result<Wiring> {
    let folder = folder()?;
    let (hooks, settings) = (folder.join("hooks.json"), folder.join("config.toml"));
    let command = shell_line(&launch.hook("codex"))?;
    let places = places_of(&command, &hooks, &Document::read(&hooks)?.value());
    let awaited = (!are_trusted(&places, &read_text(&settings)?))
        .then(|| "Start Codex and trust voix's hooks, when it asks or in /hooks. Until then it skips them.".to_owned());
    let features = read_text(&settings)?
        .parse::<DocumentMut>()
        .unwrap_or_default();
    let is_off = features
        .get("features")
        .and_then(|features| features.get("hooks")?.as_bool())
        == Some(false);
    let hooks_off = is_off.then(|| {
        Fault::new(
            format!("`features.hooks` is off in {}", settings.display()),
            "Turn it on, or the agent gets no notes and no last check",
        )
    });
    let parts: Vec<Box<dyn Part>> = vec![
        Box::new(Hooks {
            file: hooks,
            events: EVENTS,
            command,
            timeout: HOOK_TIMEOUT_SECONDS,
        }),
        Box::new(TomlServer {
            file: settings,
            server: launch.server(None),
            approved: read_only_tools(),
        }),
        Box::new(OwnFile::skill(&folder)),
    ];
    Ok(Wiring {
        folder,
        parts,
        awaited,
        hooks_off,
        ..Wiring::default()
    })
}

/// Codex's keys for the hooks that run this command, such as `FILE:session_start:0:0`.
fn places_of(command: &str, file: &Path, content: &Value) -> Vec<String> {
    let mut places = Vec::new();
    for event in EVENTS {
        for (group, entry) in content["hooks"][event.name]
            .as_array()
            .into_iter()
            .flatten()
            .enumerate()
        {
            let mut hooks = entry["hooks"].as_array().into_iter().flatten();
            if let Some(index) = hooks.position(|hook| hook["command"] == command) {
                places.push(format!(
                    "{}:{}:{group}:{index}",
                    file.display(),
                    snake_case(event.name)
                ));
            }
        }
    }
    places
}

fn snake_case(name: &str) -> String {
    let spaced = |letter: char| {
        letter
            .is_ascii_uppercase()
            .then_some('_')
            .into_iter()
            .chain([letter])
    };
    name.chars()
        .flat_map(spaced)
        .skip(1)
        .collect::<String>()
        .to_ascii_lowercase()
}

/// Whether the user has trusted each. Only Codex can tell if a hook has changed since, and then it asks again.
fn are_trusted(places: &[String], settings: &str) -> bool {
    let settings = settings.parse::<DocumentMut>().unwrap_or_default();
    let hash = |place: &String| {
        Some(
            settings
                .get("hooks")?
                .get("state")?
                .get(place)?
                .get("trusted_hash")?
                .is_str(),
        )
    };
    places.len() == EVENTS.len() && places.iter().all(|place| hash(place) == Some(true))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn trust_in_another_hook_is_not_trust_in_ours() {
        let groups = json!([{ "hooks": [{ "command": "other" }] }, { "hooks": [{ "command": "voix hook" }] }]);
        let hooks: serde_json::Map<_, _> = EVENTS
            .iter()
            .map(|event| (event.name.to_owned(), groups.clone()))
            .collect();
        let content = json!({ "hooks": hooks });
        let places = places_of("voix hook", Path::new("/hooks.json"), &content);
        let trusting = |group: usize| {
            [
                "session_start",
                "user_prompt_submit",
                "pre_tool_use",
                "post_tool_use",
                "subagent_start",
                "stop",
            ]
            .map(|event| {
                format!(
                    "[hooks.state.'/hooks.json:{event}:{group}:0']\ntrusted_hash = 'sha256:1'\n"
                )
            })
            .concat()
        };
        assert!(are_trusted(&places, &trusting(1)));
        assert!(!are_trusted(&places, &trusting(0)));
        assert!(!are_trusted(&[], &trusting(1)));
    }
}
