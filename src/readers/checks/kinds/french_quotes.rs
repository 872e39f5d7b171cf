//! English quotation marks in French. They may still nest inside guillemets.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "guillemets for quotations in French",
        "des guillemets français",
    ),
    problem: Bilingual(
        "{found} needs guillemets",
        "{found} demande des guillemets français",
    ),
    language: Some("fr"),
    ..Definition::WORDS
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let spans = document
        .quotations()
        .into_iter()
        .map(|tokens| document.span(tokens));
    let fixed = |span: Range<usize>| {
        let inner = document.text[span.clone()]
            .strip_prefix(['"', '“'])?
            .strip_suffix(['"', '”'])?;
        let is_prose = !document.is_exempt(&span) && !inner.contains('\n');
        is_prose.then(|| {
            Violation::at(document, span.clone())
                .with_fix(format!("«\u{a0}{}\u{a0}»", inner.trim()))
        })
    };
    spans.filter_map(fixed).take(MOST_VIOLATIONS).collect()
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_fixes;

    #[test]
    fn examples_and_counter_examples() {
        assert_fixes(
            Check::FrenchQuotes,
            &[
                (
                    "Dis \"oui\", pas `\"non\"`",
                    "Dis «\u{a0}oui\u{a0}», pas `\"non\"`",
                ),
                ("« un “vrai” test »", "« un “vrai” test »"),
            ],
        );
    }
}
