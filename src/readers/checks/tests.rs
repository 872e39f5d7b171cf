//! What holds for every kind of check.

use std::fmt::Write;

use proptest::prelude::*;

use crate::model::{Check, CheckKind, ValueType};
use crate::text::{Document, Markup};

/// Each kind with the values that an ordinary rule would give it.
fn every_check() -> Vec<Check> {
    let values = |kind: CheckKind| match kind.value_type() {
        ValueType::Nothing => vec![None],
        ValueType::Text => vec![Some("test"), Some("merci")],
        ValueType::List => vec![Some("feat, fix")],
        ValueType::Pattern => vec![Some(r"\d{4}")],
        ValueType::Number => vec![Some("40")],
        ValueType::Language => vec![Some("en"), Some("fr")],
        ValueType::OneOf(words) => words.iter().copied().map(Some).collect(),
    };
    let checks = |kind: &CheckKind| {
        values(*kind)
            .into_iter()
            .map(|value| Check::parse(*kind, value, None).unwrap())
            .collect::<Vec<_>>()
    };
    CheckKind::ALL.iter().flat_map(checks).collect()
}

/// A new false positive on ordinary writing shows as a difference from these snapshots.
#[test]
fn findings_in_ordinary_texts() {
    for (name, markup, text) in [
        (
            "en_guide",
            Markup::Markdown,
            include_str!("../../../tests/texts/en-guide.md"),
        ),
        (
            "fr_guide",
            Markup::Markdown,
            include_str!("../../../tests/texts/fr-guide.md"),
        ),
        (
            "en_mail",
            Markup::Plain,
            include_str!("../../../tests/texts/en-mail.txt"),
        ),
        (
            "fr_mail",
            Markup::Plain,
            include_str!("../../../tests/texts/fr-mail.txt"),
        ),
    ] {
        let (document, mut report) = (Document::marked_up(text, markup), String::new());
        for check in every_check() {
            let quote = |span: std::ops::Range<usize>| {
                let line = text[..span.start].matches('\n').count() + 1;
                format!("{line} {:?}", crate::text::shorten(&text[span], 30))
            };
            let found: Vec<_> = check
                .violations(&document)
                .into_iter()
                .map(|found| quote(found.span))
                .collect();
            writeln!(
                report,
                "{} {}: {}",
                check.kind(),
                check.value().unwrap_or_default(),
                found.join(", ")
            )
            .unwrap();
        }
        insta::assert_snapshot!(name, report.replace(" \n", "\n"));
    }
}

#[test]
fn every_kind_is_worded_alike_in_both_languages() {
    for kind in CheckKind::ALL {
        for phrase in [kind.about().asks, kind.about().problem] {
            let slots = |text: &str| {
                (
                    text.is_empty(),
                    text.contains("{value}"),
                    text.contains("{found}"),
                )
            };
            assert!(
                slots(phrase.0) == slots(phrase.1) && !phrase.0.is_empty(),
                "{kind}"
            );
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn any_text_gives_valid_spans(
        text in "(\\PC|[\n\r `*_>#:!?.—🎉\u{a0}\u{301}İẞ\"«»<\\[\\]()-]|Subject: |vous |Hi |e|<!--|-->|```|    |was added |fix: ){0,60}",
        markup in prop::sample::select(&[Markup::Markdown, Markup::Plain][..]),
    ) {
        let document = Document::marked_up(&text, markup);
        for check in every_check().into_iter().chain([Check::ForbidText("e".into())]) {
            for violation in check.violations(&document) {
                let spans = violation.fix.iter().map(|fix| &fix.span).chain([&violation.span]);
                prop_assert!(spans.into_iter().all(|span| text.get(span.clone()).is_some()), "{violation:?}");
            }
        }
    }
}
