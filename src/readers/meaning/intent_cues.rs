//! The keys of `intent.toml`.

use crate::text::{Cue, Topic};
use serde::Deserialize;
use std::sync::LazyLock;

pub(super) static CUES: LazyLock<Topic<IntentCue>> = LazyLock::new(|| Topic::load("intent"));

/// The keys of `intent.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum IntentCue {
    /// May come before the verb of a request: "please", "can you", "il faut".
    Opener,
    /// Starts another request in the same sentence: "and", "puis".
    Sequence,
    /// A `Sequence` that also ends a description of software: "then", "puis".
    Afterwards,
    /// After software, opens what it is to do: "a job that", "le script doit".
    Behaviour,
    /// Cancels the request that it opens or follows: "don't", "already". The negations of
    /// `clauses.toml` do too.
    #[serde(alias = "cancel", alias = "half_negation")]
    Negation,
    /// Is writing whatever its object: "commit", "apologise".
    Always,
    /// Is writing unless its object is the user or software: "tell", "préviens".
    Address,
    /// Is writing only with a person as its object: "ask", "relance", "let".
    AddressPerson,
    /// An `AddressPerson` whose object, if it is an unknown word, is a name: "ask", "demande à".
    Approach,
    /// Is writing unless its object is software: "draft", "reformule".
    Draft,
    /// As `Compose`, but stands after its object: "schreiben".
    FinalVerb,
    /// Acts as `Address` once a `SplitEnd` follows: "let", "tiens".
    SplitVerb,
    /// Completes a `SplitVerb`: "know", "au courant".
    SplitEnd,
    /// Is writing if its object is a message or a person: "write", "envoie".
    Compose,
    /// Is writing only if its object is a message: "open", "add", "mets".
    Produce,
    /// As `Produce`, unless the message is a `Task`: "finish", "termine".
    Revise,
    /// A `Message` that is also a piece of work: "ticket", "pr".
    Task,
    /// Is writing wherever it stands: "before I send", "a heads up".
    Anywhere,
    /// Something written for people: "email", "release notes".
    Message,
    /// Where people read what is written: "in confluence", "par mail".
    Channel,
    /// Someone written to: "the vendor", "them", "la compta".
    Person,
    /// Ends an unknown noun that probably names a person: "ist", "aire".
    PersonEnding,
    /// The user: "me", "moi".
    User,
    /// Software, or a part of it: "function", "queue", "webpack".
    Software,
    /// Links a message to its reader or purpose: "to", "pour".
    Purpose,
    /// Leads to where a message goes: "to", "aux".
    Destination,
    /// Makes the words before it a subject, not a request: "is", "bounced".
    Predicate,
    /// Makes a request describe what software should do: "whenever", "on signup".
    Trigger,
    /// Opens what is to be said, so that later words are no object: "that", "que".
    Content,
    /// A phrase that only looks like writing: "error message", "pre-commit".
    Idiom,
}

impl Cue for IntentCue {
    fn shares(key: &str) -> bool {
        matches!(key, "negation" | "half_negation")
    }
}
