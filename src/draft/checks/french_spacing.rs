//! High punctuation without the no-break space that French typography puts before it.

use std::ops::Range;

use super::{conventional_commit, length};
use crate::text::Document;

pub fn find<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    let prose = document.prose();
    // `fix: …` and `Signed-off-by: …` are syntax, not French.
    let body = conventional_commit::prefix_end(document).unwrap_or(0)..length::trailers_start(document);
    prose.match_indices([':', ';', '?', '!']).filter_map(move |(at, _)| {
        let ends_phrase = prose[at + 1..].chars().next().is_none_or(|c| c.is_whitespace() || "?!»\"".contains(c));
        let before = prose[..at].chars().next_back()?;
        let lacks_space = before == ' ' || before.is_alphanumeric() || ")»\"".contains(before);
        let word = prose[..at].rsplit(char::is_whitespace).next().filter(|word| word.len() < 40).unwrap_or_default();
        (body.contains(&at) && ends_phrase && lacks_space && !word.starts_with([':', '&'])).then_some(at..at + 1)
    })
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::FrenchSpacing,
            &[
                ("Le plan : on migre, d'accord?", &[":", "?"]),
                ("Le plan\u{a0}: on migre\u{202f}?!", &[]),
                ("fix: à 14:30 sur https://a.test/?x :) :tada: fini", &[]),
            ],
        );
    }
}
