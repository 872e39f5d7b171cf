//! Copilot CLI. Its events carry Claude Code's names, and its answers stand at the top level.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::adapter::Adapter;
use super::claude_code;
use super::payload::{Parsed, Payload};
use super::tool_use::ToolUse;
use crate::ops::Answer;
use crate::rules::session::Event;

/// The last reply is within a few lines of the end of the transcript.
const TRANSCRIPT_TAIL: u64 = 2 << 20;
const TRANSCRIPT_READS: usize = 25;
const BETWEEN_READS: Duration = Duration::from_millis(20);

pub(super) const ADAPTER: Adapter = Adapter {
    parse,
    render,
    stamp: Some(|input| json!({ "modifiedArgs": input })),
    can_ask: |_| true,
    runs_unasked: |_| false,
};

fn parse(payload: &mut Payload) -> Option<Parsed> {
    let in_subagent = payload.text("parent_agent_id").is_some();
    match payload.event() {
        // No event follows a compaction.
        "PreCompact" => Some(Event::Compacted.into()),
        "UserPromptSubmit" if in_subagent => Some(Event::SubagentStart.into()),
        "Stop" if in_subagent => None,
        "Stop" => Some(payload.reply(&last_reply(payload)?)),
        _ => claude_code::parse(payload, tool),
    }
}

fn tool(payload: &mut Payload) -> Option<ToolUse> {
    let input = payload.take("tool_input");
    match payload.text("tool_name")? {
        "Bash" => ToolUse::shell(&input, "workdir", payload.place()),
        "Write" | "Edit" => ToolUse::write(&input, payload.place()),
        name => name
            .contains('-')
            .then(|| ToolUse::mcp(&format!("mcp_{name}"), input, payload.place())),
    }
}

/// Copilot writes its transcript a moment after the event, and until then the last reply there is an old one.
fn last_reply(payload: &Payload) -> Option<String> {
    let transcript = Path::new(payload.text("transcript_path")?);
    for _ in 0..TRANSCRIPT_READS {
        let tail = tail_of(transcript).unwrap_or_default();
        let lines = tail.rsplit(|byte| *byte == b'\n');
        let mut events = lines
            .filter_map(|line| serde_json::from_slice::<Value>(line).ok())
            .peekable();
        let is_recent = |last: &Value| {
            last["timestamp"]
                .as_str()
                .zip(payload.text("timestamp"))
                .is_none_or(|(written, stopped)| written >= stopped)
        };
        if events.peek().is_some_and(is_recent) {
            let reply = events
                .filter(|event| event.get("agentId").is_none())
                .take_while(|event| event["type"] != "user.message")
                .find(|event| event["type"] == "assistant.message")?;
            return reply["data"]["content"].as_str().map(str::to_owned);
        }
        std::thread::sleep(BETWEEN_READS);
    }
    None
}

fn tail_of(transcript: &Path) -> Option<Vec<u8>> {
    let length = transcript
        .metadata()
        .ok()
        .filter(|file| file.is_file())?
        .len();
    let (mut file, mut tail) = (File::open(transcript).ok()?, Vec::new());
    file.seek(SeekFrom::Start(length.saturating_sub(TRANSCRIPT_TAIL)))
        .ok()?;
    file.take(TRANSCRIPT_TAIL).read_to_end(&mut tail).ok()?;
    Some(tail)
}

fn render(_: &str, answer: Answer) -> Vec<Value> {
    let decide = |decision: &str, reason: String| json!({ "permissionDecision": decision, "permissionDecisionReason": reason });
    vec![match answer {
        Answer::Note(note) => json!({ "additionalContext": note }),
        Answer::Deny(reason) => decide("deny", reason),
        Answer::Ask(reason) => decide("ask", reason),
        Answer::Rewrite(reason) => json!({ "decision": "block", "reason": reason }),
        // It shows a line of progress to the user, and a `systemMessage` to nobody.
        Answer::Warn(message) => json!({ "type": "progress", "message": message }),
        Answer::NoteAndWarn(note, message) => {
            return [
                render("", Answer::Warn(message)),
                render("", Answer::Note(note)),
            ]
            .concat();
        }
        Answer::Nothing => Value::Null,
    }]
}
