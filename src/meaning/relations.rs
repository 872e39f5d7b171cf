//! How concepts relate, whatever the language: `lexicons/relations.toml`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use compact_str::CompactString;
use serde::Deserialize;

use crate::text::lexicon::{self, Loaded};

pub(super) type Concept = CompactString;

pub(super) static RELATIONS: LazyLock<Loaded<Relations>> = LazyLock::new(|| {
    let mut faults = Vec::new();
    let value = lexicon::load("relations.toml", &mut faults, Ok).unwrap_or_default();
    Loaded { value, faults }
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Relations {
    /// Values that exclude each other.
    pub scales: Vec<Scale>,
    /// Values that may go together, unless one is said to be the only one.
    pub families: Vec<BTreeSet<Concept>>,
    /// Attributes with one value at a time, whatever that value is: a role, a sign-off.
    pub single_valued: BTreeSet<Concept>,
    /// Places in a text that take one wording: an opening, a sign-off.
    pub single_wording: BTreeSet<Concept>,
    /// Attributes whose value is a place, which may lie within another.
    pub located: BTreeSet<Concept>,
    /// Attributes and units with one number at a time: an age, a start hour.
    pub counted: BTreeSet<Concept>,
    /// Things a text either has or lacks, so that any use of one contradicts its ban.
    pub features: BTreeSet<Concept>,
    /// Narrows a claim to some of the time or some of the text: a weekday, a channel.
    pub scopes: BTreeSet<Concept>,
    /// Says how much or how often, so that a flat denial covers it: "every day", "a few".
    pub degrees: BTreeSet<Concept>,
    /// For each broad concept, the narrower ones: a country's cities, the kinds of list.
    pub contains: BTreeMap<Concept, BTreeSet<Concept>>,
    /// For each concept, the sets of others that spell it in any word order: a subject and a full stop.
    pub compounds: BTreeMap<Concept, Vec<BTreeSet<Concept>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scale {
    pub values: BTreeSet<Concept>,
    /// Concepts that merely name the scale, and so tell no two claims apart: "tone" for formal and informal.
    #[serde(default)]
    pub about: BTreeSet<Concept>,
    /// The values clash only when nothing else is said: one can mentor both juniors and seniors.
    #[serde(default)]
    pub alone: bool,
}

impl Relations {
    /// Whether `broad` is `narrow`, or holds it at any depth.
    pub fn covers(&self, broad: &str, narrow: &str) -> bool {
        self.covers_within(broad, narrow, 4)
    }

    fn covers_within(&self, broad: &str, narrow: &str, depth: usize) -> bool {
        let inner = || self.contains.get(broad).into_iter().flatten();
        broad == narrow || (depth > 0 && inner().any(|inner| self.covers_within(inner, narrow, depth - 1)))
    }

    pub fn overlap(&self, a: &str, b: &str) -> bool {
        self.covers(a, b) || self.covers(b, a)
    }
}
