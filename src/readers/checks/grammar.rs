//! The lists of `grammar.toml`, which says what each one holds.

use std::sync::LazyLock;

use compact_str::CompactString;
use fnv::FnvHashMap;
use serde::Deserialize;

use super::words::{Word, joined};
use crate::text::lexicon::{self, Loaded};
use crate::text::{Document, likely_languages};

pub(super) static GRAMMARS: LazyLock<Loaded<Vec<(&str, Grammar)>>> =
    LazyLock::new(|| lexicon::load_each("grammar", Ok));

/// The grammar of each language that a text may be in.
pub(super) fn grammars_of(document: &Document) -> impl Iterator<Item = &'static Grammar> + use<> {
    likely_languages(document)
        .into_iter()
        .filter_map(|language| GRAMMARS.of(language))
}

/// Entries separated by commas or line breaks. `*` stands for two letters or more, and `a>b` is a pair.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub(crate) struct List {
    exact: FnvHashMap<CompactString, CompactString>,
    open: Vec<(String, String)>,
    /// The pairs, in the order of the file.
    pub pairs: Vec<(CompactString, CompactString)>,
}

impl From<String> for List {
    fn from(text: String) -> Self {
        let mut list = Self::default();
        for entry in text
            .split([',', '\n'])
            .map(str::trim)
            .filter(|entry| !entry.is_empty())
        {
            match (entry.split_once('>'), entry.split_once('*')) {
                (Some((key, value)), _) => {
                    list.exact.insert(key.into(), value.into());
                    list.pairs.push((key.into(), value.into()));
                }
                (None, Some((head, tail))) => list.open.push((head.to_owned(), tail.to_owned())),
                (None, None) => _ = list.exact.insert(entry.into(), CompactString::default()),
            }
        }
        list
    }
}

impl List {
    pub(crate) fn has(&self, word: &str) -> bool {
        self.exact.contains_key(word) || self.has_ending_of(word)
    }

    /// Whether the word fits an entry with a `*`.
    pub(crate) fn has_ending_of(&self, word: &str) -> bool {
        let fits = |(head, tail): &(String, String)| {
            word.starts_with(head)
                && word.ends_with(tail)
                && word.chars().count() >= head.chars().count() + tail.chars().count() + 2
        };
        self.open.iter().any(fits)
    }

    pub(crate) fn get(&self, word: &str) -> Option<&str> {
        self.exact.get(word).map(CompactString::as_str)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &str> {
        self.exact.keys().map(CompactString::as_str)
    }

    /// How many of the first words make an entry, at most four.
    pub(crate) fn starts(&self, words: &[Word]) -> usize {
        (1..=words.len().min(4))
            .rfind(|count| self.exact.contains_key(joined(&words[..*count]).as_str()))
            .unwrap_or(0)
    }
}

macro_rules! tables {
    ($($field:ident: $table:ident { $($list:ident)+ $(; $flag:ident)? })+) => {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct Grammar {
            $(pub $field: $table,)+
        }

        $(
            #[derive(Default, Deserialize)]
            #[serde(default, deny_unknown_fields)]
            pub(crate) struct $table {
                $(pub $list: List,)+
                $(pub $flag: bool,)?
            }
        )+
    };
}

tables! {
    imperative: Imperative { skip verbs swaps irregular not_imperative allowed no_fix not_object; verb_last }
    passive: Passive {
        auxiliaries idioms not_after participles adjectives stops agent not_agent states eventive between; verb_last
    }
    accents: Accents { words phrases right english french_before french_after endings infinitives }
    heading_case: HeadingWords { minor common plain names }
    hard_wrap: HardWrap { greetings joiners }
    oxford_comma: Lists { conjunctions tails clause_words openers subordinators pairs marked articles finite }
    inflection: Inflection { endings irregular doubles invariable different infinitives noun_markers }
}

impl Inflection {
    /// Every form of a lower-case word, itself first. With `strict`, none that is a word in its own right.
    pub(crate) fn forms(&self, base: &str, strict: bool) -> Vec<String> {
        let mut forms = vec![base.to_owned()];
        if let Some(listed) = self.irregular.get(base) {
            forms.extend(listed.split(' ').map(str::to_owned));
        } else if !self.invariable.has(base) && base.chars().count() >= 3 {
            let fitting = self
                .endings
                .pairs
                .iter()
                .filter(|(ending, _)| base.ends_with(ending.as_str()));
            let Some((ending, made)) = fitting.max_by_key(|(ending, _)| ending.len()) else {
                return forms;
            };
            let stem = &base[..base.len() - ending.len()];
            let form = |made: &str| {
                if made.contains('*') {
                    made.replace('*', stem)
                } else {
                    format!("{stem}{made}")
                }
            };
            let mut made: Vec<_> = made.split_whitespace().map(form).collect();
            if ending.is_empty() {
                self.double_last_letter(base, &mut made);
            }
            made.retain(|form| !strict || !self.different.has(form) || self.different.has(base));
            forms.extend(made);
        }
        forms
    }

    /// One syllable always doubles, so "hop" never gives "hoping". A longer word may go either way.
    fn double_last_letter(&self, base: &str, forms: &mut Vec<String>) {
        let is_vowel = |c: char| "aeiou".contains(c);
        let letters: Vec<char> = base.replace("qu", "q").chars().collect();
        if let [.., before, vowel, last] = letters[..]
            && !is_vowel(before)
            && is_vowel(vowel)
            && self.doubles.has(&last.to_string())
        {
            let is_one_syllable = letters
                .iter()
                .filter(|c| is_vowel(**c) || **c == 'y')
                .count()
                == 1;
            forms.retain(|form| {
                !is_one_syllable || !matches!(form.strip_prefix(base), Some("ed" | "ing"))
            });
            forms.extend(["ed", "ing"].map(|ending| format!("{base}{last}{ending}")));
        }
    }
}
