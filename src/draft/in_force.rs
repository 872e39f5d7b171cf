//! Which of a voice's checks are in force: a more specific or newer atom lifts what it contradicts.

use std::ops::Range;
use std::sync::Arc;

use super::check::Reach;
use super::{Check, Compiled, Rule};
use crate::id::AtomId;
use crate::text::Document;
use crate::voice::{Act, Atom, Direction, Probe, Voice};

/// Hands out each atom's compiled form; the resolver keeps them between calls.
pub trait Rules {
    fn rule(&mut self, atom: &Arc<Atom>) -> Arc<Rule>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lifted {
    /// An atom that outranks it says the opposite, or sets the same limit otherwise.
    By(AtomId),
    /// The check is not meant for this kind of text.
    NotHere,
}

pub(super) struct Entry {
    pub rule: Arc<Rule>,
    layer: usize,
    targeted: bool,
}

/// A resolved voice with its atoms compiled, from the highest layer down.
pub struct Enforcement {
    pub(super) entries: Vec<Entry>,
    probe: Probe,
}

impl Enforcement {
    pub fn new(voice: &Voice, rules: &mut impl Rules) -> Self {
        let mut entries = Vec::new();
        for (layer, shown) in voice.layers.iter().enumerate() {
            for atom in &shown.atoms {
                entries.push(Entry { rule: rules.rule(atom), layer, targeted: voice.is_targeted(atom) });
            }
        }
        Self { entries, probe: voice.probe.clone() }
    }

    /// Each check of each atom, and why it is lifted if it is.
    pub fn statuses(&self) -> impl Iterator<Item = (AtomId, &Check, Option<Lifted>)> {
        self.entries.iter().flat_map(move |entry| {
            entry
                .rule
                .checks
                .iter()
                .map(move |compiled| (entry.rule.atom.id, &compiled.check, self.lifted(entry, &compiled.check)))
        })
    }

    pub(super) fn lifted(&self, entry: &Entry, check: &Check) -> Option<Lifted> {
        if !self.suits(entry, check) {
            return Some(Lifted::NotHere);
        }
        let least_text = check.least_text();
        let required = least_text.as_deref().map(Document::new);
        let rules_out = |theirs: &Compiled| {
            let bans_it = |text| theirs.check.reach() == Reach::Ban && theirs.is_broken_by(text);
            check.is_replaced_by(&theirs.check) || required.as_ref().is_some_and(bans_it)
        };
        let overrides = |other: &&Entry| {
            other.rule.contradicts(&entry.rule) || other.rule.waives(check) || other.rule.checks.iter().any(rules_out)
        };
        self.outranking(entry).find(overrides).map(|other| Lifted::By(other.rule.atom.id))
    }

    /// Where a text has wording that this voice requires, which nothing may then forbid: the dash of "— Noor".
    pub(super) fn required_in(&self, document: &Document) -> Vec<Range<usize>> {
        let checks = self.entries.iter().flat_map(|entry| entry.rule.checks.iter().map(move |own| (entry, &own.check)));
        let mut spans = Vec::new();
        for (entry, check) in checks {
            if let Some(text) = check.required_text().filter(|_| self.lifted(entry, check).is_none()) {
                // The check leaves out the mark of "Thanks!", so as not to insist on it.
                let exclaimed = ["!", " !"].map(|mark| format!("{text}{mark}"));
                let asked = exclaimed.iter().filter(|wording| entry.rule.atom.text.contains(*wording));
                spans.extend(asked.map(String::as_str).chain([text]).flat_map(|wording| document.find(wording)));
            }
        }
        spans
    }

    /// Whether an atom that stands in this voice says the opposite of another voice's check.
    pub(super) fn opposes(&self, rule: &Rule, check: &Check) -> bool {
        let stands = |entry: &Entry| !self.outranking(entry).any(|higher| higher.rule.contradicts(&entry.rule));
        self.entries.iter().filter(|entry| entry.rule.atom.id != rule.atom.id).any(|entry| {
            let clashes = entry
                .rule
                .checks
                .iter()
                .any(|theirs| check.excludes(&theirs.check) && self.lifted(entry, &theirs.check).is_none());
            clashes || (entry.rule.contradicts(rule) && stands(entry))
        })
    }

    fn outranking<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        let age = |entry: &Entry| entry.rule.atom.stated_order;
        let is_above =
            move |other: &&Entry| other.layer < entry.layer || (other.layer == entry.layer && age(other) > age(entry));
        self.entries.iter().filter(is_above).filter(|other| !self.is_beside_the_point(other))
    }

    /// Whether the atom's own words keep it from this text. A register that binds the act or direction has the last word.
    fn is_beside_the_point(&self, entry: &Entry) -> bool {
        let is_outward = self.probe.direction != Direction::AgentToUser;
        entry.rule.is_about_something_else(&self.probe)
            || (is_outward && !entry.targeted && entry.rule.is_about_replies())
    }

    fn suits(&self, entry: &Entry, check: &Check) -> bool {
        let probe = &self.probe;
        let is_record = probe.direction == Direction::AgentToMachine;
        let may_be_commit = probe.act_assumed || probe.act.is_none_or(|act| act == Act::CommitMessage);
        let out_of_place = match check {
            // A general sign-off must not block a commit, nor a general commit format an email.
            _ if check.reach() == Reach::Required => is_record && !entry.targeted,
            Check::ConventionalCommit => !may_be_commit && !entry.targeted,
            Check::FrenchSpacing => probe.language.as_ref().is_some_and(|language| language.primary() != "fr"),
            _ => false,
        };
        !out_of_place && !self.is_beside_the_point(entry)
    }
}
