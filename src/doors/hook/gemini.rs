//! Gemini CLI. It has no event after a compaction, and `PreCompress` fires before every request.

use serde_json::{Value, json};

use super::adapter::Adapter;
use super::claude_code;
use super::payload::{Parsed, Payload, prompt};
use crate::ops::Answer;

pub(super) const ADAPTER: Adapter = Adapter {
    parse,
    render,
    stamp: Some(
        |input| json!({ "hookSpecificOutput": { "hookEventName": "BeforeTool", "tool_input": input } }),
    ),
    can_ask: false,
};

fn parse(payload: &mut Payload) -> Option<Parsed> {
    let input = payload.take("tool_input");
    match payload.event() {
        "SessionStart" => Some(payload.start()),
        "BeforeAgent" => prompt(without_hook_context(
            payload.text("prompt").unwrap_or_default(),
        )),
        "BeforeTool" => match payload.text("tool_name")? {
            "run_shell_command" => payload.shell(&input, "dir_path"),
            name => name
                .starts_with("mcp_")
                .then(|| payload.mcp_tool(name, input)),
        },
        _ => None,
    }
}

/// A first prompt may begin with the note from the session's start, whose names the user did not type.
fn without_hook_context(mut text: &str) -> &str {
    while let Some((_, rest)) = text
        .trim_start()
        .strip_prefix("<hook_context>")
        .and_then(|text| text.split_once("</hook_context>"))
    {
        text = rest;
    }
    text
}

fn render(event: &str, answer: Answer) -> Value {
    match answer {
        Answer::Deny(reason) => json!({ "decision": "deny", "reason": reason }),
        other => claude_code::render(event, other),
    }
}
