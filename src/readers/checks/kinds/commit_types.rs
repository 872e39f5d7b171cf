//! A subject that does not start with one of the listed types.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::subject::{self, is_written_by_git};
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "a commit type among {value}",
        "un type de commit parmi {value}",
    ),
    problem: Bilingual(
        "\"{found}\" is not one of the types {value}",
        "« {found} » n’est pas l’un des types {value}",
    ),
    is_for_commits: true,
    ..Definition::SUBJECT
};

pub(super) fn find(document: &Document, types: &[String]) -> Vec<Violation> {
    let subject = subject::span(document);
    let kind = subject::type_and_scope(document).map(|(kind, _)| kind);
    // A gitmoji or a ticket's key may come before the type.
    let prefixes = &document.text[subject.start..subject::summary(document).start];
    let written = prefixes
        .split(' ')
        .filter(|word| word.contains([':', '(']))
        .filter_map(|word| word.split(['(', '!', ':']).next());
    let mut written = written.chain(kind.clone().map(|kind| &document.text[kind]));
    let is_listed = written.any(|word| {
        types
            .iter()
            .any(|listed| listed.trim_end_matches(':').eq_ignore_ascii_case(word))
    });
    let is_sound = is_listed || is_written_by_git(&document.text[subject.clone()]);
    found(document, (!is_sound).then(|| kind.unwrap_or(subject)))
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        let check = Check::CommitTypes(vec!["feat".into(), "deps".into()]);
        assert_finds(
            check,
            &[
                ("chore(ci): bump", &["chore"]),
                ("Bump it", &["Bump it"]),
                ("deps!: bump", &[]),
                ("✨ feat(app): add a retry", &[]),
                ("PAY-12: feat: add a retry", &[]),
                ("✨ chore: bump", &["✨ chore: bump"]),
                ("fixup! wip", &[]),
            ],
        );
    }
}
