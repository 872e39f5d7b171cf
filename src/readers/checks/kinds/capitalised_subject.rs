//! A subject that starts in lower case.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::subject::span;
use crate::readers::checks::violation::Violation;
use crate::text::{Document, Kind, capitalised};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "a capital at the start of the subject",
        "une majuscule au début de l’objet",
    ),
    problem: Bilingual(
        "the subject starts in lower case",
        "l’objet commence par une minuscule",
    ),
    ..Definition::SUBJECT
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let fixed = |span: Range<usize>| {
        let fix = capitalised(&document.text[span.clone()]);
        Violation::at(document, span).with_fix(fix)
    };
    spans(document).map(fixed).into_iter().collect()
}

fn spans(document: &Document) -> Option<Range<usize>> {
    let first = document.token_at(span(document).start)?;
    let is_prefix = document.text[first.span.end..].starts_with([':', '/']);
    (first.kind == Kind::Word
        && !is_prefix
        && document.source(first).chars().all(char::is_lowercase))
    .then(|| first.span.clone())
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn capital() {
        assert_finds(
            Check::CapitalisedSubject,
            &[
                ("fix it", &["fix"]),
                ("Fix it", &[]),
                ("parser: fix it", &[]),
                ("iOS build", &[]),
            ],
        );
    }
}
