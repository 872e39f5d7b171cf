//! The subject of a text is its first line, less a `Subject:` label.

use std::ops::Range;

use crate::text::{Document, Kind};

const LABELS: [&str; 4] = ["subject", "objet", "betreff", "asunto"];

fn first_line(document: &Document) -> Range<usize> {
    let content = document.text.trim_start();
    let start = document.text.len() - content.len();
    start..start + content.lines().next().unwrap_or_default().trim_end().len()
}

fn after_label(line: &str) -> Option<&str> {
    let (label, subject) = line.split_once(':')?;
    LABELS.iter().any(|known| known.eq_ignore_ascii_case(label.trim())).then(|| subject.trim_start())
}

pub fn span(document: &Document) -> Range<usize> {
    let line = first_line(document);
    after_label(&document.text[line.clone()]).map_or(line.clone(), |subject| line.end - subject.len()..line.end)
}

/// Where the body starts: past a labelled subject line, if there is one.
pub fn labelled_body_start(document: &Document) -> usize {
    let line = first_line(document);
    after_label(&document.text[line.clone()]).map_or(0, |_| line.end)
}

pub fn period(document: &Document) -> Option<Range<usize>> {
    let span = span(document);
    let subject = &document.text[span.clone()];
    (subject.ends_with('.') && !subject.ends_with("..")).then(|| span.end - 1..span.end)
}

pub fn lower_case_start(document: &Document) -> Option<Range<usize>> {
    let first = document.token_at(span(document).start)?;
    let is_prefix = document.text[first.span.end..].starts_with([':', '/']);
    (first.kind == Kind::Word && !is_prefix && document.source(first).chars().all(char::is_lowercase))
        .then(|| first.span.clone())
}

/// Whether a text opens with a label such as `Subject:`.
pub fn is_labelled(text: &str) -> bool {
    text.trim_start().lines().next().and_then(after_label).is_some()
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn length() {
        assert_finds(
            Check::MaxSubjectChars(8),
            &[("Réglé ici\n\nA much longer body", &["i"]), ("Subject: Réglé\n\nA much longer body", &[])],
        );
    }

    #[test]
    fn period() {
        assert_finds(
            Check::NoSubjectPeriod,
            &[("Fix it.\n\nBody.", &["."]), ("Fix it\n\nBody.", &[]), ("Wait...", &[])],
        );
    }

    #[test]
    fn capital() {
        assert_finds(
            Check::CapitalisedSubject,
            &[("fix it", &["fix"]), ("Fix it", &[]), ("parser: fix it", &[]), ("iOS build", &[])],
        );
    }
}
