//! Paths into a tool's arguments, as forgiving as the servers that receive them: keys match in either case,
//! arrays are crossed without being named, and a string of JSON stands for what it encodes.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;

const MAX_DEPTH: usize = 32;

/// Keys joined by dots. `*` is any key, `key?` a level that may be missing, and `.` the whole value.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct JsonPath(Vec<Step>);

#[derive(Debug)]
struct Step {
    key: String,
    optional: bool,
}

impl TryFrom<String> for JsonPath {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        if path == "." {
            return Ok(Self(Vec::new()));
        }
        let steps = path.split('.').map(|step| {
            let key = step.trim_end_matches('?').trim_end_matches("[]");
            if key.is_empty() {
                return Err(format!("the path `{path}` has an empty key"));
            }
            Ok(Step {
                key: key.to_owned(),
                optional: step.ends_with('?'),
            })
        });
        steps.collect::<Result<Vec<Step>, String>>().map(Self)
    }
}

impl JsonPath {
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|step| step.key.as_str())
    }

    /// The values at this path, nulls excepted. An array at the very end stays whole.
    pub(crate) fn select<'v>(&self, value: &'v Value) -> Vec<Cow<'v, Value>> {
        let mut found = Vec::new();
        descend(value, &self.0, 0, &mut found);
        found
    }

    /// The values at this path, with an array at the end giving its items.
    pub(crate) fn items(&self, value: &Value) -> Vec<Value> {
        let mut items = Vec::new();
        for found in self.select(value) {
            match decoded(&found).unwrap_or_else(|| found.into_owned()) {
                Value::Array(array) => items.extend(array),
                single => items.push(single),
            }
        }
        items
    }

    pub(crate) fn strings(&self, value: &Value) -> Vec<String> {
        let as_string = |item: Value| match item {
            Value::String(text) => Some(text),
            Value::Number(_) | Value::Bool(_) => Some(item.to_string()),
            _ => None,
        };
        self.items(value)
            .into_iter()
            .filter_map(as_string)
            .collect()
    }
}

/// The object or array that a string encodes, if it does.
pub(crate) fn decoded(value: &Value) -> Option<Value> {
    let text = value
        .as_str()
        .filter(|text| text.trim_start().starts_with(['{', '[']))?;
    serde_json::from_str(text).ok()
}

fn descend<'v>(value: &'v Value, steps: &[Step], depth: usize, found: &mut Vec<Cow<'v, Value>>) {
    let Some((step, rest)) = steps.split_first() else {
        if !value.is_null() {
            found.push(Cow::Borrowed(value));
        }
        return;
    };
    if depth > MAX_DEPTH {
        return;
    }
    match value {
        Value::Array(items) => {
            for item in items {
                descend(item, steps, depth + 1, found);
            }
        }
        Value::Object(members) => {
            let before = found.len();
            for (key, member) in members {
                if step.key == "*" || step.key.eq_ignore_ascii_case(key) {
                    descend(member, rest, depth + 1, found);
                }
            }
            if step.optional && found.len() == before {
                descend(value, rest, depth + 1, found);
            }
        }
        _ => {
            if let Some(inner) = decoded(value) {
                let mut within = Vec::new();
                descend(&inner, steps, depth + 1, &mut within);
                for member in within {
                    found.push(Cow::Owned(member.into_owned()));
                }
            }
        }
    }
}
