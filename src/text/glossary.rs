//! Phrases and what they signal, looked up by longest match.

use std::hash::Hasher;

use compact_str::CompactString;
use fnv::{FnvHashMap, FnvHasher};
use serde::de::DeserializeOwned;

use super::lexicon::Tongue;
use super::tokenise::tokenise;

/// What a phrase can signal to one reader. The keys of its lexicon file deserialise to this.
pub trait Cue: DeserializeOwned + Clone + PartialEq {
    /// Whether phrases with this cue also match in other inflections.
    fn inflects(&self) -> bool {
        false
    }
}

/// Choices multiply, so one careless entry could cost more memory than the whole store.
const MOST_PHRASES: usize = 3_000;

/// A trie whose nodes are hashes of word sequences: a few bytes a phrase, and no allocation to look one up.
pub(super) struct Glossary<C> {
    /// Each node's place in `cue_sets`. The first set is empty, for a node that only leads to longer phrases.
    nodes: FnvHashMap<u64, usize>,
    cue_sets: Vec<Vec<C>>,
    has_stems: bool,
}

/// The root of each trie. They differ above the low byte, which a word's first letter would otherwise cancel out.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Exact = 0x100,
    Stemmed = 0x200,
}

type Words = Vec<CompactString>;

fn step(node: u64, word: &str) -> u64 {
    let mut hasher = FnvHasher::with_key(node);
    hasher.write(word.as_bytes());
    hasher.write_u8(0xFF);
    hasher.finish()
}

impl<C: Cue> Glossary<C> {
    pub fn new() -> Self {
        Self { nodes: FnvHashMap::default(), cue_sets: vec![Vec::new()], has_stems: false }
    }

    pub fn has_stems(&self) -> bool {
        self.has_stems
    }

    pub fn add(&mut self, cue: &C, list: &str, tongue: &Tongue) -> Result<(), String> {
        let mut ends = Vec::new();
        for entry in entries(list) {
            let mut slots = slots(entry)?;
            ends.extend(self.insert(Form::Exact, &slots));
            if cue.inflects() {
                self.has_stems = true;
                slots.iter_mut().flatten().flatten().for_each(|word| *word = tongue.stem(word));
                ends.extend(self.insert(Form::Stemmed, &slots));
            }
        }
        // Phrases that shared a set of cues share the larger one.
        let mut larger = FnvHashMap::default();
        for end in ends {
            if let Some(set) = self.nodes.get_mut(&end).filter(|set| !self.cue_sets[**set].contains(cue)) {
                *set = *larger.entry(*set).or_insert_with(|| {
                    self.cue_sets.push([&self.cue_sets[*set], std::slice::from_ref(cue)].concat());
                    self.cue_sets.len() - 1
                });
            }
        }
        Ok(())
    }

    /// Returns the node at which each phrase ends.
    fn insert(&mut self, form: Form, slots: &[Vec<Words>]) -> Vec<u64> {
        let mut follow = |start: u64, words: &Words| {
            words.iter().fold(start, |node, word| {
                let next = step(node, word);
                self.nodes.entry(next).or_default();
                next
            })
        };
        slots.iter().fold(vec![form as u64], |starts, choices| {
            let pairs = starts.iter().flat_map(|start| choices.iter().map(move |choice| (*start, choice)));
            pairs.map(|(start, choice)| follow(start, choice)).collect()
        })
    }

    /// The longest phrase that `words` begins with: its length and its cues.
    pub fn longest<W: AsRef<str>>(&self, form: Form, words: impl Iterator<Item = W>) -> Option<(usize, &[C])> {
        let mut node = form as u64;
        let mut best = None;
        for (index, word) in words.enumerate() {
            node = step(node, word.as_ref());
            match self.nodes.get(&node) {
                None => break,
                Some(0) => {}
                Some(set) => best = Some((index + 1, self.cue_sets[*set].as_slice())),
            }
        }
        best
    }
}

/// Expands a list such as `can|could you please?, kindly` into the folded words of each phrase.
pub(super) fn phrases(list: &str) -> Result<Vec<Words>, String> {
    let mut phrases = Vec::new();
    for entry in entries(list) {
        let expanded = slots(entry)?.iter().fold(vec![Words::new()], |starts, choices| {
            starts.iter().flat_map(|start| choices.iter().map(move |choice| [&start[..], choice].concat())).collect()
        });
        phrases.extend(expanded.into_iter().filter(|words| !words.is_empty()));
    }
    Ok(phrases)
}

fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.lines().filter(|line| !line.trim_start().starts_with("# ")).flat_map(|line| line.split(','))
}

/// The choices at each place of an entry. An optional place has an empty choice.
fn slots(entry: &str) -> Result<Vec<Vec<Words>>, String> {
    let choices = |slot: &str| {
        let optional = slot.strip_suffix('?').filter(|rest| !rest.is_empty());
        optional.unwrap_or(slot).split('|').map(words_of).chain(optional.map(|_| Words::new())).collect()
    };
    let slots: Vec<Vec<Words>> = entry.split_whitespace().map(choices).collect();
    match slots.iter().map(Vec::len).fold(1, usize::saturating_mul) {
        ..=MOST_PHRASES => Ok(slots),
        count => Err(format!("\"{}\" stands for {count} phrases; the limit is {MOST_PHRASES}", entry.trim())),
    }
}

fn words_of(choice: &str) -> Words {
    // Between two words an apostrophe is no token, so the elided "l'" is the word "l".
    let choice = choice.strip_suffix('\'').filter(|rest| !rest.is_empty()).unwrap_or(choice);
    tokenise(choice).into_iter().map(|token| token.folded).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_expand_choices_and_optional_words() {
        let expanded: Vec<String> =
            phrases("can|could you please?,\n# a comment\nl'été").unwrap().iter().map(|p| p.join(" ")).collect();
        assert_eq!(expanded, ["can you please", "can you", "could you please", "could you", "l ete"]);
    }

    #[test]
    fn an_entry_that_multiplies_out_of_bounds_is_a_fault() {
        assert!(phrases(&"a|b|c ".repeat(100)).unwrap_err().contains("the limit is 3000"));
    }
}
