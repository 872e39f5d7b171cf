//! One clause of a claim, as it is being read.

use std::mem::{replace, take};
use super::cue::ClaimCue::*;
use super::piece::Piece;
use super::statement::Claim;
use crate::readers::meaning::relations::{RELATIONS, Relations};
use crate::readers::meaning::term::{Bound, Subject, Term, Terms};
use crate::text::Joint;
use crate::text::lexicon::LanguageData;

/// What joins a clause to the one before it.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
enum Link {
    #[default]
    Stop,
    Comma,
    And,
    Or,
}

#[derive(Default)]
struct Clause {
    claim: Claim,
    link: Link,
    negated: bool,
    half_negated: bool,
    avoided: bool,
    disliked: bool,
    /// Set by "without", or by a concept's opposite.
    lacking: bool,
    hedged: bool,
    /// A verb of its own makes this a new claim, not one more item of a list.
    has_verb: bool,
    opens_with_grammar: bool,
    is_list: bool,
    replacing: bool,
    /// The first side of a comparison, once the second is being read.
    first_side: Option<Terms>,
    first_side_loses: bool,
    /// Stands in when nothing else is named: "would rather write than talk".
    light: Option<Term>,
}

impl Clause {
    fn says_no(&self) -> bool {
        self.negated || self.avoided || self.disliked
    }

    fn is_negative(&self) -> bool {
        self.says_no() || self.lacking
    }

    fn is_bare(&self) -> bool {
        !self.has_verb && !self.is_negative()
    }

    fn end_first_side(&mut self, loses: bool) {
        if self.claim.terms.is_empty() {
            self.claim.terms.extend(self.light.take());
        }
        (self.first_side, self.first_side_loses) = (Some(take(&mut self.claim.terms)), loses);
        (self.claim.preferred, self.replacing, self.light) = (true, false, None);
    }
}

/// What a clause may take over from the one before it.
#[derive(Default)]
struct Before {
    claim: Claim,
    /// Its denial may reach further, as in "no emoji, bold or headings".
    says_no: bool,
    /// It was kept, and only names a thing: "Emoji? Never."
    is_bare: bool,
}
