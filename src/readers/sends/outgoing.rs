//! One message, put together the same way whether it came from a tool's arguments or a command's flags.

use std::collections::HashSet;
use std::path::Path;

use super::unknown;
use crate::model::{Act, Part, Role};
use crate::readers::checks::is_written_by_git;
use crate::text::Markup;

/// One message that is about to leave.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Outgoing {
    pub act: Act,
    pub parts: Vec<Part>,
    pub recipients: Vec<Addressee>,
    pub renders_markdown: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Addressee {
    /// A bare handle, address or name, as the call spells it.
    pub handle: String,
    /// What stands before the address in `Sam Lee <sam@example.org>`.
    pub display_name: Option<String>,
    pub is_in_copy: bool,
}

impl Addressee {
    /// Whether the handle could be one person's, and is surely no channel's.
    pub(crate) fn may_be_a_person(&self, act: Act) -> bool {
        let is_slack_id = self.handle.starts_with(['D', 'U', 'W'])
            && self
                .handle
                .bytes()
                .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        let is_address = self.handle.contains('@') && !self.handle.contains("@thread.");
        is_address || (act == Act::SlackPost && is_slack_id)
    }
}

/// Whether the name of an argument or a flag that holds recipients says that they are in copy.
pub(super) fn is_copy(name: &str) -> bool {
    let mut words = name.split(|c: char| !c.is_ascii_lowercase());
    words.any(|word| word == "cc" || word == "bcc") || name.contains("Cc") || name.contains("Bcc")
}

impl Outgoing {
    /// Keeps what is readable of `parts`, and gives nothing if that is nothing.
    pub(super) fn assemble(
        act: Act,
        parts: Vec<Part>,
        mut recipient_lists: Vec<(bool, String)>,
    ) -> Option<Self> {
        // Someone who is both addressed and in copy is addressed.
        recipient_lists.sort_by_key(|(is_in_copy, _)| *is_in_copy);
        // A wildcard path may find the title again. Two equal bodies are alternatives, and both stay.
        let mut seen = HashSet::new();
        let parts: Vec<Part> = parts
            .into_iter()
            .filter_map(|part| chosen_by_writer(act, part))
            .filter_map(readable)
            .filter(|part| part.role == Role::Body || seen.insert(part.text.clone()))
            .collect();
        if parts.is_empty() {
            return None;
        }
        let mut seen = HashSet::new();
        let recipients = recipient_lists
            .iter()
            .flat_map(|(is_in_copy, list)| split_list(list).map(|one| addressee(one, *is_in_copy)))
            .filter(|to| names_somebody_else(&to.handle) && seen.insert(to.handle.clone()))
            .collect();
        Some(Self {
            act,
            parts,
            recipients,
            renders_markdown: act.markup() == Markup::Markdown,
        })
    }
}

/// What mail programs put before the subject of a reply or a forward, in several languages.
const REPLY_LABELS: [&str; 9] = ["re", "ré", "fwd", "fw", "tr", "aw", "wg", "rv", "sv"];

/// Leaves out a subject that someone else or git wrote.
fn chosen_by_writer(act: Act, part: Part) -> Option<Part> {
    let label = part
        .text
        .split_once(':')
        .map(|(label, _)| label.trim().to_lowercase());
    let is_reply =
        act == Act::EmailSend && label.is_some_and(|label| REPLY_LABELS.contains(&label.as_str()));
    let is_gits =
        matches!(act, Act::CommitMessage | Act::PrCreate) && is_written_by_git(&part.text);
    match part.role {
        Role::Title if is_reply || is_gits => None,
        Role::Message if is_gits => Some(Part {
            role: Role::Fragment,
            text: part.text.split_once('\n')?.1.to_owned(),
        }),
        _ => Some(part),
    }
}

fn readable(part: Part) -> Option<Part> {
    if part
        .text
        .chars()
        .all(|c| c.is_whitespace() || unknown::is_unknown(c))
    {
        return None;
    }
    if !unknown::occurs_in(&part.text) {
        return Some(part);
    }
    // The unknown stretch may hold the required wording, so only bans can be judged.
    Some(Part {
        role: Role::Fragment,
        text: unknown::with_placeholders(&part.text),
    })
}

/// Splits at commas and semicolons, except inside a quoted name such as `"Doe, Jane"`.
fn split_list(list: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    list.split(move |c: char| {
        quoted ^= c == '"';
        !quoted && matches!(c, ',' | ';')
    })
}

fn addressee(recipient: &str, is_in_copy: bool) -> Addressee {
    let bare = |text: &str| text.trim().trim_matches('"').to_owned();
    let named = recipient
        .rsplit_once('<')
        .and_then(|(name, rest)| Some((name, rest.split_once('>')?.0)));
    let (name, handle) = named.unwrap_or(("", recipient));
    Addressee {
        handle: bare(handle),
        display_name: Some(bare(name)).filter(|name| !name.is_empty()),
        is_in_copy,
    }
}

fn names_somebody_else(name: &str) -> bool {
    !matches!(name, "" | "me" | "@me") && !unknown::occurs_in(name)
}

/// Gives the text of a file, by an absolute path or one relative to the hook's working directory.
pub(super) type ReadFile<'a> = &'a dyn Fn(&Path) -> Option<String>;
