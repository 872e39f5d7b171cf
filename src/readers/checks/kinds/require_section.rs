//! A heading that the text must have.

use super::forbid_section;
use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, missing};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("a \"{value}\" section", "une section « {value} »"),
    problem: Bilingual(
        "the \"{value}\" section is missing",
        "il manque la section « {value} »",
    ),
    ..Definition::REQUIRED
};

pub(super) fn find(document: &Document, heading: &str) -> Vec<Violation> {
    let end = length::trimmed(document).end;
    missing(
        forbid_section::sections(document, heading)
            .is_empty()
            .then_some(end..end),
    )
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::RequireSection("Test plan".into()),
            &[
                ("The test plan is short.", &[""]),
                ("Fix\n\n### 🧪 Test Plan\nRan it", &[]),
            ],
        );
    }
}
