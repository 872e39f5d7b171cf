//! Oh-My-Pi, through the extension in `data/omp-extension.js`.

use serde_json::{Value, json};

use super::payload::{Payload, prompt};
use super::{Adapter, Heard};
use crate::ops::hook::{Answer, Moment};

pub(super) const ADAPTER: Adapter =
    Adapter { hear, say, stamp: Some(|input| json!({ "input": input })), can_ask: false };

fn hear(payload: &mut Payload) -> Option<Heard> {
    let input = payload.take("input");
    match payload.event() {
        // Neither says whether the session is new, but a new one has an id that is not known.
        "session_start" | "session_switch" => Some(Moment::Start { resumed: true }.into()),
        "session_compact" => Some(Moment::Compacted.into()),
        "before_agent_start" => prompt(payload.text("prompt").unwrap_or_default()),
        // A `write` to a tool's device fires again under the tool's own name.
        "tool_call" => match payload.text("toolName")? {
            "bash" => payload.shell(&input, "cwd"),
            name => name.starts_with("mcp__").then(|| payload.mcp_tool(name, input)),
        },
        _ => None,
    }
}

fn say(_: &str, answer: Answer) -> Value {
    match answer {
        Answer::Note(note) => json!({ "message": { "customType": "voix", "content": note, "display": false } }),
        Answer::Deny(reason) => json!({ "block": true, "reason": reason }),
        Answer::Ask(message) | Answer::Warn(message) => json!({ "systemMessage": message }),
        Answer::Nothing => Value::Null,
    }
}
