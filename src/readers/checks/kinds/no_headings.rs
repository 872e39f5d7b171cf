//! Headings; not `#1204` or `#channel`.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no heading", "pas de titre"),
    problem: Bilingual("heading", "titre"),
    concept: Some("headings"),
    ..Definition::LAYOUT
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(
        document,
        document
            .headings()
            .iter()
            .map(|heading| heading.span.clone()),
    )
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoHeadings,
            &[
                ("## Summary\ntext\nPlan\n====", &["## Summary", "Plan"]),
                ("Summary\n-------\nThanks\n---", &["Summary"]),
                (
                    "#1204 is closed\n#general has it\n```sh\n# a comment\n```",
                    &[],
                ),
            ],
        );
    }
}
