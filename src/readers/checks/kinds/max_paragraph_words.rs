//! Paragraphs with too many words. Each item of a list counts as a paragraph.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, over_limit_in_each};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "paragraphs of at most {value} words",
        "des paragraphes de {value} mots au plus",
    ),
    problem: Bilingual(
        "{found} words in this paragraph, over the limit of {value}",
        "{found} mots dans ce paragraphe, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit_in_each(length::blocks(document), &length::words(document), *most)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn each_paragraph_is_counted_apart() {
        assert_finds(
            Check::MaxParagraphWords(3),
            &[
                ("One two three.\n\nFour five six.", &[]),
                ("One two\nthree four", &["four"]),
                ("- one two\n- three four", &[]),
            ],
        );
    }
}
