//! Capitals in a text meant to be lower case. Acronyms and names such as `GitHub` keep theirs.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, found};
use crate::text::{Document, Kind};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("lower case throughout", "tout en minuscules"),
    problem: Bilingual("capital letter", "majuscule"),
    is_local: true,
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(document, spans(document))
}

fn spans<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_shouting = !document.prose().contains(char::is_lowercase);
    let is_capitalised = move |word: &str| {
        let mut letters = word.chars();
        letters.next().is_some_and(char::is_uppercase)
            && (is_shouting || !letters.any(char::is_uppercase))
    };
    let end = length::trailers_start(document);
    let words = document
        .tokens
        .iter()
        .filter(move |token| token.kind == Kind::Word && !token.quoted && token.span.start < end);
    words
        .filter(move |token| is_capitalised(document.source(token)))
        .map(|token| token.span.clone())
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::Lowercase,
            &[
                ("Looks good, I think", &["Looks", "I"]),
                ("SHIP IT", &["SHIP", "IT"]),
                ("the API on GitHub fails in `Main`, see README.md", &[]),
            ],
        );
    }
}
