//! Bullets past a limit for the whole text.

use super::no_bullets;
use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, over_limit};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("at most {value} bullets", "{value} puces au plus"),
    problem: Bilingual(
        "{found} bullets, over the limit of {value}",
        "{found} puces, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit(no_bullets::spans(document), *most)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn a_limit_points_at_the_excess() {
        assert_finds(
            Check::MaxBullets(2),
            &[("- one\n- two", &[]), ("- one\n- two\n* three", &["*"])],
        );
    }
}
