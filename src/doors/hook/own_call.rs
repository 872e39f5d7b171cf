//! A call of one of voix's own tools. A page that an agent reads could tell it to save something, so
//! a write that goes beyond adding to this project is put to the user.

use serde_json::{Map, Value};

use crate::doors::mcp::{EVERYDAY_WRITES, deletes, read_only_tools};
use crate::text::shorten;

pub(crate) struct OwnCall {
    pub tool: &'static str,
    pub arguments: Map<String, Value>,
}

/// Whether an argument is given, in any of the forms that the tools accept.
fn is_given(value: &Value) -> bool {
    match value {
        Value::String(text) => {
            !matches!(text.trim().to_lowercase().as_str(), "" | "false" | "null")
        }
        other => !matches!(other, Value::Null | Value::Bool(false)),
    }
}

impl OwnCall {
    /// What to ask the user, if anything. `reached` rehearses the call, and names the other profiles that it would change.
    pub(crate) fn question(
        &self,
        asks_always: bool,
        reached: impl FnOnce() -> Vec<String>,
    ) -> Option<String> {
        let argument = |name: &str| self.arguments.get(name).unwrap_or(&Value::Null);
        let listed = argument("rules")
            .as_str()
            .and_then(|text| serde_json::from_str(text).ok())
            .unwrap_or_else(|| argument("rules").clone());
        let rules = listed
            .as_array()
            .map_or(std::slice::from_ref(&listed), Vec::as_slice);
        let effect = if read_only_tools().contains(&self.tool) {
            return None;
        } else if deletes(self.tool) {
            "deletes something".to_owned()
        } else if is_given(argument("global")) {
            "applies in every project".to_owned()
        } else if is_given(argument("replaces"))
            || rules.iter().any(|rule| is_given(&rule["replaces"]))
        {
            "replaces one of your rules".to_owned()
        } else if !EVERYDAY_WRITES.contains(&self.tool) {
            "changes what voix holds".to_owned()
        } else if asks_always {
            "saves something".to_owned()
        } else {
            format!(
                "also changes other projects ({})",
                Some(reached())
                    .filter(|names| !names.is_empty())?
                    .join(", ")
            )
        };
        let texts = rules
            .iter()
            .map(|rule| &rule["text"])
            .chain(["id", "subject", "group", "register", "text", "content"].map(argument))
            .filter_map(Value::as_str);
        let quoted: String = texts
            .map(|text| format!(" \"{}\"", shorten(text, 200)))
            .collect();
        Some(format!(
            "voix: this call of {} {effect}.{quoted}",
            self.tool
        ))
    }
}
