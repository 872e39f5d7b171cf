//! A lexicon's list of phrase patterns, made ready to search.

use std::collections::BTreeSet;

use compact_str::CompactString;
use fnv::FnvHashMap;
use serde::Deserialize;

use super::phrase_pattern::KnownChoices;
use super::phrase_pattern::{Cursor, PhrasePattern, Sentence};

#[derive(Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct PatternList {
    patterns: Vec<PhrasePattern>,
    /// Indexes of the patterns that can start with a token.
    by_start: FnvHashMap<CompactString, Vec<usize>>,
    /// Indexes of those that can start with any.
    unstarted: Vec<usize>,
}

impl TryFrom<Vec<String>> for PatternList {
    type Error = String;

    fn try_from(sources: Vec<String>) -> Result<Self, String> {
        let (mut list, mut known) = (Self::default(), KnownChoices::default());
        for (index, source) in sources.iter().enumerate() {
            let pattern = PhrasePattern::parse(source, &mut known)?;
            match pattern.first_tokens() {
                Some(firsts) => BTreeSet::from_iter(firsts)
                    .into_iter()
                    .for_each(|first| list.by_start.entry(first).or_default().push(index)),
                None => list.unstarted.push(index),
            }
            list.patterns.push(pattern);
        }
        Ok(list)
    }
}

impl PatternList {
    /// Each pattern that matches from a place, with its index and where its match ends.
    pub(crate) fn matches_from<'a>(
        &'a self,
        text: &[Sentence],
        from: Cursor,
    ) -> impl Iterator<Item = (usize, &'a PhrasePattern, Cursor)> {
        let started = self
            .by_start
            .get(&text[from.0].pieces[from.1].text)
            .into_iter()
            .flatten();
        started.chain(&self.unstarted).filter_map(move |index| {
            let pattern = &self.patterns[*index];
            Some((*index, pattern, pattern.end(text, from)?))
        })
    }

    pub(crate) fn is_in(&self, text: &[Sentence], sentence: usize) -> bool {
        (0..text[sentence].pieces.len())
            .any(|at| self.matches_from(text, (sentence, at)).next().is_some())
    }
}
