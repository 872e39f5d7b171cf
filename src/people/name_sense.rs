//! Weighs the words around a name to decide whether it means the contact.

use std::ops::Range;

use super::mentions::{CUES, Candidate, MentionCue as Cue, is_also_a_word};
use super::name_index::FormKind;
use crate::text::{Document, Item, Joint, Kind, Reading, Token, is_unspaced};

/// The evidence that a name which is also a word needs.
const ENOUGH: i32 = 2;
/// How many tokens away a cue may stand and still colour a name.
const NEARBY: usize = 12;

pub(super) struct Surroundings<'a> {
    document: &'a Document<'a>,
    reading: Reading<'a, Cue>,
    candidates: &'a [Candidate],
    in_log: Vec<bool>,
    is_shouting: bool,
}

impl<'a> Surroundings<'a> {
    pub fn new(document: &'a Document<'a>, reading: Reading<'a, Cue>, candidates: &'a [Candidate]) -> Self {
        let mut in_log = Vec::with_capacity(document.tokens.len());
        for line in document.tokens.split_inclusive(|token| token.kind == Kind::LineBreak) {
            let is_level =
                |token: &Token| is_upper(document.source(token)) && CUES.lists(None, &token.folded, &Cue::LogLevel);
            let is_log = line.iter().filter(|token| token.kind == Kind::Word).take(2).any(is_level);
            in_log.extend(line.iter().map(|_| is_log));
        }
        let is_shouting = !document.text.contains(char::is_lowercase);
        Self { document, reading, candidates, in_log, is_shouting }
    }

    pub fn means_contact(&self, candidate: &Candidate) -> bool {
        let at = &candidate.tokens;
        if candidate.form.kind == FormKind::Handle || self.source(at.start).starts_with(|c| c == '@' || is_unspaced(c))
        {
            return true;
        }
        if self.in_log[at.start] || self.is_glued(at) || self.is_in_idiom(at) {
            return false;
        }
        match candidate.form.kind {
            FormKind::Group => self.means_group(at),
            FormKind::GroupNoun => self.has_determiner(at) && self.means_group(at),
            _ if candidate.misspelt => {
                self.is_capitalised(at.start) || self.source(at.start).len() >= 8 || self.evidence(at) > 0
            }
            _ if at.len() > 1 => true,
            _ if self.has_other_surname(at) => false,
            _ if self.is_ambiguous(at.start) => self.evidence(at) + self.capital_evidence(at.start) >= ENOUGH,
            _ => true,
        }
    }

    fn token(&self, index: usize) -> Option<&Token> {
        self.document.tokens.get(index)
    }

    fn source(&self, index: usize) -> &str {
        self.token(index).map_or("", |token| self.document.source(token))
    }

