//! Flat, small schemas. Several clients reject `$ref`, `anyOf` and type arrays, and every byte is sent to the model.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::{Map, Value};

const NOISE: [&str; 4] = ["$schema", "title", "format", "default"];

pub(super) fn generate<T: JsonSchema>() -> Schema {
    SchemaSettings::draft2020_12()
        .with(|settings| settings.inline_subschemas = true)
        .into_generator()
        .into_root_schema_for::<T>()
}

pub(crate) fn flatten(schema: &mut Map<String, Value>) {
    if let Some(Value::Array(choices)) = schema.shift_remove("anyOf") {
        let chosen = choices.into_iter().find(|choice| choice["type"] != "null");
        for (key, value) in chosen.iter().filter_map(Value::as_object).flatten() {
            schema.entry(key).or_insert_with(|| value.clone());
        }
    }
    schema.retain(|key, _| !NOISE.contains(&key.as_str()));
    if let Some(Value::Array(types)) = schema.get("type") {
        let kept = types
            .iter()
            .find(|name| *name != "null")
            .cloned()
            .unwrap_or_default();
        schema.insert("type".into(), kept);
    }
    if let Some(Value::Array(values)) = schema.get_mut("enum") {
        values.retain(|value| !value.is_null());
    }
    if let Some(Value::Object(items)) = schema.get_mut("items") {
        flatten(items);
    }
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        properties
            .values_mut()
            .filter_map(Value::as_object_mut)
            .for_each(flatten);
    }
}
