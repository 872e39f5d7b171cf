//! Reads tokens through one topic's lexicon, in whichever language explains them best.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde_json::json;

use super::glossary::{Cue, Form, Glossary};
use super::lexicon::{self, LanguageData};
use super::token::{Kind, Token};

/// The language of a text shows in its first words; more would only cost time.
const SAMPLE: usize = 60;

/// One lexicon file, such as `intent.toml`, in every language.
pub(crate) struct Topic<C> {
    glossaries: Vec<(&'static LanguageData, Glossary<C>)>,
    pub faults: Vec<String>,
}

type File = BTreeMap<String, Entry>;

#[derive(Deserialize)]
#[serde(untagged)]
enum Entry {
    Phrases(String),
    Table(BTreeMap<String, String>),
}

/// A known phrase with its cues, or one unknown token with none.
#[derive(Debug)]
pub(crate) struct Item<'a, C> {
    /// Indexes into the tokens that were read.
    pub tokens: Range<usize>,
    pub first: &'a Token,
    pub cues: &'a [C],
}

impl<C: PartialEq> Item<'_, C> {
    pub(crate) fn is(&self, cue: C) -> bool {
        self.cues.contains(&cue)
    }
}

pub(crate) struct Reading<'a, C> {
    pub language_data: &'static LanguageData,
    pub items: Vec<Item<'a, C>>,
}

impl<C: Cue> Topic<C> {
    pub(crate) fn load(name: &str) -> Self {
        let mut faults = Vec::new();
        let load_one = |language_data: &'static LanguageData| {
            let path = format!("{}/{name}.toml", language_data.code);
            let shared = shared_entries::<C>(language_data);
            let build = |own: File| glossary(shared.iter().chain(&own), language_data);
            let glossary = lexicon::load(&path, &mut faults, build)
                .or_else(|| build(File::new()).ok())
                .unwrap_or_else(Glossary::new);
            (language_data, glossary)
        };
        let glossaries = lexicon::languages().iter().map(load_one).collect();
        Self { glossaries, faults }
    }

    /// The reading in the language that accounts for most of the words.
    pub(crate) fn read<'a>(&'a self, tokens: &'a [Token]) -> Reading<'a, C> {
        let first_word = tokens
            .iter()
            .position(|token| token.is_word() && !token.quoted)
            .unwrap_or(0);
        let sample = &tokens[first_word..tokens.len().min(first_word + SAMPLE)];
        let readings = self.read_in_each(sample).enumerate();
        let best = readings.min_by_key(|(_, reading)| std::cmp::Reverse(reading.score(sample)));
        match best {
            Some((_, reading)) if sample.len() == tokens.len() => reading,
            best => {
                let (language_data, glossary) =
                    &self.glossaries[best.map_or(0, |(index, _)| index)];
                read(language_data, glossary, tokens)
            }
        }
    }

    pub(crate) fn read_in_each<'a>(
        &'a self,
        tokens: &'a [Token],
    ) -> impl Iterator<Item = Reading<'a, C>> {
        self.glossaries
            .iter()
            .map(move |(language_data, glossary)| read(language_data, glossary, tokens))
    }

    /// Whether the lexicon of `language` (or of any, if none is given) gives one word this cue.
    pub(crate) fn lists(&self, language: Option<&str>, word: &str, cue: &C) -> bool {
        let mut glossaries = self
            .glossaries
            .iter()
            .filter(|(language_data, _)| language.is_none_or(|code| code == language_data.code));
        glossaries.any(|(_, glossary)| {
            glossary
                .longest(Form::Exact, [word].iter())
                .is_some_and(|(_, cues)| cues.contains(cue))
        })
    }
}

impl<C> Reading<'_, C> {
    fn score(&self, tokens: &[Token]) -> usize {
        let known: usize = self
            .items
            .iter()
            .filter(|item| !item.cues.is_empty())
            .map(|item| item.tokens.len())
            .sum();
        let grammar = tokens
            .iter()
            .filter(|token| self.language_data.is_function_word(&token.folded))
            .count();
        known + grammar
    }
}

/// A fault in `clauses.toml` is reported once, by the clause reader, and not by each topic.
fn shared_entries<C: Cue>(language_data: &LanguageData) -> File {
    let path = format!("{}/clauses.toml", language_data.code);
    let shared = |mut file: File| {
        file.retain(|key, _| C::shares(key));
        glossary::<C>(file.iter(), language_data).map(|_| file)
    };
    lexicon::load(&path, &mut Vec::new(), shared).unwrap_or_default()
}

fn glossary<'a, C: Cue>(
    entries: impl Iterator<Item = (&'a String, &'a Entry)>,
    language_data: &LanguageData,
) -> Result<Glossary<C>, String> {
    let mut glossary = Glossary::new();
    for (key, entry) in entries {
        let lists = match entry {
            Entry::Phrases(list) => vec![(json!(key), list)],
            Entry::Table(table) => table
                .iter()
                .map(|(name, list)| (json!({ key: name }), list))
                .collect(),
        };
        for (name, list) in lists {
            let cue = C::deserialize(&name).map_err(|error| format!("{name}: {error}"))?;
            glossary.add(&cue, list, language_data)?;
        }
    }
    Ok(glossary)
}

fn read<'a, C: Cue>(
    language_data: &'static LanguageData,
    glossary: &'a Glossary<C>,
    tokens: &'a [Token],
) -> Reading<'a, C> {
    let stem = |token: &Token| {
        if token.kind == Kind::Word {
            language_data.stem(&token.folded)
        } else {
            token.folded.clone()
        }
    };
    let stems: Vec<_> = if glossary.has_stems() {
        tokens.iter().map(stem).collect()
    } else {
        Vec::new()
    };
    let mut items = Vec::new();
    let mut at = 0;
    while let Some(first) = tokens.get(at) {
        let exact = glossary.longest(Form::Exact, tokens[at..].iter().map(|token| &token.folded));
        let stemmed = glossary.longest(Form::Stemmed, stems.iter().skip(at));
        // A function word is never an inflection of something else.
        let stemmed = stemmed
            .filter(|(length, _)| *length > 1 || !language_data.is_function_word(&first.folded));
        let (length, cues) = stemmed
            .into_iter()
            .chain(exact)
            .max_by_key(|(length, _)| *length)
            .unwrap_or((1, &[]));
        items.push(Item {
            tokens: at..at + length,
            first,
            cues,
        });
        at += length;
    }
    Reading {
        language_data,
        items,
    }
}
