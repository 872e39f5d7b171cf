//! Commands such as `gh api`, whose flags spell out an HTTP request.

use crate::readers::sends::command_entry::RequestFlags;
use serde_json::{Map, Value, json};

use super::interpreter::Interpreter;
use crate::readers::sends::flags::{Arguments, is_among};
use crate::readers::sends::outgoing::Outgoing;
use crate::readers::sends::route::Request;

impl Interpreter<'_> {
    pub(crate) fn request(
        &mut self,
        flags: &RequestFlags,
        arguments: &Arguments<'_>,
        stdin: &str,
    ) -> Vec<Outgoing> {
        let mut urls = arguments
            .values(&flags.url)
            .into_iter()
            .chain(arguments.operands.iter().copied());
        let Some((url, api)) = urls.find_map(|url| Some((url, flags.api_at(url)?))) else {
            return Vec::new();
        };
        let body = match arguments.values(&flags.input).pop() {
            Some(file) => {
                serde_json::from_str(&self.read_operand(file, stdin)).unwrap_or(Value::Null)
            }
            None => self.body_from_fields(flags, arguments, stdin),
        };
        // With no field it would be a GET, but then there is no text either.
        let method = arguments.values(&flags.method).pop().unwrap_or("POST");
        Request {
            api,
            method,
            url,
            body,
        }
        .sends(self.table, self.read_file)
    }

    fn body_from_fields(
        &mut self,
        flags: &RequestFlags,
        arguments: &Arguments<'_>,
        stdin: &str,
    ) -> Value {
        let mut body = Map::new();
        for data in arguments.values(&flags.data) {
            let data = data
                .strip_prefix('@')
                .map_or_else(|| data.to_owned(), |file| self.read_operand(file, stdin));
            let as_form =
                || serde_urlencoded::from_str::<Vec<(String, String)>>(&data).unwrap_or_default();
            let members = serde_json::from_str::<Map<_, _>>(&data);
            body.extend(members.unwrap_or_else(|_| {
                as_form()
                    .into_iter()
                    .map(|(key, text)| (key, text.into()))
                    .collect()
            }));
        }
        for (name, field) in &arguments.flags {
            let Some((key, text)) = field.split_once('=') else {
                continue;
            };
            if is_among(name, &flags.file_fields) {
                let read = text
                    .strip_prefix('@')
                    .map(|file| self.read_operand(file, stdin));
                insert(&mut body, key, read.as_deref().map_or(text, str::trim_end));
            } else if is_among(name, &flags.fields) {
                insert(&mut body, key, text);
            }
        }
        Value::Object(body)
    }
}

/// `a[]`, `a[b]` and `a[][b]` all become lists, since paths cross a list without naming it.
fn insert(body: &mut Map<String, Value>, key: &str, text: &str) {
    let Some((outer, inner)) = key.split_once('[') else {
        body.insert(key.to_owned(), Value::from(text));
        return;
    };
    let item = match inner.trim_matches(['[', ']']) {
        "" => Value::from(text),
        member => json!({ member: text }),
    };
    if let Value::Array(items) = body.entry(outer).or_insert_with(|| json!([])) {
        items.push(item);
    }
}
