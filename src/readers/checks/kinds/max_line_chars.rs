//! Lines over a length.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length::{characters, lines};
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

/// Where a last paragraph starts that git reads as trailers, such as `Fixes: …`; else the text's end.
fn trailers_start(text: &str) -> usize {
    let is_trailer = |line: &str| {
        line.split_once(": ").is_some_and(|(key, _)| {
            key.contains('-')
                || [
                    "Fixes", "Closes", "Refs", "Link", "Cc", "Resolves", "Reverts",
                ]
                .contains(&key)
        })
    };
    let last = text
        .trim_end()
        .rsplit_once("\n\n")
        .filter(|(_, last)| last.lines().any(is_trailer));
    let is_block = |last: &str| {
        last.lines().all(|line| {
            line.split(' ')
                .next()
                .is_some_and(|word| word.ends_with(':') || word.starts_with('('))
        })
    };
    last.filter(|(_, last)| is_block(last))
        .map_or(text.len(), |(before, _)| before.len())
}

/// A trailer, or a line that holds code or a URL, may be impossible to wrap, and is left alone.
pub(crate) fn find(document: &Document, &most: &u32) -> Vec<Violation> {
    let unbreakable = |line: &Range<usize>| {
        let longest = document.prose()[line.clone()]
            .split(|c| c != MASK)
            .map(str::len)
            .max();
        longest.is_some_and(|masked| masked > most as usize / 3)
    };
    let trailers = trailers_start(document.text);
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
            ],
        );
    }
}
