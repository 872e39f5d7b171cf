//! The tools as clients list them.

use schemars::Schema;
use serde_json::{Map, Value, json};

use super::schema::flatten;
use super::tool::Tool;
use crate::ops::Operation;
use crate::ops::remember::RememberVoice;
use crate::readers::checks::kinds_in_brief;

/// The tools that an agent meets first explain the arguments that others share.
pub(super) const LOADED_UP_FRONT: [&str; 3] =
    ["get_resolved_voice", "get_persona", "remember_voice"];

pub(super) const EXPLAINED_ONCE: [&str; 8] = [
    "direction",
    "audience",
    "language",
    "situation",
    "path",
    "paths",
    "breaks",
    "keeps",
];

pub(super) struct Described {
    pub description: String,
    pub schema: Map<String, Value>,
}

impl Described {
    pub(crate) fn new(tool: &Tool, schema: Schema) -> Self {
        let mut schema = schema.as_object().cloned().unwrap_or_default();
        flatten(&mut schema);
        let description = schema
            .shift_remove("description")
            .and_then(|text| text.as_str().map(crate::text::one_line))
            .unwrap_or_default();
        if let Value::Object(properties) = schema.entry("properties").or_insert_with(|| json!({})) {
            trim(tool.name, properties);
            if tool.name == RememberVoice::NAME {
                properties["checks"]["description"] = json!(format!(
                    "Left out, they are read from the text; [] for none. forbid_word covers \
                     inflections, and takes a fix: what to write instead. {}",
                    kinds_in_brief()
                ));
                properties["rules"]["items"]["properties"]["checks"]["description"] =
                    json!("As `checks` below");
            }
            if tool.has_prose {
                properties.insert(
                    "format".into(),
                    json!({ "type": "string", "enum": ["text", "json"] }),
                );
            }
            properties.insert("session".into(), json!({ "type": "string" }));
        }
        Self {
            description,
            schema,
        }
    }
}

pub(super) fn trim(tool: &str, properties: &mut Map<String, Value>) {
    for (name, property) in properties
        .iter_mut()
        .filter_map(|(name, property)| Some((name, property.as_object_mut()?)))
    {
        let is_update = tool == "update_register";
        if is_update
            || (EXPLAINED_ONCE.contains(&name.as_str()) && !LOADED_UP_FRONT.contains(&tool))
        {
            property.shift_remove("description");
        }
        // There an empty string unbinds an axis, which a client that enforces the list would not let through.
        if is_update {
            property.shift_remove("enum");
        }
    }
}
