//! Markdown bold, with asterisks or underscores; not powers, globs or Python's `__init__`.

use std::ops::Range;

use crate::text::Document;

pub fn find(document: &Document) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for (start, line) in document.prose_lines() {
        for marker in ["**", "__"] {
            let mut open = None;
            for (at, _) in line.match_indices(marker) {
                let (before, after) = (&line[..at], &line[at + 2..]);
                let closes =
                    before.ends_with(|c: char| !c.is_whitespace()) && !after.starts_with(char::is_alphanumeric);
                let opens = after.starts_with(|c: char| !c.is_whitespace() && c != '/')
                    && !before.ends_with(|c: char| c.is_alphanumeric() || c == '/');
                match open {
                    Some(from) if closes => {
                        let is_dunder = marker == "__"
                            && line[from + 2..at].bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
                        found.extend((!is_dunder && at > from + 2).then_some(start + from..start + at + 2));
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

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoBold,
            &[
                ("This is **not** safe, __by Friday__", &["**not**", "__by Friday__"]),
                ("2**8 and 3**4, *soft*, src/**/a/**/b, __init__, **kwargs", &[]),
            ],
        );
    }
}
