//! A regular expression that must match somewhere.

use std::ops::Range;

use regex::Regex;

use super::forbid_pattern::without_last_break;
use crate::model::{Bilingual, Pattern};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, missing};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "the wording that its pattern describes",
        "la tournure que décrit son motif",
    ),
    problem: Bilingual("{value} is missing", "il manque {value}"),
    ..Definition::REQUIRED
};

pub(super) fn find(document: &Document, pattern: &Pattern) -> Vec<Violation> {
    missing(pattern.regex().and_then(|regex| spans(document, regex)))
}

fn spans(document: &Document, pattern: &Regex) -> Option<Range<usize>> {
    let end = length::trimmed(document).end;
    (!pattern.is_match(document.text) && !pattern.is_match(without_last_break(document.text)))
        .then_some(end..end)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn required() {
        assert_finds(
            Check::RequirePattern(r"PAY-\d+".into()),
            &[("see `PAY-12`", &[]), ("no ticket", &[""])],
        );
    }
}
