//! One sent mail, cut down to what habits are measured on.

use mail_parser::Message;

use super::own_words::{from_html, own_words};
use crate::model::{Recipient, limits};
use crate::readers::learn::cues::{LearnCue, opening};
use crate::readers::learn::import::as_spoken;
use crate::text::{Document, shorten};

/// Of a long mail, only the start and the end are kept.
const HEAD_BYTES: usize = 2500;
const TAIL_BYTES: usize = 500;

#[derive(Debug)]
pub(super) struct Letter {
    pub text: String,
    /// Set when the mail was for one person; people in copy do not count.
    pub recipient: Option<Recipient>,
}

impl Letter {
    /// Nothing for a mail that a program wrote, or that only forwards another.
    pub(crate) fn read(message: &Message, sender: &Recipient) -> Option<Self> {
        let part = message.text_part(0).filter(|_| !is_automatic(message))?;
        let body = part.text_contents()?;
        let converted = part.is_text_html().then(|| from_html(body));
        let text = own_words(converted.as_deref().unwrap_or(body), &sender.name);
        let to: Vec<Recipient> = message
            .to()
            .into_iter()
            .flat_map(|to| to.iter())
            .filter_map(person)
            .take(2)
            .collect();
        let recipient = match &to[..] {
            // A note to oneself shows no manners.
            [only] if only.address == sender.address => return None,
            [only] => Some(only.clone()),
            _ => None,
        };
        text.contains(char::is_alphabetic).then(|| Self {
            text: abridged(text),
            recipient,
        })
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.text.len()
            + self
                .recipient
                .as_ref()
                .map_or(0, |to| to.name.len() + to.address.len())
            + 256
    }
}

/// The name is empty when the mail gives none.
pub(super) fn person(addr: &mail_parser::Addr) -> Option<Recipient> {
    let address = addr
        .address()
        .filter(|address| address.contains('@') && address.len() <= limits::NAME)?;
    let shown = addr
        .name()
        .unwrap_or_default()
        .trim_matches(['\'', '"', ' ']);
    let name = if shown.contains('@') {
        String::new()
    } else {
        as_spoken(shown)
    };
    Some(Recipient {
        name: shorten(&name, limits::NAME),
        address: address.trim().to_lowercase(),
    })
}

fn is_automatic(message: &Message) -> bool {
    let header = |name: &str| {
        message
            .headers_raw()
            .find(|(other, _)| other.eq_ignore_ascii_case(name))
    };
    let label = message
        .subject()
        .and_then(|subject| subject.split_once(':'))
        .map_or("", |(label, _)| label);
    let label = Document::new(label);
    header("Auto-Submitted").is_some_and(|(_, value)| !value.trim().eq_ignore_ascii_case("no"))
        || header("X-Autoreply").is_some()
        || header("X-Gmail-Labels")
            .is_some_and(|(_, labels)| decoded_header(labels).split(',').any(is_unsent_folder))
        || opening(&label.tokens, &LearnCue::Automatic) == Some(label.tokens.len())
}

/// A header's words may be encoded as a subject's are.
fn decoded_header(value: &str) -> String {
    let as_subject = format!("Subject:{value}\n\n");
    let parsed = mail_parser::MessageParser::new().parse_headers(as_subject.as_bytes());
    parsed
        .as_ref()
        .and_then(Message::subject)
        .unwrap_or(value)
        .to_owned()
}

pub(crate) fn is_unsent_folder(name: &str) -> bool {
    let name = Document::new(name.trim().trim_matches('"'));
    opening(&name.tokens, &LearnCue::Unsent) == Some(name.tokens.len())
}

fn abridged(text: String) -> String {
    if text.len() <= HEAD_BYTES + TAIL_BYTES {
        return text;
    }
    let (head, tail) = (
        text.floor_char_boundary(HEAD_BYTES),
        text.ceil_char_boundary(text.len() - TAIL_BYTES),
    );
    [&text[..head], &text[tail..]].join(" ")
}
