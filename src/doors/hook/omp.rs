//! Oh-My-Pi, through the extension in `data/omp-extension.js`.

use serde_json::{Value, json};

use super::adapter::{Adapter, merged};
use super::payload::{Parsed, Payload, prompt};
use super::tool_use::ToolUse;
use crate::ops::Answer;
use crate::rules::session::Event;

pub(super) const ADAPTER: Adapter = Adapter {
    parse,
    render: |_, answer| vec![render(answer)],
    stamp: Some(|input| json!({ "input": input })),
    can_ask: |payload| payload.is_set("can_ask"),
    runs_unasked: |_| true,
};

fn parse(payload: &mut Payload) -> Option<Parsed> {
    match payload.event() {
        // Neither says whether the session is new, but a new one has an id that is not known.
        "session_start" | "session_switch" => Some(Event::Start { resumed: true }.into()),
        // Another branch of the session may lack a voice that was fetched in this one.
        "session_compact" | "session_tree" => Some(Event::Compacted.into()),
        "before_agent_start" => prompt(payload.text("prompt").unwrap_or_default()),
        "tool_call" => Some(tool(payload)?.before()),
        "tool_result" => tool(payload)?.after(),
        "session_stop" => Some(payload.reply(payload.text("last_assistant_message")?)),
        _ => None,
    }
}

fn tool(payload: &mut Payload) -> Option<ToolUse> {
    let input = payload.take("input");
    match payload.text("toolName")? {
        "bash" => ToolUse::shell(&input, "cwd", payload.place()),
        // A `write` to a tool's device fires again under the tool's own name.
        "write" | "edit" => ToolUse::write(&input, payload.place()),
        name => (name.starts_with("mcp__") || name == "github")
            .then(|| ToolUse::mcp(name, input, payload.place())),
    }
}

fn render(answer: Answer) -> Value {
    match answer {
        Answer::Note(note) => {
            json!({ "message": { "customType": "voix", "content": note, "display": false } })
        }
        Answer::Deny(reason) => json!({ "block": true, "reason": reason }),
        Answer::Ask(reason) => json!({ "ask": reason }),
        Answer::Rewrite(reason) => json!({ "continue": true, "additionalContext": reason }),
        Answer::Warn(message) => json!({ "systemMessage": message }),
        Answer::NoteAndWarn(note, message) => {
            merged(render(Answer::Note(note)), render(Answer::Warn(message)))
        }
        Answer::Nothing => Value::Null,
    }
}
