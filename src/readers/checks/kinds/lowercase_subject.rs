//! A capital at the start of the subject's summary, after any prefix. Names such as `GitHub` keep theirs.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::subject::{self, is_written_by_git};
use crate::readers::checks::violation::Violation;
use crate::readers::checks::words::words_in;
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "a subject that starts in lower case, after any prefix",
        "un objet qui commence par une minuscule, après son préfixe",
    ),
    problem: Bilingual(
        "\"{found}\" starts with a capital",
        "« {found} » commence par une majuscule",
    ),
    is_for_commits: true,
    ..Definition::SUBJECT
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let words = words_in(document, subject::summary(document));
    let is_own = !is_written_by_git(&document.text[subject::span(document)]);
    let first = words
        .first()
        .filter(|word| is_own && word.is_capitalised() && word.text.len() > 1);
    first
        .map(|word| Violation::at(document, word.span.clone()).with_fix(word.lower.as_str()))
        .into_iter()
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::LowercaseSubject,
            &[
                ("fix(ui): 🐛 Close it", &["Close"]),
                ("server: GitHub login", &[]),
                ("fix: close it\n\nIt was open.", &[]),
            ],
        );
    }
}
