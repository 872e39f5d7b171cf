//! Markdown bold, with asterisks or underscores; not powers, globs or Python's `__init__`.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no bold text", "pas de gras"),
    problem: Bilingual("bold text", "texte en gras"),
    concept: Some("bold"),
    ..Definition::LAYOUT
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(document, spans(document))
}

const DUNDERS: &str = "init main name file dict class repr call enter exit iter next hash slots future version pycache \
    getattr setattr getitem setitem contains bool module path annotations tests mocks proto dirname filename typename";

fn spans(document: &Document) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for (start, line) in document.prose_lines() {
        for marker in ["**", "__"] {
            let mut open = None;
            for (at, _) in line.match_indices(marker) {
                let (before, after) = (&line[..at], &line[at + 2..]);
                let closes = before.ends_with(|c: char| !c.is_whitespace())
                    && !after.starts_with(char::is_alphanumeric);
                let opens = after.starts_with(|c: char| !c.is_whitespace() && c != '/')
                    && !before.ends_with(|c: char| c.is_alphanumeric() || c == '/');
                match open {
                    Some(from) if closes => {
                        let is_dunder =
                            marker == "__" && is_python_name(&line[from + 2..at], after);
                        found.extend(
                            (!is_dunder && at > from + 2).then_some(start + from..start + at + 2),
                        );
                        open = None;
                    }
                    _ if opens => open = Some(at),
                    _ => {}
                }
            }
        }
    }
    found
}

fn is_python_name(name: &str, after: &str) -> bool {
    let is_used = after.starts_with(['(', '/', '[']) || after.starts_with(".py");
    let is_known =
        DUNDERS.split(' ').any(|known| known == name) || name.len() <= 3 || name.contains('_');
    name.bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte == b'_')
        && name != "not"
        && (is_used || is_known)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoBold,
            &[
                (
                    "This is **not** safe, __by Friday__",
                    &["**not**", "__by Friday__"],
                ),
                ("it is __very__ late", &["__very__"]),
                (
                    "2**8 and 3**4, *soft*, src/**/a/**/b, __init__, **kwargs",
                    &[],
                ),
            ],
        );
    }
}
