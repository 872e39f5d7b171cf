//! Wording that must stand somewhere in the text.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, missing};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("must contain \"{value}\"", "doit contenir « {value} »"),
    problem: Bilingual("\"{value}\" is missing", "il manque « {value} »"),
    ..Definition::REQUIRED
};

pub(super) fn find(document: &Document, text: &str) -> Vec<Violation> {
    missing(spans(document, text))
}

fn spans(document: &Document, text: &str) -> Option<Range<usize>> {
    let end = length::trimmed(document).end;
    document.find(text).is_empty().then_some(end..end)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn required() {
        assert_finds(
            Check::RequireText("test plan".into()),
            &[("A Test Plan follows", &[]), ("No plan", &[""])],
        );
    }
}
