//! The encodings a draft travels in. Each becomes Markdown-like text, the one form that checks understand, so
//! that code and quotations stay exempt and bullets, headings and bold stay visible.

mod atlassian;
mod html;
mod markdown;
mod notion;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use serde::Deserialize;
use serde_json::Value;

use super::json_path;

/// Fewer words than this in a database property are a status or a tag, which the writer cannot reword.
const PROSE_WORDS: usize = 3;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Format {
    Plain,
    Html,
    /// HTML if it holds tags, plain otherwise.
    MaybeHtml,
    Base64,
    /// The path of a file that holds the text.
    File,
    /// Plain, but only if it reads as a phrase.
    Prose,
    /// Notion blocks or rich text.
    Notion,
    /// An Atlassian document, Confluence's HTML, or plain.
    Atlassian,
    /// The literal `body` argument of a GraphQL query.
    Graphql,
}

impl Format {
    pub(crate) fn read(
        self,
        value: &Value,
        read_file: impl FnOnce(&str) -> Option<String>,
    ) -> Option<String> {
        let text = value.as_str();
        match self {
            Self::Plain => text.map(str::to_owned),
            Self::Html => text.map(html::to_text),
            Self::MaybeHtml => text.map(html::to_text_if_tagged),
            Self::Base64 => from_base64(text?),
            Self::File => read_file(text?),
            Self::Prose => {
                let is_list = json_path::decoded(value).is_some();
                text.filter(|text| !is_list && is_prose(text))
                    .map(str::to_owned)
            }
            Self::Notion => Some(notion::to_text(value)),
            Self::Atlassian => atlassian::to_text(value)
                .or_else(|| text.map(|text| html::to_text_if_tagged(&with_fences(text)))),
            Self::Graphql => graphql_body(text?),
        }
    }
}

/// Jira's wiki markup has `{code}`, `{code:java}` and `{noformat}` where Markdown has backticks.
fn with_fences(text: &str) -> String {
    text.replace("{code}", "```")
        .replace("{code:", "```")
        .replace("{noformat}", "```")
}

fn from_base64(encoded: &str) -> Option<String> {
    let unwrapped: String = encoded.split_ascii_whitespace().collect();
    String::from_utf8(STANDARD_PAD_INDIFFERENT.decode(unwrapped).ok()?).ok()
}

fn is_prose(text: &str) -> bool {
    let words = text
        .split_whitespace()
        .filter(|word| word.contains(char::is_alphabetic));
    words.count() >= PROSE_WORDS
}

fn graphql_body(query: &str) -> Option<String> {
    let mut arguments = query
        .match_indices("body:")
        .map(|(at, key)| query[at + key.len()..].trim_start());
    let literal = arguments.find(|argument| argument.starts_with('"'))?;
    if let Some(block) = literal.strip_prefix("\"\"\"") {
        return block
            .split_once("\"\"\"")
            .map(|(body, _)| body.trim().to_owned());
    }
    // GraphQL escapes a one-line string as JSON does.
    serde_json::Deserializer::from_str(literal)
        .into_iter::<String>()
        .next()?
        .ok()
}
