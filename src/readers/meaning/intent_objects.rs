//! What a request asks to have written, and for whom.

use super::intent_cues::CUES;
use super::intent_cues::IntentCue::{self, *};
use crate::readers::mentions::Mention;
use crate::text::{Document, Item, Kind, Reading};
use compact_str::CompactString;

/// How many items after its verb an object may stand.
pub(super) const OBJECT_REACH: usize = 9;
/// Typos are looked for in this many items: further on, a prompt is pasted and not typed.
const TYPED: usize = 200;
/// A missing letter costs most to look for, so only the words that open a prompt get that.
const OPENING: usize = 8;

#[derive(PartialEq, Clone, Copy)]
pub(super) enum Object {
    Message,
    Person,
    User,
    Software,
}

pub(super) struct Prompt<'a> {
    pub document: &'a Document<'a>,
    pub reading: Reading<'a, IntentCue>,
    pub mentions: &'a [Mention],
}

impl Prompt<'_> {
    /// The indexes of the items from `start` to the end of the clause, or to what is to be said.
    pub(super) fn clause(&self, start: usize) -> Vec<usize> {
        let items = &self.reading.items;
        let in_clause = |index: &usize| {
            let item = &items[*index];
            !item.first.ends_clause()
                && (*index == start || !(item.is(Content) || item.is(Sequence)))
        };
        (start..items.len().min(start + OBJECT_REACH))
            .take_while(in_clause)
            .collect()
    }

    pub(super) fn is_unknown(&self, item: &Item<IntentCue>) -> bool {
        item.first.kind == Kind::Word
            && item.cues.is_empty()
            && !self
                .reading
                .language_data
                .is_function_word(&item.first.folded)
    }

    pub(super) fn is_article_or_unknown(&self, item: &Item<IntentCue>) -> bool {
        let language_data = self.reading.language_data;
        let word = &item.first.folded;
        item.first.is_word()
            && !item.is(Message)
            && (language_data.is_determiner(word)
                || (item.cues.is_empty() && !language_data.is_function_word(word)))
    }

    /// Whether an unknown word would have this cue but for two letters swapped or an inner one left out.
    pub(super) fn is_misspelt(&self, index: usize, cue: IntentCue) -> bool {
        let item = &self.reading.items[index];
        let word = &item.first.folded;
        if index >= TYPED
            || !self.is_unknown(item)
            || !word.is_ascii()
            || !(4..16).contains(&word.len())
        {
            return false;
        }
        let has_cue = |parts: [&str; 4]| {
            let respelt: CompactString = parts.into_iter().collect();
            CUES.lists(Some(&self.reading.language_data.code), &respelt, &cue)
        };
        (1..word.len()).any(|at| {
            let (start, end) = word.split_at(at);
            let missing = if index < OPENING {
                "abcdefghilmnopqrstuvy"
            } else {
                &end[..1]
            };
            has_cue([&start[..at - 1], &end[..1], &start[at - 1..], &end[1..]])
                || (0..missing.len())
                    .any(|letter| has_cue([start, &missing[letter..=letter], end, ""]))
        })
    }

    /// What the words of a clause refer to, in order.
    pub(super) fn objects(&self, start: usize) -> Vec<Object> {
        self.clause(start)
            .into_iter()
            .filter_map(|index| self.object(index))
            .collect()
    }

    /// What is made: in "add a retry for failed emails", not the emails.
    pub(super) fn direct_object(&self, start: usize) -> Option<Object> {
        let items = &self.reading.items;
        let direct = self
            .clause(start)
            .into_iter()
            .take_while(|&index| !items[index].is(Purpose) && !items[index].is(Destination));
        direct
            .filter_map(|index| self.object(index))
            .find(|object| *object != Object::User)
    }

    /// "forward the logs to the vendor".
    pub(super) fn is_bound_for_person(&self, start: usize) -> bool {
        let destination = self
            .clause(start)
            .into_iter()
            .find(|&index| self.reading.items[index].is(Destination));
        destination.is_some_and(|index| self.objects(index + 1).first() == Some(&Object::Person))
    }

    /// Someone who is no contact yet: an unknown word where a recipient stands.
    pub(super) fn is_stranger(&self, index: usize) -> bool {
        let items = &self.reading.items;
        let before = items[..index]
            .iter()
            .rev()
            .take(3)
            .find(|item| !item.is(Opener) || item.is(AddressPerson));
        let Some(before) = before.filter(|_| self.is_unknown(&items[index])) else {
            return false;
        };
        let mut letters = self.document.source(items[index].first).chars();
        let has_one_capital = letters.next().is_some_and(char::is_uppercase)
            && letters.next().is_some_and(char::is_lowercase)
            && letters.all(char::is_lowercase);
        let is_noun = self.reading.language_data.capitalises_nouns
            && self
                .reading
                .language_data
                .is_determiner(&before.first.folded);
        let takes_person = [Address, AddressPerson, SplitVerb, Destination]
            .into_iter()
            .any(|cue| before.is(cue));
        // "a note to priya" needs no capital, unlike "a note to explain the change".
        let ends_phrase = items.get(index + 1).is_none_or(|next| {
            next.first.ends_clause()
                || next.is(Content)
                || next.is(Purpose)
                || next.is(Sequence)
                || next.is(Opener)
        });
        let receives_message =
            before.is(Destination) && index >= 2 && items[index - 2].is(Message) && ends_phrase;
        let is_approached = before.is(Approach) && (ends_phrase || !before.is(Message));
        let (language_data, word) = (self.reading.language_data, &items[index].first.folded);
        let mut endings = word
            .char_indices()
            .skip(4)
            .map(|(at, _)| &word[at..])
            .filter(|ending| ending.len() < 7);
        let is_role = language_data.is_determiner(&before.first.folded)
            && endings.any(|ending| CUES.lists(Some(&language_data.code), ending, &PersonEnding));
        is_approached
            || is_role
            || receives_message
            || (has_one_capital && takes_person && !is_noun)
    }

    pub(super) fn object(&self, index: usize) -> Option<Object> {
        let items = &self.reading.items;
        let item = &items[index];
        let next = items.get(index + 1);
        let position = self
            .mentions
            .partition_point(|mention| mention.tokens.end <= item.tokens.start);
        let is_named = self
            .mentions
            .get(position)
            .is_some_and(|mention| mention.tokens.start < item.tokens.end);
        // In a compound the last noun decides: an "email validator" is software, an "api team" is people.
        let head = next.filter(|next| next.first.is_word() && !next.is(Purpose));
        if is_named || item.first.kind == Kind::Handle || self.is_stranger(index) {
            Some(Object::Person)
        } else if item.is(User) {
            Some(Object::User)
        } else if item.is(Idiom) || item.first.is_technical() {
            Some(Object::Software)
        } else if item.is(Software) && item.is(Person) {
            // "the client" is a person, except in "send the response to the client".
            let earlier = items[..index].iter().rev().take(OBJECT_REACH);
            let mut clause = earlier.take_while(|other| {
                !other.first.ends_clause() && !other.is(Sequence) && !other.is(Afterwards)
            });
            let is_software = head.is_some_and(|head| head.is(Software))
                || clause.any(|other| other.is(Software) || other.is(Idiom));
            Some(if is_software {
                Object::Software
            } else {
                Object::Person
            })
        } else if item.is(Software) {
            (!head.is_some_and(|head| head.is(Person) || head.is(Message)))
                .then_some(Object::Software)
        } else if !(item.is(Message) || item.is(Person) || self.is_misspelt(index, Message)) {
            None
        } else if head.is_some_and(|head| head.is(Software)) || self.is_bound_for_software(index) {
            Some(Object::Software)
        } else {
            Some(if item.is(Person) {
                Object::Person
            } else {
                Object::Message
            })
        }
    }

    /// "a message to the orders queue".
    pub(super) fn is_bound_for_software(&self, index: usize) -> bool {
        let mut rest = self.reading.items[index + 1..].iter().take(5);
        self.reading.items[index].is(Message)
            && self.reading.items[index].tokens.len() == 1
            && rest.next().is_some_and(|next| next.is(Destination))
            && rest
                .take_while(|item| {
                    self.is_article_or_unknown(item) || item.is(Software) || item.is(Person)
                })
                .last()
                .is_some_and(|last| last.is(Software) && !last.is(Person))
    }
}
