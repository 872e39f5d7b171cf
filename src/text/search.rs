//! Finds records by a few typed words, whatever their case, accents, hyphens, apostrophes and order.

use super::fold::{fold, is_apostrophe, one_line};

pub(crate) struct Search(String);

fn searchable(text: &str) -> String {
    let letters: String = fold(text)
        .chars()
        .filter(|c| !is_apostrophe(*c))
        .map(|c| if "-_".contains(c) { ' ' } else { c })
        .collect();
    one_line(&letters)
}

impl Search {
    pub(crate) fn new(query: &str) -> Self {
        Self(searchable(query))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether each word is in one of a record's texts.
    pub(crate) fn finds(&self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        self.is_empty() || {
            let texts: Vec<_> = texts
                .into_iter()
                .map(|text| searchable(text.as_ref()))
                .collect();
            self.0
                .split(' ')
                .all(|word| texts.iter().any(|text| text.contains(word)))
        }
    }

    pub(crate) fn is_whole(&self, name: &str) -> bool {
        !self.is_empty() && searchable(name) == self.0
    }
}
