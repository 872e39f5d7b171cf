//! Codex CLI has Claude Code's events and answers. It applies a stamp only together with `allow`, so
//! its session comes from each MCP call's `_meta` instead.

use serde_json::{Value, json};

use super::adapter::Adapter;
use super::claude_code;
use super::payload::Payload;
use super::tool_use::ToolUse;
use crate::ops::Answer;
use crate::rules::session::ToolPlace;

pub(super) const ADAPTER: Adapter = Adapter {
    parse: |payload| claude_code::parse(payload, tool),
    render,
    stamp: None,
    can_ask: |_| false,
    runs_unasked: |_| false,
};

fn tool(payload: &mut Payload) -> Option<ToolUse> {
    let input = payload.take("tool_input");
    let place = match payload.folder() {
        _ if payload.is_set("review_only") => return None,
        _ if payload.is_set("tool_target_is_remote") => ToolPlace::Remote,
        // The shell tool has a `workdir`, which hooks are not given.
        folder => folder.map_or(ToolPlace::Anywhere, ToolPlace::Near),
    };
    match payload.text("tool_name")? {
        "Bash" => ToolUse::shell(&input, "workdir", place),
        "apply_patch" => ToolUse::write(&input, place),
        name => name
            .starts_with("mcp__")
            .then(|| ToolUse::mcp(name, input, place)),
    }
}

pub(super) fn render(event: &str, answer: Answer) -> Vec<Value> {
    vec![match answer {
        Answer::Rewrite(reason) => json!({ "decision": "block", "reason": reason }),
        other => claude_code::render(event, other),
    }]
}
