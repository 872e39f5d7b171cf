//! A subject over a length.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, over_limit};
use crate::readers::checks::{length, subject};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "a subject of at most {value} characters",
        "un objet de {value} caractères au plus",
    ),
    problem: Bilingual(
        "{found} characters in the subject, over the limit of {value}",
        "{found} caractères dans l’objet, pour {value} au plus",
    ),
    ..Definition::SUBJECT
};

pub(super) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit(length::characters(document, subject::span(document)), *most)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn length() {
        assert_finds(
            Check::MaxSubjectChars(8),
            &[
                ("Réglé ici\n\nA much longer body", &["i"]),
                ("Subject: Réglé\n\nA much longer body", &[]),
            ],
        );
    }
}
