//! What stands between two commas or conjunctions of an atom: an order, the things that it is about, or both.

use super::cues::{Feature, Place, Unit, WordingCue};
use crate::model::Language;

/// What joins a phrase to the one before it.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    /// A full stop, a semicolon or a dash.
    #[default]
    Stop,
    But,
    /// A colon or an opening bracket.
    Colon,
    Comma,
    And,
    Or,
    Example,
    /// "instead of", or the "with" of "replace … with".
    Swap,
    /// Nothing but a negation: "commas not dashes".
    Tight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stance {
    Ban,
    Want,
    Allow,
}

/// How sure it is that words without quotation marks are wording.
#[derive(Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wording {
    #[default]
    No,
    /// "no buzzwords", before any example.
    Category,
    /// "don't say sorry".
    Said,
    /// "avoid the word just".
    Literal,
}

#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bound {
    pub at_most: bool,
    pub beyond: bool,
    pub wraps: bool,
}

#[derive(Default)]
pub(super) struct Phrase {
    pub link: Link,
    pub features: Vec<&'static Feature>,
    pub quotes: Vec<String>,
    /// Words that the lexicon does not account for, as they were written, and how many they are.
    pub unknown: String,
    pub unknown_count: usize,
    /// Those words are one `stock` phrase.
    pub is_stock: bool,
    /// They cannot be literal wording.
    pub is_abstract: bool,
    /// A word that is either a feature or the subject line: "title".
    pub title: Option<&'static Feature>,
    pub language: Option<Language>,
    pub number: Option<u32>,
    /// The number may be a mere article.
    pub is_article: bool,
    /// The unit that follows the number, and any other unit: "20 words" a "sentence".
    pub measure: Option<Unit>,
    pub container: Option<Unit>,

    pub stance: Option<Stance>,
    pub bound: Bound,
    pub place: Option<Place>,
    pub wording: Wording,
    pub includes: bool,
    pub in_subject: bool,
    pub in_body: bool,
    pub negated: bool,
    pub half_negated: bool,
    pub avoided: bool,
    pub swaps: bool,
    pub governs: bool,
    /// Its category is too wide for a colon to announce examples: "no fluff: facts, dates".
    pub is_wide: bool,
    /// The stance came after the things, and so covers the list that ends here.
    pub is_postposed: bool,
    pub place_trails: bool,
    pub has_verb: bool,
    pub ends_in_verb: bool,
    pub has_copula: bool,
    pub has_noun: bool,
    pub has_manner: bool,
    pub names_mood: bool,
    pub after_scope: bool,

    /// A preposition governs an unknown word: "with clients".
    pub is_scoped: bool,
    /// It says nothing else.
    pub is_only_scope: bool,
    pub is_hedged: bool,
    pub is_conditional: bool,
    /// It holds only in part, so it gives no check.
    pub is_narrowed: bool,
    /// It carries on the list of the phrase before it.
    pub inherits: bool,
}

impl Phrase {
    pub(crate) fn bans(&self) -> bool {
        self.stance == Some(Stance::Ban)
    }

    pub(crate) fn allows(&self) -> bool {
        self.stance == Some(Stance::Allow)
    }

    pub(crate) fn has_things(&self) -> bool {
        !self.features.is_empty() || !self.quotes.is_empty()
    }

    pub(crate) fn has_unknown(&self) -> bool {
        self.unknown_count > 0
    }

    pub(crate) fn has_content(&self) -> bool {
        self.has_things() || self.has_unknown() || self.is_counted() || self.language.is_some()
    }

    pub(crate) fn is_bounded(&self) -> bool {
        self.bound != Bound::default()
    }

    pub(crate) fn is_counted(&self) -> bool {
        self.number.is_some() && (!self.is_article || self.bound.at_most || self.bound.beyond)
    }

