//! Whether a prompt asks to write to someone, or to write a record that someone will read.
//!
//! Only a verb in the position of a request counts, and its object decides:
//! "tell support" is writing, "tell webpack" and "tell me" are not.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::people::Mention;
use crate::text::{Cue, Document, Item, Kind, Reading, Topic};

pub(super) static CUES: LazyLock<Topic<IntentCue>> = LazyLock::new(|| Topic::load("intent"));

/// How many items after its verb an object may stand.
const OBJECT_REACH: usize = 8;

/// The keys of `intent.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IntentCue {
    /// May come before the verb of a request: "please", "can you", "il faut".
    Opener,
    /// Starts another request in the same sentence: "and", "puis".
    Sequence,
    /// Cancels the request that it opens or follows: "don't", "pas".
    Negation,
    /// Is writing whatever its object: "commit", "apologise".
    Always,
    /// Is writing unless its object is the user or software: "tell", "préviens".
    Address,
    /// Is writing only with a person as its object: "ask", "relance", "let".
    AddressPerson,
    /// Acts as `Address` once a `SplitEnd` follows: "let", "tiens".
    SplitVerb,
    /// Completes a `SplitVerb`: "know", "au courant".
    SplitEnd,
    /// Is writing if its object is a message or a person: "write", "envoie".
    Compose,
    /// Is writing only if its object is a message: "open", "add", "mets".
    Produce,
    /// Is writing wherever it stands: "before I send", "a heads up".
    Anywhere,
    /// Something written for people: "email", "release notes".
    Message,
    /// Someone written to: "the vendor", "them", "la compta".
    Person,
    /// The user: "me", "moi".
    User,
    /// Software, or a part of it: "function", "queue", "webpack".
    Software,
    /// Links a message to its reader or purpose: "to", "pour".
    Purpose,
    /// Leads to where a message goes: "to", "aux".
    Destination,
    /// Makes the words before it a subject, not a request: "is", "bounced".
    Predicate,
    /// Makes a request describe what software should do: "whenever", "on signup".
    Trigger,
    /// Opens what is to be said, so that later words are no object: "that", "que".
    Content,
    /// A phrase that only looks like writing: "error message", "pre-commit".
    Idiom,
}

impl Cue for IntentCue {}

use IntentCue::*;

#[derive(PartialEq, Clone, Copy)]
enum Object {
    Message,
    Person,
    User,
    Software,
}

struct Prompt<'a> {
    document: &'a Document<'a>,
    reading: Reading<'a, IntentCue>,
    mentions: &'a [Mention],
}

pub fn asks_to_write(document: &Document, mentions: &[Mention]) -> bool {
    let prompt = Prompt { document, reading: CUES.read(&document.tokens), mentions };
    let items = &prompt.reading.items;
    let mut may_request = true;
    let mut negated = false;
    for (index, item) in items.iter().enumerate().filter(|(_, item)| !item.first.quoted) {
        if item.first.ends_clause() || item.is(Sequence) {
            (may_request, negated) = (true, false);
        } else if !negated && (item.is(Anywhere) || (may_request && prompt.is_request(index))) {
            return true;
        } else if item.is(Negation) {
            negated = true;
        } else if !item.is(Opener) && item.first.kind != Kind::Mark {
            may_request = false;
        }
    }
    false
}

