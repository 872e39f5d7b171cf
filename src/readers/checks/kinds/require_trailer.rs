//! A trailer, such as `Signed-off-by: …`, that must open a line below the subject.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, missing};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("a \"{value}\" trailer", "une ligne finale « {value} »"),
    problem: Bilingual(
        "the \"{value}\" trailer is missing",
        "il manque la ligne finale « {value} »",
    ),
    is_for_commits: true,
    ..Definition::REQUIRED
};

pub(super) fn find(document: &Document, key: &str) -> Vec<Violation> {
    let key = key.trim_end_matches([':', ' ']);
    let is_trailer = |line: &str| {
        let parts = line.split_once(':').or_else(|| line.split_once(" #"));
        parts.is_some_and(|(name, value)| {
            name.trim().eq_ignore_ascii_case(key) && !value.trim().is_empty()
        })
    };
    let end = length::trimmed(document).end;
    missing((!document.text.lines().any(is_trailer)).then_some(end..end))
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::RequireTrailer("Refs".into()),
            &[
                ("Fix the refs: all", &[""]),
                ("Fix\n\nrefs: PAY-1", &[]),
                ("Fix\n\nRefs #4", &[]),
            ],
        );
    }
}
