//! OpenCode, through the plugin in `data/opencode-plugin.js`, which speaks as Claude Code does.

use super::adapter::Adapter;
use super::payload::Payload;
use super::tool_use::ToolUse;
use super::{claude_code, codex};

pub(super) const ADAPTER: Adapter = Adapter {
    parse: |payload| claude_code::parse(payload, tool),
    render: codex::render,
    stamp: claude_code::ADAPTER.stamp,
    can_ask: |_| false,
    runs_unasked: |_| false,
};

fn tool(payload: &mut Payload) -> Option<ToolUse> {
    let input = payload.take("tool_input");
    match payload.text("tool_name")? {
        "bash" => ToolUse::shell(&input, "workdir", payload.place()),
        "write" | "edit" | "apply_patch" => ToolUse::write(&input, payload.place()),
        name => Some(ToolUse::mcp(&format!("mcp_{name}"), input, payload.place())),
    }
}
