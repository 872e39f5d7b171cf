//! One clause of a rule, with what its words say of place, amount and doubt.

use super::cues::{Feature, Place, Unit, WordingCue as Cue};
use super::word::{Meaning, Word};
use crate::model::Act;
use crate::readers::clauses::{AsideKind, Clause, ClauseCue, Link, Source, Stance};

/// How far a writer can be held to something, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Force {
    /// It holds in a part or a case that no check can tell.
    Void,
    /// It holds as a rule, so breaking it is worth a warning.
    Soft,
    Firm,
}

impl Force {
    pub(super) fn weaken(&mut self, to: Self) {
        *self = to.min(*self);
    }

    pub(super) fn void_if(&mut self, is_void: bool) {
        self.weaken(if is_void { Self::Void } else { Self::Firm });
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    /// "more than", which a ban turns into a limit.
    Beyond,
    /// A limit on lines that needs no unit: "wrap at".
    Wraps,
}

#[derive(Debug, Clone)]
pub(super) struct Order {
    pub words: Vec<Word>,
    pub link: Link,
    /// The index of the order that `link` joins it to.
    pub follows: Option<usize>,
    pub stance: Option<Stance>,
    pub source: Source,
    pub is_bracketed: bool,
    pub features: Vec<&'static Feature>,
    /// It is about the subject line alone.
    pub in_subject: bool,
    pub place: Option<Place>,
    pub number: Option<u32>,
    pub bound: Option<Bound>,
    /// The unit that follows the number, and any other unit: "20 words" a "sentence".
    pub measure: Option<Unit>,
    pub container: Option<Unit>,
    /// What hedges, conditions and exceptions leave of it.
    pub force: Force,
    /// Only a condition weakens it, and no hedge or exception.
    pub is_conditional: bool,
    /// What is left of it once confined: "with clients", "in headings".
    pub reach: Force,
    /// What its own prepositions confine, and the orders around it with it.
    pub scope: Force,
    /// The acts that its part of the sentence names.
    pub acts: Vec<Act>,
}

impl Order {
    pub(super) fn new(clause: &Clause, all: &[Word], announces: bool) -> Self {
        let mut order = Self {
            words: clause.words.iter().map(|at| all[*at].clone()).collect(),
            link: clause.link,
            follows: clause.follows,
            stance: clause.stance,
            source: clause.source,
            is_bracketed: clause.is_bracketed,
            features: Vec::new(),
            in_subject: false,
            place: None,
            number: None,
            bound: clause.is_restricted.then_some(Bound::AtMost),
            measure: None,
            container: None,
            force: Force::Firm,
            is_conditional: !clause.is_hedged
                && clause
                    .aside
                    .as_ref()
                    .is_some_and(|aside| aside.kind == AsideKind::Condition),
            reach: Force::Firm,
            scope: Force::Firm,
            acts: Vec::new(),
        };
        order.read_subject(announces);
        order.read_amount();
        order.read_features();
        order.scope = order.own_scope();
        order.reach.weaken(order.scope);
        order.force.void_if(clause.is_hedged);
        if order.has(Cue::Softener) {
            order.force.weaken(Force::Soft);
        }
        if let Some(aside) = &clause.aside {
            order
                .force
                .weaken(left_by(aside.kind, &all[aside.words.clone()]));
        }
        order
    }

    pub(super) fn has(&self, cue: Cue) -> bool {
        self.words.iter().any(|word| word.cues.contains(&cue))
    }

    pub(super) fn says(&self, cue: ClauseCue) -> bool {
        self.has(Cue::Grammar(cue))
    }

    pub(super) fn bans(&self) -> bool {
        self.stance == Some(Stance::Ban)
    }

    pub(super) fn allows(&self) -> bool {
        self.stance == Some(Stance::Allow)
    }

    /// With no stance, an order asks for what it names.
    pub(super) fn wants(&self) -> bool {
        !self.bans() && !self.allows()
    }

    pub(super) fn is_listed(&self) -> bool {
        matches!(self.source, Source::List | Source::Pair)
    }

    pub(super) fn wordings(&self) -> impl Iterator<Item = &str> + Clone {
        self.words.iter().filter_map(Word::wording)
    }

    pub(super) fn has_wording(&self) -> bool {
        self.wordings().next().is_some()
    }

    pub(super) fn has_things(&self) -> bool {
        !self.features.is_empty() || self.has_wording()
    }

    pub(super) fn unknown_count(&self) -> usize {
        self.words.iter().filter(|word| word.is_unknown()).count()
    }

    pub(super) fn has_content(&self) -> bool {
        self.has_things() || self.number.is_some() || self.unknown_count() > 0
    }

