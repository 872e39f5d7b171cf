//! Tells the clause reader what each piece of a claim is.

use super::cue::ClaimCue::{self, *};
use super::piece::Piece;
use crate::readers::clauses::{ClauseCue, Role, Word};
use crate::readers::meaning::relations::{RELATIONS, Relations};
use crate::readers::meaning::term::{Subject, Term};
use crate::text::Joint;

/// What the pieces since the last punctuation mark have named.
#[derive(Default)]
struct Named {
    /// A thing or a scope, as opposed to a manner.
    thing: bool,
    /// Anything that could be one side of a comparison.
    side: bool,
    is_denied: bool,
    is_preferred: bool,
}

pub(super) fn words(pieces: &[Piece<'_>], subject: Subject) -> Vec<Word> {
    let relations = &RELATIONS.value;
    let mut named = Named::default();
    let word = |(at, piece): (usize, &Piece<'_>)| {
        let next = pieces.get(at + 1);
        let role = role(piece, next, relations);
        let cue = |cue: &ClaimCue| clause_cue(cue, piece, next, &named, subject);
        let mut cues: Vec<_> = piece.cues.iter().filter_map(cue).collect();
        if piece.cues.is_empty() && piece.first.is_mark("/") {
            cues.push(ClauseCue::Alternative);
        }
        if role.is_punctuation() {
            named = Named::default();
        }
        let names = |test: &dyn Fn(&Term) -> bool| piece.terms.iter().any(test);
        named.thing |= names(&|term| relations.is_thing(term) || term.is_in(&relations.scopes));
        named.side |= names(&|term| !term.is_in(&relations.incidental));
        named.is_preferred |= piece.has(ClauseCue::Prefer);
        named.is_denied |= cues.iter().any(|cue| {
            matches!(
                cue,
                ClauseCue::Negation | ClauseCue::Avoid | ClauseCue::Lack
            )
        });
        Word {
            role,
            cues,
            is_suffix: piece.first.joint == Joint::Hyphen,
        }
    };
    pieces.iter().enumerate().map(word).collect()
}

/// "more than 50" bounds a number, and "more than tables" ranks two things.
pub(super) fn bounds_a_number(piece: &Piece<'_>, next: Option<&Piece<'_>>) -> bool {
    (piece.is(AtLeast) || piece.is(AtMost))
        && (piece.has_number() || next.is_some_and(Piece::has_number))
}

fn clause_cue(
    cue: &ClaimCue,
    piece: &Piece<'_>,
    next: Option<&Piece<'_>>,
    named: &Named,
    subject: Subject,
) -> Option<ClauseCue> {
    use ClauseCue::{Avoid, Lack, Negation, Over, PreferTo, Under};
    let may_compare = !bounds_a_number(piece, next) && !named.is_denied;
    // "Instead of bullets, write prose" and "would rather write than talk" need no first side.
    let needs_no_side = !piece.is(AtLeast) && (named.is_preferred || !piece.is_grammar);
    match cue {
        Grammar(Over) => (may_compare && (named.side || needs_no_side)).then_some(Over),
        Grammar(cue @ (Under | PreferTo)) => (may_compare && named.side).then_some(*cue),
        Grammar(cue) => Some(*cue),
        Denial => Some(Negation),
        // "short messages without emoji" orders two things, "headings without emoji" one.
        Without if subject == Subject::Atom && !named.thing && !named.is_denied => Some(Avoid),
        Without | Not(_) | Dislike => Some(Lack),
        _ => None,
    }
}

fn role(piece: &Piece<'_>, next: Option<&Piece<'_>>, relations: &Relations) -> Role {
    let names = |test: &dyn Fn(&Term) -> bool| piece.terms.iter().any(test);
    let next_is_scope = next.is_some_and(|next| {
        let mut terms = next.terms.iter();
        terms.any(|term| term.is_in(&relations.scopes))
    });
    match Role::of_punctuation(piece.first).filter(|_| piece.cues.is_empty()) {
        // "UTC -5", "no meetings (Fridays)".
        Some(Role::Dash) if next.is_some_and(Piece::has_number) => Role::Filler,
        Some(Role::OpeningBracket) if next_is_scope => Role::Filler,
        Some(mark) => mark,
        None if names(&Term::is_quote) => Role::Wording,
        None if names(&|term| relations.is_thing(term)) => Role::Thing,
        None if piece.has_number() => Role::Number,
        None if !piece.terms.is_empty() => Role::Other,
        None if piece.is_verb() => Role::Verb,
        None => Role::Filler,
    }
}
