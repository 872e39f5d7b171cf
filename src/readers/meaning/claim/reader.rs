//! Cuts a text into clauses, and works out what each one affirms or denies.

use std::mem::{replace, take};

use super::clause::{Before, Clause, Link};
use super::cue::ClaimCue::*;
use super::piece::Piece;
use super::piece::split_aside;
use super::statement::Claim;
use crate::readers::meaning::relations::{RELATIONS, Relations};
use crate::readers::meaning::term::{Bound, Subject, Term, Terms};
use crate::text::Joint;
use crate::text::lexicon::LanguageData;

pub(super) fn read(
    pieces: &[Piece<'_>],
    subject: Subject,
    language_data: &'static LanguageData,
) -> Vec<Claim> {
    let mut reader = Reader {
        subject,
        relations: &RELATIONS.value,
        done: Vec::new(),
        clause: Clause::default(),
        before: Before::default(),
    };
    let ends_sentence = |piece: &Piece<'_>| {
        piece.is(Contrast)
            || piece.is_mark(";")
            || (piece.cues.is_empty() && piece.first.ends_sentence())
    };
    for sentence in pieces.split(ends_sentence) {
        reader.sentence(sentence);
    }
    for claim in &mut reader.done {
        claim.language = language_data.code.as_str();
    }
    reader.done
}

struct Reader {
    subject: Subject,
    relations: &'static Relations,
    done: Vec<Claim>,
    clause: Clause,
    before: Before,
}

