//! Claude Code. The plugin brings the same hooks, server and skill, so when it is enabled setup
//! withdraws its own and adds only what a plugin cannot: the permission rules. Until setup has run
//! again, the plugin's hooks stand back for setup's.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::wiring::{HOOK_TIMEOUT_SECONDS, WRITES_ALLOWED, Wiring, home};
use crate::doors::mcp::{EVERYDAY_WRITES, read_only_tools};
use crate::doors::setup::edit::json::Document;
use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::launch::{HOME_VARIABLE, Launch, NAME, folder_from, shell_line};
use crate::doors::setup::parts::{AllowedTools, Event, Found, Hooks, JsonServer, OwnFile, Part};

const HARNESS: &str = "claude-code";
const FOLDER_VARIABLE: &str = "CLAUDE_CONFIG_DIR";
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
        name: "SubagentStart",
        matcher: None,
    },
    Event {
        name: "PreToolUse",
        matcher: Some("^(Bash|Monitor|Write|Edit|MultiEdit|mcp__.*)$"),
    },
    Event {
        name: "PostToolUse",
        matcher: Some("^(Bash|Write|Edit|MultiEdit|mcp__.*voix__.*)$"),
    },
    Event {
        name: "Stop",
        matcher: None,
    },
    // Versions that predate this event skip it, and still run the others.
    Event {
        name: "PostModelSwitch",
        matcher: None,
    },
];

pub(crate) fn folder() -> Result<PathBuf> {
    folder_from(FOLDER_VARIABLE).map_or_else(|| Ok(home()?.join(".claude")), Ok)
}

pub(crate) fn wiring(launch: &Launch, asks_before_writes: bool) -> Result<Wiring> {
    let folder = folder()?;
    let file = folder.join("settings.json");
    let settings = Document::read(&file)?.value();
    // By default this file is beside the folder, but the variable moves it inside.
    let servers = folder_from(FOLDER_VARIABLE)
        .map_or_else(home, Ok)?
        .join(".claude.json");

    let command = shell_line(&launch.hook(HARNESS))?;
    let direct: Vec<Box<dyn Part>> = vec![
        Box::new(Hooks {
            file: file.clone(),
            events: EVENTS,
            command,
            timeout: HOOK_TIMEOUT_SECONDS,
        }),
        allowed_tools(&file, NAME, &read_only_tools()),
        Box::new(JsonServer {
            file: servers,
            server: launch.server(None),
        }),
        Box::new(OwnFile::skill(&folder)),
    ];
    let plugin_server = format!("plugin_{NAME}_{NAME}");
    let plugin_rules = allowed_tools(&file, &plugin_server, &read_only_tools());
    let writes = [NAME, &plugin_server].map(|server| {
        (
            server != NAME,
            allowed_tools(&file, server, &EVERYDAY_WRITES),
        )
    });
    let hooks_off = (settings["disableAllHooks"].as_bool() == Some(true)).then(|| {
        let problem = format!("`disableAllHooks` is on in {}", file.display());
        Fault::new(
            problem,
            "Turn it off, or the agent gets no notes and no last check",
        )
    });

    let mut next_steps = vec!["Start a new Claude Code session to load voix.".to_owned()];
    let (mut parts, mut superseded) = if has_plugin(&settings) {
        next_steps
            .push("The voix plugin is enabled, and brings the hooks, server and skill.".into());
        if launch.home.is_some() {
            next_steps.push(format!(
                "Export {HOME_VARIABLE} where you start Claude Code."
            ));
        }
        let plugin: Box<dyn Part> = Box::new(Plugin { file });
        (vec![plugin, plugin_rules], direct)
    } else {
        (direct, vec![plugin_rules])
    };
    for (is_plugins, rules) in writes {
        let is_wanted = !asks_before_writes && is_plugins == has_plugin(&settings);
        if is_wanted {
            &mut parts
        } else {
            &mut superseded
        }
        .push(rules);
    }
    next_steps.extend((!asks_before_writes).then(|| WRITES_ALLOWED.to_owned()));
    Ok(Wiring {
        folder,
        parts,
        superseded,
        next_steps,
        hooks_off,
        awaited: None,
    })
}

fn allowed_tools(file: &Path, server: &str, tools: &[&str]) -> Box<dyn Part> {
    let rules = tools
        .iter()
        .map(|tool| format!("mcp__{server}__{tool}"))
        .collect();
    Box::new(AllowedTools {
        file: file.to_owned(),
        rules,
    })
}

/// Plugins are listed as `name@marketplace`.
fn has_plugin(settings: &Value) -> bool {
    let mut plugins = settings["enabledPlugins"].as_object().into_iter().flatten();
    plugins
        .any(|(id, enabled)| id.split('@').next() == Some(NAME) && enabled.as_bool() == Some(true))
}

/// The enabled plugin. Claude Code installs and removes it, so it is here for the doctor alone.
struct Plugin {
    file: PathBuf,
}

impl Part for Plugin {
    fn add(&self, _: &mut Plan) -> Result<()> {
        Ok(())
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        plan.notes
            .push("The plugin is still enabled: run `claude plugin uninstall voix`.".into());
        Ok(())
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let mut found = Found::with_program("plugin enabled", &self.file, Some(NAME.to_owned()));
        found
            .hooks
            .push(shell_line(&Launch::from_path().hook(HARNESS))?);
        Ok(Some(found))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plugin_hooks_the_same_events() {
        let text = include_str!("../../../../plugin/hooks/hooks.json");
        let plugin: Value = serde_json::from_str(text).expect("valid JSON");
        let hooks = plugin["hooks"].as_object().expect("an object");
        assert_eq!(hooks.len(), EVENTS.len());
        for event in EVENTS {
            assert_eq!(hooks[event.name][0]["matcher"].as_str(), event.matcher);
        }
    }

    #[test]
    fn the_plugin_has_the_version_of_the_crate() {
        let text = include_str!("../../../../plugin/.claude-plugin/plugin.json");
        let manifest: Value = serde_json::from_str(text).expect("valid JSON");
        assert_eq!(manifest["version"], env!("CARGO_PKG_VERSION"));
    }
}
