//! `voix hook`. Each harness has one small adapter, which reads its payload into one inner event and writes the answer
//! in its own form.

mod adapter;
mod claude_code;
mod codex;
mod copilot;
mod gemini;
mod harness;
mod omp;
mod opencode;
mod own_call;
mod payload;
mod run;
mod told;
mod tool_use;

pub(crate) use harness::Harness;
pub(crate) use run::run;
