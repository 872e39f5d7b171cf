//! Slack's Block Kit.

use serde_json::Value;

use super::markdown::{fenced, marked, quoted};
use crate::readers::sends::json_path;

const MAX_DEPTH: usize = 16;

pub(crate) fn blocks_text(node: &Value, depth: usize) -> String {
    let joined = |nodes: &Value, separator: &str| {
        let texts = nodes
            .as_array()
            .into_iter()
            .flatten()
            .map(|node| blocks_text(node, depth + 1));
        texts
            .filter(|text| !text.is_empty())
            .collect::<Vec<_>>()
            .join(separator)
    };
    if depth > MAX_DEPTH {
        return String::new();
    }
    let text = node["text"].as_str().unwrap_or_default();
    match node["type"].as_str().unwrap_or_default() {
        "" if node.is_array() => joined(node, "\n\n"),
        "" if node.is_object() => blocks_text(&node["blocks"], depth + 1),
        "" => json_path::decoded(node)
            .map(|node| blocks_text(&node, depth + 1))
            .unwrap_or_default(),
        "text" if node["style"]["code"] == true => marked(text, "`"),
        "text" | "mrkdwn" | "plain_text" | "markdown" | "link" => text.to_owned(),
        "emoji" => format!(":{}:", node["name"].as_str().unwrap_or_default()),
        "header" => blocks_text(&node["text"], depth + 1),
        "section" => format!(
            "{}\n{}",
            blocks_text(&node["text"], depth + 1),
            joined(&node["fields"], "\n")
        )
        .trim()
        .to_owned(),
        "context" | "rich_text" => joined(&node["elements"], "\n"),
        "rich_text_section" => joined(&node["elements"], ""),
        "rich_text_list" => format!("- {}", joined(&node["elements"], "\n- ")),
        "rich_text_quote" => quoted(&joined(&node["elements"], "")),
        "rich_text_preformatted" => fenced(&joined(&node["elements"], "")),
        _ => String::new(),
    }
}