    pub(super) fn has_verb(&self) -> bool {
        self.words.iter().any(Word::is_verb)
    }

    /// Whether all that stands between a negation and its things is one word that may be a verb.
    pub(super) fn has_unknown_verb(&self) -> bool {
        let opening: Vec<_> = self
            .words
            .iter()
            .take_while(|word| !word.is_thing())
            .collect();
        let is_negated_verb =
            |pair: &[&Word]| pair[0].denies() && pair[1].is_unknown() && !pair[1].is(Cue::Fault);
        let unknown = opening.iter().filter(|word| word.is_unknown()).count();
        unknown == 1
            && self.has_things()
            && !self.has_verb()
            && opening.windows(2).any(is_negated_verb)
    }

    /// Whether the lexicon accounts for every word.
    pub(super) fn is_exact(&self) -> bool {
        let is_stray = |word: &Word| match word.meaning {
            Meaning::Language {
                may_be_condition, ..
            } => !may_be_condition,
            _ => word.is_unknown(),
        };
        !self.words.iter().any(is_stray)
    }

    /// Whether it says that wording follows: "never say", "words like".
    pub(super) fn announces_wording(&self) -> bool {
        self.has(Cue::Say) || self.has(Cue::Literal) || self.has(Cue::Category)
    }

    /// Where its wording stands: `sign off with "Best"` names no place, but a sign-off has one.
    pub(super) fn wording_place(&self) -> Option<Place> {
        let mut parts = self.features.iter().filter(|feature| !feature.describes);
        self.place
            .or_else(|| parts.find_map(|feature| feature.place))
    }

    /// "Title" is the subject line where something is said of it, and otherwise any heading.
    fn read_subject(&mut self, announces: bool) {
        let is_title = |word: &Word| word.is(Cue::Subject) && word.feature().is_some();
        let says_more = |word: &Word| {
            let describes = word.is(Cue::Manner) || word.is(Cue::Start) || word.is(Cue::End);
            !is_title(word)
                && (word.is_thing() || word.is_number() || word.is_unknown() || describes)
        };
        let is_label = announces && self.stance.is_none();
        let is_place = self.has(Cue::Scope) && !self.has_verb();
        if is_label || is_place || self.words.iter().any(says_more) {
            let titles = self.words.iter_mut().filter(|word| is_title(word));
            titles.for_each(|word| word.meaning = Meaning::Cued);
        }
        let is_subject = |word: &Word| word.is(Cue::Subject) && word.feature().is_none();
        self.in_subject = self.words.iter().any(is_subject);
        let place = |word: &Word| match word {
            _ if word.is(Cue::Start) => Some(Place::Start),
            _ => word.is(Cue::End).then_some(Place::End),
        };
        self.place = self.words.iter().rev().find_map(place);
    }

    fn read_amount(&mut self) {
        let bound = |word: &Word| match word {
            _ if word.is(Cue::Wrap) => Some(Bound::Wraps),
            _ if word.is(Cue::Beyond) => Some(Bound::Beyond),
            _ => word.is(Cue::AtMost).then_some(Bound::AtMost),
        };
        let bounds: Vec<_> = self.words.iter().filter_map(bound).collect();
        let first_of = [Bound::Wraps, Bound::Beyond, Bound::AtMost].into_iter();
        self.bound = self
            .bound
            .or(first_of.into_iter().find(|own| bounds.contains(own)));
        // "Not a single emoji" counts nothing.
        let is_one =
            |word: &Word| word.is(Cue::AtMost) && matches!(word.meaning, Meaning::Number(1));
        if self.bans() && self.source == Source::Own && self.words.iter().any(is_one) {
            self.words.retain(|word| !is_one(word));
            self.bound = None;
        }
        let has_number = self.words.iter().any(Word::is_number);
        // In "single spaces between sentences", the number counts no sentences.
        let (mut counts_feature, mut since_number) = (false, 0);
        for word in &self.words {
            match word.meaning {
                Meaning::Number(number) if self.number.is_none() => self.number = Some(number),
                // A second number is a count of something else.
                Meaning::Number(_) => self.reach = Force::Void,
                Meaning::Article if !has_number && self.bound.is_some() => self.number = Some(1),
                Meaning::Feature(_) => counts_feature |= self.number.is_some(),
                _ => {}
            }
            since_number +=
                usize::from(self.number.is_some() && (word.is_unknown() || word.is(Cue::Scope)));
            match word.unit() {
                Some(unit)
                    if self.number.is_some()
                        && self.measure.is_none()
                        && !counts_feature
                        && since_number <= 1 =>
                {
                    self.measure = Some(unit);
                }
                Some(unit) => self.container = Some(unit),
                None => {}
            }
        }
    }

