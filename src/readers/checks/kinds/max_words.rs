//! Words past a limit for the whole text.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, over_limit};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("at most {value} words", "{value} mots au plus"),
    problem: Bilingual(
        "{found} words, over the limit of {value}",
        "{found} mots, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit(length::words(document), *most)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn words() {
        assert_finds(
            Check::MaxWords(3),
            &[
                ("c'est peut-être prêt !", &[]),
                ("one two three four five", &["four five"]),
                ("run this\n```\na b c d\n```", &[]),
            ],
        );
    }
}
