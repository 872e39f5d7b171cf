//! An atom made ready to enforce: patterns compiled, and its wording read only when it is needed.

use std::sync::{Arc, OnceLock};

use regex::{Regex, RegexBuilder};

use super::Check;
use super::checks::{self, Fault};
use crate::meaning::{Claims, Condition, Subject, find_conditions, is_about_replies};
use crate::text::Document;
use crate::voice::{Atom, Probe};

/// Keeps one user's pattern from taking the server's memory.
const PATTERN_BYTES: usize = 1 << 20;

pub(super) fn compile_pattern(pattern: &str) -> Result<Regex, String> {
    let built = RegexBuilder::new(pattern).size_limit(PATTERN_BYTES).build();
    built.map_err(|error| error.to_string().lines().last().unwrap_or_default().to_owned())
}

pub struct Compiled {
    pub check: Check,
    pattern: Option<Regex>,
}

impl Compiled {
    pub fn new(check: Check) -> Self {
        let pattern = match &check {
            Check::ForbidPattern(pattern) | Check::RequirePattern(pattern) => compile_pattern(pattern).ok(),
            _ => None,
        };
        Self { check, pattern }
    }

    pub(super) fn faults(&self, document: &Document) -> Vec<Fault> {
        checks::run(&self.check, self.pattern.as_ref(), document)
    }

    /// Whether a whole text, whose first line is its subject, breaks this check.
    pub fn is_broken_by(&self, document: &Document) -> bool {
        !self.faults(document).is_empty()
    }
}

pub struct Rule {
    pub atom: Arc<Atom>,
    pub checks: Vec<Compiled>,
    claims: OnceLock<Claims>,
    conditions: OnceLock<Vec<Condition>>,
    is_about_replies: OnceLock<bool>,
}

impl Rule {
    pub fn new(atom: Arc<Atom>) -> Self {
        let checks = atom.checks.iter().cloned().map(Compiled::new).collect();
        Self { atom, checks, claims: OnceLock::new(), conditions: OnceLock::new(), is_about_replies: OnceLock::new() }
    }

    pub fn contradicts(&self, other: &Self) -> bool {
        self.claims().contradict(other.claims(), Subject::Atom)
    }

    /// Whether no text could follow both. Two upper limits can both be met, so they do not count.
    pub fn disagrees_with(&self, other: &Self) -> bool {
        let excluded = |ours: &Compiled| other.checks.iter().any(|theirs| ours.check.excludes(&theirs.check));
        self.contradicts(other) || self.checks.iter().any(excluded)
    }

    /// Whether its words set aside a whole kind of check, without naming what that check asks for.
    pub(super) fn waives(&self, check: &Check) -> bool {
        use Check::*;
        match check {
            EndsWith(_) => self.claims().bans_sign_off(),
            MaxWords(_) | MaxChars(_) | MaxSentences(_) | MaxLines(_) | MaxParagraphs(_) => {
                self.claims().frees_length()
            }
            _ => false,
        }
    }

    fn claims(&self) -> &Claims {
        self.claims.get_or_init(|| {
            let mut claims = Claims::read(&self.atom.text, Subject::Atom);
            // Checks may ban what the wording never names, or names in words that only their own reader knows.
            for check in &self.atom.checks {
                if let Some(concept) = check.kind().as_str().strip_prefix("no_") {
                    claims.ban(concept);
                }
            }
            claims
        })
    }

    pub(super) fn is_about_replies(&self) -> bool {
        !self.atom.checks_given
            && *self.is_about_replies.get_or_init(|| is_about_replies(&Document::new(&self.atom.text)))
    }

    /// Whether the atom's own words confine it to another act or language: "no emoji on Slack", for an email.
    pub(super) fn is_about_something_else(&self, probe: &Probe) -> bool {
        let conditions = self.conditions.get_or_init(|| {
            let stated = find_conditions(&Document::new(&self.atom.text), &[]);
            stated.into_iter().map(|stated| stated.condition).filter(|_| !self.atom.checks_given).collect()
        });
        let (mut acts, mut languages) = (Vec::new(), Vec::new());
        for condition in conditions {
            match condition {
                Condition::Act(act) => acts.push(*act),
                Condition::Language(language) => languages.push(language),
                Condition::Audience(_) => {}
            }
        }
        let other_act = !acts.is_empty() && probe.act.is_some_and(|act| !acts.contains(&act)) && !probe.act_assumed;
        let in_language =
            |wanted: &&crate::voice::Language| probe.language.as_ref().is_some_and(|language| wanted.covers(language));
        other_act || (!languages.is_empty() && !languages.iter().any(in_language))
    }
}
