//! Mail as a whole message with its headers, or as the tree of parts that Gmail's API takes.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use base64::engine::general_purpose::URL_SAFE_PAD_INDIFFERENT;
use mail_parser::MessageParser;
use serde_json::Value;

use super::html::html_to_text;
use crate::readers::sends::json_path;

const MAX_DEPTH: usize = 16;

/// What a whole message says beside its body.
#[derive(Default)]
pub(crate) struct MailHeaders {
    pub subject: Option<String>,
    /// Each with whether it is in copy.
    pub recipients: Vec<(bool, String)>,
}

/// Nothing for a text that starts with no header.
pub(crate) fn whole_mail(text: &str) -> Option<mail_parser::Message<'_>> {
    let (name, _) = text.split_once(':')?;
    let names = [
        "to",
        "from",
        "cc",
        "bcc",
        "subject",
        "date",
        "mime-version",
        "content-type",
        "reply-to",
        "in-reply-to",
    ];
    names
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name))
        .then(|| MessageParser::default().parse(text))?
}

impl MailHeaders {
    pub(crate) fn take_from(&mut self, text: &str) {
        let Some(mail) = whole_mail(text) else { return };
        self.subject = mail.subject().map(str::to_owned);
        for (is_in_copy, list) in [(false, mail.to()), (true, mail.cc()), (true, mail.bcc())] {
            let addresses = list
                .into_iter()
                .flat_map(|list| list.iter())
                .filter_map(|to| to.address());
            self.recipients
                .extend(addresses.map(|address| (is_in_copy, address.to_owned())));
        }
    }
}

pub(crate) fn mail_body(text: &str) -> Option<String> {
    let Some(mail) = whole_mail(text) else {
        return Some(text.to_owned());
    };
    let part = mail.text_part(0)?;
    part.text_contents().map(|body| {
        if part.is_text_html() {
            html_to_text(body)
        } else {
            body.to_owned()
        }
    })
}

pub(crate) fn from_base64(encoded: &str) -> Option<String> {
    let unwrapped: String = encoded.split_ascii_whitespace().collect();
    let bytes = STANDARD_PAD_INDIFFERENT
        .decode(&unwrapped)
        .or_else(|_| URL_SAFE_PAD_INDIFFERENT.decode(&unwrapped));
    String::from_utf8(bytes.ok()?).ok()
}

/// The text of each part that is no attachment.
pub(crate) fn mime_texts(part: &Value, depth: usize) -> Vec<String> {
    let decoded = json_path::decoded(part);
    let part = decoded.as_ref().unwrap_or(part);
    let first = |node: &Value, keys: [&str; 2]| {
        keys.iter()
            .find_map(|key| node[key].as_str().map(str::to_owned))
    };
    if depth > MAX_DEPTH
        || first(part, ["filename", "fileName"]).is_some_and(|name| !name.is_empty())
    {
        return Vec::new();
    }
    let kind = first(part, ["mime_type", "mimeType"])
        .unwrap_or_default()
        .to_lowercase();
    let encoded = || from_base64(&first(&part["body"], ["base64_url_content", "data"])?);
    let text = part["body"]["content"]
        .as_str()
        .map(str::to_owned)
        .or_else(encoded);
    let own = match kind.split(';').next().unwrap_or_default() {
        "text/html" => text.map(|text| html_to_text(&text)),
        "text/plain" | "" => text,
        _ => None,
    };
    let children = part["parts"].as_array().into_iter().flatten();
    own.into_iter()
        .chain(children.flat_map(|child| mime_texts(child, depth + 1)))
        .collect()
}
