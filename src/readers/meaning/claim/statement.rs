//! One thing that a sentence asks for or rules out.

use crate::readers::meaning::term::{Bound, Term, Terms};

#[derive(Debug, Clone, Default)]
pub(crate) struct Claim {
    pub terms: Terms,
    /// The terms before the colon of "role: designer".
    pub label: Terms,
    /// The terms that a capital letter marks as proper names.
    pub names: Terms,
    /// What the terms are preferred to.
    pub over: Terms,
    /// What follows "if" or "unless".
    pub condition: Terms,
    pub denied: bool,
    pub only: bool,
    /// A taste rather than a habit.
    pub felt: bool,
    pub preferred: bool,
    /// Gives leave rather than an order.
    pub permits: bool,
    /// Holds some of the time, so that only a flat denial contradicts it.
    pub occasional: bool,
    pub bound: Option<Bound>,
    pub language: &'static str,
}

impl Claim {
    pub(crate) fn select(&self, keep: impl Fn(&Term) -> bool) -> Vec<&Term> {
        self.terms.iter().filter(|term| keep(term)).collect()
    }

    pub(crate) fn is_only_about(&self, concepts: &[&str]) -> bool {
        let is_listed = |term: &Term| {
            term.concept()
                .is_some_and(|concept| concepts.contains(&concept.as_str()))
        };
        !self.terms.is_empty() && self.terms.iter().all(is_listed)
    }
}
