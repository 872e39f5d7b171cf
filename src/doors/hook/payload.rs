//! A hook's input, read tolerantly: a field that is missing or of another type is simply absent.

use std::path::PathBuf;

use serde_json::{Map, Value};

use super::own_call::OwnCall;
use crate::rules::session::{Event, REPLY_LABEL, SessionKey, ToolPlace};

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
        let session = SessionKey::parse(self.text("parent_agent_id").or(self.text("session_id"))?)?;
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

    pub(crate) fn is_set(&self, field: &str) -> bool {
        self.0.get(field) == Some(&Value::Bool(true))
    }

    pub(crate) fn place(&self) -> ToolPlace {
        self.folder().map_or(ToolPlace::Anywhere, ToolPlace::In)
    }

    pub(crate) fn reply(&self, text: &str) -> Parsed {
        Event::Reply {
            text: text.to_owned(),
            is_retry: self.is_set("stop_hook_active"),
        }
        .into()
    }
}

/// A background task's report arrives as a prompt, and so does voix's own request for a reply
/// again, though the user typed nothing.
pub(super) fn prompt(text: &str) -> Option<Parsed> {
    (!["<task-notification>", REPLY_LABEL]
        .iter()
        .any(|start| text.trim_start().starts_with(start)))
    .then(|| Event::Prompt(text.to_owned()).into())
}

pub(crate) struct Parsed {
    pub event: Event,
    /// The answer gives its arguments back with the session in them.
    pub own_call: Option<OwnCall>,
}

impl From<Event> for Parsed {
    fn from(event: Event) -> Self {
        Self {
            event,
            own_call: None,
        }
    }
}
