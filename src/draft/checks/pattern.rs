//! Regular expressions that are banned or required.

use std::ops::Range;

use regex::Regex;

use super::length;
use crate::text::Document;

pub fn banned<'a>(document: &'a Document, pattern: &'a Regex) -> impl Iterator<Item = Range<usize>> + 'a {
    let on_boundaries = |span: &Range<usize>| document.text.get(span.clone()).is_some();
    let found = pattern.find_iter(without_last_break(document.prose())).map(|found| found.range());
    found.filter(move |span| !span.is_empty() && !document.is_exempt(span) && on_boundaries(span))
}

pub fn missing(document: &Document, pattern: &Regex) -> Option<Range<usize>> {
    let end = length::trimmed(document).end;
    (!pattern.is_match(document.text) && !pattern.is_match(without_last_break(document.text))).then_some(end..end)
}

/// Files and heredocs end in a line break, which would keep `$` from matching.
fn without_last_break(text: &str) -> &str {
    text.trim_end_matches(['\n', '\r'])
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn banned() {
        assert_finds(Check::ForbidPattern(r"TODO\d*".into()), &[("a TODO12 left", &["TODO12"]), ("`TODO`", &[])]);
        assert_finds(Check::ForbidPattern(r"\.$".into()), &[("Done.\n", &["."]), ("v1.2\n", &[])]);
    }

    #[test]
    fn required() {
        assert_finds(Check::RequirePattern(r"PAY-\d+".into()), &[("see `PAY-12`", &[]), ("no ticket", &[""])]);
    }
}
