//! One small file for each kind of check, named after what it catches.

mod address;
mod ai_credit;
mod bold;
mod bullets;
mod capitals;
mod conventional_commit;
mod em_dash;
mod emoji;
mod exclamation;
mod french_spacing;
mod greeting;
mod headings;
mod language;
mod length;
mod pattern;
mod sentences;
mod subject;
mod wording;

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

pub use conventional_commit::is_written_by_git;
pub use subject::is_labelled;

use super::Check;
use crate::text::{Cue, Document, Topic};

pub(super) static CUES: LazyLock<Topic<DraftCue>> = LazyLock::new(|| Topic::load("drafts"));

/// The keys of `drafts.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DraftCue {
    Greeting,
    /// A greeting only before a comma, an exclamation mark or a name: "Morning, Sam".
    ShortGreeting,
    /// A greeting only before a name or one word: "Cher Marc", "liebe alle,".
    Endearment,
    /// The informal "you" and its possessives. A single letter counts only when elided: "t'".
    Informal,
    Formal,
    /// Formal only with a capital inside a sentence: "Sie".
    FormalCapitalised,
    /// Shows that several people are addressed, for whom the formal word is also the informal one.
    Plural,
    /// A phrase in which those words mean something else: "rendez-vous", "le ton", "hello world".
    Idiom,
    /// A word whose full stop ends no sentence: "cf", "Mr".
    Abbreviation,
    /// Makes the number after it an ordinal, whose full stop ends no sentence: "am 3. Mai".
    BeforeOrdinal,
    /// Credits what follows: "generated with".
    Credit,
    /// An AI assistant's name.
    Assistant,
}

impl Cue for DraftCue {}

/// Where a text breaks a check, and how.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Fault {
    pub span: Range<usize>,
    pub problem: String,
}

/// Bounds the work on a text that breaks one check on every character.
const MOST_FAULTS: usize = 200;

fn faults(spans: impl IntoIterator<Item = Range<usize>>, problem: &str) -> Vec<Fault> {
    spans.into_iter().take(MOST_FAULTS).map(|span| Fault { span, problem: problem.to_owned() }).collect()
}

/// One fault, from the first of `spans` past the limit to the last.
fn over_limit(spans: impl IntoIterator<Item = Range<usize>>, most: u32, unit: &str) -> Vec<Fault> {
    let mut excess = spans.into_iter().skip(most as usize);
    let Some(first) = excess.next() else { return Vec::new() };
    let (count, end) = excess.fold((most as usize + 1, first.end), |(count, _), span| (count + 1, span.end));
    faults(Some(first.start..end), &format!("{count} {unit}, over the limit of {most}"))
}

pub(super) fn run(check: &Check, compiled: Option<&Regex>, document: &Document) -> Vec<Fault> {
    use Check::*;
    match check {
        NoEmDash => faults(em_dash::find(document), "em dash"),
        NoEmoji => faults(emoji::find(document), "emoji"),
        MaxEmoji(most) => over_limit(emoji::find(document), *most, "emoji"),
        NoExclamation => faults(exclamation::find(document), "exclamation mark"),
        MaxExclamations(most) => over_limit(exclamation::find(document), *most, "exclamation marks"),
        NoBullets => faults(bullets::find(document), "bullet"),
        NoHeadings => faults(headings::find(document), "heading"),
        NoBold => faults(bold::find(document), "bold text"),
        NoGreeting => faults(greeting::find(document), "greeting"),
        NoAiCredit => faults(ai_credit::find(document), "credit to an AI"),
        Lowercase => faults(capitals::find(document), "capital letter"),
        FrenchSpacing => faults(french_spacing::find(document), "needs a no-break space (U+00A0 or U+202F) before it"),
        ConventionalCommit => faults(conventional_commit::find(document), "not of the form `type(scope): summary`"),
        NoSubjectPeriod => faults(subject::period(document), "full stop after the subject"),
        CapitalisedSubject => faults(subject::lower_case_start(document), "the subject starts in lower case"),
        MaxSubjectChars(most) => {
            over_limit(length::characters(document, subject::span(document)), *most, "characters in the subject")
        }
        ForbidText(text) => faults(wording::banned(document, text), &format!("\"{text}\"")),
        RequireText(text) => faults(wording::missing(document, text), &format!("\"{text}\" is missing")),
        StartsWith(text) => faults(wording::wrong_start(document, text), &format!("does not start with \"{text}\"")),
        EndsWith(text) => faults(wording::wrong_end(document, text), &format!("does not end with \"{text}\"")),
        ForbidPattern(_) => {
            faults(compiled.into_iter().flat_map(|regex| pattern::banned(document, regex)), "banned wording")
        }
        RequirePattern(source) => {
            faults(compiled.and_then(|regex| pattern::missing(document, regex)), &format!("nothing matches /{source}/"))
        }
        MaxWords(most) => over_limit(length::words(document), *most, "words"),
        MaxChars(most) => over_limit(length::characters(document, length::trimmed(document)), *most, "characters"),
        MaxLines(most) => over_limit(length::lines(document), *most, "lines"),
        MaxParagraphs(most) => over_limit(length::paragraphs(document), *most, "paragraphs"),
        MaxLineChars(most) => length::long_lines(document, *most),
        MaxSentences(most) => over_limit(sentences::find(document), *most, "sentences"),
        MaxSentenceWords(most) => sentences::too_long(document, *most),
        Address(wanted) => {
            faults(address::find(document, *wanted), &format!("the reader is addressed as {wanted} here"))
        }
        Language(wanted) => language::find(document, wanted),
    }
}

/// Each case is a text and what the check must point at in it; nothing, for a counter-example.
#[cfg(test)]
#[track_caller]
fn assert_finds(check: Check, cases: &[(&str, &[&str])]) {
    let compiled = super::Compiled::new(check);
    for (text, expected) in cases {
        let faults = compiled.faults(&Document::new(text));
        let found: Vec<&str> = faults.iter().map(|fault| &text[fault.span.clone()]).collect();
        assert_eq!(&found, expected, "{:?} on {text:?}", compiled.check);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::{CheckKind, Compiled, read_checks};
    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_text_gives_valid_spans(text in "(\\PC|[\n\r `*_>#:!?.—🎉\u{a0}\u{301}İẞ\"«»-]|Subject: |vous |Hi |e){0,60}") {
            let document = Document::new(&text);
            let every_kind = CheckKind::ALL.iter().filter_map(|kind| {
                [None, Some("1"), Some("tu"), Some("fr")].into_iter().find_map(|value| Check::parse(*kind, value).ok())
            });
            for check in every_kind.chain([Check::ForbidText("e".into())]).chain(read_checks(&text)) {
                for fault in Compiled::new(check).faults(&document) {
                    prop_assert!(text.get(fault.span.clone()).is_some(), "{fault:?}");
                }
            }
        }
    }
}
