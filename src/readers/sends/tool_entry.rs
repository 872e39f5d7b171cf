//! The entries of the table that describe MCP tools and raw requests.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::field::Field;
use super::json_path::JsonPath;
use crate::model::Act;

/// A tool's name with the differences between harnesses removed: lower case, underscores for hyphens and dots.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(from = "String")]
pub(crate) struct ToolName(String);

impl From<String> for ToolName {
    fn from(name: String) -> Self {
        Self(name.to_ascii_lowercase().replace(['-', '.'], "_"))
    }
}

/// A `[[tool]]` entry; `docs/senders.md` describes the keys.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tool {
    pub names: Vec<ToolName>,
    pub needs_any: Vec<JsonPath>,
    pub when: BTreeMap<String, Vec<String>>,
    pub silent: bool,
    pub also: bool,
    pub act: Option<Act>,
    pub each: Option<JsonPath>,
    pub title: Vec<Field<JsonPath>>,
    pub body: Vec<Field<JsonPath>>,
    pub message: Vec<Field<JsonPath>>,
    pub fragment: Vec<Field<JsonPath>>,
    pub html_if: Vec<JsonPath>,
    pub to: Vec<JsonPath>,
    pub markup: Rendering,
    pub shell: Option<JsonPath>,
}

/// What a tool's destination shows as formatting.
#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rendering {
    #[default]
    Markdown,
    Slack,
    Plain,
}

/// A `[[server]]` entry.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ServerEntry {
    pub labels: Vec<ToolName>,
    /// Its tools' names may start with the name of an app.
    pub prefixed_tools: bool,
}

/// A `[[wrapper]]` entry: a tool whose arguments name another tool to call.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wrapper {
    pub names: Vec<ToolName>,
    /// Where it lists several calls.
    pub each: Option<JsonPath>,
    pub tool: JsonPath,
    pub input: JsonPath,
}

/// A `[[route]]` entry.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Route {
    pub api: String,
    /// How the URL's path ends. `*` is any one segment; `{key}` is too, and becomes an argument.
    pub paths: Vec<String>,
    pub tool: ToolName,
}

/// A `[[batch]]` entry: a tool that takes a list of `{method, url, body}`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Batch {
    pub names: Vec<ToolName>,
    pub api: String,
    pub each: JsonPath,
}
