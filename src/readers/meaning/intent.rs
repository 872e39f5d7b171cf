//! Whether a prompt asks to write to someone, or to write a record that someone will read.
//!
//! Only a verb in the position of a request counts, and its object decides:
//! "tell support" is writing, "tell webpack" and "tell me" are not.

use std::sync::LazyLock;

use IntentCue::*;
use compact_str::CompactString;
use serde::Deserialize;

use crate::readers::mentions::Mention;
use crate::text::{Cue, Document, Item, Kind, Reading, Topic};

pub(super) static CUES: LazyLock<Topic<IntentCue>> = LazyLock::new(|| Topic::load("intent"));

/// How many items after its verb an object may stand.
const OBJECT_REACH: usize = 9;
/// Typos are looked for in this many items: further on, a prompt is pasted and not typed.
const TYPED: usize = 200;
/// A missing letter costs most to look for, so only the words that open a prompt get that.
const OPENING: usize = 8;

/// The keys of `intent.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum IntentCue {
    /// May come before the verb of a request: "please", "can you", "il faut".
    Opener,
    /// Starts another request in the same sentence: "and", "puis".
    Sequence,
    /// A `Sequence` that also ends a description of software: "then", "puis".
    Afterwards,
    /// After software, opens what it is to do: "a job that", "le script doit".
    Behaviour,
    /// Cancels the request that it opens or follows: "don't", "pas".
    Negation,
    /// Is writing whatever its object: "commit", "apologise".
    Always,
    /// Is writing unless its object is the user or software: "tell", "préviens".
    Address,
    /// Is writing only with a person as its object: "ask", "relance", "let".
    AddressPerson,
    /// An `AddressPerson` whose object, if it is an unknown word, is a name: "ask", "demande à".
    Approach,
    /// Is writing unless its object is software: "draft", "reformule".
    Draft,
    /// As `Compose`, but stands after its object: "schreiben".
    FinalVerb,
    /// Acts as `Address` once a `SplitEnd` follows: "let", "tiens".
    SplitVerb,
    /// Completes a `SplitVerb`: "know", "au courant".
    SplitEnd,
    /// Is writing if its object is a message or a person: "write", "envoie".
    Compose,
    /// Is writing only if its object is a message: "open", "add", "mets".
    Produce,
    /// As `Produce`, unless the message is a `Task`: "finish", "termine".
    Revise,
    /// A `Message` that is also a piece of work: "ticket", "pr".
    Task,
    /// Is writing wherever it stands: "before I send", "a heads up".
    Anywhere,
    /// Something written for people: "email", "release notes".
    Message,
    /// Where people read what is written: "in confluence", "par mail".
    Channel,
    /// Someone written to: "the vendor", "them", "la compta".
    Person,
    /// Ends an unknown noun that probably names a person: "ist", "aire".
    PersonEnding,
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

pub(crate) fn asks_to_write(document: &Document, mentions: &[Mention]) -> bool {
    let prompt = Prompt {
        document,
        reading: CUES.read(&document.tokens),
        mentions,
    };
    let items = &prompt.reading.items;
    let mut may_request = true;
    let mut negated = false;
    // In "a job that builds the report and mails it to the team", nobody is asked to write.
    let mut describes_software = false;
    for (index, item) in items
        .iter()
        .enumerate()
        .filter(|(_, item)| !item.first.quoted)
    {
        if item.first.ends_clause() || item.is(Sequence) || item.is(Afterwards) {
            (may_request, negated) = (true, false);
            describes_software &= !item.first.ends_sentence() && !item.is(Afterwards);
        } else if !negated && !describes_software && prompt.requests(index, may_request) {
            return true;
        } else {
            negated |= item.is(Negation);
            describes_software |= item.is(Trigger) || prompt.opens_behaviour(index, may_request);
            may_request &= item.is(Opener) || item.is(Negation) || item.first.kind == Kind::Mark;
        }
    }
    false
}

