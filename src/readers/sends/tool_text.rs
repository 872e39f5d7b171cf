//! Where a tool's arguments hold its text, as its entries in the table say.

use std::path::Path;

use serde_json::Value;
use wildmatch::WildMatch;

use super::field::Field;
use super::format::{Format, MailHeaders};
use super::json_path::JsonPath;
use super::outgoing::{Outgoing, ReadFile, is_copy};
use super::table::Table;
use super::tool_entry::{Rendering, Tool, ToolName};
use crate::model::{Part, Role};

/// The messages found by the first `[[tool]]` entry that finds any; an empty list if an entry says `silent`.
pub(crate) fn sends_of(
    table: &Table,
    name: &ToolName,
    input: &Value,
    read_file: ReadFile<'_>,
    read_command: &dyn Fn(&str) -> Option<Vec<Outgoing>>,
) -> Option<Vec<Outgoing>> {
    let mut sends = Vec::new();
    for tool in table
        .tools
        .iter()
        .filter(|tool| tool.names.contains(name) && tool.accepts(input))
    {
        let before = sends.len();
        match &tool.each {
            _ if tool.shell.is_some() => {
                let command = tool.shell.iter().find_map(|path| path.strings(input).pop());
                sends.extend(
                    command
                        .and_then(|command| read_command(&command))
                        .into_iter()
                        .flatten(),
                )
            }
            Some(each) => {
                let items = each.items(input);
                sends.extend(
                    items
                        .iter()
                        .filter_map(|item| tool.outgoing(item, read_file)),
                );
            }
            None => sends.extend(tool.outgoing(input, read_file)),
        }
        if tool.silent || (sends.len() > before && !tool.also) {
            return Some(sends);
        }
    }
    (!sends.is_empty()).then_some(sends)
}

impl Tool {
    pub(crate) fn problem(&self) -> Option<&'static str> {
        let has_text = self.fields().next().is_some();
        if self.names.is_empty() {
            Some("`names` is missing")
        } else if self
            .when
            .keys()
            .any(|path| JsonPath::try_from(path.clone()).is_err())
        {
            Some("a path in `when` has an empty key")
        } else if self.shell.is_some() {
            self.act.map(|_| "a `shell` takes its act from the command")
        } else if self.silent {
            self.act.map(|_| "a `silent` entry takes no `act`")
        } else if self.act.is_none() {
            Some("give an `act`, or `silent = true`")
        } else {
            (!has_text)
                .then_some("say where the text is, with `title`, `body`, `message` or `fragment`")
        }
    }

    fn fields(&self) -> impl Iterator<Item = (Role, &Field<JsonPath>)> {
        [
            (Role::Title, &self.title),
            (Role::Body, &self.body),
            (Role::Message, &self.message),
            (Role::Fragment, &self.fragment),
        ]
        .into_iter()
        .flat_map(|(role, fields)| fields.iter().map(move |field| (role, field)))
    }

    fn accepts(&self, input: &Value) -> bool {
        let is_present = |path: &JsonPath| !path.select(input).is_empty();
        (self.needs_any.is_empty() || self.needs_any.iter().any(is_present))
            && self
                .when
                .iter()
                .all(|(path, patterns)| has_value(input, path, patterns))
    }

    fn outgoing(&self, input: &Value, read_file: ReadFile<'_>) -> Option<Outgoing> {
        let act = self.act?;
        let mut declared_formats = self.html_if.iter().flat_map(|path| path.strings(input));
        let body_is_html = declared_formats
            .any(|format| ["html", "text/html"].contains(&format.to_lowercase().as_str()));
        let mut headers = MailHeaders::default();
        let mut parts = Vec::new();
        for (role, field) in self.fields() {
            let format = if body_is_html && role == Role::Body {
                Format::Html
            } else {
                field.format
            };
            for value in field.source.select(input) {
                let text = format.read(&value, |path| read_file(Path::new(path)));
                parts.extend(text.into_iter().map(|text| Part { role, text }));
                format.read_headers(&value, &mut headers);
            }
        }
        let recipients = self.to.iter().flat_map(|path| {
            path.strings(input)
                .into_iter()
                .map(|list| (path.keys().any(is_copy), list))
        });
        parts.extend(headers.subject.map(|text| Part {
            role: Role::Title,
            text,
        }));
        let message =
            Outgoing::assemble(act, parts, recipients.chain(headers.recipients).collect())?;
        // HTML is read as the Markdown that says the same, so none of its marks shows raw.
        let is_html = body_is_html
            || self.body.iter().any(|field| {
                matches!(field.format, Format::Html) && !field.source.select(input).is_empty()
            });
        Some(Outgoing {
            renders_markdown: is_html || self.markup == Rendering::Markdown,
            ..message
        })
    }
}

fn has_value(input: &Value, path: &str, patterns: &[String]) -> bool {
    let Ok(path) = JsonPath::try_from(path.to_owned()) else {
        return false;
    };
    let values = path.strings(input);
    patterns.iter().any(|pattern| {
        let pattern = WildMatch::new_case_insensitive(pattern);
        values.iter().any(|value| pattern.matches(value))
    })
}
