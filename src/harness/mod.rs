//! `voix hook`. Each harness has one small adapter, which reads its payload into one inner event and writes the answer
//! in its own form.

mod claude_code;
mod codex;
mod gemini;
mod omp;
mod payload;
mod run;
mod told;

use serde_json::{Map, Value};

pub use run::run;

use crate::ops::hook::{Answer, Moment};
use payload::Payload;

crate::keywords! {
    pub enum Harness {
        ClaudeCode = "claude-code",
        Codex = "codex",
        Gemini = "gemini",
        Omp = "omp",
    }
}

pub struct Heard {
    pub moment: Moment,
    /// The arguments of one of voix's own tools, which the answer gives back with the session in them.
    to_stamp: Option<Map<String, Value>>,
}

impl From<Moment> for Heard {
    fn from(moment: Moment) -> Self {
        Self { moment, to_stamp: None }
    }
}

struct Adapter {
    /// Nothing for an event that is no concern of voix's.
    hear: fn(&mut Payload) -> Option<Heard>,
    /// Takes the event's name and an answer that says something.
    say: fn(&str, Answer) -> Value,
    /// None where stamping would skip the user's permission prompt.
    stamp: Option<fn(Map<String, Value>) -> Value>,
    can_ask: bool,
}

impl Harness {
    fn adapter(self) -> Adapter {
        match self {
            Self::ClaudeCode => claude_code::ADAPTER,
            Self::Codex => codex::ADAPTER,
            Self::Gemini => gemini::ADAPTER,
            Self::Omp => omp::ADAPTER,
        }
    }

    /// What a payload comes to, without any I/O.
    pub fn hear(self, input: &[u8]) -> Option<Heard> {
        (self.adapter().hear)(&mut Payload::parse(input)?)
    }
}
