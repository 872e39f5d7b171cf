//! Runs the checks in force over the parts of a message.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use super::finding::{Finding, Position};
use super::in_force::Enforcement;
use crate::model::id::AtomId;
use crate::model::{Atom, Check, CheckKind, Role};
use crate::readers::checks::{Reach, Violation};
use crate::text::Document;

/// A text to check, with what decides which checks it gets.
pub(crate) struct Reviewed<'a> {
    pub role: Role,

    pub document: &'a Document<'a>,
    /// Whether a violation at this span is the writer's to answer for.
    pub counts: &'a dyn Fn(&Check, &Range<usize>) -> bool,
}

impl<'a> Reviewed<'a> {
    pub(crate) fn whole(role: Role, document: &'a Document<'a>) -> Self {
        Self {
            role,

            document,
            counts: &|_, _| true,
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Review {
    pub findings: Vec<Finding>,
    /// Atoms with no check: never reported as passed.
    pub unchecked: Vec<Arc<Atom>>,
    /// Atoms with a check that was run.
    pub checked: BTreeSet<AtomId>,
    /// Every atom that was broken, even where another's finding stands for it.
    pub broken: BTreeSet<AtomId>,
}

impl Review {
    /// Adds the review of another message of the same call.
    pub(crate) fn absorb(&mut self, other: Self) {
        self.findings.extend(other.findings);
        self.checked.extend(other.checked);
        self.broken.extend(other.broken);
    }
}

/// Every voice must pass, except for checks on which the voices contradict each other.
pub(crate) fn review(voices: &[Enforcement], parts: &[Reviewed]) -> Review {
    let mut review = Review::default();
    // Many rules ask for the same check, which then runs once and reports each mistake once.
    let mut results: HashMap<_, Vec<(usize, Violation)>> = HashMap::new();
    let mut reported: HashMap<(CheckKind, usize, Range<usize>), usize> = HashMap::new();
    let mut unchecked = BTreeSet::new();
    for (index, voice) in voices.iter().enumerate() {
        for entry in &voice.entries {
            let (rule, id) = (&entry.rule, entry.rule.atom.id);
            if rule.checks().is_empty() && unchecked.insert(id) {
                review.unchecked.push(rule.atom.clone());
            }
            for stated in rule
                .checks()
                .iter()
                .filter(|check| voice.suits(entry, check))
            {
                let check = &*rule.as_meant_for(stated, voice.probe.act);
                if !parts.iter().any(|part| applies(check.reach(), part.role)) {
                    continue;
                }
                let key = (
                    check.kind(),
                    check
                        .value()
                        .map(|value| value + &check.fix().unwrap_or_default()),
                );
                let found = results
                    .entry(key)
                    .or_insert_with(|| violations(check, parts, voices));
                // Whether a check is lifted costs more to find out than running it, so it comes second.
                let stands = || {
                    let others = voices
                        .iter()
                        .enumerate()
                        .filter(|(other, _)| *other != index);
                    let mut others = others.filter(|(_, other)| other.may_lift(voice));
                    voice.lifted(entry, stated).is_none()
                        && !others.any(|(_, other)| other.opposes(rule, stated))
                };
                if !found.is_empty() && !stands() {
                    continue;
                }
                review.checked.insert(id);
                for (number, violation) in found.iter() {
                    review.broken.insert(id);
                    let level = rule.level_of(stated);
                    let key = (check.kind(), *number, violation.span.clone());
                    let earlier = reported
                        .get(&key)
                        .filter(|_| check.kind().about().is_local)
                        .copied();
                    let is_repeat = |at: &usize| review.findings[*at].atom.id == id;
                    if earlier.is_some_and(|at| review.findings[at].level <= level)
                        || reported
                            .get(&key)
                            .is_some_and(|at| is_repeat(at) && review.findings[*at].check == *check)
                    {
                        continue;
                    }
                    let part = &parts[*number];
                    let finding = Finding {
                        atom: rule.atom.clone(),
                        check: check.clone(),
                        level,
                        violation: violation.clone(),
                        part: *number,
                        place: Position::of(part.document.text, &violation.span),
                        in_title: part.role == Role::Title,
                    };
                    match earlier {
                        Some(at) => review.findings[at] = finding,
                        None => {
                            reported.insert(key, review.findings.len());
                            review.findings.push(finding);
                        }
                    }
                }
            }
        }
    }
    review
        .findings
        .sort_by_key(|finding| (!finding.in_title, finding.place.line, finding.place.column));
    review
}

/// Each violation with the number of its part.
fn violations(
    check: &Check,
    parts: &[Reviewed],
    voices: &[Enforcement],
) -> Vec<(usize, Violation)> {
    let mut all = Vec::new();
    for (number, part) in parts
        .iter()
        .enumerate()
        .filter(|(_, part)| applies(check.reach(), part.role))
    {
        let mut found = check.violations(part.document);
        found.retain(|violation| (part.counts)(check, &violation.span));
        if !found.is_empty() && check.kind().about().is_local {
            let required: Vec<_> = voices
                .iter()
                .flat_map(|voice| voice.required_in(part.document))
                .collect();
            found.retain(|violation| {
                !required
                    .iter()
                    .any(|span| span.contains(&violation.span.start))
            });
        }
        all.extend(found.into_iter().map(|violation| (number, violation)));
    }
    all
}

fn applies(reach: Reach, role: Role) -> bool {
    match role {
        Role::Message => true,
        Role::Title => matches!(reach, Reach::Ban | Reach::Subject),
        Role::Body => reach != Reach::Subject,
        Role::Fragment => reach == Reach::Ban,
    }
}
