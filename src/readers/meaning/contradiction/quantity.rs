//! Numbers that cannot both be right.

use super::Pair;
use crate::readers::meaning::claim::Claim;
use crate::readers::meaning::term::{Bound, Subject, Term};

/// The least and the most that a claim's numbers allow.
fn range(claim: &Claim) -> Option<(i64, i64)> {
    let numbers: Vec<i64> = claim.terms.iter().filter_map(Term::number).collect();
    match (claim.bound, numbers.as_slice()) {
        (None, &[exact]) => Some((exact, exact)),
        (None, &[least, most]) => Some((least, most)),
        (Some(Bound::AtMost), &[most]) => Some((i64::MIN, most)),
        (Some(Bound::AtLeast), &[least]) => Some((least, i64::MAX)),
        _ => None,
    }
}

impl Pair<'_> {
    /// "50 words at most" against "at least 200 words"; "is 29 years old" against "is 47 years old".
    pub(super) fn numbers_disagree(&self) -> bool {
        let (Some((_, our_most)), Some((their_least, _))) = (range(self.a), range(self.b)) else {
            return false;
        };
        let (ours, theirs) =
            self.select(|term| term.number().is_none() && !term.is_in(&self.relations.manners));
        if let (Some(our_size), Some(their_size)) = (self.size(&ours), self.size(&theirs))
            && our_size != their_size
        {
            // Sizes are rough, so the gap must be wide.
            return our_most.saturating_mul(2 * our_size) < their_least.saturating_mul(their_size);
        }
        if our_most >= their_least
            || !ours.iter().any(|term| theirs.contains(term))
            || !self
                .agree_apart_from(|term| term.number().is_some() || self.is_aside_to_a_count(term))
        {
            return false;
        }
        // An hour may be told on either clock.
        let may_be_one_hour = (13..=24).contains(&their_least) && our_most == their_least - 12;
        let is_labelled = !self.a.label.is_empty() && self.a.label.len() == ours.len();
        let is_counted = is_labelled || ours.iter().any(|term| term.is_in(&self.relations.counted));
        self.subject == Subject::Atom
            || self.a.bound.is_some()
            || self.b.bound.is_some()
            || (is_counted && !may_be_one_hour)
    }

    /// The "short" of "short, 50 words at most", unless the other claim has a manner of its own.
    fn is_aside_to_a_count(&self, term: &Term) -> bool {
        let (ours, theirs) = self.select(|term| term.is_in(&self.relations.manners));
        self.subject == Subject::Atom
            && term.is_in(&self.relations.manners)
            && (ours.is_empty() || theirs.is_empty())
    }

    /// The size in words of the unit of text that these terms name, if they name nothing else.
    fn size(&self, terms: &[&Term]) -> Option<i64> {
        match terms {
            [unit] => self.relations.sizes.get(unit.concept()?).copied(),
            _ => None,
        }
    }
}
