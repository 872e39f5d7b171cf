//! British spellings in American English, or the reverse, as VarCon lists them.

use std::sync::LazyLock;

use fnv::FnvHashMap;

use crate::model::{Bilingual, Spelling};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length::trailers_start;
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::text::{Document, Kind, Token, likely_languages};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("{value} spelling", "l’orthographe {value}"),
    problem: Bilingual(
        "\"{found}\" is not the {value} spelling",
        "« {found} » n’est pas l’orthographe {value}",
    ),
    language: Some("en"),
    ..Definition::WORDS
};

type Respellings = LazyLock<FnvHashMap<&'static str, &'static str>>;

static TO_BRITISH: Respellings =
    LazyLock::new(|| pairs(include_str!(concat!(env!("OUT_DIR"), "/en-gb"))));
static TO_AMERICAN: Respellings =
    LazyLock::new(|| pairs(include_str!(concat!(env!("OUT_DIR"), "/en-us"))));

fn pairs(lines: &str) -> FnvHashMap<&str, &str> {
    lines
        .lines()
        .filter_map(|line| line.split_once(' '))
        .collect()
}

pub(super) fn find(document: &Document, wanted: &Spelling) -> Vec<Violation> {
    let respellings = if *wanted == Spelling::British {
        &TO_BRITISH
    } else {
        &TO_AMERICAN
    };
    let trailers = trailers_start(document);
    let respelt = |(index, token): (usize, &Token)| {
        let right = respellings
            .get(token.folded.as_str())
            .filter(|_| token.kind == Kind::Word && !token.quoted && token.span.start < trailers)?;
        let word = document.source(token);
        // A capital in mid-sentence marks a name, such as the Labor Party.
        let is_name =
            word.contains(char::is_uppercase) && index > 0 && document.tokens[index - 1].is_word();
        (!is_name && word.is_ascii())
            .then(|| Violation::at(document, token.span.clone()).with_fix_like(Some(right)))
    };
    let found: Vec<_> = document
        .tokens
        .iter()
        .enumerate()
        .filter_map(respelt)
        .take(MOST_VIOLATIONS)
        .collect();
    if found.is_empty() || likely_languages(document).contains(&"en") {
        found
    } else {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::model::Spelling;
    use crate::readers::checks::cases::assert_fixes;

    #[test]
    fn examples_and_counter_examples() {
        let text = "Colors of the program: we organise the `color` at Pearl Harbor";
        assert_fixes(
            Check::Spelling(Spelling::British),
            &[(
                text,
                "Colours of the program: we organise the `color` at Pearl Harbor",
            )],
        );
        assert_fixes(
            Check::Spelling(Spelling::American),
            &[(
                text,
                "Colors of the program: we organize the `color` at Pearl Harbor",
            )],
        );
    }
}