impl Reader {
    fn sentence(&mut self, pieces: &[Piece<'_>]) {
        let (main, aside) = split_aside(pieces);
        let first_claim = self.done.len();
        for (index, piece) in main.iter().enumerate() {
            self.step(piece, main.get(index + 1));
        }
        self.close(Link::Stop);
        if let Some(opener) = aside.first().filter(|opener| !opener.is(Reason)) {
            let holds = opener.is(Exception) == aside.iter().any(Piece::denies);
            let mut condition: Terms = aside
                .iter()
                .flat_map(|piece| piece.terms.iter().cloned())
                .collect();
            condition.insert(Term::Concept(if holds { "if" } else { "unless" }.into()));
            for claim in self.done.iter_mut().skip(first_claim) {
                claim.condition = condition.clone();
            }
        }
    }

    fn step(&mut self, piece: &Piece<'_>, next: Option<&Piece<'_>>) {
        let relations = self.relations;
        if let Some(link) = self.break_at(piece, next) {
            self.close(link);
            return;
        }
        let terms = &self.clause.claim.terms;
        let is_manner_only = terms
            .iter()
            .all(|term| !relations.is_thing(term) && !term.is_in(&relations.scopes));
        // "short messages without emoji" orders two things, "headings without emoji" one.
        if piece.is(Without)
            && self.subject == Subject::Atom
            && is_manner_only
            && !self.clause.is_negative()
        {
            self.close(Link::Stop);
            self.clause.negated = true;
            return;
        }
        let clause = &mut self.clause;
        let has_terms = !clause.claim.terms.is_empty();
        // "more than 50" bounds a number; "more than tables" ranks two things.
        let bounds = (piece.is(AtLeast) || piece.is(AtMost))
            && (piece.has_number() || next.is_some_and(Piece::has_number));
        let may_compare = !bounds && !clause.is_negative() && clause.first_side.is_none();
        let has_a_side = clause
            .claim
            .terms
            .iter()
            .any(|term| !term.is_in(&relations.incidental));
        let is_than = piece.is(Over) && !piece.is(AtLeast);
        let ranks_above = (has_a_side
            && (piece.is(Over) || (piece.is(PreferTo) && clause.claim.preferred)))
            || (is_than && clause.claim.preferred && (has_terms || clause.light.is_some()));
        if (has_terms && clause.replacing && piece.is(ReplaceWith))
            || (may_compare && has_a_side && piece.is(Under))
        {
            clause.end_first_side(true);
        } else if may_compare && ranks_above {
            clause.end_first_side(false);
        } else if may_compare && is_than && !has_terms && !piece.is_grammar {
            // "Instead of bullets, write prose."
            clause.avoided = true;
        } else if clause.half_negated && !clause.negated && piece.is(OnlyEnd) {
            clause.claim.only = true;
        } else {
            // "plus d'emojis" asks for more of them, or for none.
            clause.hedged |= piece.is(NegationEnd)
                && piece.is(AtLeast)
                && !bounds
                && !has_terms
                && clause.is_bare()
                && !clause.half_negated;
            self.note(piece);
        }
    }

    /// The link to a new clause, if this piece ends the present one.
    fn break_at(&self, piece: &Piece<'_>, next: Option<&Piece<'_>>) -> Option<Link> {
        let (clause, relations) = (&self.clause, self.relations);
        let terms = &clause.claim.terms;
        let names_things = !terms.is_empty() && terms.iter().all(|term| relations.is_thing(term));
        let is_listed_denial = clause.link != Link::Stop && self.before.says_no && !clause.has_verb;
        let is_negative = clause.is_negative() || is_listed_denial;
        let next_terms: &[Term] = next.map(|next| next.terms.as_slice()).unwrap_or_default();
        let is_setting = |term: &Term| term.is_in(&relations.scopes) || term.is_language();
        if piece.is_alternative() {
            is_negative.then_some(Link::Or)
        } else if piece.is(Addition) {
            let starts_a_claim = next.is_some_and(|next| next.denies() || next.is_verb())
                || next_terms.iter().any(|term| relations.is_attribute(term));
            (is_negative || starts_a_claim).then_some(Link::And)
        } else if piece.is_mark(",") {
            // "On Fridays, no meetings."
            let sets_the_scene =
                clause.is_bare() && clause.opens_with_grammar && terms.iter().all(is_setting);
            // "Emoji, bold and headings are banned"; "works Monday, Tuesday".
            let goes_on = (clause.is_bare()
                && names_things
                && next_terms.iter().any(|term| relations.is_thing(term)))
                || (terms.iter().any(is_setting) && next_terms.iter().any(is_setting));
            (is_negative || !(sets_the_scene || (goes_on && !next.is_some_and(Piece::denies))))
                .then_some(Link::Comma)
        } else if piece.is_mark(":") {
            (clause.says_no() && names_things).then_some(Link::Stop)
        } else if piece.is_mark("(") && next_terms.iter().any(|term| term.is_in(&relations.scopes))
        {
            None
        } else {
            let is_dash = piece.is_mark("-")
                && piece.first.joint == Joint::Space
                && !next.is_some_and(Piece::has_number);
            (piece.is_mark("—–(") || is_dash).then_some(Link::Stop)
        }
    }

    fn note(&mut self, piece: &Piece<'_>) {
        let (clause, relations) = (&mut self.clause, self.relations);
        clause.hedged |=
            piece.opens_with_hedge && piece.terms.iter().any(|term| relations.is_attribute(term));
        let is_first = clause.claim.terms.is_empty();
        clause.has_verb |= piece.is_verb() && (is_first || !piece.is(Light));
        clause.opens_with_grammar |= is_first && piece.is_grammar;
        clause.is_list |= piece.is(Addition) || piece.is_alternative() || piece.is_mark(",");
        if piece.first.is_mark(":=") && clause.claim.label.is_empty() {
            clause.claim.label = clause.claim.terms.clone();
        }
        clause.claim.terms.extend(piece.terms.iter().cloned());
        if piece.is_name {
            clause.claim.names.extend(piece.terms.iter().cloned());
        }
        for cue in piece.cues {
            match cue {
                Negation => clause.negated = true,
                NegationStart => clause.half_negated = true,
                NegationEnd => clause.negated |= clause.half_negated,
                Avoid => clause.avoided = true,
                Without | Not(_) => clause.lacking = true,
                Like => clause.claim.felt = true,
                Dislike => (clause.disliked, clause.claim.felt) = (true, true),
                Allow => (clause.claim.permits, clause.claim.felt) = (true, true),
                Alone(concept) => clause.light = Some(Term::Concept(concept.clone())),
                Only => (clause.claim.only, clause.has_verb) = (true, true),
                Sometimes => clause.claim.occasional = true,
                Hedge => clause.hedged = true,
                Prefer => clause.claim.preferred = true,
                Replace => (clause.replacing, clause.has_verb) = (true, true),
                AtMost => clause.claim.bound = Some(Bound::AtMost),
                AtLeast => clause.claim.bound = Some(Bound::AtLeast),
                _ => {}
            }
        }
    }

    fn close(&mut self, next: Link) {
        let mut clause = replace(
            &mut self.clause,
            Clause {
                link: next,
                ..Clause::default()
            },
        );
        if clause.claim.terms.is_empty()
            && (self.subject == Subject::Trait || clause.first_side.is_some())
        {
            clause.claim.terms.extend(clause.light.take());
        }
        if let Some(first) = clause.first_side.take() {
            let mut over = if clause.first_side_loses {
                first
            } else {
                replace(&mut clause.claim.terms, first)
            };
            // "préfère les appels au téléphone" ranks nothing.
            if clause
                .claim
                .terms
                .iter()
                .all(|term| over.iter().any(|other| self.relations.overlap(term, other)))
                && over.len() == 1
            {
                clause.claim.terms.append(&mut over);
            }
            clause.claim.over = over;
            clause.hedged |= clause.is_negative();
        }
        if clause.claim.terms.is_empty() {
            if clause.says_no() && clause.claim.bound.is_none() && take(&mut self.before.is_bare) {
                self.done
                    .last_mut()
                    .into_iter()
                    .for_each(|claim| claim.denied = true);
            }
            return;
        }
        let reaches_further = self.inherit(&mut clause, next);
        // "doesn't hate it" is no liking, and "no useless emoji" no ban.
        let is_faint = clause.disliked && (clause.negated || clause.avoided);
        let is_kept = !(clause.hedged || clause.replacing || is_faint);
        let says_no = clause.says_no() || reaches_further;
        let is_bare = is_kept
            && clause.is_bare()
            && clause
                .claim
                .terms
                .iter()
                .all(|term| term.number().is_none());
        let is_list = clause.is_list;
        let claim = self.settle(clause);
        self.before = Before {
            claim: claim.clone(),
            says_no,
            is_bare,
        };
        if is_kept {
            self.keep(claim, is_list);
        }
    }

    /// Completes a clause from the one before. Returns whether an earlier denial may still reach the next.
    fn inherit(&self, clause: &mut Clause, next: Link) -> bool {
        let (before, relations) = (&self.before.claim, self.relations);
        let is_scope = |term: &Term| term.is_in(&relations.scopes);
        if clause.has_verb && clause.link != Link::Or {
            return false;
        }
        // "works Fridays but not Mondays", "off on Mondays and Fridays".
        let is_elliptic = clause.claim.terms.iter().all(is_scope)
            && before.terms.iter().any(is_scope)
            && !before.terms.iter().all(is_scope);
        if is_elliptic && (clause.negated || clause.link != Link::Stop) {
            clause
                .claim
                .terms
                .extend(before.terms.iter().filter(|term| !is_scope(term)).cloned());
            clause.negated |= before.denied && !clause.is_negative();
            clause.claim.felt |= before.felt;
            return false;
        }
        let terms = &clause.claim.terms;
        let is_own_claim =
            clause.is_negative() || terms.iter().any(|term| relations.is_attribute(term));
        // "not formal, casual".
        let corrects = (clause.link, next) == (Link::Comma, Link::Stop)
            && terms.iter().any(|term| {
                before
                    .terms
                    .iter()
                    .any(|other| relations.are_opposed(term, other))
            });
        if !self.before.says_no || clause.link == Link::Stop || is_own_claim || corrects {
            return false;
        }
        let is_one_noun =
            terms.len() == 1 && !terms.iter().any(|term| term.is_in(&relations.manners));
        let is_denied = clause.link == Link::Or
            || terms.iter().all(|term| relations.is_thing(term))
            || (is_one_noun && (clause.link == Link::And || next == Link::Or));
        // In "never say leverage, delve", the last word may be one more ban or a new order.
        (clause.negated, clause.hedged) = (is_denied, clause.hedged || !is_denied);
        clause.claim.felt |= before.felt;
        true
    }

    fn settle(&self, clause: Clause) -> Claim {
        let relations = self.relations;
        let is_turned = clause.negated ^ clause.avoided ^ clause.disliked ^ clause.lacking;
        let mut claim = clause.claim;
        for terms in [&mut claim.terms, &mut claim.over, &mut claim.label] {
            relations.join_compounds(terms);
            let has_number = terms.iter().any(|term| term.number().is_some());
            let is_unsaid = |term: &Term| {
                term.is_in(&relations.unsaid) && !(has_number && term.is_in(&relations.counted))
            };
            if self.subject == Subject::Atom && !terms.iter().all(is_unsaid) {
                terms.retain(|term| !is_unsaid(term));
            }
        }
        // "a strict vegan" is a vegan.
        if clause.lacking
            && claim
                .terms
                .iter()
                .any(|term| term.is_in(&relations.consumed))
        {
            claim
                .terms
                .retain(|term| !term.is_in(&relations.manners) && !term.is_in(&relations.degrees));
        }
        if !claim.terms.iter().any(|term| term.number().is_some()) {
            claim.bound = None;
        }
        match (is_turned, claim.bound) {
            (false, _) => {}
            // "never more than 50" is a bound, not a denial.
            (true, Some(Bound::AtLeast)) => claim.bound = Some(Bound::AtMost),
            (true, Some(Bound::AtMost)) => claim.bound = Some(Bound::AtLeast),
            (true, None) => claim.denied = true,
        }
        claim
    }

    fn keep(&mut self, claim: Claim, is_list: bool) {
        let relations = self.relations;
        if self.subject == Subject::Atom && !claim.over.is_empty() && !claim.permits {
            self.done.push(Claim {
                terms: claim.over.clone(),
                denied: true,
                ..Claim::default()
            });
        }
        let (things, rest): (Terms, Terms) = claim
            .terms
            .iter()
            .cloned()
            .partition(|term| relations.is_thing(term));
        if claim.denied && is_list && things.len() > 1 {
            for thing in things {
                let terms = rest.iter().cloned().chain([thing]).collect();
                self.done.push(Claim {
                    terms,
                    ..claim.clone()
                });
            }
        } else {
            self.done.push(claim);
        }
    }
}
