//! Turns the clauses of an atom or a trait into what each affirms or denies.

use super::draft::Draft;
use super::piece::Piece;
use super::statement::Claim;
use super::words::words;
use crate::readers::clauses::{self, Link, Phrasing, Stance};
use crate::readers::meaning::relations::{RELATIONS, Relations};
use crate::readers::meaning::term::{Bound, Subject, Term};
use crate::text::lexicon::LanguageData;

pub(super) fn read(
    pieces: &[Piece<'_>],
    subject: Subject,
    language_data: &'static LanguageData,
) -> Vec<Claim> {
    let relations = &RELATIONS.value;
    let phrasing = match subject {
        Subject::Atom => Phrasing::Orders,
        Subject::Trait => Phrasing::Description,
    };
    let mut drafts: Vec<Draft> = Vec::new();
    for clause in clauses::read(&words(pieces, subject), phrasing) {
        let next = Draft::of(&clause, pieces, relations);
        match drafts.last_mut() {
            Some(last) if last.runs_on_to(&next, relations) => last.extend(next),
            _ => drafts.push(next),
        }
    }
    let mut drafts = with_sides_joined(drafts, subject, relations);
    drafts.retain(|draft| !draft.claim.terms.is_empty());
    for at in 1..drafts.len() {
        let (earlier, rest) = drafts.split_at_mut(at);
        complete(&mut rest[0], &earlier[at - 1], relations);
    }
    let mut claims = Vec::new();
    for draft in drafts {
        if !draft.is_hedged && !draft.replaces {
            let mut claim = reduced(draft, subject, relations);
            claim.language = language_data.code.as_str();
            // A rule that prefers one thing to another bans the other.
            if subject == Subject::Atom && !claim.over.is_empty() && !claim.permits {
                claims.push(Claim {
                    terms: claim.over.clone(),
                    denied: true,
                    ..Claim::default()
                });
            }
            claims.push(claim);
        }
    }
    claims
}

/// Makes one claim of the two sides of each comparison.
fn with_sides_joined(drafts: Vec<Draft>, subject: Subject, relations: &Relations) -> Vec<Draft> {
    let mut joined: Vec<Draft> = Vec::new();
    for mut draft in drafts {
        let is_second_side = draft.link == Link::Swap;
        let first = joined
            .last_mut()
            .filter(|first| is_second_side && first.claim.over.is_empty());
        if draft.claim.terms.is_empty() && (subject == Subject::Trait || is_second_side) {
            draft.claim.terms.extend(draft.light.take());
        }
        let Some(first) = first.filter(|first| !first.claim.terms.is_empty()) else {
            joined.push(draft);
            continue;
        };
        let mut over = draft.claim.terms;
        if draft.stance == Some(Stance::Want) {
            std::mem::swap(&mut over, &mut first.claim.terms);
        }
        // "préfère les appels au téléphone" ranks nothing.
        let restates = |term: &Term| over.iter().all(|other| relations.overlap(term, other));
        if over.len() == 1 && first.claim.terms.iter().all(restates) {
            first.claim.terms.append(&mut over);
        }
        first.claim.names.extend(draft.claim.names);
        (first.claim.over, first.claim.preferred) = (over, true);
        (first.stance, first.replaces) = (Some(Stance::Want), false);
        first.is_hedged |= draft.is_hedged;
    }
    joined
}

/// Gives a claim what it leaves unsaid of the one before.
fn complete(draft: &mut Draft, previous: &Draft, relations: &Relations) {
    let (before, terms) = (&previous.claim, &draft.claim.terms);
    let is_scope = |term: &Term| term.is_in(&relations.scopes);
    if draft.has_verb && !draft.is_listed {
        return;
    }
    let is_own_denial = draft.is_denied() && !draft.is_listed;
    // "works Fridays but not Mondays", "off on Mondays and Fridays".
    let is_elliptic = terms.iter().all(is_scope)
        && before.terms.iter().any(is_scope)
        && !before.terms.iter().all(is_scope);
    if is_elliptic && (is_own_denial || draft.link.is_list()) {
        let rest = before.terms.iter().filter(|term| !is_scope(term));
        draft.claim.terms.extend(rest.cloned());
        draft.claim.felt |= before.felt;
        draft.stance = draft.stance.or(previous.stance);
        return;
    }
    let follows_denial = previous.is_denied() || (previous.is_hedged && previous.is_listed);
    if !follows_denial || is_own_denial || !(draft.link.is_list() || draft.is_listed) {
        return;
    }
    // "not formal, casual"; "no kids, lives in Lyon".
    let is_opposed = |term: &Term| {
        let mut others = before.terms.iter();
        draft.link == Link::Comma && others.any(|other| relations.are_opposed(term, other))
    };
    if terms
        .iter()
        .any(|term| is_opposed(term) || relations.is_attribute(term))
    {
        draft.stance = None;
        return;
    }
    let is_one_noun = terms.len() == 1 && !terms.iter().any(|term| term.is_in(&relations.manners));
    let is_item =
        draft.link == Link::Or || is_one_noun || terms.iter().all(|term| relations.is_thing(term));
    // In "never say leverage, delve", the last word may be one more ban or a new order.
    draft.is_hedged |= !(draft.is_listed && is_item);
    draft.claim.felt |= before.felt;
}

fn reduced(draft: Draft, subject: Subject, relations: &Relations) -> Claim {
    let is_denied = draft.is_denied();
    let mut claim = draft.claim;
    for terms in [&mut claim.terms, &mut claim.over, &mut claim.label] {
        relations.join_compounds(terms);
        let has_number = terms.iter().any(|term| term.number().is_some());
        let is_unsaid = |term: &Term| {
            term.is_in(&relations.unsaid) && !(has_number && term.is_in(&relations.counted))
        };
        if subject == Subject::Atom && !terms.iter().all(is_unsaid) {
            terms.retain(|term| !is_unsaid(term));
        }
    }
    // "a strict vegan" is a vegan.
    let is_consumed = |term: &Term| term.is_in(&relations.consumed);
    if draft.is_lacking && claim.terms.iter().any(is_consumed) {
        let qualifies =
            |term: &Term| term.is_in(&relations.manners) || term.is_in(&relations.degrees);
        claim.terms.retain(|term| !qualifies(term));
    }
    if !claim.terms.iter().any(|term| term.number().is_some()) {
        claim.bound = None;
    }
    match (is_denied, claim.bound) {
        (false, _) => {}
        // "never more than 50" is a bound, not a denial.
        (true, Some(Bound::AtLeast)) => claim.bound = Some(Bound::AtMost),
        (true, Some(Bound::AtMost)) => claim.bound = Some(Bound::AtLeast),
        (true, None) => claim.denied = true,
    }
    claim
}
