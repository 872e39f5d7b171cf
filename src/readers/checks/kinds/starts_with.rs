//! The first words of the body.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::subject;
use crate::readers::checks::violation::{Violation, missing};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "must start with \"{value}\"",
        "doit commencer par « {value} »",
    ),
    problem: Bilingual(
        "does not start with \"{value}\"",
        "ne commence pas par « {value} »",
    ),
    ..Definition::REQUIRED
};

pub(super) fn find(document: &Document, text: &str) -> Vec<Violation> {
    missing(spans(document, text))
}

fn spans(document: &Document, text: &str) -> Option<Range<usize>> {
    let body = subject::labelled_body_start(document);
    let first = document
        .tokens
        .iter()
        .find(|token| token.span.start >= body && token.is_word() && !token.quoted);
    let start = first.map_or(body, |token| token.span.start);
    (!document
        .find(text)
        .iter()
        .any(|span| (body..=start).contains(&span.start)))
    .then_some(start..start)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn start() {
        assert_finds(
            Check::StartsWith("Bonjour".into()),
            &[("**bonjour** Léa", &[]), ("Salut, bonjour", &[""])],
        );
    }
}