    pub(crate) fn is_blank(&self) -> bool {
        let is_placed =
            self.place.is_some() || self.container.is_some() || self.in_subject || self.in_body;
        let is_qualified =
            self.is_bounded() || self.has_manner || self.is_hedged || self.is_conditional;
        !self.has_content()
            && self.stance.is_none()
            && self.title.is_none()
            && !is_placed
            && !is_qualified
    }

    /// Whether it is about wording rather than about features.
    pub(crate) fn is_wording(&self) -> bool {
        !self.quotes.is_empty() || self.is_stock || self.wording != Wording::No
    }

    /// Whether it names what people ask for in the same breath as a ban: "no dashes, commas".
    pub(crate) fn is_substitute(&self) -> bool {
        self.features.iter().any(|feature| {
            feature.substitute || (feature.place.is_some() && !self.quotes.is_empty())
        })
    }

    /// Where its wording stands: `sign off with "Best"` names no place, but a sign-off has one.
    pub(crate) fn wording_place(&self) -> Option<Place> {
        self.place.or(self
            .features
            .iter()
            .filter(|feature| !feature.describes)
            .find_map(|feature| feature.place))
    }

    pub(crate) fn shares_a_feature(&self, other: &Self) -> bool {
        self.features.iter().any(|ours| {
            other
                .features
                .iter()
                .any(|theirs| std::ptr::eq(*ours, *theirs))
        })
    }

    pub(crate) fn add_feature(&mut self, feature: &'static Feature) {
        if !self.features.iter().any(|known| known.covers(feature)) {
            self.features.retain(|known| !feature.covers(known));
            self.is_narrowed |=
                !self.features.is_empty() || (!self.quotes.is_empty() && feature.place.is_none());
            self.features.push(feature);
        }
    }

    pub(crate) fn add_quote(&mut self, text: &str) {
        if let Some(counted) =
            Feature::quoted_as(text).filter(|feature| feature.limit.is_some() && self.is_counted())
        {
            return self.add_feature(counted);
        }
        let has_letters = text.contains(char::is_alphanumeric);
        let is_part = self.features.iter().any(|feature| feature.place.is_none())
            && (has_letters || self.after_scope);
        self.is_narrowed |= is_part || (self.after_scope && !self.quotes.is_empty());
        self.quotes.push(text.to_owned());
        self.after_scope = false;
    }

    /// A second number makes a range, whose top is the limit.
    pub(crate) fn add_number(&mut self, number: u32, is_article: bool) {
        match self.number {
            Some(_) if is_article => return,
            Some(first) if !self.is_article && number <= first => self.is_narrowed = true,
            _ => {}
        }
        (self.number, self.is_article) = (Some(number), is_article);
    }

