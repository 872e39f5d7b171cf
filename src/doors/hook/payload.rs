//! A hook's input, read tolerantly: a field that is missing or of another type is simply absent.

use std::path::PathBuf;

use serde_json::{Map, Value};

use crate::readers::sends::ToolCall;
use crate::rules::session::{Event, SessionKey};

pub(crate) struct Payload(Map<String, Value>);

impl Payload {
    pub(crate) fn parse(input: &[u8]) -> Option<Self> {
        crate::text::parse_json(input).ok().map(Self)
    }

    pub(crate) fn text(&self, field: &str) -> Option<&str> {
        self.0.get(field)?.as_str().filter(|text| !text.is_empty())
    }

    pub(crate) fn take(&mut self, field: &str) -> Value {
        self.0.get_mut(field).map(Value::take).unwrap_or_default()
    }

    pub(crate) fn event(&self) -> &str {
        self.text("hook_event_name").unwrap_or_default()
    }

    pub(crate) fn folder(&self) -> Option<PathBuf> {
        self.text("cwd").map(PathBuf::from)
    }

    pub(crate) fn session(&self) -> Option<SessionKey> {
        let session = SessionKey::parse(self.text("session_id")?)?;
        Some(
            self.text("agent_id")
                .map_or_else(|| session.clone(), |agent| session.subagent(agent)),
        )
    }

    pub(crate) fn model(&self) -> Option<String> {
        self.text("to_model")
            .or(self.text("model"))
            .map(str::to_owned)
    }

    /// A start, by the `source` that Claude Code, Codex and Gemini all give.
    pub(crate) fn start(&self) -> Parsed {
        match self.text("source") {
            Some("compact") => Event::Compacted.into(),
            source => Event::Start {
                resumed: source == Some("resume"),
            }
            .into(),
        }
    }

    /// `folder_field` names the argument by which the shell tool takes a working directory of its own.
    pub(crate) fn shell(&self, input: &Value, folder_field: &str) -> Option<Parsed> {
        let command = input.get("command")?.as_str()?.to_owned();
        let folder = self
            .folder()
            .map(|folder| folder.join(input[folder_field].as_str().unwrap_or_default()));
        Some(Event::Tool(ToolCall::Shell { command }, folder).into())
    }

    /// Another server's tool may send something; one of voix's own is to be stamped.
    pub(crate) fn mcp_tool(&self, name: &str, input: Value) -> Parsed {
        let is_ours = |tool: &str| {
            name.strip_suffix(tool).is_some_and(|server| {
                server
                    .to_lowercase()
                    .trim_end_matches('_')
                    .ends_with("voix")
            })
        };
        match input {
            Value::Object(arguments) if crate::doors::mcp::tool_names().any(is_ours) => Parsed {
                event: Event::Activity,
                to_stamp: Some(arguments),
            },
            input => Event::Tool(
                ToolCall::Mcp {
                    name: name.to_owned(),
                    input,
                },
                self.folder(),
            )
            .into(),
        }
    }
}

/// A background task's report arrives as a prompt, though the user typed nothing.
pub(super) fn prompt(text: &str) -> Option<Parsed> {
    (!text.trim_start().starts_with("<task-notification>"))
        .then(|| Event::Prompt(text.to_owned()).into())
}

pub(crate) struct Parsed {
    pub event: Event,
    /// The arguments of one of voix's own tools, which the answer gives back with the session in them.
    pub to_stamp: Option<Map<String, Value>>,
}

impl From<Event> for Parsed {
    fn from(event: Event) -> Self {
        Self {
            event,
            to_stamp: None,
        }
    }
}
