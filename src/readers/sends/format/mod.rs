//! The encodings a draft travels in. Each becomes Markdown-like text, the one form that checks understand, so
//! that code and quotations stay exempt and bullets, headings and bold stay visible.

mod atlassian;
mod graphql;
mod html;
mod mail;
mod markdown;
mod notion;
mod slack_blocks;
mod wiki;

use serde::Deserialize;
use serde_json::Value;

use super::json_path;
use graphql::graphql_values;
use mail::{from_base64, mail_body, mime_texts};
use slack_blocks::blocks_text;
use wiki::wiki_text;

pub(crate) use html::html_to_text;
pub(crate) use mail::MailHeaders;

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
    /// What a GraphQL request, or its query alone, gives to the argument `body`.
    #[serde(alias = "graphql")]
    GraphqlBody,
    GraphqlTitle,
    /// A tree of MIME parts.
    Mime,
    /// A whole mail, with or without headers.
    Mail,
    /// Slack's Block Kit.
    Blocks,
    Wiki,
}

impl Format {
    /// Several texts where the value holds alternatives, or several messages.
    pub(crate) fn read(
        self,
        value: &Value,
        read_file: impl FnOnce(&str) -> Option<String>,
    ) -> Vec<String> {
        let text = value.as_str();
        Vec::from_iter(match self {
            Self::GraphqlBody => return graphql_values(value, "body"),
            Self::GraphqlTitle => return graphql_values(value, "title"),
            Self::Mime => return mime_texts(value, 0),
            Self::Plain => text.map(str::to_owned),
            Self::Html => text.map(html_to_text),
            Self::MaybeHtml => text.map(html::to_text_if_tagged),
            Self::Base64 => text.and_then(from_base64),
            Self::File => text.and_then(read_file),
            Self::Prose => text
                .filter(|text| json_path::decoded(value).is_none() && is_prose(text))
                .map(str::to_owned),
            Self::Notion => Some(notion::to_text(value)),
            Self::Atlassian => atlassian::to_text(value)
                .or_else(|| text.map(|text| html::to_text_if_tagged(&wiki_text(text)))),
            Self::Mail => text.and_then(mail_body),
            Self::Blocks => Some(blocks_text(value, 0)),
            Self::Wiki => text.map(wiki_text),
        })
    }

    pub(crate) fn read_headers(self, value: &Value, headers: &mut MailHeaders) {
        if let (Self::Mail, Some(text)) = (self, value.as_str()) {
            headers.take_from(text);
        }
    }
}

fn is_prose(text: &str) -> bool {
    let words = text
        .split_whitespace()
        .filter(|word| word.contains(char::is_alphabetic));
    words.count() >= PROSE_WORDS
}
