//! Copilot CLI. It runs read-only tools unasked and asks before the others, with nothing to configure.

use std::path::PathBuf;

use serde_json::{Map, json};

use super::wiring::{HOOK_TIMEOUT_SECONDS, Wiring, home};
use crate::doors::setup::edit::json as settings;
use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::launch::{Launch, folder_from, shell_line};
use crate::doors::setup::parts::{Found, JsonServer, MARK, OwnFile, Part, State};

const EVENTS: [(&str, Option<&str>); 6] = [
    ("SessionStart", None),
    ("UserPromptSubmit", None),
    ("PreToolUse", Some("^(Bash|Write|Edit|.*-.*)$")),
    ("PostToolUse", Some("^(Bash|Write|Edit|voix-.*)$")),
    ("PreCompact", None),
    ("Stop", None),
];

pub(crate) fn folder() -> Result<PathBuf> {
    folder_from("COPILOT_HOME").map_or_else(|| Ok(home()?.join(".copilot")), Ok)
}

pub(crate) fn wiring(launch: &Launch) -> Result<Wiring> {
    let folder = folder()?;
    // A hook that fails denies the tool, so an uninstalled voix would block every one.
    let command = format!("{} || true", shell_line(&launch.hook("copilot"))?);
    let hooks = EVENTS.map(|(event, matcher)| {
        let mut hook =
            json!({ "type": "command", "command": command, "timeoutSec": HOOK_TIMEOUT_SECONDS });
        matcher
            .into_iter()
            .for_each(|matcher| hook["matcher"] = matcher.into());
        (event.to_owned(), json!([hook]))
    });
    let content = format!(
        "{:#}\n",
        json!({ "description": MARK, "version": 1, "hooks": Map::from_iter(hooks) })
    );
    let settings = folder.join("settings.json");
    let hooks_off =
        (settings::Document::read(&settings)?.value()["disableAllHooks"] == true).then(|| {
            Fault::new(
                format!("`disableAllHooks` is on in {}", settings.display()),
                "Turn it off, or the agent gets no notes and no last check",
            )
        });
    let parts: Vec<Box<dyn Part>> = vec![
        Box::new(HookFile(OwnFile {
            path: folder.join("hooks/voix.json"),
            content,
        })),
        Box::new(JsonServer {
            file: folder.join("mcp-config.json"),
            server: launch.server(None),
        }),
        Box::new(OwnFile::skill(&folder)),
    ];
    let next_steps =
        vec!["Start a new Copilot CLI session to load voix. It asks before each write.".to_owned()];
    Ok(Wiring {
        folder,
        parts,
        next_steps,
        hooks_off,
        ..Wiring::default()
    })
}

struct HookFile(OwnFile);

impl Part for HookFile {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        self.0.add(plan)
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        self.0.remove(plan)
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let installed = settings::Document::read(&self.0.path)?.value();
        let commands: Vec<_> = EVENTS
            .iter()
            .filter_map(|(event, _)| installed["hooks"][event][0]["command"].as_str())
            .collect();
        let program = commands
            .first()
            .and_then(|command| shlex::split(command)?.into_iter().next());
        let mut found = Found::with_program("hooks", &self.0.path, program);
        found
            .hooks
            .extend(commands.iter().map(|command| (*command).to_owned()));
        if (1..EVENTS.len()).contains(&commands.len()) {
            found.state = State::Incomplete;
        }
        Ok(Some(found))
    }
}
