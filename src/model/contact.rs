//! The user, a colleague or a group of them, in one profile.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::id::{ContactId, ProfileId};
use crate::text::{fold, keywords};

keywords! {
    pub(crate) enum ContactKind {
        User = "self",
        Person = "person",
        Group = "group",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Contact {
    pub id: ContactId,
    pub profile: ProfileId,
    pub kind: ContactKind,
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub handles: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub member_of: Vec<ContactId>,
    /// Contacts merged into this one. Erasing it erases their past too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absorbed: Vec<ContactId>,
    /// Lookup keys that it no longer has. They find nothing, and are kept so that erasing it reaches them too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_keys: Vec<String>,
}

/// How a word finds a contact; an earlier kind beats a later one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum KeyKind {
    Name,
    Alias,
    Handle,
    FirstName,
}

/// What lookups compare: no case, accents, or leading `@` or `#`.
pub(crate) fn lookup_key(text: &str) -> CompactString {
    let text = text.trim();
    fold(text.strip_prefix(['@', '#']).unwrap_or(text))
}

impl Contact {
    pub(crate) fn new(id: ContactId, profile: ProfileId, kind: ContactKind, name: String) -> Self {
        Self {
            id,
            profile,
            kind,
            name,
            aliases: Vec::new(),
            handles: Vec::new(),
            member_of: Vec::new(),
            absorbed: Vec::new(),
            former_keys: Vec::new(),
        }
    }

    /// The name, then the aliases.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name]
            .into_iter()
            .chain(&self.aliases)
            .map(String::as_str)
    }

    /// The first of several words in a person's name.
    pub(crate) fn first_name(&self) -> Option<&str> {
        let (first, _) = self.name.split_once(char::is_whitespace)?;
        (self.kind == ContactKind::Person).then_some(first)
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = (KeyKind, CompactString)> {
        let aliases = self
            .aliases
            .iter()
            .map(|alias| (KeyKind::Alias, alias.as_str()));
        let handles = self
            .handles
            .iter()
            .map(|handle| (KeyKind::Handle, handle.as_str()));
        let first = self.first_name().map(|first| (KeyKind::FirstName, first));
        [(KeyKind::Name, self.name.as_str())]
            .into_iter()
            .chain(aliases)
            .chain(handles)
            .chain(first)
            .map(|(kind, text)| (kind, lookup_key(text)))
    }

    /// The name, marked when it is a group's.
    pub(crate) fn label(&self) -> String {
        match self.kind {
            ContactKind::Group => format!("{} (group)", self.name),
            _ => self.name.clone(),
        }
    }
}
