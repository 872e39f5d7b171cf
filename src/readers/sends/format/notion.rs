//! Notion's blocks and rich text. The schema is loose (`type` is often left out, and any level may be a string
//! of JSON), so this looks for lists of runs and takes the key above each as the kind of block.

use serde_json::Value;

use super::markdown::{fenced, marked, quoted};
use crate::readers::sends::json_path;

const MAX_DEPTH: usize = 32;

pub(crate) fn to_text(value: &Value) -> String {
    let mut blocks = Vec::new();
    collect(value, "rich_text", "", 0, &mut blocks);
    blocks.join("\n\n")
}

/// `key` is the key that holds `value`, and `kind` the one above it.
fn collect(value: &Value, key: &str, kind: &str, depth: usize, blocks: &mut Vec<String>) {
    if depth > MAX_DEPTH {
        return;
    }
    let decoded = json_path::decoded(value);
    match decoded.as_ref().unwrap_or(value) {
        Value::Array(items) => {
            let holds_runs = matches!(key, "rich_text" | "title" | "caption" | "cells" | "text");
            let runs: Vec<String> = items
                .iter()
                .filter(|_| holds_runs)
                .filter_map(run)
                .collect();
            if runs.is_empty() {
                for item in items {
                    collect(item, key, kind, depth + 1, blocks);
                }
            } else {
                blocks.push(block(
                    if key == "caption" { "" } else { kind },
                    runs.concat(),
                ));
            }
        }
        Value::Object(members) => {
            for (inner_key, member) in members {
                collect(member, inner_key, key, depth + 1, blocks);
            }
        }
        Value::String(text) if depth == 0 => blocks.push(text.clone()),
        _ => {}
    }
}

/// `None` for anything that is not a run of text, such as a block or a mention.
fn run(item: &Value) -> Option<String> {
    let decoded = json_path::decoded(item);
    let item = decoded.as_ref().unwrap_or(item);
    let decoded_text = json_path::decoded(&item["text"]);
    let content = &decoded_text.as_ref().unwrap_or(&item["text"])["content"];
    let text = content.as_str().or(item["plain_text"].as_str())?;
    let is = |style: &str| item["annotations"][style].as_bool() == Some(true);
    Some(if is("code") {
        marked(text, "`")
    } else if is("bold") {
        marked(text, "**")
    } else {
        text.to_owned()
    })
}

fn block(kind: &str, text: String) -> String {
    match kind {
        _ if text.trim().is_empty() => text,
        "heading_1" => format!("# {text}"),
        "heading_2" => format!("## {text}"),
        "heading_3" | "heading_4" => format!("### {text}"),
        "bulleted_list_item" | "to_do" => format!("- {text}"),
        "numbered_list_item" => format!("1. {text}"),
        "quote" => quoted(&text),
        "code" => fenced(&text),
        _ => text,
    }
}
