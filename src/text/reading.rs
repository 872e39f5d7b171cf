//! Reads tokens through one topic's lexicon, in whichever language explains them best.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde_json::json;

use super::glossary::{Cue, Form, Glossary};
use super::lexicon::{self, Tongue};
use super::token::{Kind, Token};

/// The language of a text shows in its first words; more would only cost time.
const SAMPLE: usize = 60;

/// One lexicon file, such as `intent.toml`, in every language.
pub struct Topic<C> {
    glossaries: Vec<(&'static Tongue, Glossary<C>)>,
    pub faults: Vec<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Entry {
    Phrases(String),
    Table(BTreeMap<String, String>),
}

/// A known phrase with its cues, or one unknown token with none.
#[derive(Debug)]
pub struct Item<'a, C> {
    /// Indexes into the tokens that were read.
    pub tokens: Range<usize>,
    pub first: &'a Token,
    pub cues: &'a [C],
}

impl<C: PartialEq> Item<'_, C> {
    pub fn is(&self, cue: C) -> bool {
        self.cues.contains(&cue)
    }
}

pub struct Reading<'a, C> {
    pub tongue: &'static Tongue,
    pub items: Vec<Item<'a, C>>,
}

impl<C: Cue> Topic<C> {
    pub fn load(name: &str) -> Self {
        let mut faults = Vec::new();
        let load_one = |tongue: &'static Tongue| {
            let path = format!("{}/{name}.toml", tongue.code);
            let glossary = lexicon::load(&path, &mut faults, |file| glossary(file, tongue));
            (tongue, glossary.unwrap_or_else(Glossary::new))
        };
        let glossaries = lexicon::tongues().iter().map(load_one).collect();
        Self { glossaries, faults }
    }

    /// The reading in the language that accounts for most of the words.
    pub fn read<'a>(&'a self, tokens: &'a [Token]) -> Reading<'a, C> {
        let first_word = tokens.iter().position(|token| token.is_word() && !token.quoted).unwrap_or(0);
        let sample = &tokens[first_word..tokens.len().min(first_word + SAMPLE)];
        let readings = self.read_in_each(sample).enumerate();
        let best = readings.min_by_key(|(_, reading)| std::cmp::Reverse(reading.score(sample)));
        match best {
            Some((_, reading)) if sample.len() == tokens.len() => reading,
            best => {
                let (tongue, glossary) = &self.glossaries[best.map_or(0, |(index, _)| index)];
                read(tongue, glossary, tokens)
            }
        }
    }

    pub fn read_in_each<'a>(&'a self, tokens: &'a [Token]) -> impl Iterator<Item = Reading<'a, C>> {
        self.glossaries.iter().map(move |(tongue, glossary)| read(tongue, glossary, tokens))
    }

    /// Whether the lexicon of `language` (or of any, if none is given) gives one word this cue.
    pub fn lists(&self, language: Option<&str>, word: &str, cue: &C) -> bool {
        let mut glossaries =
            self.glossaries.iter().filter(|(tongue, _)| language.is_none_or(|code| code == tongue.code));
        glossaries.any(|(_, glossary)| {
            glossary.longest(Form::Exact, [word].iter()).is_some_and(|(_, cues)| cues.contains(cue))
        })
    }
}

impl<C> Reading<'_, C> {
    fn score(&self, tokens: &[Token]) -> usize {
        let known: usize = self.items.iter().filter(|item| !item.cues.is_empty()).map(|item| item.tokens.len()).sum();
        let grammar = tokens.iter().filter(|token| self.tongue.is_function_word(&token.folded)).count();
        known + grammar
    }
}

fn glossary<C: Cue>(file: BTreeMap<String, Entry>, tongue: &Tongue) -> Result<Glossary<C>, String> {
    let mut glossary = Glossary::new();
    for (key, entry) in file {
        let lists = match entry {
            Entry::Phrases(list) => vec![(json!(key), list)],
            Entry::Table(table) => table.into_iter().map(|(name, list)| (json!({ &key: name }), list)).collect(),
        };
        for (name, list) in lists {
            let cue = C::deserialize(&name).map_err(|error| format!("{name}: {error}"))?;
            glossary.add(&cue, &list, tongue)?;
        }
    }
    Ok(glossary)
}

fn read<'a, C: Cue>(tongue: &'static Tongue, glossary: &'a Glossary<C>, tokens: &'a [Token]) -> Reading<'a, C> {
    let stem = |token: &Token| if token.kind == Kind::Word { tongue.stem(&token.folded) } else { token.folded.clone() };
    let stems: Vec<_> = if glossary.has_stems() { tokens.iter().map(stem).collect() } else { Vec::new() };
    let mut items = Vec::new();
    let mut at = 0;
    while let Some(first) = tokens.get(at) {
        let exact = glossary.longest(Form::Exact, tokens[at..].iter().map(|token| &token.folded));
        let stemmed = glossary.longest(Form::Stemmed, stems.iter().skip(at));
        // A function word is never an inflection of something else.
        let stemmed = stemmed.filter(|(length, _)| *length > 1 || !tongue.is_function_word(&first.folded));
        let (length, cues) = stemmed.into_iter().chain(exact).max_by_key(|(length, _)| *length).unwrap_or((1, &[]));
        items.push(Item { tokens: at..at + length, first, cues });
        at += length;
    }
    Reading { tongue, items }
}
