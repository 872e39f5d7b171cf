//! The em dash. En dashes and hyphens are other marks.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no em dash", "pas de tiret cadratin"),
    problem: Bilingual("em dash", "tiret cadratin"),
    concept: Some("em_dash"),
    ..Definition::WORDS
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(document, spans(document))
}

fn spans<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    document
        .prose()
        .match_indices(['—', '―', '⸺'])
        .map(|(at, dash)| at..at + dash.len())
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoEmDash,
            &[
                ("Shipped — at last—really", &["—", "—"]),
                ("pages 8–10, a well-known case - or not", &[]),
                ("`a — b`\n> quoted — text\nhttps://a.test/x", &[]),
            ],
        );
    }
}
