//! Phrases and what they signal, looked up by longest match.

use std::hash::Hasher;

use fnv::{FnvHashMap, FnvHasher};
use serde::de::DeserializeOwned;

use super::lexicon::LanguageData;
use super::phrase_list::{Words, entries, slots};

/// What a phrase can signal to one reader. The keys of its lexicon file deserialise to this.
pub(crate) trait Cue: DeserializeOwned + Clone + PartialEq {
    /// Whether this reader also takes the phrases under one key of `clauses.toml`.
    fn shares(_key: &str) -> bool {
        false
    }

    /// Whether phrases with this cue also match in other inflections.
    fn inflects(&self) -> bool {
        false
    }
}

/// A trie whose nodes are hashes of word sequences: a few bytes a phrase, and no allocation to look one up.
pub(super) struct Glossary<C> {
    /// Each node's place in `cue_sets`. The first set is empty, for a node that only leads to longer phrases.
    nodes: FnvHashMap<NodeKey, u16>,
    cue_sets: Vec<Vec<C>>,
    has_stems: bool,
}

/// The root of each trie. They differ above the low byte, which a word's first letter would otherwise cancel out.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Exact = 0x100,
    Stemmed = 0x200,
}

/// Six bytes of a node's hash. They tell millions of nodes apart, and halve the memory of the lexicons.
type NodeKey = [u8; 6];

fn key(node: u64) -> NodeKey {
    let [_, _, key @ ..] = node.to_le_bytes();
    key
}

fn step(node: u64, word: &str) -> u64 {
    let mut hasher = FnvHasher::with_key(node);
    hasher.write(word.as_bytes());
    hasher.write_u8(0xFF);
    hasher.finish()
}

impl<C: Cue> Glossary<C> {
    pub(crate) fn new() -> Self {
        Self {
            nodes: FnvHashMap::default(),
            cue_sets: vec![Vec::new()],
            has_stems: false,
        }
    }

    pub(crate) fn has_stems(&self) -> bool {
        self.has_stems
    }

    pub(crate) fn add(
        &mut self,
        cue: &C,
        list: &str,
        language_data: &LanguageData,
    ) -> Result<(), String> {
        let mut ends = Vec::new();
        for entry in entries(list) {
            let mut slots = slots(entry)?;
            ends.extend(self.insert(Form::Exact, &slots));
            if cue.inflects() {
                self.has_stems = true;
                slots
                    .iter_mut()
                    .flatten()
                    .flatten()
                    .for_each(|word| *word = language_data.stem(word));
                ends.extend(self.insert(Form::Stemmed, &slots));
            }
        }
        // Phrases that shared a set of cues share the larger one.
        let mut larger = FnvHashMap::default();
        for end in ends {
            let set = self.nodes.entry(key(end)).or_default();
            let cues = &self.cue_sets[usize::from(*set)];
            if let Some(known) = larger.get(set) {
                *set = *known;
            } else if !cues.contains(cue) {
                let place =
                    u16::try_from(self.cue_sets.len()).map_err(|_| "the file has too many keys")?;
                self.cue_sets
                    .push([cues, std::slice::from_ref(cue)].concat());
                larger.insert(std::mem::replace(set, place), place);
            }
        }
        Ok(())
    }

    /// Returns the node at which each phrase ends.
    fn insert(&mut self, form: Form, slots: &[Vec<Words>]) -> Vec<u64> {
        let mut follow = |start: u64, words: &Words| {
            words.iter().fold(start, |node, word| {
                let next = step(node, word);
                self.nodes.entry(key(next)).or_default();
                next
            })
        };
        slots.iter().fold(vec![form as u64], |starts, choices| {
            let pairs = starts
                .iter()
                .flat_map(|start| choices.iter().map(move |choice| (*start, choice)));
            pairs.map(|(start, choice)| follow(start, choice)).collect()
        })
    }

    /// The longest phrase that `words` begins with: its length and its cues.
    pub(crate) fn longest<W: AsRef<str>>(
        &self,
        form: Form,
        words: impl Iterator<Item = W>,
    ) -> Option<(usize, &[C])> {
        let mut node = form as u64;
        let mut best = None;
        for (index, word) in words.enumerate() {
            node = step(node, word.as_ref());
            match self.nodes.get(&key(node)) {
                None => break,
                Some(0) => {}
                Some(set) => best = Some((index + 1, self.cue_sets[usize::from(*set)].as_slice())),
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {

    use crate::text::phrase_list::phrases;

    #[test]
    fn lists_expand_choices_and_optional_words() {
        let expanded: Vec<String> = phrases("can|could you please?,\n# a comment\nl'été")
            .unwrap()
            .iter()
            .map(|p| p.join(" "))
            .collect();
        assert_eq!(
            expanded,
            [
                "can you please",
                "can you",
                "could you please",
                "could you",
                "l ete"
            ]
        );
    }

    #[test]
    fn an_entry_that_multiplies_out_of_bounds_is_a_fault() {
        assert!(
            phrases(&"a|b|c ".repeat(100))
                .unwrap_err()
                .contains("the limit is 3000")
        );
    }
}
