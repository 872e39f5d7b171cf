//! Raw HTTP requests, as made by `gh api` or a Graph batch. A route names the tool that does the same thing,
//! so where the text sits in a request is written down only once.

use serde_json::Value;

use super::outgoing::{Outgoing, ReadFile};
use super::table::Table;
use super::tool_entry::Batch;
use super::{json_path, tool_text};

pub(crate) struct Request<'a> {
    pub api: &'a str,
    pub method: &'a str,
    pub url: &'a str,
    pub body: Value,
}

impl Batch {
    pub(crate) fn sends(
        &self,
        table: &Table,
        input: &Value,
        read_file: ReadFile<'_>,
    ) -> Vec<Outgoing> {
        let mut sends = Vec::new();
        for item in self.each.items(input) {
            let item = json_path::decoded(&item).unwrap_or(item);
            let request = Request {
                api: &self.api,
                method: item["method"].as_str().unwrap_or_default(),
                url: item["url"].as_str().unwrap_or_default(),
                body: item["body"].clone(),
            };
            sends.extend(request.sends(table, read_file));
        }
        sends
    }
}

impl Request<'_> {
    pub(crate) fn sends(mut self, table: &Table, read_file: ReadFile<'_>) -> Vec<Outgoing> {
        if !["POST", "PUT", "PATCH"]
            .iter()
            .any(|method| method.eq_ignore_ascii_case(self.method))
        {
            return Vec::new();
        }
        let path = self
            .url
            .split('?')
            .next()
            .unwrap_or_default()
            .trim_matches('/');
        for route in table.routes.iter().filter(|route| route.api == self.api) {
            let Some(captured) = route
                .paths
                .iter()
                .find_map(|pattern| captures(pattern, path))
            else {
                continue;
            };
            if let Some(members) = self.body.as_object_mut() {
                for (key, segment) in captured {
                    members.insert(key.to_owned(), Value::from(segment));
                }
            }
            return tool_text::sends_of(table, &route.tool, &self.body, read_file, &|_| None)
                .unwrap_or_default();
        }
        Vec::new()
    }
}

/// The `{key}` segments of `pattern`, if `path` ends with it.
fn captures<'a>(pattern: &'a str, path: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut segments = path.rsplit('/');
    let mut captured = Vec::new();
    for wanted in pattern.rsplit('/') {
        let segment = segments.next()?;
        if let Some(key) = wanted
            .strip_prefix('{')
            .and_then(|rest| rest.strip_suffix('}'))
        {
            captured.push((key, segment));
        } else if wanted != "*" && !wanted.eq_ignore_ascii_case(segment) {
            return None;
        }
    }
    Some(captured)
}
