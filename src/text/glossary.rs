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

/// A trie whose nodes are hashes of word sequences: a few bytes a phrase, and no allocation to look one up.
pub(super) struct Glossary<C> {
    nodes: FnvHashMap<u64, Vec<C>>,
    has_stems: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Form {
    Exact = 1,
    Stemmed = 2,
}

fn step(node: u64, word: &str) -> u64 {
    let mut hasher = FnvHasher::with_key(node);
    hasher.write(word.as_bytes());
    hasher.write_u8(0xFF);
    hasher.finish()
}

impl<C: Cue> Glossary<C> {
    pub fn new() -> Self {
        Self { nodes: FnvHashMap::default(), has_stems: false }
    }

    pub fn has_stems(&self) -> bool {
        self.has_stems
    }

    pub fn add(&mut self, cue: &C, list: &str, tongue: &Tongue) {
        for words in phrases(list) {
            self.insert(Form::Exact, words.iter().cloned(), cue);
            if cue.inflects() {
                self.has_stems = true;
                self.insert(Form::Stemmed, words.iter().map(|word| tongue.stem(word)), cue);
            }
        }
    }

    fn insert(&mut self, form: Form, words: impl Iterator<Item = CompactString>, cue: &C) {
        let mut node = form as u64;
        for word in words {
            node = step(node, &word);
            self.nodes.entry(node).or_default();
        }
        if let Some(cues) = self.nodes.get_mut(&node).filter(|cues| !cues.contains(cue)) {
            cues.reserve_exact(1);
            cues.push(cue.clone());
        }
    }

    /// The longest phrase that `words` begins with: its length and its cues.
    pub fn longest<W: AsRef<str>>(&self, form: Form, words: impl Iterator<Item = W>) -> Option<(usize, &[C])> {
        let mut node = form as u64;
        let mut best = None;
        for (index, word) in words.enumerate() {
            node = step(node, word.as_ref());
            match self.nodes.get(&node) {
                None => break,
                Some(cues) if cues.is_empty() => {}
                Some(cues) => best = Some((index + 1, cues.as_slice())),
            }
        }
        best
    }
}

/// Expands a list such as `can|could you please?, kindly` into the folded words of each phrase.
pub(super) fn phrases(list: &str) -> Vec<Vec<CompactString>> {
    let lines = list.lines().filter(|line| !line.trim_start().starts_with("# "));
    lines.flat_map(|line| line.split(',')).flat_map(expand).filter(|words| !words.is_empty()).collect()
}

fn expand(phrase: &str) -> Vec<Vec<CompactString>> {
    let mut expanded = vec![Vec::new()];
    for slot in phrase.split_whitespace() {
        let optional = slot.strip_suffix('?').filter(|rest| !rest.is_empty());
        let mut choices: Vec<Vec<CompactString>> = optional.unwrap_or(slot).split('|').map(words_of).collect();
        choices.extend(optional.map(|_| Vec::new()));
        expanded = expanded
            .iter()
            .flat_map(|start| choices.iter().map(move |choice| [start.as_slice(), choice].concat()))
            .collect();
    }
    expanded
}

fn words_of(choice: &str) -> Vec<CompactString> {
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
            phrases("can|could you please?,\n# a comment\nl'été").iter().map(|p| p.join(" ")).collect();
        assert_eq!(expanded, ["can you please", "can you", "could you please", "could you", "l ete"]);
    }
}
