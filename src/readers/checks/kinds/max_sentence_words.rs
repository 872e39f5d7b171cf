//! Sentences over a length.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, over_limit_in_each};
use crate::readers::checks::{length, sentences};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "sentences of at most {value} words",
        "des phrases de {value} mots au plus",
    ),
    problem: Bilingual(
        "{found} words in this sentence, over the limit of {value}",
        "{found} mots dans cette phrase, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

pub(crate) fn find(document: &Document, most: &u32) -> Vec<Violation> {
    over_limit_in_each(sentences::find(document), &length::words(document), *most)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn length() {
        assert_finds(
            Check::MaxSentenceWords(3),
            &[
                ("It is live. So is that.", &[]),
                ("It is live. This one runs on too", &["on too"]),
            ],
        );
    }
}
