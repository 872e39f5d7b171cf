//! Whether an atom is about how the agent speaks to its user: "answer me in French", "tutoie-moi".
//!
//! The binding lint does not report this, since an agent reads such a rule rightly wherever it is filed. A check does not.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::text::{Cue, Document, Topic};

pub(super) static CUES: LazyLock<Topic<ReplyCue>> = LazyLock::new(|| Topic::load("replies"));

/// The keys of `replies.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ReplyCue {
    ToUser,
    /// Widens the rule again: "to me or for me".
    AlsoOthers,
}

impl Cue for ReplyCue {}

pub fn is_about_replies(document: &Document) -> bool {
    let quotations = document.quotations();
    let mut items = CUES.read(&document.tokens).items;
    items.retain(|item| !quotations.iter().any(|quotation| quotation.contains(&item.tokens.start)));
    items.iter().any(|item| item.is(ReplyCue::ToUser)) && !items.iter().any(|item| item.is(ReplyCue::AlsoOthers))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_user_must_be_the_only_reader() {
        for (text, expected) in [
            ("Always answer me in French", true),
            ("no bullets when you talk to me", true),
            ("Réponds-moi toujours en français.", true),
            ("Tutoie-moi", true),
            ("ne me vouvoie pas", true),
            ("Antworte mir auf Deutsch", true),
            ("háblame de tú", true),
            ("no emoji, they make me sound like a bot", false),
            ("write emails for me in French", false),
            ("no em dashes when you write to me or for me", false),
            ("never say \"please answer me\"", false),
        ] {
            assert_eq!(is_about_replies(&Document::new(text)), expected, "{text}");
        }
    }
}
