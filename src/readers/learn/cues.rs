//! What the words of `learn.toml` signal.

use std::sync::LazyLock;

use compact_str::CompactString;
use serde::Deserialize;

use crate::model::Facet;
use crate::text::{Cue, Token, Topic, fold};

pub(super) static CUES: LazyLock<Topic<LearnCue>> = LazyLock::new(|| Topic::load("learn"));

/// No phrase that opens a line is longer.
const OPENING_TOKENS: usize = 12;

/// The keys of `learn.toml`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum LearnCue {
    /// The whole header of a column in a table of contacts.
    Column(Column),
    /// In a column of statuses, marks a row that is no colleague: "bot".
    Inactive,
    /// Follows a name after a comma, and is no first name: "Jr".
    NameSuffix,

    /// Closes a message: "best regards".
    SignOff,
    /// Opens the line above a quoted message: "On".
    Dated,
    /// The verb of that line: "wrote".
    Wrote,
    /// Nothing from this line on is the writer's: "original message", "sent from my".
    Footer,
    /// The label of a quoted message's first header: "From".
    Sender,
    /// Opens, before a colon, the subject of a mail that a program wrote: "automatic reply".
    Automatic,
    /// The name of a label or a folder whose mail does not count as sent: "drafts".
    Unsent,

    /// Names a set of words that differ in style alone.
    Synonyms(CompactString),
    /// A word that a sentence can lose without changing its meaning: "basically".
    Filler,
    /// A ready-made phrase: "I hope this helps".
    Stock,

    /// Shows that a rule is about prose, and about which side of it.
    Prose(Facet),
    /// Shows that a rule or a heading is about code or tools.
    Code,
    /// Shows that it is about the work, and not about its words: "workflow", "approval".
    Process,
    /// As a rule's verb, asks for words: "explain".
    Speech,
    /// Makes a language that of the agent's replies: "answer".
    Talk,
    /// Beside an act in a heading, says that the rules below are not all for that act: "style".
    AnyText,
    /// As a rule's verb, asks for a deed and not for words: "run".
    Action,
    /// Makes a sentence a rule: "use", "should".
    Order,
    /// May stand before a rule's verb: "always".
    Adverb,
    /// Opens a ban: "avoid". The negations of `clauses.toml` do too.
    #[serde(alias = "avoid", alias = "half_negation")]
    Negation,
    /// In a heading, says that all below is about writing.
    Writing,
    /// In a heading, says that all below is about the agent's replies to its user.
    Replies,
    /// In a heading, says that all below is to be avoided.
    Forbids,
    /// In such a heading, says that the items are the very words to avoid.
    Wording,
    /// Heads the column of a table that holds what not to write: "instead of".
    Replaced,
    /// Heads the column that holds what to write in its place: "alternative".
    Replacement,
    /// Opens a sentence that is about the guide itself: "these rules".
    AboutGuide,
    /// Opens a line that is a sample and no rule: "Bad:", "✅".
    SampleMark,
    /// Makes an order a comparison, which a heading that forbids cannot turn round: "instead of".
    Comparison,
    /// In a heading, says that all below is a sample and no rule.
    Examples,
    /// Introduces a condition that can leave a rule without harming it: "in", "when".
    Where,
    /// The `Where` that a language takes: "in", "en".
    In,
    /// In a heading, introduces a situation: "when", "during".
    Occasion,
    /// In a heading that names an act, introduces its readers: "emails to clients".
    Readers,
    /// Readers who make a situation of a heading that names no act: "with clients".
    People,
    /// A kind of writing that is no act, and so a situation: "blog posts".
    Genre,
    /// A phrase in which those words mean something else: "dos and don'ts".
    Idiom,
}

impl Cue for LearnCue {
    fn shares(key: &str) -> bool {
        matches!(key, "negation" | "half_negation")
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Column {
    /// A whole name, or the half of it that has no column of its own: "Nom" beside "Prénom".
    Name,
    Given,
    Middle,
    Family,
    Nickname,
    Email,
    Handle,
    Status,
}

/// Whether any language gives one word this cue.
pub(super) fn lists(word: &str, cue: &LearnCue) -> bool {
    CUES.lists(
        None,
        &fold(word.trim_matches(|c: char| !c.is_alphanumeric())),
        cue,
    )
}

/// The length in tokens of the phrase with this cue that `tokens` begin with, in any language.
pub(super) fn opening(tokens: &[Token], cue: &LearnCue) -> Option<usize> {
    let readings = CUES.read_in_each(&tokens[..tokens.len().min(OPENING_TOKENS)]);
    let firsts = readings.filter_map(|reading| reading.items.into_iter().next());
    firsts
        .filter(|item| item.cues.contains(cue))
        .map(|item| item.tokens.end)
        .max()
}
