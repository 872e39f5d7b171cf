//! The words in which rules are stated.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use compact_str::CompactString;
use serde::Deserialize;

use crate::model::{Check, CheckKind};
use crate::readers::clauses::ClauseCue;
use crate::text::lexicon::{self, Loaded};
use crate::text::{Cue, Topic, fold};

pub(super) static CUES: LazyLock<Topic<WordingCue>> = LazyLock::new(|| Topic::load("wording"));

pub(super) static FEATURES: LazyLock<Loaded<BTreeMap<CompactString, Feature>>> =
    LazyLock::new(|| {
        let mut faults = Vec::new();
        let mut value: BTreeMap<CompactString, Feature> =
            lexicon::load("features.toml", &mut faults, Ok).unwrap_or_default();
        value.values_mut().for_each(Feature::mark_layout);
        value
            .iter_mut()
            .for_each(|(name, feature)| feature.describe_patterns(&name.replace('_', " ")));
        Loaded { value, faults }
    });

/// Something that a rule can name, and the checks that follow. `features.toml` describes the fields.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Feature {
    pub banned: Vec<Check>,
    pub required: Vec<Check>,
    pub banned_in_subject: Vec<Check>,
    pub required_in_subject: Vec<Check>,
    pub banned_at_start: Vec<Check>,
    pub banned_at_end: Vec<Check>,
    /// Checks that only warn when it is banned, beside the others.
    pub suspect: Vec<Check>,
    pub only_warns: bool,
    needs: Vec<CompactString>,
    pub place: Option<Place>,
    pub describes: bool,
    pub limit: Option<CheckKind>,
    quoted: Vec<String>,
    substitute: bool,
    pub is_plain: bool,
    is_layout: bool,
    pub is_mood: bool,
    pub is_common: bool,
    /// It is named in `styles.toml`.
    pub is_style: bool,
    covers: Vec<CompactString>,
}

impl Feature {
    fn mark_layout(&mut self) {
        let at_an_end = self
            .banned_at_start
            .iter_mut()
            .chain(&mut self.banned_at_end);
        for check in at_an_end.chain(self.banned.iter_mut().filter(|_| self.is_layout)) {
            if let Check::ForbidPattern(pattern) = check {
                pattern.is_layout = true;
            }
        }
    }

    fn describe_patterns(&mut self, name: &str) {
        for (checks, words) in [
            (&mut self.banned, name.to_owned()),
            (&mut self.suspect, name.to_owned()),
            (
                &mut self.banned_in_subject,
                format!("{name} in the subject"),
            ),
            (&mut self.banned_at_start, format!("{name} at the start")),
            (&mut self.banned_at_end, format!("{name} at the end")),
            (
                &mut self.required_in_subject,
                format!("{name} in the subject"),
            ),
        ] {
            *checks = checks
                .drain(..)
                .map(|check| check.standing_for(&words))
                .collect();
        }
        let asked = |check: Check| match check {
            Check::ForbidPattern(_) => {
                check.standing_for(&format!("other mark in place of the {name}"))
            }
            _ => check.standing_for(name),
        };
        self.required = self.required.drain(..).map(asked).collect();
    }

    /// Whether, named with no stance after a ban, it is more likely asked for than banned too.
    pub(crate) fn can_be_asked_for(&self) -> bool {
        self.substitute || (!self.required.is_empty() && (self.is_style || self.banned.is_empty()))
    }

    /// Whether a sentence that names these features has what this one needs beside it.
    pub(crate) fn is_at_home(&self, mut named: impl Iterator<Item = &'static Self>) -> bool {
        let is_needed = |other: &Self| {
            self.needs
                .iter()
                .filter_map(|name| FEATURES.value.get(name))
                .any(|needed| std::ptr::eq(needed, other))
        };
        self.needs.is_empty() || named.any(is_needed)
    }

    pub(crate) fn is_family(&self) -> bool {
        matches!(self.banned[..], [Check::NoPhrases(_)])
    }

    pub(crate) fn covers(&self, other: &Self) -> bool {
        let mut covered = self
            .covers
            .iter()
            .filter_map(|name| FEATURES.value.get(name));
        let is_same = !self.banned.is_empty() && self.banned == other.banned;
        std::ptr::eq(self, other) || is_same || covered.any(|feature| std::ptr::eq(feature, other))
    }

    /// The feature that quoted wording stands for: "—", "vous".
    pub(crate) fn quoted_as(text: &str) -> Option<&'static Self> {
        let text = fold(text);
        FEATURES
            .value
            .values()
            .find(|feature| feature.quoted.iter().any(|name| fold(name) == text))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Place {
    Start,
    End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Unit {
    Words,
    Sentences,
    Characters,
    Lines,
    Paragraphs,
    /// Any other part, in which no check counts: "per section".
    Parts,
}

/// The keys of `wording.toml`. A phrase may have several.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum WordingCue {
    /// Names an entry of `features.toml`.
    Feature(CompactString),
    Unit(Unit),
    /// A number that `language.toml` lacks, or an article that counts as one: "a single".
    Number(CompactString),
    /// A negation that only a rule has: "❌", "don't like".
    Denial,
    /// Asks for something: "use".
    Want,
    /// Asks for quoted wording anywhere in the text: "include".
    Include,
    /// May introduce banned wording without quotation marks: "say".
    Say,
    /// Surely does: "the word".
    Literal,
    /// A class of wording, which examples may follow: "buzzwords".
    Category,
    /// Wording that rules ban so often that it needs no quotation marks: "synergy".
    Stock,
    /// The same, at the start or the end of a message: "best regards".
    Formula,
    /// Never literal wording: "anything".
    Abstract,
    /// Calls the wording beside it bad, with no word of a ban: "pompous".
    Fault,
    Start,
    End,
    /// The subject line.
    Subject,
    Body,
    AtMost,
    /// A bound that a ban turns into a limit: "more than", "exceed".
    Beyond,
    /// A limit on line length that needs no unit: "wrap at".
    Wrap,
    /// Narrows a rule when an unknown word follows: "in", "for".
    Scope,
    /// A `scope` that more often says what for than where: "as", "to".
    Purpose,
    /// The `scope` that a language takes: "in".
    In,
    /// Some readers and not others: "clients".
    Readers,
    /// A label that says what a rule is about, and narrows nothing: "punctuation".
    Topic,
    /// What is written in a language apart from the prose: "identifiers".
    Technical,
    /// Makes a language that of the agent's replies: "answer", "chat".
    Replies,
    /// Narrows a ban, but not a limit: "short".
    Manner,
    /// A form of verbs, of which quoted wording is then an example: "imperative".
    Mood,
    /// Makes a negation partial: "don't bold everything".
    Universal,
    /// Makes a check a warning, where a `hedge` leaves none: "usually", "if possible".
    Softener,
    /// "is", "look".
    Copula,
    /// A noun for any writing or any reader: "messages", "people".
    Generic,
    /// Changes nothing, and is no part of bare wording: "please", "ever".
    Padding,
    /// Changes nothing: "it", "of".
    Filler,
    /// A key of `clauses.toml`.
    #[serde(untagged)]
    Grammar(ClauseCue),
}

impl WordingCue {
    /// Whether it only says how a word would count as wording, so that the word stays unknown.
    pub(super) fn is_only_wording(&self) -> bool {
        matches!(
            self,
            Self::Stock
                | Self::Formula
                | Self::Abstract
                | Self::Fault
                | Self::Topic
                | Self::Technical
                | Self::Readers
                | Self::Replies
        )
    }
}

impl Cue for WordingCue {
    fn shares(_key: &str) -> bool {
        true
    }
}
