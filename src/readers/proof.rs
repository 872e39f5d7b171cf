//! The checks of an atom, and what its examples prove about them.

use crate::model::{Atom, Check, Evidence, Level};
use crate::readers::wording::{ReadCheck, read_checks};
use crate::text::{Document, keywords};

keywords! {
    pub(crate) enum Proof {
        /// `breaks` is flagged, and `keeps` is not.
        Proved = "proved",
        /// Nothing flags `breaks`.
        Missed = "missed",
        /// A check flagged `keeps`, and is not enforced.
        Rejected = "rejected",
    }
}

/// The checks that were given, or else those that the wording asks for.
pub(crate) fn stated_checks(atom: &Atom) -> Vec<Check> {
    atom.given_checks
        .clone()
        .unwrap_or_else(|| read_checks(&atom.text))
}

/// The checks that are enforced.
pub(crate) fn checks_of(atom: &Atom) -> Vec<Check> {
    enforced(stated_checks(atom), atom)
}

/// The level of a check when its atom sets none. It only warns where the wording bends.
pub(crate) fn usual_level(check: &Check, wording: &[ReadCheck]) -> Level {
    let bends = |read: &ReadCheck| read.check == *check && !read.is_firm;
    if wording.iter().any(bends) {
        Level::Warning
    } else {
        check.level()
    }
}

/// These checks, less any that flags what the atom gives as obeying it.
pub(crate) fn enforced(mut checks: Vec<Check>, atom: &Atom) -> Vec<Check> {
    let keeps = atom
        .evidence
        .values()
        .filter_map(|evidence| evidence.keeps.as_deref());
    let documents: Vec<_> = keeps.map(Document::new).collect();
    checks.retain(|check| !documents.iter().any(|keeps| check.is_broken_by(keeps)));
    checks
}

/// Tries checks on a rule's examples. Also gives those that flagged `keeps`.
pub(crate) fn prove(checks: Vec<Check>, evidence: &Evidence) -> (Option<Proof>, Vec<Check>) {
    let flags = |check: &Check, text: &Option<String>| {
        text.as_ref()
            .is_some_and(|text| check.is_broken_by(&Document::new(text)))
    };
    let (rejected, kept): (Vec<_>, Vec<_>) = checks
        .into_iter()
        .partition(|check| flags(check, &evidence.keeps));
    let proof = if !rejected.is_empty() {
        Some(Proof::Rejected)
    } else if kept.iter().any(|check| flags(check, &evidence.breaks)) {
        Some(Proof::Proved)
    } else {
        evidence.breaks.as_ref().map(|_| Proof::Missed)
    };
    (proof, rejected)
}
