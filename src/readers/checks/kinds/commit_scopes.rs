//! A scope that is not listed. A subject without one passes.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::subject;
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "a commit scope, if any, among {value}",
        "une portée de commit, s’il y en a, parmi {value}",
    ),
    problem: Bilingual(
        "\"{found}\" is not one of the scopes {value}",
        "« {found} » n’est pas l’une des portées {value}",
    ),
    is_for_commits: true,
    ..Definition::SUBJECT
};

pub(super) fn find(document: &Document, scopes: &[String]) -> Vec<Violation> {
    let is_listed = |scope: &str| {
        scopes
            .iter()
            .any(|listed| listed.eq_ignore_ascii_case(scope.trim()))
    };
    let scope = subject::type_and_scope(document).and_then(|(_, scope)| scope);
    found(
        document,
        scope.filter(|span| !document.text[span.clone()].split(',').all(is_listed)),
    )
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        let check = Check::CommitScopes(vec!["api".into(), "ui".into()]);
        assert_finds(
            check,
            &[
                ("fix(db): close it", &["db"]),
                ("fix(api, ui): close it", &[]),
                ("fix: close it", &[]),
            ],
        );
    }
}
