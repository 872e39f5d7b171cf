//! A run of words that could be a name, and the words that help to decide.

use std::ops::Range;
use std::sync::LazyLock;

use compact_str::CompactString;
use serde::Deserialize;

use super::name_index::Form;
use crate::text::{Cue, Topic};

pub(crate) static CUES: LazyLock<Topic<MentionCue>> = LazyLock::new(|| Topic::load("mentions"));

/// The keys of `mentions.toml`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MentionCue {
    /// A first name that is also an ordinary word of this language: "will", "pierre".
    NameWord,
    /// A `NameWord` that is a verb with an object: "mark", "bill".
    NameVerb,
    /// A `NameWord` that comes before another verb: "will", "may".
    HelperVerb,
    /// A `NameWord` that needs no article, as a variable or a colour does: "max", "rose".
    BareName,
    /// Suggests, nearby, the ordinary sense of this name: "invoice" for "bill".
    Sense(CompactString),
    /// A first name that is also a product, so that a capital proves nothing: "Ruby".
    ProductName,
    /// A word or another first name that is one typo from a name: "français".
    NoTypo,
    /// A set phrase in which a name is no person: "ruby on rails", "et al".
    Idiom,
    /// Comes before a person: "ask", "thanks", "dis à".
    BeforePerson,
    /// As `BeforePerson`, unless it is used as a noun: "email", "ping".
    AddressNoun,
    /// Takes a person or a thing, never a verb: "with", "send", "pour".
    Preposition,
    /// May come before a person, or before anything else: "to", "because", "que".
    Lead,
    /// Opens a question, before its subject: "did", "can".
    Question,
    /// May stand between a name and its verb: "still", "déjà".
    Adverb,
    /// Ends a conjugated verb: "ed", "ait".
    VerbEnding,
    /// Follows a `HelperVerb`: "be", "fail".
    BareVerb,
    /// What people do, in the form that follows a `Question` or two names: "say", "agree".
    PersonVerb,
    /// Hands something over, so that a `Lead` brings in a person: "assign", "forward".
    Transfer,
    /// Follows a verb as its object: "it", "them".
    Object,
    /// Comes after a person: "said", "est malade".
    AfterPerson,
    /// Often comes after a person: "is", "a".
    Auxiliary,
    /// Comes before a word or a product, never a person: "install", "très", "it".
    BeforeThing,
    /// Comes after a word or a product, never a person: "retries", "as".
    AfterThing,
    /// Stands for a person elsewhere in the sentence: "him", "elle".
    Pronoun,
    Conjunction,
    /// Marks a sentence as being about software: "socket", "gem".
    Technical,
    /// A group's noun that software uses too: "clients", "users".
    TechnicalGroup,
    /// A group's name that is also an ordinary word: "support", "design".
    GroupWord,
    /// An article that makes a group any group: "a", "chaque".
    Indefinite,
    /// Beside a group's name, makes it another group or a thing: "plan", "de foot", "liste".
    OtherGroup,
    /// Has a capital and is no surname: "Friday", "Slack".
    NoSurname,
    /// Starts a line of a log: "WARN".
    LogLevel,
}

impl Cue for MentionCue {}

pub(super) struct Candidate {
    pub tokens: Range<usize>,
    pub form: Form,
    pub misspelt: bool,
}

pub(super) fn is_also_a_word(language: Option<&str>, name: &str) -> bool {
    let kinds = [
        MentionCue::NameWord,
        MentionCue::NameVerb,
        MentionCue::HelperVerb,
        MentionCue::BareName,
    ];
    kinds.iter().any(|kind| CUES.lists(language, name, kind))
        || CUES.lists(None, name, &MentionCue::ProductName)
}