    fn read_features(&mut self) {
        let is_counted = self.number.is_some();
        let named = |word: &Word| {
            let counted = word.wording().and_then(Feature::quoted_as);
            word.feature()
                .or(counted.filter(|feature| is_counted && feature.limit.is_some()))
        };
        for feature in self.words.iter().filter_map(named) {
            if !self.features.iter().any(|known| known.covers(feature)) {
                self.features.retain(|known| !feature.covers(known));
                self.features.push(feature);
            }
        }
        // "Bold headings" bans neither all bold nor all headings.
        self.reach.void_if(self.features.len() > 1);
    }

    /// What the words after a preposition leave of the order.
    fn own_scope(&self) -> Force {
        let mut scope = Force::Firm;
        let starts = self
            .words
            .iter()
            .enumerate()
            .filter(|(_, word)| word.is(Cue::Scope));
        for (at, preposition) in starts {
            let governed = self.words[at + 1..].iter();
            let governed = governed.take_while(|word| !word.is(Cue::Scope) && !word.denies());
            let any = |test: fn(&Word) -> bool| governed.clone().any(test);
            let follows_thing = self.words[..at].iter().any(Word::is_thing);
            let is_any_text = any(|word| word.is(Cue::Generic) || word.is_act());
            // "No emoji in headings", "these terms must not appear in bullets".
            let follows_noun = self.bans()
                && self.words[..at].iter().any(|word| {
                    word.is(Cue::Category)
                        || word.is(Cue::Literal)
                        || (word.is_unknown() && self.is_listed())
                });
            let is_part = (follows_thing || follows_noun)
                && self.wording_place().is_none()
                && any(|word| word.feature().is_some_and(|feature| !feature.describes));
            scope.weaken(match () {
                () if any(|word| word.is(Cue::Readers)) || is_part => Force::Void,
                () if !any(Word::is_unknown) => Force::Firm,
                () if is_any_text || preposition.is(Cue::Purpose) => Force::Soft,
                () => Force::Void,
            });
        }
        scope
    }
}

/// What a condition or an exception leaves of an order.
fn left_by(kind: AsideKind, words: &[Word]) -> Force {
    let rest = words.get(1..).unwrap_or_default();
    let says_nothing = |word: &Word| {
        let narrows = [Cue::Manner, Cue::Readers, Cue::Subject, Cue::Body, Cue::Say];
        let is_plain = matches!(
            word.meaning,
            Meaning::Cued | Meaning::Article | Meaning::Act(_)
        );
        is_plain && !word.denies() && !narrows.iter().any(|cue| word.cues.contains(cue))
    };
    let names_act = rest.iter().any(Word::is_act);
    let is_about_writing = names_act || rest.iter().any(|word| word.is(Cue::Want));
    // An exception for a place, a person or a thing may cover any draft.
    let is_for_a_case = rest
        .first()
        .is_some_and(|next| !next.is(Cue::Scope) && !next.is_thing())
        && !names_act
        && !rest.iter().any(|word| word.is(Cue::Readers));
    match kind {
        // "When you write a commit message".
        AsideKind::Condition if is_about_writing && rest.iter().all(says_nothing) => Force::Firm,
        AsideKind::Condition
            if names_act && rest.iter().filter(|word| !says_nothing(word)).count() == 1 =>
        {
            Force::Soft
        }
        AsideKind::Exception if is_for_a_case => Force::Soft,
        _ => Force::Void,
    }
}

/// Whether it bans a kind or a quality of its things, and not the things: "no long bullets",
/// "don't bold everything", "don't be bold".
pub(super) fn has_manner(order: &Order) -> bool {
    let is_quality = |pair: &[Word]| pair[0].is(Cue::Copula) && pair[1].is_thing();
    let is_negated = order.says(ClauseCue::Negation) || order.says(ClauseCue::HalfNegation);
    let is_partial =
        order.has(Cue::Universal) || (order.bound == Some(Bound::AtMost) && order.number.is_none());
    let is_subject = order.source == Source::Verdict
        && order.says(ClauseCue::Auxiliary)
        && !order.has_verb()
        && !order.says(ClauseCue::Allow);
    order.has(Cue::Manner)
        || (order.bans() && (is_subject || order.words.windows(2).any(is_quality)))
        || (order.bans()
            && is_negated
            && order.source == Source::Own
            && is_partial
            && !opens_with_bound(order))
}

/// "just don't".
fn opens_with_bound(order: &Order) -> bool {
    let mut opening = order.words.iter().take_while(|word| !word.denies());
    opening.any(|word| word.is(Cue::AtMost) || word.is(Cue::Universal))
}
