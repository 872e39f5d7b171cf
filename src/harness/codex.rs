//! Codex CLI has Claude Code's events and answers. It applies a stamp only together with `allow`, so its session
//! comes from each MCP call's `_meta` instead.

use super::{Adapter, claude_code};

pub(super) const ADAPTER: Adapter =
    Adapter { hear: claude_code::hear, say: claude_code::say, stamp: None, can_ask: false };
