//! Whether a draft repeats a trait marked sensitive.

use fnv::FnvHashSet;

use crate::text::{Document, fingerprint};

/// This many words running are a quotation rather than a coincidence.
const RUN: usize = 5;

/// The runs of words of one sensitive trait: its whole text, when that is shorter than a run.
pub(crate) struct Secret {
    length: usize,
    runs: Vec<u64>,
}

fn words<'a>(document: &'a Document) -> Vec<&'a str> {
    let tokens = document
        .tokens
        .iter()
        .filter(|token| token.kind != crate::text::Kind::Mark && !token.folded.is_empty());
    tokens.map(|token| token.folded.as_str()).collect()
}

fn runs<'a>(words: &'a [&str], length: usize) -> impl Iterator<Item = u64> + 'a {
    words
        .windows(length)
        .map(|run| fingerprint(run.iter().copied()))
}

impl Secret {
    pub(crate) fn new(content: &str) -> Self {
        let content = without_code_marks(content);
        let document = Document::new(&content);
        let words = words(&document);
        let length = words.len().clamp(1, RUN);
        Self {
            length,
            runs: runs(&words, length).collect(),
        }
    }

    /// The first of `secrets` that `text` repeats. Code and quotes count: they leak just as well.
    pub(crate) fn first_repeated<'a, T>(
        secrets: impl IntoIterator<Item = (T, &'a Self)>,
        text: &str,
    ) -> Option<T> {
        let text = without_code_marks(text);
        let document = Document::new(&text);
        let words = words(&document);
        let mut seen: [Option<FnvHashSet<u64>>; RUN] = Default::default();
        let mut repeats = |secret: &Self| {
            let seen = seen[secret.length - 1]
                .get_or_insert_with(|| runs(&words, secret.length).collect());
            secret.runs.iter().any(|run| seen.contains(run))
        };
        secrets
            .into_iter()
            .find(|(_, secret)| repeats(secret))
            .map(|(owner, _)| owner)
    }
}

fn without_code_marks(text: &str) -> String {
    text.replace(['`', '~', '\n'], " ").trim_start().to_owned()
}
