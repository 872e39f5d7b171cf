//! Gemini CLI. It has no event after a compaction, and `PreCompress` fires before every request.

use serde_json::{Value, json};

use super::adapter::Adapter;
use super::claude_code;
use super::payload::{Parsed, Payload, prompt};
use super::tool_use::ToolUse;
use crate::ops::Answer;

pub(super) const ADAPTER: Adapter = Adapter {
    parse,
    render,
    stamp: Some(
        |input| json!({ "hookSpecificOutput": { "hookEventName": "BeforeTool", "tool_input": input } }),
    ),
    // It has an `ask`, which can hang a session that has no terminal.
    can_ask: |_| false,
    runs_unasked: |_| false,
};

fn parse(payload: &mut Payload) -> Option<Parsed> {
    match payload.event() {
        "SessionStart" => Some(payload.start()),
        "BeforeAgent" => prompt(without_hook_context(
            payload.text("prompt").unwrap_or_default(),
        )),
        "BeforeTool" => Some(tool(payload)?.before()),
        "AfterTool" => tool(payload)?.after(),
        "AfterAgent" => Some(payload.reply(payload.text("prompt_response")?)),
        _ => None,
    }
}

fn tool(payload: &mut Payload) -> Option<ToolUse> {
    let (input, mcp) = (payload.take("tool_input"), payload.take("mcp_context"));
    // A long name is cut in the middle, and only its context has it whole.
    let whole = mcp["server_name"]
        .as_str()
        .zip(mcp["tool_name"].as_str())
        .map(|(server, tool)| format!("mcp_{server}_{tool}"));
    match whole.as_deref().or(payload.text("tool_name"))? {
        "run_shell_command" => ToolUse::shell(&input, "dir_path", payload.place()),
        "write_file" | "replace" => ToolUse::write(&input, payload.place()),
        name => name
            .starts_with("mcp_")
            .then(|| ToolUse::mcp(name, input, payload.place())),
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

fn render(event: &str, answer: Answer) -> Vec<Value> {
    vec![match answer {
        Answer::Deny(reason) | Answer::Rewrite(reason) => {
            json!({ "decision": "deny", "reason": reason })
        }
        other => claude_code::render(event, other),
    }]
}
