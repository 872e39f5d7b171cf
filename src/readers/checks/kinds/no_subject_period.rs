//! A full stop at the end of the subject.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::subject::span;
use crate::readers::checks::violation::Violation;
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "no full stop after the subject",
        "pas de point après l’objet",
    ),
    problem: Bilingual("full stop after the subject", "point après l’objet"),
    ..Definition::SUBJECT
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let stop = spans(document);
    stop.map(|span| Violation::at(document, span).with_fix(""))
        .into_iter()
        .collect()
}

fn spans(document: &Document) -> Option<Range<usize>> {
    let span = span(document);
    let subject = &document.text[span.clone()];
    (subject.ends_with('.') && !subject.ends_with("..")).then(|| span.end - 1..span.end)
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn period() {
        assert_finds(
            Check::NoSubjectPeriod,
            &[
                ("Fix it.\n\nBody.", &["."]),
                ("Fix it\n\nBody.", &[]),
                ("Wait...", &[]),
            ],
        );
    }
}
