//! Runs the checks in force over the parts of a message.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::check::Reach;
use super::checks::Fault;
use super::{Check, Compiled, Enforcement, Part, Role, Rule};
use crate::id::AtomId;
use crate::text::{Document, shorten};

/// More findings for one check tell the reader nothing new.
const FINDINGS_PER_CHECK: usize = 50;
const EXCERPT_MARGIN: usize = 24;
const EXCERPT_CHARS: usize = 120;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub atom: AtomId,
    /// The atom's text.
    pub rule: String,
    /// What is wrong, in words.
    pub problem: String,
    pub line: usize,
    pub column: usize,
    /// Characters from `column`; 0 where something is missing.
    pub length: usize,
    pub excerpt: String,
    #[serde(skip)]
    pub in_title: bool,
    #[serde(skip)]
    pub span: Range<usize>,
}

#[derive(Debug, Default)]
pub struct Review {
    pub findings: Vec<Finding>,
    /// Atoms with no check: never reported as passed.
    pub unchecked: Vec<AtomId>,
}

/// Every voice must pass, except for checks on which the voices contradict each other.
pub fn review(voices: &[Enforcement], parts: &[(&Part, &Document)]) -> Review {
    let mut review = Review::default();
    let mut enforced: Vec<(AtomId, &Check)> = Vec::new();
    for (index, voice) in voices.iter().enumerate() {
        for entry in &voice.entries {
            let rule = &entry.rule;
            if rule.checks.is_empty() && (index == 0 || !review.unchecked.contains(&rule.atom.id)) {
                review.unchecked.push(rule.atom.id);
            }
            for compiled in &rule.checks {
                let check = &compiled.check;
                let parts = parts.iter().filter(|(part, _)| applies(check.reach(), part.role));
                let faults: Vec<_> = parts
                    .map(|part| (part, faults(compiled, part.1, voices)))
                    .filter(|(_, faults)| !faults.is_empty())
                    .collect();
                // Whether a check is lifted costs more to find out than running it, so it comes second.
                let stands = || {
                    let mut others = voices.iter().enumerate().filter(|(other, _)| *other != index);
                    voice.lifted(entry, check).is_none() && !others.any(|(_, other)| other.opposes(rule, check))
                };
                if faults.is_empty() || enforced.contains(&(rule.atom.id, check)) || !stands() {
                    continue;
                }
                enforced.push((rule.atom.id, check));
                for ((part, _), faults) in faults {
                    let faults = faults.into_iter().take(FINDINGS_PER_CHECK);
                    review.findings.extend(faults.map(|fault| finding(rule, part, fault)));
                }
            }
        }
    }
    review.findings.sort_by_key(|finding| (!finding.in_title, finding.line, finding.column));
    review
}

fn faults(compiled: &Compiled, document: &Document, voices: &[Enforcement]) -> Vec<Fault> {
    let mut faults = compiled.faults(document);
    if !faults.is_empty() && compiled.check.is_local() {
        let required: Vec<_> = voices.iter().flat_map(|voice| voice.required_in(document)).collect();
        faults.retain(|fault| !required.iter().any(|span| span.contains(&fault.span.start)));
    }
    faults
}

fn applies(reach: Reach, role: Role) -> bool {
    match role {
        Role::Message => true,
        Role::Title => matches!(reach, Reach::Ban | Reach::Subject),
        Role::Body => reach != Reach::Subject,
        Role::Fragment => reach == Reach::Ban,
    }
}

fn finding(rule: &Rule, part: &Part, fault: Fault) -> Finding {
    let (before, rest) = part.text.split_at(fault.span.start);
    let line_before = before.rsplit('\n').next().unwrap_or_default();
    let line_after = rest.split('\n').next().unwrap_or_default();
    let length = part.text[fault.span.clone()].chars().count();
    let lead = line_before.char_indices().rev().nth(EXCERPT_MARGIN - 1).map_or(0, |(at, _)| at);
    let tail: String = line_after.chars().take(length.min(EXCERPT_CHARS) + EXCERPT_MARGIN).collect();
    Finding {
        atom: rule.atom.id,
        rule: rule.atom.text.clone(),
        problem: fault.problem,
        line: before.bytes().filter(|byte| *byte == b'\n').count() + 1,
        column: line_before.chars().count() + 1,
        length,
        excerpt: shorten(&format!("{}{tail}", &line_before[lead..]), EXCERPT_CHARS),
        in_title: part.role == Role::Title,
        span: fault.span,
    }
}
