//! Arguments as models really send them: lists, numbers and booleans as strings, and `null` for absence.
//! The schema decides, so that text which merely looks like a list stays text.

use serde_json::{Map, Value, json};

use crate::model::{CommandRefusal, Error, Result};
use crate::text::shorten;

pub(super) fn coerce(
    schema: &Map<String, Value>,
    arguments: Map<String, Value>,
) -> Result<Map<String, Value>> {
    let none = Map::new();
    let properties = schema
        .get("properties")
        .and_then(Value::as_object)
        .unwrap_or(&none);
    let mut coerced = Map::new();
    for (name, value) in arguments {
        let Some(property) = properties.get(&name) else {
            let known: Vec<&str> = properties.keys().map(String::as_str).collect();
            return Err(Error::refused(
                &shorten(&name, 80),
                CommandRefusal::UnknownArgument {
                    known: known.join(", "),
                },
            ));
        };
        let is_blank = value.as_str().is_some_and(|text| text.trim().is_empty());
        let is_free_text = property["type"] == "string" && property.get("enum").is_none();
        if !value.is_null() && (is_free_text || !is_blank) {
            let value = coerce_value(property, value).map_err(|remedy| {
                Error::refused(&name, CommandRefusal::Unreadable { detail: remedy })
            })?;
            coerced.insert(name, value);
        }
    }
    let mut required = schema
        .get("required")
        .and_then(Value::as_array)
        .into_iter()
        .flatten()
        .filter_map(Value::as_str);
    match required.find(|name| !coerced.contains_key(*name)) {
        Some(name) => Err(Error::refused(
            name,
            CommandRefusal::Required {
                remedy: choices(&properties[name]).unwrap_or_else(|| "give it".into()),
            },
        )),
        None => Ok(coerced),
    }
}

fn choices(property: &Value) -> Option<String> {
    let words: Vec<&str> = property
        .get("enum")?
        .as_array()?
        .iter()
        .filter_map(Value::as_str)
        .collect();
    Some(format!("use one of {}", words.join(", ")))
}

fn coerce_value(property: &Value, value: Value) -> Result<Value, String> {
    let parsed = |text: &str| serde_json::from_str::<Value>(text).ok();
    match (property["type"].as_str().unwrap_or_default(), value) {
        ("string", value) if property.get("enum").is_some() => {
            let word = Value::from(
                value
                    .as_str()
                    .unwrap_or_default()
                    .trim()
                    .to_lowercase()
                    .replace(['-', ' '], "_"),
            );
            let is_listed = property["enum"]
                .as_array()
                .is_some_and(|words| words.contains(&word));
            if is_listed {
                Ok(word)
            } else {
                Err(choices(property).unwrap_or_default())
            }
        }
        ("string", Value::String(text)) => Ok(text.into()),
        ("string", value @ (Value::Number(_) | Value::Bool(_))) => Ok(value.to_string().into()),
        ("string", _) => Err("must be one string".into()),
        ("integer", value) => {
            let number = value
                .as_f64()
                .or_else(|| value.as_str()?.trim().parse().ok());
            let whole = number
                .filter(|number| number.fract() == 0.0 && number.abs() <= f64::from(i32::MAX));
            let allowed = whole.filter(|number| {
                property["minimum"]
                    .as_f64()
                    .is_none_or(|least| *number >= least)
            });
            allowed
                .map(|number| json!(number as i64))
                .ok_or_else(|| "must be a whole number, such as 1".into())
        }
        ("boolean", value) => {
            let truth = value
                .as_bool()
                .or_else(|| value.as_str()?.trim().to_lowercase().parse().ok());
            truth
                .map(Value::Bool)
                .ok_or_else(|| "must be true or false".into())
        }
        ("array", value) => {
            let items = match value
                .as_str()
                .and_then(parsed)
                .filter(Value::is_array)
                .unwrap_or(value)
            {
                Value::Array(items) => items,
                one => vec![one],
            };
            items
                .into_iter()
                .filter(|item| !item.is_null())
                .map(|item| coerce_value(&property["items"], item))
                .collect()
        }
        (_, value) => {
            let schema = property.as_object().cloned().unwrap_or_default();
            let fields = match value
                .as_str()
                .and_then(parsed)
                .filter(Value::is_object)
                .unwrap_or(value)
            {
                Value::Object(fields) => fields,
                // A bare value stands for the one field that is required: "no_emoji" for {kind}.
                bare => Map::from_iter([(
                    property["required"][0]
                        .as_str()
                        .unwrap_or_default()
                        .to_owned(),
                    bare,
                )]),
            };
            coerce(&schema, fields)
                .map(Value::Object)
                .map_err(|error| error.to_string())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn coerced(arguments: Value) -> Result<Value> {
        let schema = json!({ "properties": {
            "text": { "type": "string" },
            "status": { "type": "string", "enum": ["verified", "retired_all"] },
            "count": { "type": "integer" },
            "force": { "type": "boolean" },
            "groups": { "type": "array", "items": { "type": "string" } },
            "checks": { "type": "array", "items": { "type": "object", "required": ["kind"],
                "properties": { "kind": { "type": "string" }, "value": { "type": "string" } } } },
        }});
        coerce(
            schema.as_object().unwrap(),
            arguments.as_object().unwrap().clone(),
        )
        .map(Value::Object)
    }

    #[test]
    fn arguments_take_the_type_that_the_schema_gives_them() {
        for (sent, expected) in [
            (
                json!({ "text": "[\"a\"]", "groups": "[\"a\"]" }),
                json!({ "text": "[\"a\"]", "groups": ["a"] }),
            ),
            (
                json!({ "groups": "a, b", "text": "" }),
                json!({ "groups": ["a, b"], "text": "" }),
            ),
            (
                json!({ "count": " 2 ", "force": "True", "text": 7 }),
                json!({ "count": 2, "force": true, "text": "7" }),
            ),
            (
                json!({ "status": "Retired all", "count": null, "force": "" }),
                json!({ "status": "retired_all" }),
            ),
            (
                json!({ "checks": "{\"kind\":\"k\",\"value\":5}" }),
                json!({ "checks": [{ "kind": "k", "value": "5" }] }),
            ),
            (
                json!({ "checks": ["k"] }),
                json!({ "checks": [{ "kind": "k" }] }),
            ),
        ] {
            assert_eq!(coerced(sent), Ok(expected));
        }
    }

    #[test]
    fn a_refusal_names_the_argument() {
        for (name, value) in [
            ("count", json!(1.5)),
            ("force", json!("maybe")),
            ("status", json!("x")),
            ("txt", json!("")),
            ("text", json!([])),
        ] {
            assert!(
                matches!(coerced(json!({ name: value })), Err(Error::Refused { argument, .. }) if argument == name),
                "{name}"
            );
        }
    }
}