impl Prompt<'_> {
    fn is_request(&self, index: usize) -> bool {
        let items = &self.reading.items;
        let verb = &items[index];
        if items.get(index + 1).is_some_and(|next| next.is(Negation) && next.tokens.len() == 1) {
            return false;
        }
        if self.mentions.is_empty() && self.clause_has(index + 1, Trigger) {
            return false;
        }
        let objects = self.objects(index + 1);
        let first = objects.first().copied();
        // "write me an email": the user is who it is written for, not to.
        let thing = objects.iter().copied().find(|object| *object != Object::User);
        let composes_for_user = first == Some(Object::User) && thing == Some(Object::Message);
        // "email delivery is slow": the word that could be a verb is a noun.
        let is_subject = verb.is(Message) && first != Some(Object::Person) && self.clause_has(index + 1, Predicate);
        let addresses = verb.is(Address) || (verb.is(SplitVerb) && self.clause_has(index + 1, SplitEnd));
        // "my email is too long, shorten it".
        let refers_back =
            || (index.saturating_sub(2 * OBJECT_REACH)..index).rev().find_map(|earlier| self.object(earlier));
        let composed = first.or_else(refers_back);
        (verb.is(Always) && !is_subject)
            || (addresses && !is_subject && !matches!(first, Some(Object::User | Object::Software)))
            || (verb.is(AddressPerson)
                && !is_subject
                && (first == Some(Object::Person) || self.is_bound_for_person(index + 1)))
            || (verb.is(Compose)
                && !is_subject
                && (matches!(composed, Some(Object::Message | Object::Person)) || composes_for_user))
            || (verb.is(Produce) && self.direct_object(index + 1) == Some(Object::Message))
            || self.is_verbless_request(index)
    }

    /// "a short note for the auditors", "release notes please".
    fn is_verbless_request(&self, index: usize) -> bool {
        let items = &self.reading.items;
        let skipped = items[index..].iter().take(3).take_while(|item| self.is_article_or_unknown(item)).count();
        let opens_noun = skipped == 0 || self.reading.tongue.is_determiner(&items[index].first.folded);
        let noun = index + skipped;
        opens_noun
            && items.get(noun).is_some_and(|item| item.is(Message))
            && items[noun + 1..]
                .iter()
                .find(|item| !item.is(Message))
                .is_some_and(|next| next.is(Purpose) || next.is(Opener))
            && !matches!(self.objects(noun + 1).first(), Some(Object::Software))
            && !self.clause_has(noun + 1, Predicate)
    }

    fn is_article_or_unknown(&self, item: &Item<IntentCue>) -> bool {
        let tongue = self.reading.tongue;
        let word = &item.first.folded;
        item.first.is_word()
            && !item.is(Message)
            && (tongue.is_determiner(word) || (item.cues.is_empty() && !tongue.is_function_word(word)))
    }

    /// The indexes of the items from `start` to the end of the clause, or to what is to be said.
    fn clause(&self, start: usize) -> Vec<usize> {
        let items = &self.reading.items;
        let in_clause = |index: &usize| {
            let item = &items[*index];
            !item.first.ends_clause() && (*index == start || !(item.is(Content) || item.is(Sequence)))
        };
        (start..items.len().min(start + OBJECT_REACH)).take_while(in_clause).collect()
    }

    fn clause_has(&self, start: usize, cue: IntentCue) -> bool {
        self.clause(start).into_iter().any(|index| self.reading.items[index].is(cue))
    }

    /// What the words of a clause refer to, in order.
    fn objects(&self, start: usize) -> Vec<Object> {
        self.clause(start).into_iter().filter_map(|index| self.object(index)).collect()
    }

    /// What is made: in "add a retry for failed emails", not the emails.
    fn direct_object(&self, start: usize) -> Option<Object> {
        let items = &self.reading.items;
        let direct = self
            .clause(start)
            .into_iter()
            .take_while(|&index| !items[index].is(Purpose) && !items[index].is(Destination));
        direct.filter_map(|index| self.object(index)).find(|object| *object != Object::User)
    }

    /// "forward the logs to the vendor".
    fn is_bound_for_person(&self, start: usize) -> bool {
        let destination = self.clause(start).into_iter().find(|&index| self.reading.items[index].is(Destination));
        destination.is_some_and(|index| self.objects(index + 1).first() == Some(&Object::Person))
    }

    /// Someone who is no contact yet: an unknown word with one capital, where a recipient stands.
    fn is_stranger(&self, index: usize) -> bool {
        let items = &self.reading.items;
        let mut letters = self.document.source(items[index].first).chars();
        let before = index.checked_sub(1).map(|before| &items[before]);
        items[index].cues.is_empty()
            && !self.reading.tongue.capitalises_nouns
            && letters.next().is_some_and(char::is_uppercase)
            && letters.next().is_some_and(char::is_lowercase)
            && letters.all(char::is_lowercase)
            && before.is_some_and(|before| {
                [Address, AddressPerson, SplitVerb, Destination].into_iter().any(|cue| before.is(cue))
            })
    }

    fn object(&self, index: usize) -> Option<Object> {
        let items = &self.reading.items;
        let item = &items[index];
        let next = items.get(index + 1);
        let position = self.mentions.partition_point(|mention| mention.tokens.end <= item.tokens.start);
        let is_named = self.mentions.get(position).is_some_and(|mention| mention.tokens.start < item.tokens.end);
        // In a compound the last noun decides: an "email validator" is software, an "api team" is people.
        let head = next.filter(|next| next.first.is_word() && !next.is(Purpose));
        if is_named || item.first.kind == Kind::Handle || self.is_stranger(index) {
            Some(Object::Person)
        } else if item.is(User) {
            Some(Object::User)
        } else if item.is(Idiom) || item.first.is_technical() {
            Some(Object::Software)
        } else if item.is(Software) {
            (!head.is_some_and(|head| head.is(Person) || head.is(Message))).then_some(Object::Software)
        } else if !(item.is(Message) || item.is(Person) || self.is_misspelt_message(item)) {
            None
        } else if head.is_some_and(|head| head.is(Software)) || self.is_bound_for_software(index) {
            Some(Object::Software)
        } else {
            Some(if item.is(Person) { Object::Person } else { Object::Message })
        }
    }

    /// "a message to the orders queue".
    fn is_bound_for_software(&self, index: usize) -> bool {
        let mut rest = self.reading.items[index + 1..].iter().take(5);
        self.reading.items[index].is(Message)
            && self.reading.items[index].tokens.len() == 1
            && rest.next().is_some_and(|next| next.is(Destination))
            && rest
                .take_while(|item| self.is_article_or_unknown(item) || item.is(Software) || item.is(Person))
                .last()
                .is_some_and(|last| last.is(Software))
    }

    /// Two letters swapped, or a doubled letter typed once.
    fn is_misspelt_message(&self, item: &Item<IntentCue>) -> bool {
        let letters: Vec<char> = item.first.folded.chars().collect();
        if !item.cues.is_empty() || !(4..16).contains(&letters.len()) {
            return false;
        }
        let is_message =
            |letters: Vec<char>| CUES.lists(Some(&self.reading.tongue.code), &String::from_iter(letters), &Message);
        (1..letters.len()).any(|at| {
            let (mut swapped, mut doubled) = (letters.clone(), letters.clone());
            swapped.swap(at - 1, at);
            doubled.insert(at, letters[at]);
            is_message(swapped) || is_message(doubled)
        })
    }
}
