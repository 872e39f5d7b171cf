//! One conversation's events, as Claude Code sends them to `voix hook`.

use serde_json::{Value, json};

use super::{Pick, Sandbox};

pub struct Session<'a> {
    sandbox: &'a Sandbox,
    /// Sent with every event.
    fields: Value,
}

#[derive(Debug)]
pub struct Note(pub String);

#[derive(Debug, PartialEq)]
pub enum Decision {
    Pass,
    Deny,
    Ask,
}

pub fn event(name: &str, session: &str, fields: Value) -> String {
    json!({"hook_event_name": name, "session_id": session})
        .with(fields)
        .to_string()
}

impl<'a> Session<'a> {
    pub(super) fn new(sandbox: &'a Sandbox, id: &str) -> Self {
        Self {
            sandbox,
            fields: json!({"session_id": id, "cwd": sandbox.home}),
        }
    }

    pub fn with(&self, fields: Value) -> Self {
        Self {
            sandbox: self.sandbox,
            fields: self.fields.clone().with(fields),
        }
    }

    /// The hook's whole output; `null` for none.
    #[track_caller]
    pub fn tell(&self, harness: &str, name: &str, fields: Value) -> Value {
        let payload = self
            .fields
            .clone()
            .with(fields)
            .with(json!({"hook_event_name": name}));
        let output = self
            .sandbox
            .command(&["hook", "--harness", harness])
            .input(payload.to_string())
            .succeeds();
        if output.is_empty() {
            Value::Null
        } else {
            serde_json::from_str(&output).unwrap()
        }
    }

    #[track_caller]
    pub fn note(&self, name: &str, fields: Value) -> Note {
        match self.tell("claude-code", name, fields) {
            Value::Null => Note(String::new()),
            answer => Note(answer.text("hookSpecificOutput.additionalContext")),
        }
    }

    #[track_caller]
    pub fn start(&self, source: &str) -> Note {
        self.note("SessionStart", json!({"source": source}))
    }

    #[track_caller]
    pub fn say(&self, prompt: &str) -> Note {
        self.note("UserPromptSubmit", json!({"prompt": prompt}))
    }

    /// A prompt in English that names nobody and asks for no writing.
    #[track_caller]
    pub fn prompt(&self) -> Note {
        self.say("Why does this function return an empty list when the cache is cold?")
    }

    /// The decision before a tool runs, and its reason.
    #[track_caller]
    pub fn send(&self, tool: &str, input: Value) -> (Decision, String) {
        let answer = self.tell(
            "claude-code",
            "PreToolUse",
            json!({"tool_name": tool, "tool_input": input}),
        );
        if answer.is_null() {
            return (Decision::Pass, String::new());
        }
        let decision = match answer
            .text("hookSpecificOutput.permissionDecision")
            .as_str()
        {
            "deny" => Decision::Deny,
            "ask" => Decision::Ask,
            other => panic!("a hook must never answer {other}"),
        };
        (
            decision,
            answer.text("hookSpecificOutput.permissionDecisionReason"),
        )
    }

    #[track_caller]
    pub fn slack(&self, to: &str, message: &str) -> (Decision, String) {
        self.send(
            "mcp__slack__slack_send_message",
            json!({"channel_id": to, "message": message}),
        )
    }

    #[track_caller]
    pub fn shell(&self, command: &str) -> (Decision, String) {
        self.send("Bash", json!({"command": command}))
    }
}

impl Note {
    /// What follows the label, on each line that begins with it.
    pub fn parts(&self, label: &str) -> Vec<&str> {
        let label = format!("[voix] {label}:");
        self.0
            .lines()
            .filter_map(|line| line.strip_prefix(&label))
            .map(str::trim)
            .collect()
    }

    pub fn has(&self, label: &str) -> bool {
        !self.parts(label).is_empty()
    }

    /// The first word after each such label.
    pub fn names(&self, label: &str) -> Vec<&str> {
        self.parts(label)
            .into_iter()
            .filter_map(|part| part.split([' ', ',']).next())
            .collect()
    }

    pub fn voice(&self) -> &'static str {
        let said = self.parts("voice");
        let is_said = |state: &&str| said.iter().any(|part| part.starts_with(state));
        ["changed", "not fetched", "current"]
            .into_iter()
            .find(is_said)
            .unwrap_or("nothing")
    }
}
