//! The words that state the "when" of an atom.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::model::Act;
use crate::text::{Cue, Topic};

pub(super) static CUES: LazyLock<Topic<ConditionCue>> = LazyLock::new(|| Topic::load("conditions"));

/// The keys of `conditions.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ConditionCue {
    /// Names an act wherever it stands: "commit messages".
    Act(Act),
    /// Names an act only after a preposition or a language, in a list of acts, or as the first word: "slack".
    ActAfterCue(Act),
    /// A phrase in which those words, or a language's name, mean something else: "email address", "French quotes".
    Idiom,
    /// Introduces where or for whom: "in", "on", "pour", "when writing".
    Preposition,
    /// The `Preposition` that a language takes: "in", "en", "auf".
    In,
    /// Opens a condition: "when", "si".
    When,
    /// Prescribes the language that follows: "answer", "explique".
    Prescribe,
    /// Prescribes the language that is its direct object: "use", "préfère".
    Choose,
    /// A matter of style, which shows that an atom says more than its language: "sentences", "formal".
    Style,
    /// After the name of an act, makes it what the atom rules on: "should", "doit".
    Rule,
    /// After the name of an act, makes it subject matter: "number", "link".
    Part,
    /// Adds nothing to a prescribed language: "always", "only".
    Filler,
    /// Makes the name or the act that follows mere subject matter: "like", "mention".
    About,
    /// A piece of writing, which a language can qualify: "messages", "textes".
    Writing,
    Conjunction,
    /// Turns the condition that follows round: "except", "sauf".
    Exception,
    /// Shows that the atom holds elsewhere too: "even", "y compris".
    Widening,
}

impl Cue for ConditionCue {}