    pub(crate) fn note(&mut self, cue: &WordingCue) {
        let trails = self.has_things() || self.has_unknown();
        match cue {
            WordingCue::Unit(unit)
                if self.number.is_some() && self.measure.is_none() && self.features.is_empty() =>
            {
                self.measure = Some(*unit)
            }
            WordingCue::Unit(unit) => self.container = Some(*unit),
            WordingCue::Negation | WordingCue::HalfNegation => {
                self.stance = Some(if self.avoided || self.allows() {
                    Stance::Allow
                } else {
                    Stance::Ban
                });
                self.negated |= *cue == WordingCue::Negation;
                self.half_negated |= *cue == WordingCue::HalfNegation;
                // "just don't".
                self.bound.at_most &= self.is_counted();
            }
            WordingCue::Restriction if self.half_negated && !self.negated && !self.bound.beyond => {
                (self.stance, self.bound.at_most) = (Some(Stance::Want), true)
            }
            WordingCue::Avoid => {
                self.stance = Some(if self.bans() || self.allows() {
                    Stance::Allow
                } else {
                    Stance::Ban
                });
                self.avoided = true;
                self.bound.at_most &= self.is_counted();
            }
            WordingCue::Allow if !(self.bans() && self.negated) => {
                (self.stance, self.is_postposed) = (Some(Stance::Allow), trails)
            }
            WordingCue::Needed if self.bans() => self.stance = Some(Stance::Allow),
            WordingCue::Needed | WordingCue::Instead
                if self.stance.is_none()
                    && (trails || !matches!(self.link, Link::And | Link::Or | Link::Example)) =>
            {
                (self.stance, self.is_postposed) = (Some(Stance::Want), trails);
            }
            WordingCue::Want | WordingCue::Prefer => self.note_verb(trails),
            WordingCue::Include => {
                self.includes = true;
                self.note_verb(trails);
            }
            WordingCue::Say => {
                self.wording = self.wording.max(Wording::Said);
                self.note_verb(trails);
            }
            WordingCue::Start | WordingCue::End => {
                self.place = Some(if *cue == WordingCue::Start {
                    Place::Start
                } else {
                    Place::End
                });
                self.place_trails = trails;
                self.note_verb(trails);
            }
            WordingCue::Literal => self.wording = Wording::Literal,
            WordingCue::Category => {
                self.wording = self.wording.max(Wording::Category);
                self.is_abstract |= self.has_unknown();
            }
            WordingCue::Subject => self.in_subject = true,
            WordingCue::Body => self.in_body = true,
            WordingCue::AtMost => {
                self.bound.at_most = true;
                // "clients only".
                self.is_only_scope |= self.has_unknown();
            }
            WordingCue::Beyond => self.bound.beyond = true,
            WordingCue::Wrap => self.bound.wraps = true,
            WordingCue::Scope => self.after_scope = true,
            WordingCue::Mood => self.names_mood = true,
            WordingCue::Manner => self.has_manner = true,
            WordingCue::Auxiliary => self.has_manner |= self.link == Link::Tight,
            WordingCue::Universal => {
                self.has_manner |= self.bans() && (self.negated || self.half_negated)
            }
            WordingCue::Governs => self.governs = true,
            WordingCue::Hedge => self.is_hedged = true,
            WordingCue::Condition => self.is_conditional = true,
            WordingCue::Copula => self.has_copula |= self.has_things(),
            WordingCue::Generic => self.has_noun |= !self.after_scope,
            _ => {}
        }
    }

    /// A verb after the things, as German has it, may belong to a ban earlier in the list.
    fn note_verb(&mut self, trails: bool) {
        self.has_verb = true;
        self.ends_in_verb |= trails;
        if !trails && self.stance.is_none() {
            self.stance = Some(Stance::Want);
        }
    }

    /// Takes an order that follows its things: "emoji: never", "Emojis vermeiden", "50 words, no more".
    pub(crate) fn absorb(&mut self, order: &Self) -> bool {
        let is_tight = order.link == Link::Tight;
        let is_bare =
            !order.has_content() && !order.has_manner && !order.is_hedged && !order.is_conditional;
        // "emoji-free messages".
        let has_noun = order.has_noun && !(is_tight && order.avoided);
        let names_nothing =
            order.container.is_none() && !has_noun && (is_tight || !order.is_wording());
        let is_open = self.stance.is_none()
            || (self.stance == Some(Stance::Want) && (is_tight || order.is_bounded()));
        if !is_bare || !names_nothing || !is_open || !self.has_content() {
            return false;
        }
        if self.number.is_some() && order.is_bounded() && !self.is_bounded() {
            (self.bound, self.stance) = (order.bound, order.stance);
        } else if self.is_counted() || order.bound.at_most || !(order.bans() || order.allows()) {
            return false;
        } else {
            // In "dashes look robotic, never use them" the unknown words only describe.
            if self.has_copula && !self.is_scoped {
                (self.unknown_count, self.has_manner) = (0, false);
            }
            (self.stance, self.is_postposed) = (order.stance, true);
            self.wording = self.wording.max(order.wording);
            self.place_trails |= order.place.is_some();
        }
        self.place = self.place.or(order.place);
        self.in_subject |= order.in_subject;
        true
    }
}
