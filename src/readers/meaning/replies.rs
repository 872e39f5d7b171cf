//! Whether an atom is about how the agent speaks to its user: "answer me in French", "tutoie-moi".
//!
//! The binding lint does not report this, since an agent reads such a rule rightly wherever it is filed. A check does not.

use std::sync::LazyLock;

use serde::Deserialize;

use super::conditions::find_conditions;
use crate::model::Condition;
use crate::text::{Cue, Document, Topic};

pub(super) static CUES: LazyLock<Topic<ReplyCue>> = LazyLock::new(|| Topic::load("replies"));

/// The keys of `replies.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ReplyCue {
    /// Counts as the atom's first words: "answer me". Further in, someone else may be the subject.
    Order,
    /// May stand before an order: "always".
    Lead,
    /// Counts anywhere: "when you talk to me".
    When,
    /// Makes the user one reader among others: "even".
    Widens,
}

impl Cue for ReplyCue {}

/// In doubt it is not, and the atom's checks hold for all that its registers reach.
pub(crate) fn is_about_replies(document: &Document) -> bool {
    let quotations = document.quotations();
    let mut items = CUES.read(&document.tokens).items;
    items.retain(|item| {
        !quotations
            .iter()
            .any(|quotation| quotation.contains(&item.tokens.start))
    });
    let has = |cue| items.iter().any(|item| item.is(cue));
    let is_order = items
        .iter()
        .find(|item| !item.is(ReplyCue::Lead))
        .is_some_and(|item| item.is(ReplyCue::Order));
    let says_more = items
        .windows(2)
        .any(|pair| pair[0].first.is_mark(".;!?") && pair[1].first.is_word());
    let names_act = || {
        find_conditions(document, &[])
            .iter()
            .any(|stated| matches!(stated.condition, Condition::Act(_)))
    };
    (is_order || has(ReplyCue::When)) && !has(ReplyCue::Widens) && !says_more && !names_act()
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
            ("no em dashes, even when you talk to me", false),
            ("no emoji anywhere, including in replies to me", false),
            ("Answer me briefly. Never use em dashes.", false),
            ("answer me in French and write emails in French too", false),
            ("no emoji, people call me unprofessional", false),
            ("Vouvoie toujours, même si le client me tutoie", false),
            ("Je m'appelle Léa, signe Léa", false),
            ("write emails for me in French", false),
            ("no em dashes when you write to me or for me", false),
            ("never say \"please answer me\"", false),
        ] {
            assert_eq!(is_about_replies(&Document::new(text)), expected, "{text}");
        }
    }
}
