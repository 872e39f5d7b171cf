//! Lines over a length.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length::{characters, lines, trailers_start};
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation, over_limit};
use crate::text::{Document, MASK};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "lines of at most {value} characters",
        "des lignes de {value} caractères au plus",
    ),
    problem: Bilingual(
        "{found} characters on this line, over the limit of {value}",
        "{found} caractères sur cette ligne, pour {value} au plus",
    ),
    ..Definition::WHOLE
};

/// A trailer, a table's row, or a line that holds code or a URL may be impossible to wrap, and is left alone.
pub(crate) fn find(document: &Document, &most: &u32) -> Vec<Violation> {
    let unbreakable = |line: &Range<usize>| {
        let longest = document.prose()[line.clone()]
            .split(|c| c != MASK)
            .map(str::len)
            .max();
        document.text[line.clone()].trim_start().starts_with('|')
            || longest.is_some_and(|masked| masked > most as usize / 3)
    };
    let trailers = trailers_start(document);
    let breakable = lines(document)
        .filter(|line| line.len() > most as usize && line.start < trailers && !unbreakable(line));
    breakable
        .flat_map(|line| over_limit(characters(document, line), most))
        .take(MOST_VIOLATIONS)
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn line_length() {
        assert_finds(
            Check::MaxLineChars(10),
            &[
                ("short\nrather too long", &[" long"]),
                ("see https://a.test/long/path", &[]),
                ("| a wide | table row |", &[]),
                (
                    "Fix\r\n\r\nReviewed-by: Noor Vidal\r\nRefs: the long one\r\n",
                    &[],
                ),
            ],
        );
    }
}
