//! Reads checks from an atom's own words.
//!
//! A wrong refusal costs far more than a miss, so a statement gives checks only when the lexicon accounts for
//! every word of it: "no emoji" does, "no emoji in headings" and "not too many emoji" do not.

mod interpret;
mod parse;
mod statement;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use compact_str::CompactString;
use serde::Deserialize;

use super::{Check, CheckKind};
use crate::text::lexicon::{self, Loaded};
use crate::text::{Cue, Document, Topic};

static CUES: LazyLock<Topic<WordingCue>> = LazyLock::new(|| Topic::load("wording"));

static FEATURES: LazyLock<Loaded<BTreeMap<CompactString, Feature>>> = LazyLock::new(|| {
    let mut faults = Vec::new();
    let value = lexicon::load("features.toml", &mut faults, Ok).unwrap_or_default();
    Loaded { value, faults }
});

/// The keys of `wording.toml`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WordingCue {
    /// Names an entry of `features.toml`.
    Feature(CompactString),
    Unit(Unit),
    /// Bans what follows: "no", "avoid", "pas de".
    Ban,
    /// Bans what came before: "are off limits", "vermeiden".
    BanAfter,
    /// Asks for what follows, which ends a list of bans: "use", "always".
    Want,
    /// Asks for quoted wording anywhere in the text: "include".
    Include,
    /// Says that something is fine, so that nothing is checked: "are welcome".
    Allow,
    /// Comes between what is wanted and what is banned: "instead of".
    Over,
    /// Opens a preference whose sides `prefer_to` separates.
    Prefer,
    PreferTo,
    /// Bans what follows, up to `replace_with`.
    Replace,
    ReplaceWith,
    /// May introduce banned wording without quotation marks: "say".
    Say,
    /// Surely does: "the word".
    Literal,
    /// Never literal wording: "anything", "jargon".
    Abstract,
    /// Introduces examples, which makes the words before it harmless: "such as".
    Like,
    Start,
    End,
    /// The subject line.
    Subject,
    AtMost,
    /// A bound that a ban turns into a limit: "more than", "exceed".
    Beyond,
    /// A limit on line length that needs no unit: "wrap at".
    Wrap,
    /// Narrows a rule when an unknown word follows: "in", "for".
    Scope,
    /// Makes the whole atom too unsure to check: "unless", "too many".
    Exception,
    /// Starts an explanation, which is not read: "because".
    Reason,
    /// Starts a new statement: "but".
    Contrast,
    Conjunction,
    /// Changes nothing: "please", "ever", "messages".
    Filler,
}

impl Cue for WordingCue {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Unit {
    Words,
    Sentences,
    Characters,
    Lines,
    Paragraphs,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Place {
    Start,
    End,
}

/// Something that a rule can name, and the checks that follow from banning it or asking for it.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Feature {
    banned: Vec<Check>,
    required: Vec<Check>,
    banned_in_subject: Vec<Check>,
    required_in_subject: Vec<Check>,
    /// Where it stands anyway, so that naming that place narrows nothing.
    place: Option<Place>,
    /// The check that counts it.
    limit: Option<CheckKind>,
}

pub fn read_checks(text: &str) -> Vec<Check> {
    let document = Document::new(text);
    let mut checks = Vec::new();
    for check in parse::statements(&document).iter().flat_map(interpret::checks) {
        if !checks.contains(&check) {
            checks.push(check);
        }
    }
    checks
}

pub(super) fn faults() -> Vec<String> {
    [&CUES.faults[..], &FEATURES.faults].concat()
}
