//! Sentences past a limit for the whole text.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::sentences;
use crate::readers::checks::violation::{Violation, over_limit};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("at most {value} sentences", "{value} phrases au plus"),
    problem: Bilingual(
        "{found} sentences, over the limit of {value}",
        "{found} phrases, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit(sentences::find(document), *most)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn count() {
        assert_finds(
            Check::MaxSentences(1),
            &[
                (
                    "It is live. Tell me if it works.",
                    &["Tell me if it works."],
                ),
                ("M. Roy saw v1.2.3, e.g. in README.md, cf. the ticket.", &[]),
                (
                    "Wir liefern am 3. Mai, max. zwei Tage später, siehe Art. 5.",
                    &[],
                ),
                ("it is live. tell me.", &["tell me."]),
                ("Hi Sam,\n\nIt is live... at last!\n\nNoor", &[]),
            ],
        );
    }
}
