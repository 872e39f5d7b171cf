//! A regular expression that may match nowhere in the prose.

use std::ops::Range;

use regex::Regex;

use crate::model::{Bilingual, Pattern};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "none of the wording that its pattern describes",
        "aucune des tournures que décrit son motif",
    ),
    problem: Bilingual("\"{found}\"", "« {found} »"),
    ..Definition::WORDS
};

pub(super) fn find(document: &Document, pattern: &Pattern) -> Vec<Violation> {
    let found = pattern
        .regex()
        .into_iter()
        .flat_map(|regex| spans(document, regex));
    let fixed = |span| Violation::at(document, span).with_fix_like(pattern.fix.as_deref());
    found.take(MOST_VIOLATIONS).map(fixed).collect()
}

fn spans<'a>(
    document: &'a Document,
    pattern: &'a Regex,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let on_boundaries = |span: &Range<usize>| document.text.get(span.clone()).is_some();
    let found = pattern
        .find_iter(without_last_break(document.prose()))
        .map(|found| found.range());
    found.filter(move |span| !span.is_empty() && !document.is_exempt(span) && on_boundaries(span))
}

/// Files and heredocs end in a line break, which would keep `$` from matching.
pub(crate) fn without_last_break(text: &str) -> &str {
    text.trim_end_matches(['\n', '\r'])
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn banned() {
        assert_finds(
            Check::ForbidPattern(r"TODO\d*".into()),
            &[("a TODO12 left", &["TODO12"]), ("`TODO`", &[])],
        );
        assert_finds(
            Check::ForbidPattern(r"\.$".into()),
            &[("Done.\n", &["."]), ("v1.2\n", &[])],
        );
    }
}
