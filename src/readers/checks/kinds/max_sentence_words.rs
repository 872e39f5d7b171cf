//! Sentences over a length.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation, over_limit};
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

pub(crate) fn find(document: &Document, &most: &u32) -> Vec<Violation> {
    let words = length::words(document);
    let within = |sentence: Range<usize>| {
        let first = words.partition_point(|word| word.end <= sentence.start);
        words[first..]
            .iter()
            .take_while(move |word| word.start < sentence.end)
            .cloned()
    };
    sentences::find(document)
        .into_iter()
        .flat_map(|sentence| over_limit(within(sentence), most))
        .take(MOST_VIOLATIONS)
        .collect()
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
