//! One clause of a claim, as it is being read.

use super::statement::Claim;
use crate::readers::meaning::term::{Term, Terms};
use std::mem::take;

/// What joins a clause to the one before it.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Link {
    #[default]
    Stop,
    Comma,
    And,
    Or,
}

#[derive(Default)]
pub(super) struct Clause {
    pub claim: Claim,
    pub link: Link,
    pub negated: bool,
    pub half_negated: bool,
    pub avoided: bool,
    pub disliked: bool,
    /// Set by "without", or by a concept's opposite.
    pub lacking: bool,
    pub hedged: bool,
    /// A verb of its own makes this a new claim, not one more item of a list.
    pub has_verb: bool,
    pub opens_with_grammar: bool,
    pub is_list: bool,
    pub replacing: bool,
    /// The first side of a comparison, once the second is being read.
    pub first_side: Option<Terms>,
    pub first_side_loses: bool,
    /// Stands in when nothing else is named: "would rather write than talk".
    pub light: Option<Term>,
}

impl Clause {
    pub(super) fn says_no(&self) -> bool {
        self.negated || self.avoided || self.disliked
    }

    pub(super) fn is_negative(&self) -> bool {
        self.says_no() || self.lacking
    }

    pub(super) fn is_bare(&self) -> bool {
        !self.has_verb && !self.is_negative()
    }

    pub(super) fn end_first_side(&mut self, loses: bool) {
        if self.claim.terms.is_empty() {
            self.claim.terms.extend(self.light.take());
        }
        (self.first_side, self.first_side_loses) = (Some(take(&mut self.claim.terms)), loses);
        (self.claim.preferred, self.replacing, self.light) = (true, false, None);
    }
}

/// What a clause may take over from the one before it.
#[derive(Default)]
pub(super) struct Before {
    pub claim: Claim,
    /// Its denial may reach further, as in "no emoji, bold or headings".
    pub says_no: bool,
    /// It was kept, and only names a thing: "Emoji? Never."
    pub is_bare: bool,
}
