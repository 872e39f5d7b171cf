//! Lines past a limit for the whole text.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, over_limit};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("at most {value} lines", "{value} lignes au plus"),
    problem: Bilingual(
        "{found} lines, over the limit of {value}",
        "{found} lignes, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit(length::lines(document), *most)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn lines() {
        assert_finds(Check::MaxLines(2), &[("a\n\nb", &[]), ("a\nb\nc", &["c"])]);
    }
}
