//! What each harness's adapter provides.

use serde_json::{Map, Value};

use super::payload::{Parsed, Payload};
use crate::ops::Answer;

pub(crate) struct Adapter {
    /// Nothing for an event that is no concern of voix's.
    pub parse: fn(&mut Payload) -> Option<Parsed>,
    /// Takes the event's name and an answer, and gives the lines to print.
    pub render: fn(&str, Answer) -> Vec<Value>,
    /// None where stamping would skip the user's permission prompt.
    pub stamp: Option<fn(Map<String, Value>) -> Value>,
    pub can_ask: fn(&Payload) -> bool,
    /// Whether one of voix's tools may run with no prompt of the harness's own.
    pub runs_unasked: fn(&str) -> bool,
}

/// Adds the members of `more` to `value`, at any depth.
pub(super) fn merged(mut value: Value, more: Value) -> Value {
    match (value.as_object_mut(), more) {
        (Some(members), Value::Object(more)) => {
            for (key, added) in more {
                let member = members.entry(key).or_insert(Value::Null);
                *member = merged(member.take(), added);
            }
            value
        }
        (_, more) => more,
    }
}
