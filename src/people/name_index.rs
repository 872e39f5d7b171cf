//! The ways one profile's contacts can be written, for finding them in running text.

use compact_str::{CompactString, format_compact};
use fnv::FnvHashMap;
use rust_stemmers::{Algorithm, Stemmer};

use super::{Contact, ContactKind};
use crate::id::ContactId;
use crate::text::{Document, Kind, Token, is_unspaced, lexicon};

/// A shorter name is one typo away from too many words.
const MIN_TYPO_LENGTH: usize = 7;
const AFFIX: usize = 3;

/// How a written form relates to its contact; an earlier kind beats a later one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FormKind {
    Name,
    Handle,
    Group,
    /// A group's name without its article: it needs another ("aux clients").
    GroupNoun,
    FirstName,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Form {
    pub contact: ContactId,
    pub kind: FormKind,
}

#[derive(Clone, Default)]
pub struct NameIndex {
    forms: FnvHashMap<CompactString, Vec<Form>>,
    /// Long one-word forms by their first and last letters: one typo leaves one end intact.
    by_affix: FnvHashMap<CompactString, Vec<CompactString>>,
    /// How many words the longest form that starts with each word has.
    reach: FnvHashMap<CompactString, usize>,
}

impl NameIndex {
    pub fn add(&mut self, contact: &Contact) {
        for (words, kind) in forms_of(contact) {
            let Some(first) = words.first() else { continue };
            let reach = self.reach.entry(first.clone()).or_default();
            *reach = words.len().max(*reach);
            let key = CompactString::from(words.join(" "));
            if !self.forms.contains_key(&key) && words.len() == 1 && key.chars().count() >= MIN_TYPO_LENGTH {
                for affix in affixes(&key) {
                    self.by_affix.entry(affix).or_default().push(key.clone());
                }
            }
            let forms = self.forms.entry(key).or_insert_with(|| Vec::with_capacity(1));
            let form = Form { contact: contact.id, kind };
            if !forms.contains(&form) {
                forms.push(form);
            }
        }
    }

    pub fn remove(&mut self, contact: &Contact) {
        for (words, _) in forms_of(contact) {
            let key = CompactString::from(words.join(" "));
            let Some(forms) = self.forms.get_mut(&key) else { continue };
            forms.retain(|form| form.contact != contact.id);
            if forms.is_empty() {
                self.forms.remove(&key);
                for affix in affixes(&key) {
                    self.by_affix.entry(affix).or_default().retain(|other| *other != key);
                }
            }
        }
    }

    /// The one contact written this way; two people who share a first name make it nobody's.
    pub(super) fn exactly(&self, key: &str) -> Option<Form> {
        let forms = self.forms.get(key)?;
        let best = *forms.iter().min_by_key(|form| form.kind)?;
        forms.iter().all(|form| form.kind != best.kind || form.contact == best.contact).then_some(best)
    }

    /// The longest form that `tokens` begin with, and its length in tokens.
    pub(super) fn longest(&self, tokens: &[Token]) -> Option<(usize, Form)> {
        let reach = *self.reach.get(&key_of(tokens.first()?))?;
        let mut key = CompactString::default();
        let mut best = None;
        for (index, token) in tokens.iter().take(reach).enumerate() {
            if index > 0 {
                key.push(' ');
            }
            key.push_str(&key_of(token));
            best = self.exactly(&key).map(|form| (index + 1, form)).or(best);
        }
        best
    }

    /// The person whose long name is one slip of the fingers from `word`, and that name.
    pub(super) fn near(&self, word: &str) -> Option<(Form, &str)> {
        if !(MIN_TYPO_LENGTH - 1..40).contains(&word.chars().count()) {
            return None;
        }
        let candidates = affixes(word).into_iter().filter_map(|affix| self.by_affix.get(&affix)).flatten();
        let mut close =
            candidates.filter(|name| name.len().abs_diff(word.len()) <= 2 && strsim::osa_distance(name, word) == 1);
        let name = close.next()?;
        let form = self.exactly(name).filter(|form| matches!(form.kind, FormKind::Name | FormKind::FirstName))?;
        close.all(|other| other == name).then_some((form, name.as_str()))
    }
}

fn affixes(word: &str) -> [CompactString; 2] {
    let start: CompactString = word.chars().take(AFFIX).collect();
    let end: CompactString = word.chars().rev().take(AFFIX).collect();
    [format_compact!("<{start}"), format_compact!(">{end}")]
}

/// Russian declines names, so Cyrillic words are compared by their stem.
fn key_of(token: &Token) -> CompactString {
    if token.folded.starts_with(|c| matches!(c, 'а'..='я')) {
        return Stemmer::create(Algorithm::Russian).stem(&token.folded).into();
    }
    token.folded.clone()
}

fn words_of(text: &str) -> Vec<CompactString> {
    Document::new(text).tokens.iter().map(key_of).filter(|word| !word.is_empty()).collect()
}

fn forms_of(contact: &Contact) -> Vec<(Vec<CompactString>, FormKind)> {
    let mut forms = Vec::new();
    for name in contact.names() {
        match contact.kind {
            ContactKind::User => {}
            ContactKind::Person => forms.extend(spellings(name).map(|words| (words, FormKind::Name))),
            ContactKind::Group => forms.push(group_form(words_of(name))),
        }
        if contact.kind == ContactKind::Person && !name.contains(char::is_whitespace) {
            forms.push((words_of(&format!("@{name}")), FormKind::Handle));
        }
    }
    if let Some(first) = contact.first_name() {
        forms.extend(spellings(first).map(|words| (words, FormKind::FirstName)));
        forms.push((words_of(&format!("@{first}")), FormKind::FirstName));
    }
    for handle in contact.handles.iter().filter(|_| contact.kind != ContactKind::User) {
        let is_marked = Document::new(handle).tokens.iter().all(|token| token.kind == Kind::Handle);
        forms.push((words_of(&if is_marked { handle.clone() } else { format!("@{handle}") }), FormKind::Handle));
    }
    forms
}

fn group_form(mut words: Vec<CompactString>) -> (Vec<CompactString>, FormKind) {
    let is_article = |word: &str| lexicon::tongues().iter().any(|tongue| tongue.is_determiner(word));
    if words.len() > 1 && is_article(&words[0]) {
        words.remove(0);
        return (words, FormKind::GroupNoun);
    }
    (words, FormKind::Group)
}

/// A name as given, with its umlauts spelt out, and run together where it has a hyphen or an apostrophe.
fn spellings(name: &str) -> impl Iterator<Item = Vec<CompactString>> {
    let spelt_out = name.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
    let run_together = name.replace(['-', '\'', '’'], "");
    let unspaced = name.chars().any(is_unspaced).then(|| name.replace(' ', ""));
    [name.to_owned(), spelt_out, run_together].into_iter().chain(unspaced).map(|spelling| words_of(&spelling))
}
