//! Which of a voice's checks are in force: a more specific or newer atom lifts what it contradicts.

use std::ops::Range;
use std::sync::Arc;

use super::rule::{CompiledRules, Rule};
use crate::model::id::AtomId;
use crate::model::{Act, Atom, Check, CheckKind, Direction, Probe};
use crate::readers::checks::Reach;
use crate::rules::voice::Voice;
use crate::text::{Document, Markup};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lifted {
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

/// How much one of several recipients' voices counts, from most to least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    Addressed,
    /// Someone in copy, or a guess at who an unknown address is. It adds checks and lifts none.
    Secondary,
}

/// A resolved voice with its atoms compiled, from the highest layer down.
pub(crate) struct Enforcement {
    pub(super) entries: Vec<Entry>,
    pub(super) probe: Probe,
    pub weight: Weight,
    /// The text is a file, to which checks on a whole message come only by name.
    is_for_file: bool,
    /// Where the text goes, Markdown is shown as formatting.
    pub renders_markdown: bool,
}

/// What is usual for the act. The last check knows better, from the table of senders.
fn renders_markdown(probe: &Probe) -> bool {
    probe.path.is_some()
        || probe
            .act
            .is_some_and(|act| act.markup() == Markup::Markdown && !probe.act_assumed)
}

impl Enforcement {
    /// Whether an atom has checks, and none is meant for this kind of text.
    pub(crate) fn is_for_other_text(&self, atom: AtomId) -> bool {
        let mut entries = self
            .entries
            .iter()
            .filter(|entry| entry.rule.atom.id == atom);
        entries.any(|entry| {
            let checks = entry.rule.checks();
            self.is_meant_for_other_text(entry)
                || (!checks.is_empty() && checks.iter().all(|check| !self.suits(entry, check)))
        })
    }
    pub(crate) fn new(voice: &Voice, rules: &mut CompiledRules) -> Self {
        let mut entries = Vec::new();
        for (layer, shown) in voice.layers.iter().enumerate() {
            for atom in &shown.atoms {
                entries.push(Entry {
                    rule: rules.rule(atom),
                    layer,
                    targeted: voice.is_targeted(atom),
                });
            }
        }
        Self {
            entries,
            probe: voice.probe.clone(),
            weight: Weight::Addressed,
            is_for_file: voice.probe.path.is_some(),
            renders_markdown: renders_markdown(&voice.probe),
        }
    }

    pub(super) fn of_one(rule: Arc<Rule>, probe: Probe, targeted: bool, is_for_file: bool) -> Self {
        Self {
            renders_markdown: renders_markdown(&probe),
            entries: vec![Entry {
                rule,
                layer: 0,
                targeted,
            }],
            probe,
            weight: Weight::Addressed,
            is_for_file,
        }
    }

    pub(super) fn may_lift(&self, other: &Self) -> bool {
        self.weight <= other.weight
    }

