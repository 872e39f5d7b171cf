//! Weighs what stands around a word that may be a name.

use super::candidate::MentionCue::*;
use super::candidate::{CUES, is_also_a_word};
use super::name_sense::{ENOUGH, STRONG, Surroundings, back, is_upper};
use crate::text::{Joint, Kind, Token, is_unspaced};
use std::ops::Range;

impl Surroundings<'_> {
    pub(super) fn capital_evidence(&self, index: usize) -> i32 {
        let (word, language_data) = (self.word(index), self.reading.language_data);
        let is_own_word =
            is_also_a_word(Some(&language_data.code), word) || language_data.is_function_word(word);
        let is_noun_anyway =
            language_data.capitalises_nouns && is_own_word && self.is_determiner(back(index, 1));
        match () {
            () if self.is_shouting || !self.is_capitalised(index) => 0,
            () if is_upper(self.source(index)) => -2,
            () if CUES.lists(None, word, &ProductName) || is_noun_anyway => 1,
            () if self.starts_sentence(index) => {
                1 + i32::from(!is_own_word && self.is_language_sure)
            }
            () => STRONG,
        }
    }

    pub(super) fn evidence(&self, at: &Range<usize>) -> i32 {
        let (previous, after) = (back(at.start, 1), self.after(at));
        let next = after.map_or(usize::MAX, |item| item.tokens.start);
        let beyond = after.map_or(usize::MAX, |item| item.tokens.end);
        let is_number = |index: usize| {
            self.token(index)
                .is_some_and(|token| token.kind == Kind::Number)
        };
        let is_object = |index: usize| self.is_determiner(index) || self.has(index, Object);
        let is_product = CUES.lists(None, self.word(at.start), &ProductName);
        let is_bare = is_product || self.is_listed_as(at.start, BareName);
        let is_set_off = self.capital_evidence(at.start) == STRONG;
        let qualifies = after.is_some_and(|item| self.is_content(item));

        let is_addressed = self.addresses(previous);
        let is_possessive = self.is_joined(at.end, Joint::Apostrophe) && self.word(at.end) == "s";
        let is_placed = self.has(previous, Preposition);
        let is_asked_about = self
            .item_at(previous)
            .is_some_and(|item| item.is(Question) && self.opens_clause(item.tokens.start));
        let is_plural = self.has(previous, Conjunction) && self.is_candidate(back(at.start, 2));
        let is_subject = self.has(next, AfterPerson)
            || (self.has(next, PersonVerb) && (is_asked_about || is_plural));
        // In "Mark guesses as guesses", what ends like a verb is the object.
        let is_conjugated = self.is_conjugated(next) && !is_product && !self.has(beyond, Auxiliary);
        let acts = self.has(next, Auxiliary) || (is_conjugated && is_object(beyond));
        let has_verb = acts || (is_conjugated && !self.is_listed_as(at.start, NameVerb));
        let is_led = self.has(previous, Lead) && !qualifies && !is_placed;
        let is_certain = is_addressed || is_subject;

        let has_article = self.is_determiner(previous) && !is_placed;
        // The third word of "the electricity bill" or "une doc claire" is part of the noun phrase.
        let ends_noun_phrase = self.is_determiner(back(at.start, 2))
            && self
                .item_at(previous)
                .is_some_and(|item| self.is_content(item))
            && !(self.is_capitalised(at.start) || is_addressed || is_subject || is_possessive);
        let leads_to_verb = self.has(next, BareVerb)
            || (qualifies && !has_verb && !self.has(previous, BeforePerson));
        let is_verb = (self.is_listed_as(at.start, HelperVerb) && leads_to_verb && !is_asked_about)
            || (self.is_listed_as(at.start, NameVerb)
                && is_object(next)
                && !is_addressed
                && !is_placed);
        let is_quantity =
            is_number(next) || (is_number(beyond) && (has_verb || self.is_mark(next, ":.")));
        let is_thing_after =
            (self.has(next, AfterThing) || self.has(next, Technical)) && !is_subject && !acts;
        let has_sense = self.is_nearby(at, Sense(self.word(at.start).into()));
        let weights = [
            (is_addressed, STRONG),
            (is_subject, STRONG),
            (is_possessive, if is_bare { ENOUGH } else { STRONG }),
            (is_placed, if qualifies || is_product { 1 } else { 2 }),
            (is_asked_about && !is_product, if is_bare { 1 } else { 2 }),
            (is_led && !is_bare, 1),
            (is_led && self.is_nearby(at, Transfer), 1),
            (
                is_led && self.token(next).is_none_or(Token::ends_sentence),
                1,
            ),
            (has_verb, 1),
            (acts && !is_bare && self.opens_clause(at.start), 1),
            (
                self.touches(at.end, ",") && self.starts_sentence(at.start),
                1,
            ),
            (
                self.has(at.end, Conjunction)
                    && (self.is_proper_noun(at.end + 1) || self.is_candidate(at.end + 1)),
                1,
            ),
            (self.is_nearby(at, Pronoun), 1),
            (self.source(at.end).starts_with(is_unspaced), 1),
            (has_article && !is_addressed, -STRONG),
            (
                self.has(previous, BeforeThing) && !is_addressed && !is_possessive,
                if is_set_off { -1 } else { -STRONG },
            ),
            (
                ends_noun_phrase || (is_number(previous) && !is_certain && !has_verb),
                -2,
            ),
            (is_verb && !is_set_off, -STRONG),
            (
                is_thing_after,
                if is_set_off || is_addressed && self.is_capitalised(at.start) {
                    -1
                } else {
                    -2
                },
            ),
            (
                is_quantity && !(is_addressed && self.is_capitalised(at.start)),
                -2,
            ),
            (
                has_sense,
                if is_certain || (is_set_off && !is_bare) {
                    -1
                } else {
                    -2
                },
            ),
            (
                is_bare && !has_sense && !is_certain && self.is_nearby(at, Technical),
                -1,
            ),
            (
                self.is_quoted(at) || self.is_mark(at.end, "=<[") || self.is_mark(previous, "=<"),
                -STRONG,
            ),
            // The end of a longer name or of a title: "Buffalo Bill".
            (
                self.is_proper_noun(previous) && !self.starts_sentence(previous) && !is_certain,
                -2,
            ),
        ];
        weights
            .iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, weight)| weight)
            .sum()
    }

    pub(super) fn starts_sentence(&self, index: usize) -> bool {
        let is_opening = |token: &&Token| {
            token.kind == Kind::Mark && !token.ends_sentence() && !token.is_mark(",(:/&+")
        };
        let before = self.document.tokens[..index]
            .iter()
            .rev()
            .take(6)
            .find(|token| !is_opening(token));
        before.is_none_or(|token| token.ends_sentence() || token.is_mark(":"))
            || self.is_mark(back(index, 1), "\"“«[|*-–—)")
    }

    pub(super) fn opens_clause(&self, index: usize) -> bool {
        let previous = self.item_at(back(index, 1));
        let is_break =
            |token: &Token| !token.is_word() && !token.is_technical() && !token.is_mark("]");
        previous.is_none_or(|item| {
            is_break(item.first) || item.is(Lead) || item.is(Conjunction) || item.is(Adverb)
        })
    }

    pub(super) fn means_group(&self, at: &Range<usize>, needs_article: bool) -> bool {
        let previous = back(at.start, 1);
        let has_article = self.is_determiner(previous);
        let lead = if has_article {
            back(at.start, 2)
        } else {
            previous
        };
        let is_addressed = self.addresses(lead) || self.addresses(previous);
        let after = self.after(at);
        let stands_alone = !after.is_some_and(|item| self.is_content(item) && !item.is(BareVerb));
        let is_placed = self.has(lead, Preposition) || self.has(previous, Preposition);
        let noun = self.word(at.end - 1);
        let is_technical = self.is_nearby(at, Sense(noun.into()))
            || (self.is_listed_as(at.end - 1, TechnicalGroup) && self.is_nearby(at, Technical));
        if self.has(previous, Indefinite) || self.has(at.end, OtherGroup) {
            false
        } else if needs_article && !has_article {
            // "with clients" are people, "by team" is a way to sort.
            let is_plural = noun.ends_with('s') || self.reading.language_data.capitalises_nouns;
            let has_place = is_placed || self.has(previous, Lead) || at.start == 0;
            stands_alone && (is_addressed || (is_plural && has_place && !is_technical))
        } else if is_addressed
            || after.is_some_and(|item| item.is(AfterPerson) || item.is(PersonVerb))
        {
            true
        } else if at.len() == 1 && !needs_article && self.is_listed_as(at.start, GroupWord) {
            let is_given = self.has(previous, Lead) && self.is_nearby(at, Transfer);
            stands_alone
                && !is_technical
                && (is_placed || is_given || self.capital_evidence(at.start) == STRONG)
        } else {
            !is_technical && !self.has(at.end, Technical) && !self.has(lead, OtherGroup)
        }
    }
}
