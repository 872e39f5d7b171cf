//! The words that checks look for.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::text::{Cue, Topic};

pub(super) static CUES: LazyLock<Topic<DraftCue>> = LazyLock::new(|| Topic::load("drafts"));

/// The keys of `drafts.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DraftCue {
    Greeting,
    /// A greeting only before a comma, an exclamation mark or a name: "Morning, Sam".
    ShortGreeting,
    /// A greeting only before a name or one word: "Cher Marc", "liebe alle,".
    Endearment,
    /// The informal "you" and its possessives. A single letter counts only when elided: "t'".
    Informal,
    Formal,
    /// Formal only with a capital inside a sentence: "Sie".
    FormalCapitalised,
    /// Shows that several people are addressed, for whom the formal word is also the informal one.
    Plural,
    /// A phrase in which those words mean something else: "rendez-vous", "le ton", "hello world".
    Idiom,
    /// A word whose full stop ends no sentence: "cf", "Mr".
    Abbreviation,
    /// Makes the number after it an ordinal, whose full stop ends no sentence: "am 3. Mai".
    BeforeOrdinal,
    /// Credits what follows: "generated with".
    Credit,
    /// An AI assistant's name.
    Assistant,
}

impl Cue for DraftCue {}