    /// The atoms of this voice that no atom of a weightier one contradicts.
    pub(crate) fn atoms_beside<'a>(
        &'a self,
        voices: &'a [Self],
    ) -> impl Iterator<Item = &'a Arc<Atom>> {
        let above = || {
            voices
                .iter()
                .filter(|voice| voice.weight < self.weight)
                .flat_map(|voice| &voice.entries)
        };
        let agrees =
            move |entry: &&Entry| !above().any(|other| other.rule.disagrees_with(&entry.rule));
        self.entries
            .iter()
            .filter(agrees)
            .map(|entry| &entry.rule.atom)
    }

    /// Each check of each atom, and why it is lifted if it is.
    pub(crate) fn statuses(&self) -> impl Iterator<Item = (AtomId, &Check, Option<Lifted>)> {
        self.entries.iter().flat_map(move |entry| {
            entry
                .rule
                .checks()
                .iter()
                .map(move |check| (entry.rule.atom.id, check, self.lifted(entry, check)))
        })
    }

    pub(super) fn lifted(&self, entry: &Entry, check: &Check) -> Option<Lifted> {
        if !self.suits(entry, check) {
            return Some(Lifted::NotHere);
        }
        // A list of types says what the format is, and may have types that the usual list lacks.
        let lists_types = |other: &&Entry| {
            other
                .rule
                .checks()
                .iter()
                .any(|theirs| theirs.kind() == CheckKind::CommitTypes)
        };
        if *check == Check::ConventionalCommit
            && let Some(other) = self.entries.iter().find(lists_types)
        {
            return Some(Lifted::By(other.rule.atom.id));
        }
        let least_text = check.least_text();
        let required = least_text.as_deref().map(Document::new);
        let rules_out = |theirs: &Check| {
            let bans_it = |text| theirs.reach() == Reach::Ban && theirs.is_broken_by(text);
            check.is_replaced_by(theirs) || required.as_ref().is_some_and(bans_it)
        };
        let overrides = |other: &&Entry| {
            other.rule.contradicts(&entry.rule)
                || other.rule.waives(check)
                || other.rule.checks().iter().any(rules_out)
        };
        self.outranking(entry)
            .find(overrides)
            .map(|other| Lifted::By(other.rule.atom.id))
    }

    /// Where a text has wording that this voice requires, which nothing may then forbid: the dash of `— Noor`.
    pub(super) fn required_in(&self, document: &Document) -> Vec<Range<usize>> {
        let checks = self
            .entries
            .iter()
            .flat_map(|entry| entry.rule.checks().iter().map(move |own| (entry, own)));
        let mut spans = Vec::new();
        for (entry, check) in checks {
            if let Some(text) = check
                .required_text()
                .filter(|_| self.lifted(entry, check).is_none())
            {
                // The check leaves out the mark of "Thanks!", so as not to insist on it.
                let exclaimed = ["!", " !"].map(|mark| format!("{text}{mark}"));
                let asked = exclaimed
                    .iter()
                    .filter(|wording| entry.rule.atom.text.contains(*wording));
                spans.extend(
                    asked
                        .map(String::as_str)
                        .chain([text])
                        .flat_map(|wording| document.find(wording)),
                );
            }
        }
        spans
    }

    /// Whether an atom that stands in this voice says the opposite of another voice's check.
    pub(super) fn opposes(&self, rule: &Rule, check: &Check) -> bool {
        let stands = |entry: &Entry| {
            !self
                .outranking(entry)
                .any(|higher| higher.rule.contradicts(&entry.rule))
        };
        self.entries
            .iter()
            .filter(|entry| entry.rule.atom.id != rule.atom.id)
            .any(|entry| {
                let clashes =
                    entry.rule.checks().iter().any(|theirs| {
                        check.excludes(theirs) && self.lifted(entry, theirs).is_none()
                    });
                clashes || (entry.rule.contradicts(rule) && stands(entry))
            })
    }

    fn outranking<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        let age = |entry: &Entry| entry.rule.atom.stated_order;
        let is_above = move |other: &&Entry| {
            other.layer < entry.layer || (other.layer == entry.layer && age(other) > age(entry))
        };
        self.entries
            .iter()
            .filter(is_above)
            .filter(|other| !self.is_meant_for_other_text(other))
    }

    /// Whether the atom's own words keep it from this text. A register that binds the act or direction has the last word.
    fn is_meant_for_other_text(&self, entry: &Entry) -> bool {
        let is_outward = self.probe.direction != Direction::AgentToUser;
        entry.rule.is_about_something_else(&self.probe)
            || (is_outward && !entry.targeted && entry.rule.is_about_replies())
    }

    pub(super) fn suits(&self, entry: &Entry, check: &Check) -> bool {
        let (probe, kind) = (&self.probe, check.kind().about());
        let is_record = probe.direction == Direction::AgentToMachine;
        let may_be_commit =
            probe.act_assumed || probe.act.is_none_or(|act| act == Act::CommitMessage);
        let is_layout = matches!(check, Check::ForbidPattern(pattern) if pattern.is_layout);
        // A general sign-off must not block a commit, nor a general commit format an email.
        let needs_targeting = (kind.reach == Reach::Required && is_record)
            || (kind.is_for_commits && !may_be_commit)
            || (kind.reach == Reach::Subject && probe.act == Some(Act::DocWrite))
            || (self.is_for_file && (is_layout || !kind.suits_any_file));
        let languages = kind.language.zip(probe.language.as_ref());
        let is_moot = self.renders_markdown && *check == Check::NoRawMarkdown;
        let is_elsewhere =
            || entry.rule.is_for_other_acts(check, probe) || self.is_meant_for_other_text(entry);
        (entry.targeted
            || !needs_targeting
            || (!self.is_for_file && probe.act.is_some_and(|act| entry.rule.names(act))))
            && !is_moot
            && !probe
                .language
                .as_ref()
                .is_some_and(|language| entry.rule.bans_grammar_of(check, language))
            && languages.is_none_or(|(own, language)| own == language.primary())
            && !is_elsewhere()
    }
}
