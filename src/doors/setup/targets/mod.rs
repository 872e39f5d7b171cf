//! What setup can wire up. Each file says where one harness keeps its settings and what goes there.

mod claude_code;
mod claude_desktop;
mod codex;
mod copilot;
mod gemini;
mod git;
mod omp;
mod opencode;
mod wiring;

use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::fault::Result;
use super::launch::{Launch, on_path};

pub(crate) use git::git_wiring;
pub(crate) use wiring::Wiring;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Target {
    /// Claude Code: hooks, MCP server and skill
    ClaudeCode,
    /// Claude Desktop: MCP server, pinned to one profile
    ClaudeDesktop,
    /// Oh-My-Pi: extension, MCP server and skill
    Omp,
    /// Codex CLI: hooks, MCP server and skill
    Codex,
    /// Gemini CLI: hooks, MCP server and skill
    Gemini,
    /// OpenCode: plugin, MCP server and skill
    Opencode,
    /// Copilot CLI: hooks, MCP server and skill
    Copilot,
    /// This repository's commit-msg hook
    Git,
}

impl Target {
    pub(super) const ALL: [Self; 8] = [
        Self::ClaudeCode,
        Self::ClaudeDesktop,
        Self::Omp,
        Self::Codex,
        Self::Gemini,
        Self::Opencode,
        Self::Copilot,
        Self::Git,
    ];

    /// Whether the harness is on this machine. Git is only ever set up by name.
    pub(super) fn is_found(self) -> bool {
        let (folder, program) = match self {
            Self::ClaudeCode => (claude_code::folder(), Some("claude")),
            Self::ClaudeDesktop => (claude_desktop::folder(), None),
            Self::Omp => (omp::folder(), Some("omp")),
            Self::Codex => (codex::folder(), Some("codex")),
            Self::Gemini => (gemini::folder(), Some("gemini")),
            Self::Opencode => (opencode::folder(), Some("opencode")),
            Self::Copilot => (copilot::folder(), Some("copilot")),
            Self::Git => return false,
        };
        folder.is_ok_and(|folder| folder.is_dir())
            || program.is_some_and(|program| !on_path(program).is_empty())
    }

    pub(super) fn wiring(
        self,
        launch: &Launch,
        profile: Option<&str>,
        asks_before_writes: bool,
    ) -> Result<Wiring> {
        match self {
            Self::ClaudeCode => claude_code::wiring(launch, asks_before_writes),
            Self::ClaudeDesktop => claude_desktop::wiring(launch, profile),
            Self::Omp => omp::wiring(launch, asks_before_writes),
            Self::Codex => codex::wiring(launch),
            Self::Gemini => gemini::wiring(launch),
            Self::Opencode => opencode::wiring(launch),
            Self::Copilot => copilot::wiring(launch),
            Self::Git => git_wiring(launch, Path::new(".")),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ClaudeCode => "claude-code",
            Self::ClaudeDesktop => "claude-desktop",
            Self::Omp => "omp",
            Self::Codex => "codex",
            Self::Gemini => "gemini",
            Self::Opencode => "opencode",
            Self::Copilot => "copilot",
            Self::Git => "git",
        })
    }
}
