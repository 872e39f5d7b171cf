//! Claude Code. Nothing here ever answers `allow`, which would skip the user's own permission prompt.

use serde_json::{Value, json};

use super::adapter::Adapter;
use super::payload::{Parsed, Payload, prompt};
use crate::ops::Answer;
use crate::rules::session::Event;

pub(super) const ADAPTER: Adapter = Adapter {
    parse,
    render,
    stamp: Some(
        |input| json!({ "hookSpecificOutput": { "hookEventName": "PreToolUse", "updatedInput": input } }),
    ),
    can_ask: true,
};

pub(super) fn parse(payload: &mut Payload) -> Option<Parsed> {
    // Cursor runs Claude Code's hooks too, but has neither voix's tools nor these answers.
    if payload.text("cursor_version").is_some() {
        return None;
    }
    let input = payload.take("tool_input");
    match payload.event() {
        "SessionStart" => Some(payload.start()),
        "UserPromptSubmit" => prompt(payload.text("prompt").unwrap_or_default()),
        "SubagentStart" => Some(Event::SubagentStart.into()),
        "PostModelSwitch" => Some(Event::Activity.into()),
        "PreToolUse" => match payload.text("tool_name")? {
            "Bash" => payload.shell(&input, "workdir"),
            name => name
                .starts_with("mcp__")
                .then(|| payload.mcp_tool(name, input)),
        },
        _ => None,
    }
}

pub(super) fn render(event: &str, answer: Answer) -> Value {
    let decide = |decision: &str, reason: String| json!({ "hookSpecificOutput": { "hookEventName": event, "permissionDecision": decision, "permissionDecisionReason": reason } });
    match answer {
        Answer::Note(note) => {
            json!({ "hookSpecificOutput": { "hookEventName": event, "additionalContext": note } })
        }
        Answer::Deny(reason) => decide("deny", reason),
        Answer::Ask(reason) => decide("ask", reason),
        Answer::Warn(message) => json!({ "systemMessage": message }),
        Answer::Nothing => Value::Null,
    }
}
