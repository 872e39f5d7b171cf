//! Oh-My-Pi, through the extension in `data/omp-extension.js`.

use serde_json::{Value, json};

use super::adapter::Adapter;
use super::payload::{Parsed, Payload, prompt};
use crate::ops::Answer;
use crate::rules::session::Event;

pub(super) const ADAPTER: Adapter = Adapter {
    parse,
    render,
    stamp: Some(|input| json!({ "input": input })),
    can_ask: false,
};

fn parse(payload: &mut Payload) -> Option<Parsed> {
    let input = payload.take("input");
    match payload.event() {
        // Neither says whether the session is new, but a new one has an id that is not known.
        "session_start" | "session_switch" => Some(Event::Start { resumed: true }.into()),
        "session_compact" => Some(Event::Compacted.into()),
        "before_agent_start" => prompt(payload.text("prompt").unwrap_or_default()),
        // A `write` to a tool's device fires again under the tool's own name.
        "tool_call" => match payload.text("toolName")? {
            "bash" => payload.shell(&input, "cwd"),
            name => name
                .starts_with("mcp__")
                .then(|| payload.mcp_tool(name, input)),
        },
        _ => None,
    }
}

fn render(_: &str, answer: Answer) -> Value {
    match answer {
        Answer::Note(note) => {
            json!({ "message": { "customType": "voix", "content": note, "display": false } })
        }
        Answer::Deny(reason) => json!({ "block": true, "reason": reason }),
        Answer::Ask(message) | Answer::Warn(message) => json!({ "systemMessage": message }),
        Answer::Nothing => Value::Null,
    }
}
