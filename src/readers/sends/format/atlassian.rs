//! Atlassian Document Format, the JSON tree that Jira and Confluence accept in place of Markdown.

use serde_json::Value;

use super::markdown::{fenced, marked, quoted};
use crate::readers::sends::json_path;

const MAX_DEPTH: usize = 16;

/// `None` if `value` is not such a document.
pub(crate) fn to_text(value: &Value) -> Option<String> {
    let decoded = json_path::decoded(value);
    let document = decoded.as_ref().unwrap_or(value);
    (document["type"] == "doc").then(|| render(document, 0))
}

fn render(node: &Value, depth: usize) -> String {
    if depth > MAX_DEPTH {
        return String::new();
    }
    let content = |separator: &str| {
        let children = node["content"].as_array().into_iter().flatten();
        children
            .map(|child| render(child, depth + 1))
            .collect::<Vec<_>>()
            .join(separator)
    };
    match node["type"].as_str().unwrap_or_default() {
        "text" => run(node),
        "hardBreak" => "\n".to_owned(),
        "mention" | "emoji" => node["attrs"]["text"]
            .as_str()
            .unwrap_or_default()
            .to_owned(),
        "paragraph" => content(""),
        "heading" => format!("# {}", content("")),
        "codeBlock" => fenced(&content("")),
        "blockquote" => quoted(&content("\n")),
        "listItem" => format!("- {}", content("\n")),
        "bulletList" | "orderedList" => content("\n"),
        _ => content("\n\n"),
    }
}

fn run(node: &Value) -> String {
    let text = node["text"].as_str().unwrap_or_default();
    let has = |kind: &str| {
        node["marks"]
            .as_array()
            .into_iter()
            .flatten()
            .any(|mark| mark["type"] == kind)
    };
    if has("code") {
        marked(text, "`")
    } else if has("strong") {
        marked(text, "**")
    } else {
        text.to_owned()
    }
}
