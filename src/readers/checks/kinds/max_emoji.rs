//! Emoji past a limit for the whole text.

use super::no_emoji;
use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, over_limit};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("at most {value} emoji", "{value} emoji au plus"),
    problem: Bilingual(
        "{found} emoji, over the limit of {value}",
        "{found} emoji, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit(no_emoji::spans(document), *most)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn a_limit_points_at_the_excess() {
        assert_finds(
            Check::MaxEmoji(1),
            &[("👍🏽 fine", &[]), ("🎉 and 🚀", &["🚀"])],
        );
    }
}
