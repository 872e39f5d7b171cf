//! Whether a prompt asks to write to someone, or to write a record that someone will read.
//!
//! Only a verb in the position of a request counts, and its object decides:
//! "tell support" is writing, "tell webpack" and "tell me" are not.

use super::intent_cues::CUES;
use super::intent_cues::IntentCue::{self, *};
use super::intent_objects::OBJECT_REACH;
use super::intent_objects::{Object, Prompt};

use crate::readers::mentions::Mention;
use crate::text::{Document, Kind};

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

    fn clause_has(&self, start: usize, cue: IntentCue) -> bool {
        self.clause(start)
            .into_iter()
            .any(|index| self.reading.items[index].is(cue))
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
