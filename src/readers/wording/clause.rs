//! One clause of a rule: the things that it names, and its stance on them.

use super::cues::{Feature, WordingCue as Cue};
use super::phrase::Stance;
use crate::model::Language;
use std::ops::Range;

#[derive(Clone)]
pub(super) enum Thing {
    Feature(&'static Feature),
    Quote(String),
    Code(String),
    Language(Language),
}

/// How a clause is joined to the one before it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Join {
    #[default]
    Apart,
    /// A comma or "and", which may go on with a list or start a new order.
    Loose,
    Or,
    /// A colon or "such as".
    Detail,
    Bracket,
    /// "instead of", an arrow.
    Swap,
}

#[derive(Default)]
pub(super) struct Clause {
    pub join: Join,
    pub things: Vec<Thing>,
    pub stance: Option<Stance>,
    /// The stance comes from the clause before.
    pub inherits: bool,
    pub cues: Vec<Cue>,
    /// How many words the lexicon does not know.
    pub unknown: usize,
    /// A preposition governs an unknown word or another thing: "with clients", "in headings".
    pub is_scoped: bool,
    pub is_bracketed: bool,
    pub span: Range<usize>,
    pub has_negation: bool,
    pub avoidances: usize,
    pub after_scope: bool,
    pub ends_in_unknown: bool,
    /// Its negation follows a noun, and only describes it: "a figure not yet checked".
    pub negates_noun: bool,
}

impl Clause {
    pub(crate) fn has(&self, cue: &Cue) -> bool {
        self.cues.contains(cue)
    }

    pub(crate) fn bans(&self) -> bool {
        self.stance == Some(Stance::Ban)
    }

    /// With no stance, a clause asks for what it names.
    pub(crate) fn wants(&self) -> bool {
        self.stance.is_none_or(|stance| stance == Stance::Want)
    }

    fn own_stance(&self) -> Option<Stance> {
        let asks = [
            Cue::Want,
            Cue::Say,
            Cue::Include,
            Cue::Start,
            Cue::End,
            Cue::Prefer,
            Cue::Needed,
            Cue::Instead,
        ];
        match (
            usize::from(self.has_negation) + self.avoidances,
            self.has(&Cue::Allow),
        ) {
            (1, _) if self.has_negation && self.has(&Cue::Needed) => Some(Stance::Allow),
            (1, _) => Some(Stance::Ban),
            (_, true) => Some(Stance::Allow),
            (0, _) => asks.iter().any(|cue| self.has(cue)).then_some(Stance::Want),
            _ => Some(Stance::Want),
        }
    }
}

/// Gives each clause its stance, from its own words or from its neighbours.
pub(super) fn settled(mut clauses: Vec<Clause>) -> Vec<Clause> {
    for at in 0..clauses.len() {
        // In `"use" not "utilize", "about" not "regarding"`, each pair starts afresh.
        let only_quotes =
            |clause: &Clause| clause.unknown == 0 && matches!(clause.things[..], [Thing::Quote(_)]);
        let opens_pair = only_quotes(&clauses[at])
            && clauses.get(at + 1).is_some_and(|next| {
                next.join == Join::Apart
                    && next.has_negation
                    && next.cues.len() == 1
                    && only_quotes(next)
            });
        let (before, rest) = clauses.split_at_mut(at);
        let clause = &mut rest[0];
        let own = clause.own_stance();
        let is_peer = |other: &&mut Clause| clause.is_bracketed || !other.is_bracketed;
        let previous = before.iter_mut().rfind(is_peer);
        let inherited = previous.as_ref().and_then(|previous| previous.stance);
        // After a colon may come a reason, which bans nothing: "prefer lists to prose: a rule is a bullet".
        let is_remark = clause.join == Join::Detail
            && (clause.has(&Cue::Copula)
                || previous.as_ref().is_some_and(|label| {
                    label.negates_noun && label.things.is_empty() && label.ends_in_unknown
                }));
        clause.stance = match (own, clause.join) {
            (_, Join::Swap) if clause.has(&Cue::Becomes) => {
                previous
                    .into_iter()
                    .for_each(|previous| previous.stance = Some(Stance::Ban));
                Some(Stance::Want)
            }
            (_, Join::Swap) => Some(if inherited == Some(Stance::Ban) {
                Stance::Want
            } else {
                Stance::Ban
            }),
            (Some(Stance::Want), Join::Or) if inherited == Some(Stance::Ban) => inherited,
            (None, _) if opens_pair => Some(Stance::Want),
            (None, join) if join != Join::Apart && !is_remark => {
                clause.inherits = true;
                inherited
            }
            _ => own,
        };
        // "emoji and bold are banned", "capitals (avoid)".
        let is_verdict = own.is_some_and(|own| own != Stance::Want)
            && clause.things.is_empty()
            && clause.unknown == 0;
        if is_verdict && !clause.has(&Cue::Category) && !clause.has(&Cue::Auxiliary) {
            let stance = clauses[at].stance;
            let is_last = clauses
                .get(at + 1)
                .is_none_or(|next| next.join != Join::Detail);
            let open = clauses[..at]
                .iter_mut()
                .rev()
                .take_while(|earlier| is_last && earlier.stance.is_none());
            open.for_each(|earlier| (earlier.stance, earlier.inherits) = (stance, false));
        }
    }
    clauses
}
