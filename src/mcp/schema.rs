//! Flat, small schemas. Several clients reject `$ref`, `anyOf` and type arrays, and every byte is sent to the model.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::{Map, Value, json};

use super::catalogue::Tool;

/// The tools that an agent meets first explain the arguments that others share.
pub(super) const LOADED_UP_FRONT: [&str; 3] = ["get_resolved_voice", "get_persona", "remember_voice"];
const EXPLAINED_ONCE: [&str; 4] = ["direction", "audience", "language", "situation"];
const NOISE: [&str; 4] = ["$schema", "title", "format", "default"];

pub(super) struct Described {
    pub description: String,
    pub schema: Map<String, Value>,
}

pub(super) fn generate<T: JsonSchema>() -> Schema {
    SchemaSettings::draft2020_12()
        .with(|settings| settings.inline_subschemas = true)
        .into_generator()
        .into_root_schema_for::<T>()
}

impl Described {
    pub fn new(tool: &Tool, schema: Schema) -> Self {
        let mut schema = schema.as_object().cloned().unwrap_or_default();
        flatten(&mut schema);
        let description = schema
            .shift_remove("description")
            .and_then(|text| text.as_str().map(crate::text::one_line))
            .unwrap_or_default();
        if let Value::Object(properties) = schema.entry("properties").or_insert_with(|| json!({})) {
            trim(tool.name, properties);
            if tool.has_prose {
                properties.insert("format".into(), json!({ "type": "string", "enum": ["text", "json"] }));
            }
            properties.insert("session".into(), json!({ "type": "string" }));
        }
        Self { description, schema }
    }
}

fn trim(tool: &str, properties: &mut Map<String, Value>) {
    for (name, property) in properties.iter_mut().filter_map(|(name, property)| Some((name, property.as_object_mut()?)))
    {
        let is_update = tool == "update_register";
        if is_update || (EXPLAINED_ONCE.contains(&name.as_str()) && !LOADED_UP_FRONT.contains(&tool)) {
            property.shift_remove("description");
        }
        // There an empty string unbinds an axis, which a client that enforces the list would not let through.
        if is_update {
            property.shift_remove("enum");
        }
    }
}

fn flatten(schema: &mut Map<String, Value>) {
    if let Some(Value::Array(choices)) = schema.shift_remove("anyOf") {
        let chosen = choices.into_iter().find(|choice| choice["type"] != "null");
        for (key, value) in chosen.iter().filter_map(Value::as_object).flatten() {
            schema.entry(key).or_insert_with(|| value.clone());
        }
    }
    schema.retain(|key, _| !NOISE.contains(&key.as_str()));
    if let Some(Value::Array(types)) = schema.get("type") {
        let kept = types.iter().find(|name| *name != "null").cloned().unwrap_or_default();
        schema.insert("type".into(), kept);
    }
    if let Some(Value::Array(values)) = schema.get_mut("enum") {
        values.retain(|value| !value.is_null());
    }
    if let Some(Value::Object(items)) = schema.get_mut("items") {
        flatten(items);
    }
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        properties.values_mut().filter_map(Value::as_object_mut).for_each(flatten);
    }
}
