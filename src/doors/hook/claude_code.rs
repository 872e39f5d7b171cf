//! Claude Code. Nothing here ever answers `allow`, which would skip the user's own permission prompt.

use etcetera::BaseStrategy;
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::adapter::{Adapter, merged};
use super::payload::{Parsed, Payload, prompt};
use super::tool_use::ToolUse;
use crate::doors::mcp::EVERYDAY_WRITES;
use crate::ops::Answer;
use crate::rules::session::Event;

pub(super) const ADAPTER: Adapter = Adapter {
    parse: |payload| has_voix_tools(payload).then(|| parse(payload, tool))?,
    render: |event, answer| vec![render(event, answer)],
    stamp: Some(
        |input| json!({ "hookSpecificOutput": { "hookEventName": "PreToolUse", "updatedInput": input } }),
    ),
    can_ask: |_| true,
    runs_unasked: |tool| EVERYDAY_WRITES.contains(&tool),
};

/// Cursor and VS Code run Claude Code's hooks too. A note that asks for tools which they lack would
/// mislead, and Cursor reads none of these answers.
fn has_voix_tools(payload: &Payload) -> bool {
    let is_vs_code = payload.text("timestamp").is_some();
    payload.text("cursor_version").is_none()
        && (!is_vs_code || has_voix_in_vs_code(payload.folder()))
}

fn has_voix_in_vs_code(project: Option<PathBuf>) -> bool {
    let settings = etcetera::base_strategy::choose_native_strategy().ok();
    let own = settings.map(|folders| {
        if cfg!(target_os = "macos") {
            folders.data_dir()
        } else {
            folders.config_dir()
        }
    });
    let lists = [
        own.map(|folder| folder.join("Code/User")),
        project.map(|folder| folder.join(".vscode")),
    ];
    lists.iter().flatten().any(|folder| {
        fs::read_to_string(folder.join("mcp.json")).is_ok_and(|list| list.contains("\"voix\""))
    })
}

fn tool(payload: &mut Payload) -> Option<ToolUse> {
    let input = payload.take("tool_input");
    match payload.text("tool_name")? {
        "Bash" | "Monitor" => ToolUse::shell(&input, "workdir", payload.place()),
        "Write" | "Edit" | "MultiEdit" => ToolUse::write(&input, payload.place()),
        name => name
            .starts_with("mcp__")
            .then(|| ToolUse::mcp(name, input, payload.place())),
    }
}

/// The events that several harnesses name as Claude Code does. `tool` reads their own tools.
pub(super) fn parse(
    payload: &mut Payload,
    tool: fn(&mut Payload) -> Option<ToolUse>,
) -> Option<Parsed> {
    match payload.event() {
        "SessionStart" => Some(payload.start()),
        "UserPromptSubmit" => prompt(payload.text("prompt").unwrap_or_default()),
        "SubagentStart" => Some(Event::SubagentStart.into()),
        "PostModelSwitch" => Some(Event::Activity.into()),
        "PreToolUse" => Some(tool(payload)?.before()),
        "PostToolUse" => tool(payload)?.after(),
        "Stop" => Some(payload.reply(payload.text("last_assistant_message")?)),
        _ => None,
    }
}

pub(super) fn render(event: &str, answer: Answer) -> Value {
    let decide = |decision: &str, reason: String| json!({ "hookSpecificOutput": { "hookEventName": event, "permissionDecision": decision, "permissionDecisionReason": reason } });
    match answer {
        // A `block` would show to the user as an error.
        Answer::Note(note) | Answer::Rewrite(note) => {
            json!({ "hookSpecificOutput": { "hookEventName": event, "additionalContext": note } })
        }
        Answer::Deny(reason) => decide("deny", reason),
        Answer::Ask(reason) => decide("ask", reason),
        Answer::Warn(message) => json!({ "systemMessage": message }),
        Answer::NoteAndWarn(note, message) => merged(
            render(event, Answer::Note(note)),
            render(event, Answer::Warn(message)),
        ),
        Answer::Nothing => Value::Null,
    }
}
