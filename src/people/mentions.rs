//! Who a text names. Finding a name is easy; the work is in telling Will from "will".

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use super::name_index::{Form, FormKind, NameIndex};
use super::name_sense::Surroundings;
use crate::id::ContactId;
use crate::text::{Cue, Document, Joint, Kind, Topic};

pub(crate) static CUES: LazyLock<Topic<MentionCue>> = LazyLock::new(|| Topic::load("mentions"));

/// The keys of `mentions.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MentionCue {
    /// A first name that is also an ordinary word of this language: "will", "pierre".
    NameWord,
    /// A first name that is also a product, so that a capital proves nothing: "Ruby".
    ProductName,
    /// A word or another first name that is one typo from a name: "français".
    NoTypo,
    /// A set phrase in which a name is no person: "ruby on rails", "et al".
    Idiom,
    /// Comes before a person: "ask", "thanks", "dis à".
    BeforePerson,
    /// Often comes before a person: "with", "pour".
    Preposition,
    /// Comes after a person: "said", "est malade".
    AfterPerson,
    /// Often comes after a person: "is", "a".
    Auxiliary,
    /// Comes before a word or a product, never a person: "install", "très", "it".
    BeforeThing,
    /// Comes after a word or a product, never a person: "retries", "as", "be".
    AfterThing,
    /// Stands for a person elsewhere in the sentence: "him", "elle".
    Pronoun,
    Conjunction,
    /// Marks a sentence as being about software: "socket", "gem".
    Technical,
    /// A group's noun that software uses too: "clients", "users".
    TechnicalGroup,
    /// Starts a line of a log: "WARN".
    LogLevel,
}

impl Cue for MentionCue {}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mention {
    pub contact: ContactId,
    /// Indexes into the document's tokens.
    pub tokens: Range<usize>,
}

pub(super) struct Candidate {
    pub tokens: Range<usize>,
    pub form: Form,
    pub misspelt: bool,
}

/// Every mention, in the order of the text.
pub fn find_mentions(index: &NameIndex, document: &Document) -> Vec<Mention> {
    let candidates = candidates(index, document);
    if candidates.is_empty() {
        return Vec::new();
    }
    let surroundings = Surroundings::new(document, CUES.read(&document.tokens), &candidates);
    let meant = candidates.iter().filter(|candidate| surroundings.means_contact(candidate));
    meant.map(|candidate| Mention { contact: candidate.form.contact, tokens: candidate.tokens.clone() }).collect()
}

fn candidates(index: &NameIndex, document: &Document) -> Vec<Candidate> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < document.tokens.len() {
        let exact = index.longest(&document.tokens[at..]);
        let exact = exact.map(|(length, form)| Candidate { tokens: at..at + length, form, misspelt: false });
        let compound = compound_length(document, at);
        // "Jean-Piere" is a misspelt Jean-Pierre before it is Jean.
        let is_partial = exact.as_ref().is_none_or(|exact| exact.tokens.len() < compound);
        let candidate = is_partial.then(|| inexact(index, document, at..at + compound)).flatten().or(exact);
        at = candidate.as_ref().map_or(at + 1, |candidate| candidate.tokens.end);
        found.extend(candidate);
    }
    found
}

fn compound_length(document: &Document, at: usize) -> usize {
    1 + document.tokens[at + 1..].iter().take(2).take_while(|token| token.joint == Joint::Hyphen).count()
}

/// A name with a typo, or with the bare "s" of a German genitive.
fn inexact(index: &NameIndex, document: &Document, tokens: Range<usize>) -> Option<Candidate> {
    let first = &document.tokens[tokens.start];
    if first.kind != Kind::Word {
        return None;
    }
    let word: compact_str::CompactString =
        document.tokens[tokens.clone()].iter().map(|token| token.folded.as_str()).collect();
    let genitive = word.strip_suffix('s').filter(|name| name.len() >= 4).and_then(|name| {
        let form = index.exactly(name).filter(|form| matches!(form.kind, FormKind::Name | FormKind::FirstName))?;
        (!is_also_a_word(None, name)).then_some(form)
    });
    let typo = || index.near(&word).filter(|(_, name)| !is_other_gender(&word, name)).map(|(form, _)| form);
    let form = genitive.or_else(typo)?;
    (!CUES.lists(None, &word, &MentionCue::NoTypo)).then_some(Candidate { tokens, form, misspelt: true })
}

pub(super) fn is_also_a_word(language: Option<&str>, name: &str) -> bool {
    CUES.lists(language, name, &MentionCue::NameWord) || CUES.lists(None, name, &MentionCue::ProductName)
}

/// Françoise is not François misspelt, nor Antonia Antonio.
fn is_other_gender(word: &str, name: &str) -> bool {
    let stem = |text: &'_ str| text.strip_suffix(['a', 'e', 'o']).map(str::to_owned);
    stem(word).is_some_and(|stem_of_word| stem_of_word == name || Some(stem_of_word) == stem(name))
}
