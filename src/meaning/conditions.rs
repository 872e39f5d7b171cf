//! The "when" that an atom carries in its own words: a contact, an act or a language.

use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::id::ContactId;
use crate::people::Mention;
use crate::text::{Cue, Document, Item, Reading, Topic};
use crate::voice::{Act, Language};

pub(super) static CUES: LazyLock<Topic<ConditionCue>> = LazyLock::new(|| Topic::load("conditions"));

/// The keys of `conditions.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ConditionCue {
    /// Names an act wherever it stands: "commit messages".
    Act(Act),
    /// Names an act only after a preposition or a language, in a list of acts, or as the first word: "slack".
    ActAfterCue(Act),
    /// A phrase in which those words, or a language's name, mean something else: "email address", "French quotes".
    Idiom,
    /// Introduces where or for whom: "in", "on", "pour", "when writing".
    Preposition,
    /// Opens a condition: "when", "si".
    When,
    /// Prescribes the language that follows: "answer", "explique".
    Prescribe,
    /// Adds nothing to a prescribed language: "always", "only".
    Filler,
    /// Makes the name that follows mere subject matter: "like", "mention".
    About,
    /// A piece of writing, which a language can qualify: "messages", "textes".
    Writing,
    Conjunction,
}

impl Cue for ConditionCue {}

use ConditionCue::*;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Audience(ContactId),
    Act(Act),
    Language(Language),
}

/// A condition and the bytes of the atom that state it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stated {
    pub condition: Condition,
    pub span: Range<usize>,
}

struct Atom<'a> {
    reading: Reading<'a, ConditionCue>,
}

pub fn find_conditions(document: &Document, mentions: &[Mention]) -> Vec<Stated> {
    let atom = Atom { reading: CUES.read(&document.tokens) };
    let items = &atom.reading.items;
    let quotations = document.quotations();
    let mut found: Vec<Stated> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let mention = mentions.iter().find(|mention| item.tokens.contains(&mention.tokens.start));
        let audience = mention.filter(|_| !atom.lead(index).any(|word| word.is(About)));
        let conditions = [
            audience.map(|mention| (Condition::Audience(mention.contact), mention.tokens.end)),
            atom.act(index).map(|act| (Condition::Act(act), item.tokens.end)),
            atom.language(index).map(|language| (Condition::Language(language), item.tokens.end)),
        ];
        let is_quoted = quotations.iter().any(|quotation| quotation.contains(&item.tokens.start));
        for (condition, end) in conditions.into_iter().flatten() {
            if !is_quoted && found.iter().all(|stated| stated.condition != condition) {
                let lead = atom.lead(index).filter(|word| word.is(Preposition) || word.is(When)).last();
                let start = lead.unwrap_or(item).tokens.start;
                found.push(Stated { condition, span: document.span(start..end) });
            }
        }
    }
    // "reviewing her pull requests" is about reviews, not about opening one.
    if found.iter().any(|stated| stated.condition == Condition::Act(Act::PrReview))
        && !items.iter().any(|item| item.is(Conjunction))
    {
        found.retain(|stated| stated.condition != Condition::Act(Act::PrCreate));
    }
    found
}

fn is_act(item: &Item<ConditionCue>) -> bool {
    item.cues.iter().any(|cue| matches!(cue, ConditionCue::Act(_) | ActAfterCue(_)))
}

impl<'a> Atom<'a> {
    /// The articles and the one cue that lead up to an item, nearest first.
    fn lead(&self, index: usize) -> impl Iterator<Item = &Item<'a, ConditionCue>> {
        let before = &self.reading.items[..index];
        let is_article =
            |item: &&Item<ConditionCue>| item.cues.is_empty() && self.reading.tongue.is_determiner(&item.first.folded);
        let articles = before.iter().rev().take_while(is_article).count();
        before.iter().rev().take(articles + 1)
    }

    fn named_language(&self, item: &Item<ConditionCue>) -> Option<Language> {
        let code = self
            .reading
            .tongue
            .language_named(&item.first.folded)
            .filter(|_| item.tokens.len() == 1 && !item.is(Idiom))?;
        Some(Language::from_code(code))
    }

    fn act(&self, index: usize) -> Option<Act> {
        let items = &self.reading.items;
        items[index].cues.iter().find_map(|cue| match *cue {
            ConditionCue::Act(act) => Some(act),
            ActAfterCue(act) => {
                let lead = self.lead(index).last();
                let is_heading = index == 0 && items.get(1).is_some_and(|next| next.first.is_mark(":,"));
                let is_listed = lead.is_some_and(|lead| lead.is(Conjunction) || lead.first.is_mark(",/"))
                    && items[index.saturating_sub(3)..index].iter().any(is_act);
                let is_cued = lead
                    .is_some_and(|lead| lead.is(Preposition) || lead.is(When) || self.named_language(lead).is_some());
                (is_heading || is_listed || is_cued).then_some(act)
            }
            _ => None,
        })
    }

    fn language(&self, index: usize) -> Option<Language> {
        let items = &self.reading.items;
        let language = self.named_language(&items[index])?;
        // In "Spanish or Portuguese" the second shares the role of the first.
        if index >= 2 && items[index - 1].is(Conjunction) {
            let first =
                (index.saturating_sub(3)..index - 1).rev().find(|&other| self.named_language(&items[other]).is_some());
            if let Some(first) = first {
                return self.language(first).map(|_| language);
            }
        }
        let clause_start = items[..index].iter().rposition(|item| item.first.ends_clause()).map_or(0, |at| at + 1);
        let before = &items[clause_start..index];
        let is_writing = |item: &Item<ConditionCue>| item.is(Writing) || is_act(item);
        let is_conditional = before.iter().any(|item| item.is(When));
        let qualifies_writing = items.get(index + 1).is_some_and(is_writing);
        let is_placed = before.last().is_some_and(|item| item.is(Preposition));
        // Some languages put the verb last: "Fehler auf Deutsch erklären".
        let verb_follows = index + 2 >= items.iter().filter(|item| !item.first.ends_sentence()).count()
            && items.get(index + 1).is_some_and(|next| next.is(Prescribe));
        let is_prescribed = verb_follows || before.iter().any(|item| item.is(Prescribe));
        let is_heading = before.is_empty() && items.get(index + 1).is_some_and(|next| next.first.is_mark(":"));
        // "commit messages in English" says nothing else, so the language is the claim.
        let says_more = items.iter().enumerate().any(|(other, item)| {
            let is_content = item.cues.is_empty() && !self.reading.tongue.is_function_word(&item.first.folded);
            other != index && item.first.is_word() && is_content
        });
        let follows_writing = before.last().is_some_and(is_writing);
        let holds = is_conditional
            || is_heading
            || (says_more && (qualifies_writing || ((is_placed || follows_writing) && !is_prescribed)));
        holds.then_some(language)
    }
}
