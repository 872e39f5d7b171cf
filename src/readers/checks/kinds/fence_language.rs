//! A fenced block of code that names no language.

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "a language on each code fence",
        "un langage sur chaque bloc de code",
    ),
    problem: Bilingual(
        "a code fence with no language",
        "un bloc de code sans langage",
    ),
    ..Definition::WORDS
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(
        document,
        document
            .bare_fences()
            .iter()
            .filter(|span| document.text.get((*span).clone()).is_some())
            .cloned(),
    )
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::FenceLanguage,
            &[
                ("Run:\n```\nls\n```", &["```"]),
                ("Run:\n```sh\nls\n```", &[]),
            ],
        );
    }
}
