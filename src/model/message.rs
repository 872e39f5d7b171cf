//! The pieces of an outgoing message.

use super::axes::Act;
use crate::text::{Document, Markup};

/// One piece of an outgoing message.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Part {
    pub role: Role,
    pub text: String,
}

/// Decides which checks a part gets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// A title or subject: bans and subject checks.
    Title,
    /// A whole body: everything but subject checks.
    Body,
    /// Less than a whole message, such as an inline comment: bans alone.
    Fragment,
    /// A text whose first line is its subject, as a commit message is: every check.
    Message,
}

impl Part {
    /// A title is one line of text, whatever markup the body has.
    pub(crate) fn document(&self, act: Act) -> Document<'_> {
        let markup = if self.role == Role::Title {
            Markup::Plain
        } else {
            act.markup()
        };
        Document::marked_up(&self.text, markup)
    }
}
