//! Reads the words of a phrase: features, numbers, and wording without quotation marks.

use super::{Parser, Word, ends_phrase, feature_of};
use crate::model::Language;
use crate::readers::wording::cues::WordingCue::{self, *};
use crate::readers::wording::phrase::{Link, Wording};
use crate::text::emoji;
use crate::text::{Joint, Kind};

impl Parser<'_> {
    /// Whether an item is part of wording given without quotation marks, whatever it means elsewhere.
    pub(super) fn is_bare_word(&self, item: &Word, next: Option<&Word>) -> bool {
        let phrase = &self.phrase;
        let bans = phrase.bans() || (phrase.stance.is_none() && self.in_ban);
        let is_open = match phrase.wording {
            Wording::Literal => true,
            Wording::Said => bans && feature_of(item).is_none(),
            _ => false,
        };
        let is_any = |cues: &[WordingCue]| cues.iter().any(|cue| item.cues.contains(cue));
        let qualifies = is_any(&[
            Padding, Hedge, Condition, Exception, Reason, Contrast, Like, Scope,
        ]);
        let always_acts = is_any(&[
            Conjunction,
            Alternative,
            Literal,
            Category,
            Negation,
            HalfNegation,
            Over,
        ]);
        if !is_open || self.has_quotes || self.past_wording || phrase.has_things() || always_acts {
            false
        } else if phrase.has_unknown() {
            let is_order = is_any(&[Copula, Avoid, Say, Start, End, ReplaceWith])
                || (item.is(Want) && ends_phrase(next));
            !(qualifies || is_order)
        } else if (item.is(Stock) && !is_any(&[Padding, Instead, Hedge]))
            || (ends_phrase(next) && item.tokens.len() == 1)
        {
            // "never say sorry, please".
            !(phrase.link == Link::Comma
                && item.is(Padding)
                && !item.is(Stock)
                && phrase.wording == Wording::Said)
        } else {
            let is_order = is_any(&[
                Want, Avoid, Say, Instead, Prefer, Replace, Include, Start, End,
            ]);
            !(qualifies || (is_order && phrase.stance.is_none()))
        }
    }

    pub(super) fn add_unknown(&mut self, item: &Word) {
        self.note_attribute();
        let text = self.source(item);
        let is_grammar = self.language_data.is_function_word(&item.first.folded)
            && !item.is(Padding)
            && !item.is(Stock);
        let phrase = &mut self.phrase;
        let is_first = !phrase.has_unknown();
        let joint = match item.first.joint {
            _ if is_first => "",
            Joint::Space => " ",
            Joint::Hyphen => "-",
            Joint::Apostrophe => "'",
            Joint::Touching => "",
        };
        phrase.unknown.push_str(joint);
        phrase.unknown.push_str(text);
        phrase.unknown_count += usize::from(is_first || joint == " ");
        phrase.is_stock = is_first && item.is(Stock);
        phrase.is_abstract |=
            self.past_wording || (phrase.wording != Wording::Literal && is_grammar);
        phrase.is_abstract |= phrase.wording != Wording::Literal
            && (item.is(Abstract) || item.is(Avoid) || item.is(Beyond));
        phrase.is_only_scope |= phrase.after_scope && is_first;
        phrase.is_scoped |= phrase.after_scope;
    }

    pub(super) fn read_word(&mut self, item: &Word, next: Option<&Word>) {
        let text = self.source(item);
        let feature = feature_of(item);
        let is_placed = if self.phrase.features.is_empty() {
            self.phrase.place.is_some()
        } else {
            self.phrase.wording_place().is_some() && !self.phrase.bans()
        };
        // "end with thanks" gives wording, and "end warmly" does not.
        let after_phrasal_verb = self.phrase.features.is_empty()
            && self.previous.is_some_and(|verb| verb.tokens.len() > 1);
        let is_object =
            text.starts_with(char::is_uppercase) || self.phrase.after_scope || after_phrasal_verb;
        let is_formula = item.is(Formula)
            && is_placed
            && is_object
            && !self.has_quotes
            && !self.phrase.has_unknown();
        let is_determiner =
            item.tokens.len() == 1 && self.language_data.is_determiner(&item.first.folded);
        let is_unknown = item
            .cues
            .iter()
            .all(|cue| matches!(cue, Stock | Formula | Abstract));
        if is_formula && !(self.phrase.bans() && feature.is_some()) {
            self.phrase.quotes.push(text.to_owned());
        } else if let Some(feature) = feature {
            // The wider of two names adds nothing: "bold formatting", "markdown tables".
            let follows_one = self
                .previous
                .is_some_and(|previous| feature_of(previous).is_some() && !previous.is(Generic));
            if !(item.is(Generic)
                && (follows_one
                    || next.is_some_and(|next| feature_of(next).is_some() && !next.is(Generic))))
            {
                self.note_attribute();
                self.read_feature(item, feature);
            }
        } else if let Some(number) = self.number_of(item) {
            self.read_number(item, number, is_determiner);
        } else if !is_unknown {
            self.read_cues(item, next);
        } else if let Some(code) = self.language_data.language_named(&item.first.folded) {
            self.phrase.language = Some(Language::from_code(code));
        } else if !is_determiner {
            self.add_unknown(item);
        }
    }

    fn read_feature(
        &mut self,
        item: &Word,
        feature: &'static crate::readers::wording::cues::Feature,
    ) {
        let phrase = &mut self.phrase;
        if item.is(Subject) && phrase.after_scope && !phrase.has_verb {
            phrase.in_subject = true;
        } else if item.is(Subject) {
            phrase.title = Some(feature);
        } else if feature.limit.is_some() && phrase.quotes.iter().any(|text| emoji::is_emoji(text))
        {
            phrase.is_narrowed |= phrase.after_scope;
        } else {
            item.cues.iter().for_each(|cue| phrase.note(cue));
            phrase.add_feature(feature);
            phrase.after_scope = false;
        }
    }

    fn read_number(&mut self, item: &Word, number: u32, is_article: bool) {
        let is_adjacent = self
            .previous
            .is_some_and(|previous| self.number_of(previous).is_some());
        let is_spelt = is_adjacent && item.first.kind == Kind::Word && !is_article;
        let phrase = &mut self.phrase;
        match phrase.number.filter(|_| is_spelt) {
            Some(first) if number == 100 && first < 10 => {
                (phrase.number, phrase.is_article) = (Some(first * 100), false)
            }
            Some(first) if first >= 20 && number < first => {
                phrase.number = Some(first.saturating_add(number))
            }
            _ => phrase.add_number(number, is_article),
        }
        item.cues
            .iter()
            .filter(|cue| matches!(cue, AtMost | Unit(_)))
            .for_each(|cue| phrase.note(cue));
    }

    /// After a copula a thing is a quality: "don't be bold".
    pub(super) fn note_attribute(&mut self) {
        self.phrase.has_manner |=
            self.phrase.bans() && self.previous.is_some_and(|previous| previous.is(Copula));
    }

    /// The whole of a number whose thousands a space sets apart, at its second half: "1 200".
    pub(super) fn thousands(&self, item: &Word) -> Option<u32> {
        let rest = item
            .first
            .digits()
            .filter(|_| item.first.folded.len() == 3 && item.first.joint == Joint::Space)?;
        let first = self.previous?.first.digits().filter(|first| *first < 100)?;
        Some(first * 1000 + rest)
    }
}
