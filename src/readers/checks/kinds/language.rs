//! A text clearly written in another language. One too short to tell passes.

use crate::model::{Bilingual, Language};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Problem, Violation};
use crate::text::{Document, detect_language, is_detectable};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("written in {value}", "langue du texte : {value}"),
    problem: Bilingual(
        "written in {found}, not {value}",
        "écrit en {found} et non en {value}",
    ),
    ..Definition::WHOLE
};

pub(crate) fn find(document: &Document, wanted: &Language) -> Vec<Violation> {
    // A language that cannot be detected would always seem to be some other one.
    let other = detect_language(document)
        .filter(|found| *found != wanted.primary() && is_detectable(wanted.primary()));
    let start = length::trimmed(document).start;
    let problem = other.map(|found| Problem::OtherLanguage(Language::from_code(found)));
    problem
        .map(|problem| Violation {
            span: start..start,
            problem,
            fix: None,
        })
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
            Check::Language(crate::model::Language::from_code("en")),
            &[
                ("Je regarde ce que tu as fait et je te dis.", &[""]),
                ("I will look at what you did and tell you.", &[]),
                ("ok merci", &[]),
            ],
        );
    }
}
