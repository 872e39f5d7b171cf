//! Markdown that Slack's own markup, or plain text, would show raw. It is not run on a text whose
//! destination renders Markdown.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "no Markdown where it would show raw",
        "pas de Markdown là où il s'afficherait tel quel",
    ),
    problem: Bilingual(
        "Markdown that would show raw",
        "Markdown qui s'afficherait tel quel",
    ),
    ..Definition::LAYOUT
};

static MARKDOWN: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"(?m)\*\*[^*\s][^*\n]*\*\*|~~[^~\s][^~\n]*~~|^#{1,6} \S.*|\[[^\[\]\n]+\]\(\x1A+\)?|^\|?[ :]*-{2,}[ :]*\|[ :|-]*").ok()
});

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let spans = MARKDOWN
        .iter()
        .flat_map(|markdown| markdown.find_iter(document.prose()));
    found(document, spans.map(|found| found.range()))
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoRawMarkdown,
            &[
                (
                    "## Plan\n**Done**, see [the PR](https://a.test/1)",
                    &["## Plan", "**Done**", "[the PR](https://a.test/1)"],
                ),
                (
                    "*Done*, ~gone~, see <https://a.test/1|the PR> in #general, `2**3**4`",
                    &[],
                ),
            ],
        );
    }
}
