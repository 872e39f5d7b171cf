//! Codex CLI has Claude Code's events and answers. It applies a stamp only together with `allow`, so its session
//! comes from each MCP call's `_meta` instead.

use super::adapter::Adapter;
use super::claude_code;

pub(super) const ADAPTER: Adapter = Adapter {
    parse: claude_code::parse,
    render: claude_code::render,
    stamp: None,
    can_ask: false,
};
