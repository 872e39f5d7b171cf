//! High punctuation without the no-break space that French typography puts before it.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::readers::checks::{length, subject};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "a no-break space before : ; ? ! in French",
        "une espace insécable avant : ; ? !",
    ),
    problem: Bilingual(
        "needs a no-break space (U+00A0 or U+202F) before it",
        "il manque une espace insécable (U+00A0 ou U+202F) avant",
    ),
    is_local: true,
    suits_any_file: true,
    language: Some("fr"),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let fixed = |mark: Range<usize>| {
        // An ordinary space is replaced with the mark, so that one fix mends both.
        let start = mark.start - usize::from(document.text[..mark.start].ends_with(' '));
        let fix = format!("\u{a0}{}", &document.text[mark.clone()]);
        Violation::at(document, mark.clone()).with_fix_of(start..mark.end, fix)
    };
    spans(document).take(MOST_VIOLATIONS).map(fixed).collect()
}

fn spans<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    let prose = document.prose();
    // `fix: …` and `Signed-off-by: …` are syntax, not French.
    let body = subject::prefix_end(document).unwrap_or(0)..length::trailers_start(document);
    prose
        .match_indices([':', ';', '?', '!'])
        .filter_map(move |(at, _)| {
            let ends_phrase = prose[at + 1..]
                .chars()
                .next()
                .is_none_or(|c| c.is_whitespace() || "?!»\"".contains(c));
            let before = prose[..at].chars().next_back()?;
            let lacks_space = before == ' ' || before.is_alphanumeric() || ")»\"".contains(before);
            let word = prose[..at]
                .rsplit(char::is_whitespace)
                .next()
                .filter(|word| word.len() < 40)
                .unwrap_or_default();
            (body.contains(&at) && ends_phrase && lacks_space && !word.starts_with([':', '&']))
                .then_some(at..at + 1)
        })
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::FrenchSpacing,
            &[
                ("Le plan : on migre, d'accord?", &[":", "?"]),
                ("Le plan\u{a0}: on migre\u{202f}?!", &[]),
                ("fix: à 14:30 sur https://a.test/?x :) :tada: fini", &[]),
            ],
        );
    }
}
