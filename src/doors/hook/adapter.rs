//! What an adapter reads from a payload, and what it must provide.

use serde_json::{Map, Value};

use super::payload::{Parsed, Payload};
use crate::ops::Answer;

pub(crate) struct Adapter {
    /// Nothing for an event that is no concern of voix's.
    pub parse: fn(&mut Payload) -> Option<Parsed>,
    /// Takes the event's name and an answer that says something.
    pub render: fn(&str, Answer) -> Value,
    /// None where stamping would skip the user's permission prompt.
    pub stamp: Option<fn(Map<String, Value>) -> Value>,
    pub can_ask: bool,
}
