//! How concepts relate, whatever the language: `lexicons/relations.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::term::{Concept, Concepts, Term, Terms, stem};
use crate::text::lexicon::{self, Loaded};

pub(super) static RELATIONS: LazyLock<Loaded<Relations>> = LazyLock::new(|| {
    let mut faults = Vec::new();
    let value = lexicon::load("relations.toml", &mut faults, |file: Relations| {
        Ok(file.expanded())
    })
    .unwrap_or_default();
    Loaded { value, faults }
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Relations {
    /// Values that exclude each other.
    pub scales: Vec<Scale>,
    /// Values that may go together, unless one is said to be the only one or the favourite.
    pub families: Vec<Concepts>,
    /// Attributes with one value at a time, each with the concepts that can be its value besides a name.
    pub attributes: BTreeMap<Concept, Concepts>,
    /// Attributes with one value only in the form "label: value", since the word has other uses: "office".
    pub labels: Concepts,
    /// Places in a text that take one wording: an opening, a sign-off.
    pub single_wording: Concepts,
    /// What may stand beside such a wording without changing it: a name.
    pub signed: Concepts,
    /// Attributes and units with one number at a time: an age, a start hour.
    pub counted: Concepts,
    /// Things a text either has or lacks, so that any use of one contradicts its ban.
    pub features: Concepts,
    /// Things one eats or drinks, so that any taste for one contradicts doing without.
    pub consumed: Concepts,
    /// Things one has or lacks, and can like without having.
    pub owned: Concepts,
    /// What may be told of such a thing by someone who has it: its name, its age.
    pub particulars: Concepts,
    /// Narrows a claim to some of the time or some of the text: a weekday, a channel.
    pub scopes: Concepts,
    /// Says how much or how often, so that a flat denial covers it: "every day", "fluently".
    pub degrees: Concepts,
    /// Frames a claim without telling it from another: "work", "reach".
    pub incidental: Concepts,
    /// Goes without saying in a writing rule: "message", "tone".
    pub unsaid: Concepts,
    /// Places that contain others, yet are too small to hold a town that no lexicon knows.
    pub cities: Concepts,
    /// The rough size of each unit of text, in words.
    pub sizes: BTreeMap<Concept, i64>,
    /// The zones and places at each winter offset from UTC.
    pub offsets: BTreeMap<String, Concepts>,
    /// For each broad concept, the narrower ones: a country's cities, the kinds of list.
    pub contains: BTreeMap<Concept, Concepts>,
    /// For each concept, the sets of others that spell it in any word order: a subject and a full stop.
    compounds: BTreeMap<Concept, Vec<Concepts>>,
    /// The values of scales that say how rather than what: "formal", "short".
    #[serde(skip)]
    pub manners: Concepts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scale {
    pub values: Concepts,
    /// Concepts that merely name the scale, and so tell no two claims apart: "tone" for formal and informal.
    #[serde(default)]
    pub about: Concepts,
    /// If given, the values clash only when said of one of these: a summary is either first or last.
    #[serde(default)]
    pub of: Concepts,
    /// The values clash only when nothing else is said: one can mentor both juniors and seniors.
    #[serde(default)]
    pub alone: bool,
}

/// Adds to a set all that its members contain, at any depth.
fn expand(set: &mut Concepts, contains: &BTreeMap<Concept, Concepts>) {
    let mut pending: Vec<Concept> = set.iter().cloned().collect();
    while let Some(broad) = pending.pop() {
        for narrow in contains.get(&broad).into_iter().flatten() {
            if set.insert(narrow.clone()) {
                pending.push(narrow.clone());
            }
        }
    }
}

impl Relations {
    fn expanded(mut self) -> Self {
        let direct = self.contains.clone();
        let sets = [
            &mut self.features,
            &mut self.consumed,
            &mut self.owned,
            &mut self.scopes,
            &mut self.counted,
        ];
        let tables = self
            .contains
            .values_mut()
            .chain(self.attributes.values_mut())
            .chain(self.offsets.values_mut());
        for set in sets
            .into_iter()
            .chain(tables)
            .chain(&mut self.families)
            .chain([&mut self.particulars])
        {
            expand(set, &direct);
        }
        for scale in &mut self.scales {
            expand(&mut scale.values, &direct);
            expand(&mut scale.of, &direct);
            if scale.alone {
                expand(&mut scale.about, &direct);
            }
        }
        let plain = self
            .scales
            .iter()
            .filter(|scale| !scale.alone && scale.of.is_empty());
        let values = plain.flat_map(|scale| &scale.values);
        let manners =
            values.filter(|value| !self.scopes.contains(*value) && !self.features.contains(*value));
        self.manners = manners.cloned().collect();
        self
    }

    /// Whether `broad` is `narrow`, or holds it.
    pub(crate) fn covers(&self, broad: &Term, narrow: &Term) -> bool {
        match (broad, narrow) {
            _ if broad == narrow => true,
            (Term::Concept(broad), _) => self
                .contains
                .get(broad)
                .is_some_and(|inner| narrow.is_in(inner)),
            (Term::Quote(broad), Term::Quote(narrow)) => narrow
                .strip_prefix(broad.as_str())
                .is_some_and(|rest| rest.starts_with([' ', ','])),
            // A word is the same with or without quotation marks, but only the bare one was stemmed.
            (Term::Quote(quote), Term::Word(word)) | (Term::Word(word), Term::Quote(quote)) => {
                stem(quote) == *word
            }
            _ => false,
        }
    }

    pub(crate) fn overlap(&self, a: &Term, b: &Term) -> bool {
        self.covers(a, b) || self.covers(b, a)
    }

    /// A feature or a wording: something that a rule can ban outright.
    pub(crate) fn is_thing(&self, term: &Term) -> bool {
        term.is_in(&self.features) || term.is_quote()
    }

    pub(crate) fn is_attribute(&self, term: &Term) -> bool {
        term.concept()
            .is_some_and(|concept| self.attributes.contains_key(concept))
    }

    pub(crate) fn are_opposed(&self, a: &Term, b: &Term) -> bool {
        !self.overlap(a, b)
            && self
                .scales
                .iter()
                .any(|scale| a.is_in(&scale.values) && b.is_in(&scale.values))
    }

    /// Puts each compound concept in the place of its parts.
    pub(crate) fn join_compounds(&self, terms: &mut Terms) {
        for (whole, spellings) in &self.compounds {
            for parts in spellings {
                if terms.iter().filter(|term| term.is_in(parts)).count() == parts.len() {
                    terms.retain(|term| !term.is_in(parts));
                    terms.insert(Term::Concept(whole.clone()));
                }
            }
        }
    }
}
