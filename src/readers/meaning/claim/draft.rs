//! A claim as its clauses state it, before its terms are reduced to what can be compared.

use super::cue::ClaimCue::*;
use super::piece::Piece;
use super::statement::Claim;
use super::words::bounds_a_number;
use crate::readers::clauses::{AsideKind, Clause, ClauseCue, Link, Source, Stance};
use crate::readers::meaning::relations::Relations;
use crate::readers::meaning::term::{Bound, Term, Terms};

pub(super) struct Draft {
    pub claim: Claim,
    pub link: Link,
    pub stance: Option<Stance>,
    /// Its stance is that of the clause before.
    pub is_listed: bool,
    pub is_hedged: bool,
    /// A verb of its own makes this a new claim, not one more item of a list.
    pub has_verb: bool,
    pub opens_with_grammar: bool,
    /// It says what to replace, and is void unless the next says what with.
    pub replaces: bool,
    /// What it lacks is named after "without".
    pub is_lacking: bool,
    /// Stands in when nothing else is named: "doesn't drink".
    pub light: Option<Term>,
}

impl Draft {
    pub(super) fn of(clause: &Clause, all: &[Piece<'_>], relations: &Relations) -> Self {
        let pieces = || clause.words.iter().map(|at| &all[*at]);
        let has = |cue: ClauseCue| pieces().any(|piece| piece.has(cue));
        let mut opening = pieces().take_while(|piece| piece.terms.is_empty());
        let mut draft = Self {
            claim: Claim {
                only: clause.is_restricted,
                permits: has(ClauseCue::Allow),
                felt: has(ClauseCue::Allow),
                preferred: has(ClauseCue::Prefer),
                ..Claim::default()
            },
            link: clause.link,
            stance: clause.stance,
            is_listed: clause.is_listed(),
            is_hedged: clause.is_hedged,
            has_verb: opening.clone().any(Piece::is_verb)
                || pieces().any(|piece| piece.is_verb() && !piece.is(Light)),
            opens_with_grammar: opening.any(|piece| piece.is_grammar),
            replaces: has(ClauseCue::Replace),
            is_lacking: false,
            light: None,
        };
        pieces().for_each(|piece| draft.note(piece, relations));
        // "doesn't hate it" is no liking, and "no useless emoji" no ban.
        let is_faint = pieces().any(|piece| piece.is(Dislike)) && !clause.bans();
        // "plus d'emojis" asks for more of them, or for none.
        let is_unclear = clause.words.first().is_some_and(|at| {
            let piece = &all[*at];
            piece.has(ClauseCue::NegationEnd)
                && piece.is(AtLeast)
                && !bounds_a_number(piece, all.get(at + 1))
        });
        draft.is_hedged |= is_faint || (is_unclear && clause.source == Source::Own);
        if let Some(aside) = &clause.aside {
            draft.take_aside(aside.kind, &all[aside.words.clone()]);
        }
        draft
    }

    fn note(&mut self, piece: &Piece<'_>, relations: &Relations) {
        let claim = &mut self.claim;
        self.is_hedged |=
            piece.opens_with_hedge && piece.terms.iter().any(|term| relations.is_attribute(term));
        if piece.first.is_mark("=") && claim.label.is_empty() {
            claim.label = claim.terms.clone();
        }
        claim.terms.extend(piece.terms.iter().cloned());
        if piece.is_name {
            claim.names.extend(piece.terms.iter().cloned());
        }
        for cue in piece.cues {
            match cue {
                Without | Not(_) => self.is_lacking = true,
                Like | Dislike => claim.felt = true,
                Alone(concept) => self.light = Some(Term::Concept(concept.clone())),
                Only => claim.only = true,
                Sometimes => claim.occasional = true,
                AtMost => claim.bound = Some(Bound::AtMost),
                AtLeast => claim.bound = Some(Bound::AtLeast),
                _ => {}
            }
        }
    }

    fn take_aside(&mut self, kind: AsideKind, pieces: &[Piece<'_>]) {
        let mut terms: Terms = pieces
            .iter()
            .flat_map(|piece| piece.terms.clone())
            .collect();
        // In "hates it when people are late", the aside is the claim.
        if kind == AsideKind::Condition && self.claim.terms.is_empty() && self.stance.is_some() {
            self.claim.terms = terms;
            return;
        }
        let is_denied = pieces.iter().any(Piece::denies);
        let holds = (kind == AsideKind::Exception) == is_denied;
        terms.insert(Term::Concept(if holds { "if" } else { "unless" }.into()));
        self.claim.condition = terms;
    }

    pub(super) fn is_denied(&self) -> bool {
        self.stance == Some(Stance::Ban)
    }

    /// Whether the next clause is part of this claim. What is denied is denied item by item, and
    /// what is affirmed stands together: "works Monday and Tuesday".
    pub(super) fn runs_on_to(&self, next: &Self, relations: &Relations) -> bool {
        let (ours, theirs) = (&self.claim.terms, &next.claim.terms);
        let is_thing = |term: &Term| relations.is_thing(term);
        let is_setting = |term: &Term| term.is_in(&relations.scopes) || term.is_language();
        let is_bare = !self.has_verb && !self.is_denied();
        let are_affirmed = !self.is_denied() && !next.is_denied();
        // The second side of "prefers tea to coffee or milk" is one side.
        let is_one_side = self.link == Link::Swap && next.is_listed;
        match next.link {
            Link::Or => are_affirmed || is_one_side,
            Link::And => {
                let starts_claim =
                    next.has_verb || theirs.iter().any(|term| relations.is_attribute(term));
                (are_affirmed && !starts_claim) || is_one_side
            }
            Link::Comma => {
                // "On Fridays, no meetings."
                let sets_scene = is_bare && self.opens_with_grammar && ours.iter().all(is_setting);
                let lists_things =
                    is_bare && ours.iter().all(is_thing) && theirs.iter().any(is_thing);
                let lists_settings = ours.iter().any(is_setting) && theirs.iter().any(is_setting);
                sets_scene || (are_affirmed && !next.has_verb && (lists_things || lists_settings))
            }
            Link::Colon => !(self.is_denied() && ours.iter().all(is_thing)),
            Link::Example => are_affirmed,
            _ => false,
        }
    }

    pub(super) fn extend(&mut self, next: Self) {
        let (ours, theirs) = (&mut self.claim, next.claim);
        if next.link == Link::Colon && ours.label.is_empty() {
            ours.label = ours.terms.clone();
        }
        ours.terms.extend(theirs.terms);
        ours.names.extend(theirs.names);
        ours.condition.extend(theirs.condition);
        ours.bound = theirs.bound.or(ours.bound);
        ours.only |= theirs.only;
        ours.felt |= theirs.felt;
        ours.preferred |= theirs.preferred;
        ours.permits |= theirs.permits;
        ours.occasional |= theirs.occasional;
        if !self.is_denied() {
            self.stance = next.stance.or(self.stance);
        }
        self.is_hedged |= next.is_hedged;
        self.has_verb |= next.has_verb;
        self.is_lacking |= next.is_lacking;
        self.light = self.light.take().or(next.light);
    }
}
