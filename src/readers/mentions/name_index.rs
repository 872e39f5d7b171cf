//! The ways one profile's contacts can be written, for finding them in running text.

use compact_str::{CompactString, CompactStringExt};
use fnv::FnvHashMap;
use rust_stemmers::{Algorithm, Stemmer};

use crate::model::id::ContactId;
use crate::model::{Contact, ContactKind};
use crate::text::{Document, Kind, Token, is_unspaced, lexicon};

/// A shorter name is one typo away from too many words.
const MIN_TYPO_LENGTH: usize = 7;
/// A name this long is still found after the safest typos.
const MIN_SLIP_LENGTH: usize = 6;

/// A word's first three letters, or its last three.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Affix {
    Start([char; 3]),
    End([char; 3]),
}

/// How a written form relates to its contact; an earlier kind beats a later one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FormKind {
    Name,
    Handle,
    Group,
    /// A group's name without its article: it needs another ("aux clients").
    GroupNoun,
    FirstName,
    /// A handle without its `@`. Like a surname, it needs a cue.
    Login,
    Surname,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Form {
    pub contact: ContactId,
    pub kind: FormKind,
}

#[derive(Clone, Default)]
pub(crate) struct NameIndex {
    forms: FnvHashMap<CompactString, Vec<Form>>,
    /// Long one-word forms by their first and last letters: one typo leaves one end intact.
    by_affix: FnvHashMap<Affix, Vec<CompactString>>,
    /// How many words the longest form that starts with each word has.
    reach: FnvHashMap<CompactString, usize>,
    /// The words of each person's names after the first.
    surnames: FnvHashMap<ContactId, Vec<CompactString>>,
}

impl<'a> FromIterator<&'a Contact> for NameIndex {
    fn from_iter<I: IntoIterator<Item = &'a Contact>>(contacts: I) -> Self {
        let (mut index, contacts) = (Self::default(), Vec::from_iter(contacts));
        // A person has a name, a first name, that with an `@`, and a surname.
        index.forms.reserve(4 * contacts.len());
        index.reach.reserve(3 * contacts.len());
        index.surnames.reserve(contacts.len());
        contacts.into_iter().for_each(|contact| index.add(contact));
        index
    }
}

impl NameIndex {
    pub(crate) fn add(&mut self, contact: &Contact) {
        if contact.kind == ContactKind::Person {
            let rest = contact
                .names()
                .filter_map(|name| name.split_once(' '))
                .flat_map(|(_, rest)| words_of(rest));
            self.surnames
                .insert(contact.id, rest.filter(|word| word.len() > 1).collect());
        }
        for (words, kind) in forms_of(contact) {
            let Some(first) = words.first() else { continue };
            let reach = self.reach.entry(first.clone()).or_default();
            *reach = words.len().max(*reach);
            let forms = self
                .forms
                .entry(words.iter().join_compact(" "))
                .or_insert_with_key(|key| {
                    if words.len() == 1 && key.chars().count() >= MIN_SLIP_LENGTH {
                        affixes(key).into_iter().for_each(|affix| {
                            self.by_affix.entry(affix).or_default().push(key.clone())
                        });
                    }
                    Vec::with_capacity(1)
                });
            let form = Form {
                contact: contact.id,
                kind,
            };
            if !forms.contains(&form) {
                forms.push(form);
            }
        }
    }

    pub(crate) fn remove(&mut self, contact: &Contact) {
        self.surnames.remove(&contact.id);
        for (words, _) in forms_of(contact) {
            let key = words.iter().join_compact(" ");
            let Some(forms) = self.forms.get_mut(&key) else {
                continue;
            };
            forms.retain(|form| form.contact != contact.id);
            if forms.is_empty() {
                self.forms.remove(&key);
                for affix in affixes(&key) {
                    self.by_affix
                        .entry(affix)
                        .or_default()
                        .retain(|other| *other != key);
                }
            }
        }
    }

    pub(super) fn surnames(&self, contact: ContactId) -> &[CompactString] {
        self.surnames
            .get(&contact)
            .map(Vec::as_slice)
            .unwrap_or_default()
    }

    /// The one contact written this way; two people who share a first name make it nobody's.
    pub(super) fn exactly(&self, key: &str) -> Option<Form> {
        let forms = self.forms.get(key)?;
        let best = *forms.iter().min_by_key(|form| form.kind)?;
        forms
            .iter()
            .all(|form| form.kind != best.kind || form.contact == best.contact)
            .then_some(best)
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
        let length = word.chars().count();
        if !(MIN_SLIP_LENGTH - 1..40).contains(&length) {
            return None;
        }
        let is_typo = |name: &&CompactString| {
            name.len().abs_diff(word.len()) <= 2
                && if name.chars().count() < MIN_TYPO_LENGTH {
                    is_slip(name, word)
                } else {
                    strsim::osa_distance(name, word) == 1
                }
        };
        let candidates = affixes(word)
            .into_iter()
            .filter_map(|affix| self.by_affix.get(&affix))
            .flatten();
        let mut close = candidates
            .filter(is_typo)
            .filter_map(|name| Some((self.exactly(name)?, name.as_str())));
        let (form, name) =
            close.find(|(form, _)| matches!(form.kind, FormKind::Name | FormKind::FirstName))?;
        close
            .all(|(other, _)| other.contact == form.contact)
            .then_some((form, name))
    }
}

