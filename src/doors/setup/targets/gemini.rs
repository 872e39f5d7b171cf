//! Gemini CLI. Read-only tools are allowed by a policy file, since `trust` would allow them all.

use std::path::PathBuf;

use super::wiring::{HOOK_TIMEOUT_SECONDS, Wiring, home};
use crate::doors::mcp::read_only_tools;
use crate::doors::setup::edit::json::Document;
use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::launch::{Launch, NAME, folder_from, shell_line};
use crate::doors::setup::parts::{Event, Hooks, JsonServer, MARK, OwnFile, Part};

const EVENTS: &[Event] = &[
    Event {
        name: "SessionStart",
        matcher: None,
    },
    Event {
        name: "BeforeAgent",
        matcher: None,
    },
    Event {
        name: "BeforeTool",
        matcher: Some("^(run_shell_command|write_file|replace|mcp_.*)$"),
    },
    Event {
        name: "AfterTool",
        matcher: Some("^(run_shell_command|write_file|replace|mcp_voix_.*)$"),
    },
    Event {
        name: "AfterAgent",
        matcher: None,
    },
];

/// The variable stands in for the home folder, not for `.gemini` itself.
pub(crate) fn folder() -> Result<PathBuf> {
    Ok(folder_from("GEMINI_CLI_HOME")
        .map_or_else(home, Ok)?
        .join(".gemini"))
}

pub(crate) fn wiring(launch: &Launch) -> Result<Wiring> {
    let folder = folder()?;
    let file = folder.join("settings.json");
    let settings = Document::read(&file)?.value();
    let hooks_off = (settings["hooksConfig"]["enabled"].as_bool() == Some(false)).then(|| {
        let problem = format!("`hooksConfig.enabled` is off in {}", file.display());
        Fault::new(
            problem,
            "Turn it on, or the agent gets no notes and no last check",
        )
    });
    // Gemini takes the shell's "not found" for a refusal: an uninstalled voix would block prompts.
    let command = format!("{} || true", shell_line(&launch.hook("gemini"))?);
    let mut disabled = settings["hooksConfig"]["disabled"]
        .as_array()
        .into_iter()
        .flatten();
    let hooks_off = hooks_off.or_else(|| {
        let problem = format!(
            "voix's hook is in `hooksConfig.disabled`, in {}",
            file.display()
        );
        let is_ours = |name: &str| name == NAME || name.contains(" hook --harness gemini");
        disabled
            .any(|name| name.as_str().is_some_and(is_ours))
            .then(|| {
                Fault::new(
                    problem,
                    "Take it out, or the agent gets no notes and no last check",
                )
            })
    });
    let timeout = HOOK_TIMEOUT_SECONDS * 1000;
    let parts: Vec<Box<dyn Part>> = vec![
        Box::new(Hooks {
            file: file.clone(),
            events: EVENTS,
            command,
            timeout,
        }),
        Box::new(JsonServer {
            file,
            server: launch.server(None),
        }),
        Box::new(OwnFile {
            path: folder.join("policies/voix.toml"),
            content: policy(),
        }),
        Box::new(OwnFile::skill(&folder)),
    ];
    let next_steps = vec!["Start a new Gemini CLI session, in a folder that you trust.".to_owned()];
    Ok(Wiring {
        folder,
        parts,
        next_steps,
        hooks_off,
        ..Wiring::default()
    })
}

/// The priority is low, so that the user's own rules win.
fn policy() -> String {
    let rule = |tool: &str| {
        format!(
            r#"
[[rule]]
mcpName = "{NAME}"
toolName = "{tool}"
decision = "allow"
priority = 1
"#
        )
    };
    let rules: String = read_only_tools().into_iter().map(rule).collect();
    format!("# {MARK}\n{rules}")
}
