//! The words in which rules are stated.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use compact_str::CompactString;
use serde::Deserialize;

use crate::model::{Check, CheckKind};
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
    pub place: Option<Place>,
    pub describes: bool,
    pub limit: Option<CheckKind>,
    quoted: Vec<String>,
    pub substitute: bool,
    pub is_plain: bool,
    is_layout: bool,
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

    pub(crate) fn covers(&self, other: &Self) -> bool {
        let mut covered = self
            .covers
            .iter()
            .filter_map(|name| FEATURES.value.get(name));
        std::ptr::eq(self, other) || covered.any(|feature| std::ptr::eq(feature, other))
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
    /// Bans, however often it is repeated: "no", "never", "pas".
    Negation,
    /// A negation unless `restriction` follows: "ne".
    HalfNegation,
    Restriction,
    /// A negation that makes the thing before it a subject, not an object: "emoji don't help".
    Auxiliary,
    /// Bans, unless it is itself negated: "avoid", "without", "forbidden".
    Avoid,
    /// Asks for something: "use".
    Want,
    /// Asks for something, and when negated merely waives it: "needed".
    Needed,
    /// Asks for quoted wording anywhere in the text: "include".
    Include,
    /// Says that something is fine: "welcome".
    Allow,
    /// Marks what to write in place of the thing banned: "instead".
    Instead,
    /// Comes between what is wanted and what is banned: "instead of".
    Over,
    /// Opens a preference whose sides `prefer_to` separates.
    Prefer,
    PreferTo,
    /// Bans what follows, up to `replace_with`.
    Replace,
    ReplaceWith,
    /// Comes between what is banned and what is wanted: "→".
    Becomes,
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
    /// Introduces examples: "such as".
    Like,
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
    /// Narrows a ban, but not a limit: "short".
    Manner,
    /// A form of verbs, of which quoted wording is then an example: "imperative".
    Mood,
    /// Makes a negation partial: "don't bold everything".
    Universal,
    /// Leaves its phrase unchecked: "usually", "too many".
    Hedge,
    /// Leaves its sentence and the following ones unchecked: "if".
    Condition,
    /// Leaves the whole atom unchecked: "unless".
    Exception,
    /// Starts an explanation, which is not read: "because".
    Reason,
    Contrast,
    Conjunction,
    Alternative,
    /// Reaches past commas to its object: "vermeide es".
    Governs,
    /// "is", "look".
    Copula,
    /// A noun for any writing or any reader: "messages", "people".
    Generic,
    /// Changes nothing, and is no part of bare wording: "please", "ever".
    Padding,
    /// Changes nothing: "it", "of".
    Filler,
}

impl Cue for WordingCue {}
