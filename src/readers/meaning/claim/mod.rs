//! Reduces an atom or a trait to claims: sets of concepts, affirmed or denied, in no particular language.

mod cue;
mod draft;
mod piece;
mod reader;
mod statement;
mod words;

use std::collections::BTreeSet;

use super::relations::RELATIONS;
use super::term::{Subject, Term, Terms};
use crate::text::Document;

pub(crate) use cue::{CUES, ClaimCue};
pub(crate) use statement::Claim;

/// Everything that one atom or trait claims.
#[derive(Debug, Clone, Default)]
pub(crate) struct Claims(pub(super) Vec<Claim>);

impl Claims {
    pub(crate) fn read(text: &str, subject: Subject) -> Self {
        // Otherwise "America/New_York" and "DD/MM/YYYY" would be opaque identifiers.
        let text = text.replace('_', " ").replace('/', " / ");
        let document = Document::new(&text);
        let Some(reading) = cue::read(&document) else {
            return Self::default();
        };
        Self(reader::read(
            &piece::pieces(&document, &reading),
            subject,
            reading.language_data,
        ))
    }

    /// Adds a ban that an atom's checks state and its wording may not.
    pub(crate) fn ban(&mut self, concept: &str) {
        let terms = Terms::from([Term::Concept(concept.into())]);
        self.0.push(Claim {
            terms,
            denied: true,
            ..Claim::default()
        });
    }

    /// "no sign-off", whatever its wording would be.
    pub(crate) fn bans_sign_off(&self) -> bool {
        let bans = |claim: &Claim| {
            claim.is_only_about(&["sign_off", "name"]) && !claim.is_only_about(&["name"])
        };
        self.0.iter().any(|claim| claim.denied && bans(claim))
    }

    /// "no length limit", "long messages are fine".
    pub(crate) fn frees_length(&self) -> bool {
        self.0.iter().any(|claim| match claim.denied {
            true => claim.is_only_about(&["length", "word", "character"]),
            false => claim.permits && claim.is_only_about(&["length", "long"]),
        })
    }

    fn names_a_job(&self) -> bool {
        self.terms().iter().any(|term| {
            RELATIONS
                .value
                .covers(&Term::Concept("profession".into()), term)
        })
    }

    /// How many ideas two texts share: a measure of being about the same thing.
    pub(crate) fn shared_terms(&self, other: &Self) -> usize {
        self.terms().intersection(&other.terms()).count()
            + usize::from(self.names_a_job() && other.names_a_job())
    }

    fn terms(&self) -> BTreeSet<&Term> {
        self.0
            .iter()
            .flat_map(|claim| claim.terms.iter().chain(&claim.over))
            .collect()
    }
}
