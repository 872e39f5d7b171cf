//! A subject that is not `type(scope): summary`. Subjects that git writes itself are left alone.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::subject::{self, is_written_by_git, prefix_end};
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "a Conventional Commits subject",
        "un objet au format Conventional Commits",
    ),
    problem: Bilingual(
        "not of the form `type(scope): summary`",
        "pas de la forme `type(scope): résumé`",
    ),
    is_for_commits: true,
    ..Definition::SUBJECT
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(document, spans(document))
}

fn spans(document: &Document) -> Option<Range<usize>> {
    let span = subject::span(document);
    let is_exempt = is_written_by_git(&document.text[span.clone()]);
    (!is_exempt && prefix_end(document).is_none()).then_some(span)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::ConventionalCommit,
            &[
                ("Fix the pool\n\nfix: it", &["Fix the pool"]),
                ("Merge the two parsers", &["Merge the two parsers"]),
                ("wip: try", &["wip: try"]),
                ("fix():x", &["fix():x"]),
                ("feat(api)!: drop v1", &[]),
                ("Merge branch 'main'", &[]),
            ],
        );
    }
}
