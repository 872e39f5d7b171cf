//! Paragraphs with too many sentences. Each item of a list counts as a paragraph.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, over_limit_in_each};
use crate::readers::checks::{length, sentences};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "paragraphs of at most {value} sentences",
        "des paragraphes de {value} phrases au plus",
    ),
    problem: Bilingual(
        "{found} sentences in this paragraph, over the limit of {value}",
        "{found} phrases dans ce paragraphe, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit_in_each(length::blocks(document), &sentences::find(document), *most)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn each_paragraph_is_counted_apart() {
        assert_finds(
            Check::MaxParagraphSentences(2),
            &[
                ("It ran. It passed.\n\nIt is live.", &[]),
                ("It ran. It passed. It is live.", &["It is live."]),
                ("- It ran. It passed.\n- It is live.", &[]),
            ],
        );
    }
}
