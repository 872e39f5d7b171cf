//! A subject that a regular expression does not match. Subjects that git writes itself are left alone.

use crate::model::{Bilingual, Pattern};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::subject::{self, is_written_by_git};
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "a subject of the form that its pattern describes",
        "un objet de la forme que décrit son motif",
    ),
    problem: Bilingual("the subject lacks {value}", "il manque à l’objet : {value}"),
    is_for_commits: true,
    ..Definition::SUBJECT
};

pub(super) fn find(document: &Document, pattern: &Pattern) -> Vec<Violation> {
    let span = subject::span(document);
    let subject = &document.text[span.clone()];
    let is_broken = pattern
        .regex()
        .is_some_and(|regex| !regex.is_match(subject));
    found(
        document,
        (is_broken && !is_written_by_git(subject)).then_some(span),
    )
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn only_the_subject_is_matched() {
        assert_finds(
            Check::RequireSubjectPattern(r"^\[\w+\] ".into()),
            &[
                ("[api] Add a cache\n\nIt was slow.", &[]),
                ("Add a cache\n\n[api] It was slow.", &["Add a cache"]),
                ("Merge branch 'main'", &[]),
            ],
        );
    }
}
