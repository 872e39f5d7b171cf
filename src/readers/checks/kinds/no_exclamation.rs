//! Exclamation marks that end a phrase; not `!=`, `!important`, an image, a macro or a breaking change.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no exclamation mark", "pas de point d’exclamation"),
    problem: Bilingual("exclamation mark", "point d’exclamation"),
    concept: Some("exclamation"),
    ..Definition::WORDS
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(document, spans(document))
}

/// Rust's macros whose names are no words, so that a mark after one cannot end a phrase.
const MACROS: [&str; 8] = [
    "println", "eprintln", "eprint", "writeln", "vec", "dbg", "cfg", "concat",
];

fn is_macro(document: &Document, mark: usize) -> bool {
    let name = mark
        .checked_sub(1)
        .and_then(|before| document.token_at(before))
        .map(|token| document.source(token));
    name.is_some_and(|name| {
        !name.ends_with('`')
            && (MACROS.contains(&name)
                || name.contains("::")
                || name.trim_matches('_').contains('_'))
    })
}

pub(super) fn spans<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    let prose = document.prose();
    prose
        .match_indices(['!', '！', '‼'])
        .filter_map(move |(at, mark)| {
            let after = &prose[at + mark.len()..];
            let is_syntax = after
                .starts_with(|c: char| c.is_ascii_alphanumeric() || "=[(:/".contains(c))
                || prose[..at].ends_with(['<', '[', '"', '\''])
                    && !after.is_empty()
                    && !after.starts_with(char::is_whitespace)
                || matches!(&prose[..at], "fixup" | "squash" | "amend")
                || is_macro(document, at);
            (!is_syntax).then_some(at..at + mark.len())
        })
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoExclamation,
            &[
                ("Bravo ! ¡Ya está!", &["!", "!"]),
                ("Replace println! with tracing::info! at last!", &["!"]),
                ("fixup! Ship it‼", &["‼"]),
                (
                    "a != b, ![logo](x), feat(api)!: drop, see !42, <!here>, vec![1]",
                    &[],
                ),
            ],
        );
    }
}
