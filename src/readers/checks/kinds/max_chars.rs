//! Characters past a limit for the whole text.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, over_limit};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("at most {value} characters", "{value} caractères au plus"),
    problem: Bilingual(
        "{found} characters, over the limit of {value}",
        "{found} caractères, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit(
        length::characters(document, length::trimmed(document)),
        *most,
    )
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn characters() {
        assert_finds(
            Check::MaxChars(5),
            &[("Re\u{301}gle\u{301}\n", &[]), ("Réglés", &["s"])],
        );
    }
}