    fn item_at(&self, index: usize) -> Option<&Item<'a, Cue>> {
        self.reading.items.get(self.reading.items.partition_point(|item| item.tokens.end <= index))
    }

    fn has(&self, index: Option<usize>, cue: Cue) -> bool {
        index.and_then(|index| self.item_at(index)).is_some_and(|item| item.is(cue))
    }

    fn is_capitalised(&self, index: usize) -> bool {
        self.source(index).starts_with(char::is_uppercase)
    }

    fn is_candidate(&self, index: usize) -> bool {
        let position = self.candidates.partition_point(|candidate| candidate.tokens.end <= index);
        self.candidates.get(position).is_some_and(|candidate| candidate.tokens.contains(&index))
    }

    /// Developers mix English into any language, so its words always count.
    fn is_ambiguous(&self, index: usize) -> bool {
        let word = &self.document.tokens[index].folded;
        let is_spelt_as_a_name = self.source(index).chars().any(|c| !c.is_ascii()) && self.is_capitalised(index);
        let tongue = self.reading.tongue;
        !is_spelt_as_a_name
            && (is_also_a_word(Some(&tongue.code), word)
                || is_also_a_word(Some("en"), word)
                || tongue.is_function_word(word))
    }

    /// Part of a longer thing: "Marie-Claire", "rose-500", "feature/alice", `users[alice]`.
    fn is_glued(&self, at: &Range<usize>) -> bool {
        let before = at.start.checked_sub(1);
        let hyphenated =
            [at.start, at.end].iter().any(|&index| self.token(index).is_some_and(|token| token.joint == Joint::Hyphen));
        let slash_to_word = |slash: Option<usize>, other: Option<usize>| {
            slash.zip(other).is_some_and(|(slash, other)| {
                self.token(slash).is_some_and(|token| token.is_mark("/") && token.joint == Joint::Touching)
                    && !self.is_candidate(other)
                    && !self.is_capitalised(other)
            })
        };
        let is_flag = self.document.tokens[at.start].joint == Joint::Touching
            && before.and_then(|index| self.token(index)).is_some_and(|token| token.is_mark("-{_$"));
        hyphenated
            || is_flag
            || slash_to_word(before, at.start.checked_sub(2))
            || slash_to_word(Some(at.end), Some(at.end + 1))
    }

    fn is_in_idiom(&self, at: &Range<usize>) -> bool {
        self.item_at(at.start).is_some_and(|item| item.is(Cue::Idiom) && item.tokens.len() > at.len())
    }

    fn has_determiner(&self, at: &Range<usize>) -> bool {
        let before = at.start.checked_sub(1).and_then(|index| self.token(index));
        before.is_some_and(|token| self.reading.tongue.is_determiner(&token.folded))
    }

    /// The third word of "the electricity bill" or "une doc claire" is part of the noun phrase.
    fn ends_noun_phrase(&self, at: &Range<usize>) -> bool {
        let Some(middle) = at.start.checked_sub(1) else {
            return false;
        };
        let word = &self.document.tokens[middle];
        !self.is_capitalised(at.start)
            && word.is_word()
            && !self.reading.tongue.is_function_word(&word.folded)
            && !self.has(Some(middle), Cue::Preposition)
            && self.has_determiner(&(middle..at.end))
    }

    fn is_product_in_context(&self, at: &Range<usize>) -> bool {
        CUES.lists(None, &self.document.tokens[at.start].folded, &Cue::ProductName)
            && self.sentence_has(at, Cue::Technical)
    }

    /// "Mark Twain" is not our Mark, but "Mark Elery" may be: the typo is forgiven when cues agree.
    fn has_other_surname(&self, at: &Range<usize>) -> bool {
        let Some(next) = self.token(at.end).filter(|next| next.kind == Kind::Word && next.joint == Joint::Space) else {
            return false;
        };
        let is_plain_word = self.reading.tongue.is_function_word(&next.folded)
            || self.item_at(at.end).is_some_and(|item| !item.cues.is_empty());
        self.is_capitalised(at.end)
            && !is_upper(self.source(at.end))
            && !self.reading.tongue.capitalises_nouns
            && !is_plain_word
            && !self.is_candidate(at.end)
            && !self.has(at.start.checked_sub(1), Cue::BeforePerson)
    }

    fn sentence_has(&self, at: &Range<usize>, cue: Cue) -> bool {
        let in_sentence = |index: &usize| self.token(*index).is_some_and(|token| !token.ends_sentence());
        let before = (at.start.saturating_sub(NEARBY)..at.start).rev().take_while(in_sentence);
        let after = (at.end..at.end + NEARBY).take_while(in_sentence);
        before.chain(after).any(|index| self.has(Some(index), cue))
    }

    fn means_group(&self, at: &Range<usize>) -> bool {
        let before = at.start.checked_sub(if self.has_determiner(at) { 2 } else { 1 });
        let is_addressed = self.has(before, Cue::BeforePerson) || self.has(at.start.checked_sub(1), Cue::BeforePerson);
        if is_addressed || self.has(Some(at.end), Cue::AfterPerson) {
            return true;
        }
        let modifies_a_thing = self.has(Some(at.end), Cue::Technical);
        let is_software = CUES.lists(None, &self.document.tokens[at.end - 1].folded, &Cue::TechnicalGroup)
            && self.sentence_has(at, Cue::Technical);
        !modifies_a_thing && !is_software
    }

    fn starts_sentence(&self, index: usize) -> bool {
        let before = self.document.tokens[..index].iter().rev().take(4).find(|token| !token.is_mark("\"'“«¿¡*>-•"));
        before.is_none_or(|token| token.ends_sentence() || token.is_mark(":"))
    }

    fn capital_evidence(&self, index: usize) -> i32 {
        let word = &self.document.tokens[index].folded;
        let tongue = self.reading.tongue;
        let is_noun_anyway = tongue.capitalises_nouns && CUES.lists(Some(&tongue.code), word, &Cue::NameWord);
        let is_foreign_word = !is_also_a_word(Some(&tongue.code), word) && !tongue.is_function_word(word);
        match () {
            () if self.is_shouting || !self.is_capitalised(index) => 0,
            () if is_upper(self.source(index)) => -2,
            () if CUES.lists(None, word, &Cue::ProductName) => {
                i32::from(!self.sentence_has(&(index..index + 1), Cue::Technical))
            }
            () if is_foreign_word => 2,
            () if self.starts_sentence(index) || is_noun_anyway => 1,
            () => 3,
        }
    }

    fn evidence(&self, at: &Range<usize>) -> i32 {
        let (before, after) = (at.start.checked_sub(1), Some(at.end));
        let next = self.token(at.end);
        let is_possessive = next.is_some_and(|next| next.joint == Joint::Apostrophe && next.folded == "s");
        let is_joint = |index: usize| {
            self.has(Some(index), Cue::Conjunction) || self.source(index) == "," || self.source(index) == "/"
        };
        let is_listed = (is_joint(at.end) && self.is_candidate(at.end + 1))
            || (at.start >= 2 && is_joint(at.start - 1) && self.is_candidate(at.start - 2));
        let ends_noun_phrase = self.ends_noun_phrase(at);
        let is_addressed = self.has(before, Cue::BeforePerson) && !ends_noun_phrase;
        let is_subject = self.has(after, Cue::AfterPerson);
        let is_number = |index: Option<usize>| {
            index.and_then(|index| self.token(index)).is_some_and(|token| token.kind == Kind::Number)
        };
        let is_quantity = is_number(after) || (self.has(after, Cue::Auxiliary) && is_number(Some(at.end + 1)));
        let is_thing_before =
            self.has(before, Cue::BeforeThing) || (self.has_determiner(at) && !self.has(before, Cue::Preposition));
        let is_thing_after = self.has(after, Cue::AfterThing) || self.has(after, Cue::Technical);
        let weights = [
            (is_addressed, 3),
            (is_subject, 3),
            (is_possessive, if self.is_product_in_context(at) { 1 } else { 3 }),
            (is_listed, 2),
            (self.has(before, Cue::Preposition), 1),
            (self.has(after, Cue::Auxiliary), 1),
            (self.sentence_has(at, Cue::Pronoun), 1),
            (is_thing_before && !is_addressed, -3),
            (ends_noun_phrase, -2),
            // A verb of address can be a noun ("ping will fail"), so only a capital lets it overrule the next word.
            (is_thing_after && !is_subject && !(is_addressed && self.is_capitalised(at.start)), -2),
            (is_quantity && !is_addressed, -2),
        ];
        weights.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
    }
}

fn is_upper(word: &str) -> bool {
    word.chars().count() > 1 && word.contains(char::is_uppercase) && !word.contains(char::is_lowercase)
}
