//! The harnesses that have an adapter.

use super::adapter::Adapter;
use super::payload::{Parsed, Payload};
use super::{claude_code, codex, copilot, gemini, omp, opencode};
use crate::text::keywords;

keywords! {
    pub(crate) enum Harness {
        ClaudeCode = "claude-code",
        Codex = "codex",
        Gemini = "gemini",
        Omp = "omp", OpenCode = "opencode", Copilot = "copilot",
    }
}

impl Harness {
    pub(crate) fn adapter(self) -> Adapter {
        match self {
            Self::ClaudeCode => claude_code::ADAPTER,
            Self::Codex => codex::ADAPTER,
            Self::Gemini => gemini::ADAPTER,
            Self::Omp => omp::ADAPTER,
            Self::OpenCode => opencode::ADAPTER,
            Self::Copilot => copilot::ADAPTER,
        }
    }

    /// What a payload comes to, without any I/O.
    pub(crate) fn parse(self, input: &[u8]) -> Option<Parsed> {
        (self.adapter().parse)(&mut Payload::parse(input)?)
    }
}
