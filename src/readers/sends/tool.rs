//! MCP tools. Server labels are arbitrary and tool names collide, so an entry matches on the tool's own name
//! together with its arguments.

use std::collections::BTreeMap;

use serde_json::Value;

use super::outgoing::{Outgoing, ReadFile};
use super::shell;
use super::table::Table;
use super::tool_entry::ToolName;
use super::tool_text::sends_of;

const MAX_WRAPPERS: usize = 4;
/// Far more than any harness allows, and it bounds the search for where the server's label ends.
const MAX_NAME_BYTES: usize = 256;

pub(crate) fn recognise(
    table: &Table,
    name: &str,
    input: &Value,
    read_file: ReadFile<'_>,
) -> Vec<Outgoing> {
    if name.len() > MAX_NAME_BYTES {
        return Vec::new();
    }
    possible_names(table, name)
        .iter()
        .find_map(|name| call(table, name, input, read_file, 0))
        .unwrap_or_default()
}

/// What the tool itself may be called, longest first.
fn possible_names(table: &Table, full_name: &str) -> Vec<ToolName> {
    let name = |text: &str| ToolName::from(text.replace("__", "_"));
    let Some(mut labelled) = full_name
        .strip_prefix("mcp__")
        .or_else(|| full_name.strip_prefix("mcp_"))
    else {
        return vec![name(full_name)];
    };
    let has_prefixes = |label: &str| {
        table
            .servers
            .iter()
            .any(|server| server.prefixed_tools && server.labels.contains(&name(label)))
    };
    if let Some((_, prefixed)) = labelled
        .split_once("__")
        .filter(|(label, _)| has_prefixes(label))
    {
        labelled = prefixed;
    } else if let Some((_, tool)) = labelled.rsplit_once("__") {
        return vec![name(tool)];
    }
    // One mark does not show where the label ends, and the label may double as the tool's first word.
    let tails = labelled
        .match_indices(['_', '-'])
        .map(|(at, _)| &labelled[at + 1..]);
    std::iter::once(labelled).chain(tails).map(name).collect()
}

/// `None` when no entry has anything to say about this call.
fn call(
    table: &Table,
    name: &ToolName,
    input: &Value,
    read_file: ReadFile<'_>,
    depth: usize,
) -> Option<Vec<Outgoing>> {
    // A tool's shell may run on another machine, so no file is read.
    let read_command =
        |command: &str| shell::recognise(table, command, &BTreeMap::new(), &|_| None);
    if let Some(sends) = sends_of(table, name, input, read_file, &read_command) {
        return Some(sends);
    }
    if let Some(batch) = table
        .batches
        .iter()
        .find(|batch| batch.names.contains(name))
    {
        return Some(batch.sends(table, input, read_file));
    }
    let mut found: Option<Vec<Outgoing>> = None;
    for wrapper in table
        .wrappers
        .iter()
        .filter(|wrapper| wrapper.names.contains(name) && depth < MAX_WRAPPERS)
    {
        let items = wrapper
            .each
            .as_ref()
            .map_or_else(|| vec![input.clone()], |each| each.items(input));
        let wrapped = |item: &Value| {
            let (name, arguments) = (
                wrapper.tool.strings(item).pop()?,
                wrapper.input.select(item).pop()?,
            );
            call(table, &name.into(), &arguments, read_file, depth + 1)
        };
        found = found.or_else(|| {
            items
                .iter()
                .filter_map(wrapped)
                .reduce(|sends, more| [sends, more].concat())
        });
    }
    found
}