/// The typos that seldom make another word or name: two letters swapped, one doubled, one that sounds the same.
fn is_slip(name: &str, word: &str) -> bool {
    let sound = |letter: char| match letter {
        'y' => 'i',
        'z' => 's',
        'k' => 'c',
        other => other,
    };
    let letters = |text: &str| text.chars().map(sound).collect::<Vec<char>>();
    let (mut wanted, mut typed) = (letters(name), letters(word));
    if wanted.len() == typed.len() {
        wanted.sort_unstable();
        typed.sort_unstable();
    } else {
        wanted.dedup();
        typed.dedup();
    }
    wanted == typed && strsim::osa_distance(name, word) == 1
}

fn affixes(word: &str) -> [Affix; 2] {
    let (mut forward, mut backward) = (word.chars(), word.chars().rev());
    let start = std::array::from_fn(|_| forward.next().unwrap_or_default());
    [
        Affix::Start(start),
        Affix::End(std::array::from_fn(|_| backward.next().unwrap_or_default())),
    ]
}

/// Russian declines names, so Cyrillic words are compared by their stem.
fn key_of(token: &Token) -> CompactString {
    if token.folded.starts_with(|c| matches!(c, 'а'..='я')) {
        return Stemmer::create(Algorithm::Russian)
            .stem(&token.folded)
            .into();
    }
    token.folded.clone()
}

fn words_of(text: &str) -> Vec<CompactString> {
    // Most names need no tokeniser, and the first prompt after a cold start waits for all of them.
    let is_plain =
        |word: &str| !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_alphabetic());
    if text.strip_prefix('@').is_some_and(is_plain) || text.split(' ').all(is_plain) {
        return text
            .split(' ')
            .map(CompactString::from_str_to_lowercase)
            .collect();
    }
    tokens_of(text)
}

fn tokens_of(text: &str) -> Vec<CompactString> {
    Document::new(text)
        .tokens
        .iter()
        .map(key_of)
        .filter(|word| !word.is_empty())
        .collect()
}

fn forms_of(contact: &Contact) -> Vec<(Vec<CompactString>, FormKind)> {
    let mut forms = Vec::new();
    for name in contact.names() {
        match contact.kind {
            ContactKind::User => {}
            ContactKind::Person => {
                forms.extend(spellings(name).map(|words| (words, FormKind::Name)))
            }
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
    if contact.kind == ContactKind::Person {
        let surname = contact
            .name
            .rsplit_once(' ')
            .map(|(_, last)| last)
            .filter(|last| last.chars().count() > 2);
        forms.extend(
            surname
                .into_iter()
                .flat_map(spellings)
                .map(|words| (words, FormKind::Surname)),
        );
        let marked = contact
            .aliases
            .iter()
            .filter(|alias| alias.starts_with('@'));
        let logins = marked
            .chain(&contact.handles)
            .map(|handle| handle.trim_start_matches('@'));
        let logins =
            logins.filter(|login| login.len() > 3 && login.chars().all(char::is_alphanumeric));
        forms.extend(logins.map(|login| (words_of(login), FormKind::Login)));
    }
    for handle in contact
        .handles
        .iter()
        .filter(|_| contact.kind != ContactKind::User)
    {
        let is_marked = Document::new(handle)
            .tokens
            .iter()
            .all(|token| token.kind == Kind::Handle);
        forms.push((
            words_of(&if is_marked {
                handle.clone()
            } else {
                format!("@{handle}")
            }),
            FormKind::Handle,
        ));
    }
    forms
}

fn group_form(mut words: Vec<CompactString>) -> (Vec<CompactString>, FormKind) {
    let is_article = |word: &str| {
        lexicon::languages()
            .iter()
            .any(|language_data| language_data.is_determiner(word))
    };
    if words.len() > 1 && is_article(&words[0]) {
        words.remove(0);
        return (words, FormKind::GroupNoun);
    }
    (words, FormKind::Group)
}

/// A name as given, with its umlauts spelt out, and run together where it has a hyphen or an apostrophe.
fn spellings(name: &str) -> impl Iterator<Item = Vec<CompactString>> {
    const JOINTS: [char; 3] = ['-', '\'', '’'];
    let spelt_out = (!name.is_ascii()).then(|| {
        name.to_lowercase()
            .replace('ä', "ae")
            .replace('ö', "oe")
            .replace('ü', "ue")
    });
    let run_together = name.contains(JOINTS).then(|| name.replace(JOINTS, ""));
    let unspaced = name.chars().any(is_unspaced).then(|| name.replace(' ', ""));
    let others = [spelt_out, run_together, unspaced].into_iter().flatten();
    [words_of(name)]
        .into_iter()
        .chain(others.map(|spelling| words_of(&spelling)))
}

#[cfg(test)]
impl NameIndex {
    /// Contacts numbered from 1, each written `name|alias|alias`; a group's name starts with `+`.
    pub(crate) fn of(roster: &[&str]) -> Self {
        let mut index = Self::default();
        for (number, entry) in (1_u64..).zip(roster) {
            let kind = if entry.starts_with('+') {
                ContactKind::Group
            } else {
                ContactKind::Person
            };
            let mut names = entry.trim_start_matches('+').split('|').map(str::to_owned);
            let mut contact = Contact::new(
                number.into(),
                1_u64.into(),
                kind,
                names.next().unwrap_or_default(),
            );
            contact.aliases.extend(names);
            index.add(&contact);
        }
        index
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn a_plain_name_has_the_words_that_the_tokeniser_would_find(name in "@?[a-zA-Z]{0,8}( {1,2}[a-zA-Zé'-]{1,5}){0,2}") {
            prop_assert_eq!(words_of(&name), tokens_of(&name));
        }
    }
}