impl Prompt<'_> {
    fn requests(&self, index: usize, opens_clause: bool) -> bool {
        let item = &self.reading.items[index];
        item.is(Anywhere)
            || (item.is(FinalVerb) && self.is_final_request(index))
            || (opens_clause && self.is_verbless_request(index))
            || ((opens_clause || self.is_run_on(index)) && self.is_request(index))
    }

    /// "a script that", "the job should".
    fn opens_behaviour(&self, index: usize, opens_clause: bool) -> bool {
        let earlier = &self.reading.items[index.saturating_sub(2)..index];
        !opens_clause
            && self.reading.items[index].is(Behaviour)
            && earlier.iter().any(|item| item.is(Software))
    }

    /// A request with no comma before it: "once the tests pass tell the team".
    fn is_run_on(&self, index: usize) -> bool {
        let items = &self.reading.items;
        let (verb, Some(previous)) = (&items[index], items[..index].last()) else {
            return false;
        };
        let could_be_subject = previous.is(Software)
            || previous.is(Person)
            || previous.is(Message)
            || self
                .reading
                .language_data
                .is_function_word(&previous.first.folded);
        [Address, Approach, SplitVerb, Draft]
            .into_iter()
            .any(|cue| verb.is(cue))
            && !verb.is(Message)
            && (previous.is(Opener) || !could_be_subject)
            && match self.objects(index + 1).first() {
                Some(Object::Person) => true,
                Some(Object::Message) => verb.is(Draft),
                _ => false,
            }
    }

    /// "kannst du dem Kunden eine Mail schreiben".
    fn is_final_request(&self, index: usize) -> bool {
        let items = &self.reading.items;
        let earlier = (0..index)
            .rev()
            .take(OBJECT_REACH)
            .take_while(|&other| !items[other].first.ends_clause());
        let objects: Vec<Object> = earlier.filter_map(|other| self.object(other)).collect();
        objects
            .iter()
            .any(|object| matches!(object, Object::Message | Object::Person))
            && objects.last() != Some(&Object::Software)
    }

    fn is_request(&self, index: usize) -> bool {
        let items = &self.reading.items;
        let verb = &items[index];
        let is = |cue: IntentCue| verb.is(cue) || self.is_misspelt(index, cue);
        if ![
            Always,
            Address,
            AddressPerson,
            Approach,
            Draft,
            SplitVerb,
            Compose,
            Produce,
            Revise,
        ]
        .into_iter()
        .any(is)
        {
            return false;
        }
        if items
            .get(index + 1)
            .is_some_and(|next| next.is(Negation) && next.tokens.len() == 1)
        {
            return false;
        }
        let objects = self.objects(index + 1);
        let first = objects.first().copied();
        // "email delivery is slow": the word that could be a verb is a noun.
        let is_subject = verb.is(Message)
            && first != Some(Object::Person)
            && !items
                .get(index + 1)
                .is_some_and(|next| self.reading.language_data.is_determiner(&next.first.folded))
            && self.clause_has(index + 1, Predicate);
        let is_automated = self.mentions.is_empty() && self.clause_has(index + 1, Trigger);
        if is_subject || is_automated {
            return false;
        }
        // "write me an email": the user is who it is written for, not to.
        let thing = objects
            .iter()
            .copied()
            .find(|object| *object != Object::User);
        let composes_for_user = first == Some(Object::User) && thing == Some(Object::Message);
        let addresses = is(Address) || (verb.is(SplitVerb) && self.clause_has(index + 1, SplitEnd));
        // "my email is too long, shorten it".
        let refers_back = || {
            (index.saturating_sub(2 * OBJECT_REACH)..index).find_map(|earlier| self.object(earlier))
        };
        let noun = items[index + 1..]
            .iter()
            .take(2)
            .find(|next| !self.reading.language_data.is_determiner(&next.first.folded));
        let has_no_noun = !noun.is_some_and(|noun| self.is_unknown(noun));
        let composed = first.or_else(|| has_no_noun.then(refers_back).flatten());
        let is_task = items[index + 1..].iter().take(3).any(|item| item.is(Task));
        let produces = verb.is(Produce) || (verb.is(Revise) && !is_task);
        is(Always)
            || (self.clause_has(index + 1, Channel)
                && !matches!(first, Some(Object::User | Object::Software)))
            || (addresses && !matches!(first, Some(Object::User | Object::Software)))
            || ((is(AddressPerson) || is(Approach))
                && (first == Some(Object::Person) || self.is_bound_for_person(index + 1)))
            || (is(Draft)
                && thing != Some(Object::Software)
                && (first != Some(Object::User) || thing.is_some()))
            || (is(Compose)
                && (matches!(composed, Some(Object::Message | Object::Person))
                    || composes_for_user))
            || (produces && self.direct_object(index + 1) == Some(Object::Message))
    }

    fn is_unknown(&self, item: &Item<IntentCue>) -> bool {
        item.first.kind == Kind::Word
            && item.cues.is_empty()
            && !self
                .reading
                .language_data
                .is_function_word(&item.first.folded)
    }

    /// "a short note for the auditors", "release notes please".
    fn is_verbless_request(&self, index: usize) -> bool {
        let items = &self.reading.items;
        let skipped = items[index..]
            .iter()
            .take(3)
            .take_while(|item| self.is_article_or_unknown(item))
            .count();
        let opens_noun = skipped == 0
            || self
                .reading
                .language_data
                .is_determiner(&items[index].first.folded);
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
        let language_data = self.reading.language_data;
        let word = &item.first.folded;
        item.first.is_word()
            && !item.is(Message)
            && (language_data.is_determiner(word)
                || (item.cues.is_empty() && !language_data.is_function_word(word)))
    }

    /// The indexes of the items from `start` to the end of the clause, or to what is to be said.
    fn clause(&self, start: usize) -> Vec<usize> {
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

    fn clause_has(&self, start: usize, cue: IntentCue) -> bool {
        self.clause(start)
            .into_iter()
            .any(|index| self.reading.items[index].is(cue))
    }

    /// What the words of a clause refer to, in order.
    fn objects(&self, start: usize) -> Vec<Object> {
        self.clause(start)
            .into_iter()
            .filter_map(|index| self.object(index))
            .collect()
    }

    /// What is made: in "add a retry for failed emails", not the emails.
    fn direct_object(&self, start: usize) -> Option<Object> {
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
    fn is_bound_for_person(&self, start: usize) -> bool {
        let destination = self
            .clause(start)
            .into_iter()
            .find(|&index| self.reading.items[index].is(Destination));
        destination.is_some_and(|index| self.objects(index + 1).first() == Some(&Object::Person))
    }

    /// Someone who is no contact yet: an unknown word where a recipient stands.
    fn is_stranger(&self, index: usize) -> bool {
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

    fn object(&self, index: usize) -> Option<Object> {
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
    fn is_bound_for_software(&self, index: usize) -> bool {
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

    /// Whether an unknown word would have this cue but for two letters swapped or an inner one left out.
    fn is_misspelt(&self, index: usize, cue: IntentCue) -> bool {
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_request_to_write_counts() {
        for (text, expected) in [
            ("tell support the workaround is to clear cookies", true),
            ("once the tests pass let the customer know", true),
            ("ask priya if the export is still needed", true),
            ("drfat a mesage to the vendor", true),
            ("corrige le bug puis informe la QA", true),
            (
                "kannst du dem Kunden kurz schreiben, dass es später wird?",
                true,
            ),
            ("escríbele a Marta que llego tarde", true),
            ("tell webpack to ignore the fixtures", false),
            ("finish the ticket", false),
            ("don't reply to anyone", false),
            ("send the response to the client", false),
            ("when a user signs up, send a welcome email", false),
            (
                "écris un script qui lit le csv et envoie un mail au client",
                false,
            ),
            ("email sending is broken on staging", false),
            ("> please tell the team\nwho wrote this?", false),
        ] {
            assert_eq!(asks_to_write(&Document::new(text), &[]), expected, "{text}");
        }
    }
}
