//! Limits that a sentence gives among other words, where what is counted leaves no doubt.

use std::ops::RangeInclusive;

use super::clauses::Parsed;
use super::cues::{Unit, WordingCue as Cue};
use crate::model::Check;
use crate::text::lexicon::languages;
use crate::text::{Document, Token};

const SUBJECT_CHARS: RangeInclusive<u32> = 40..=100;
const PARAGRAPH_SENTENCES: RangeInclusive<u32> = 2..=8;

pub(super) fn limit_check(document: &Document, parsed: &Parsed) -> Option<Check> {
    // "One" is an article or a pronoun as often as a number.
    let numbers: Vec<u32> = document
        .tokens
        .iter()
        .filter_map(number)
        .filter(|number| *number > 1)
        .collect();
    let counts = |unit| parsed.says(&Cue::Unit(unit));
    let is_upper_limit = parsed.says(&Cue::AtMost)
        || parsed
            .clauses
            .iter()
            .any(|clause| clause.bans() && clause.has(&Cue::Beyond));
    let is_loose = parsed.is_qualified || parsed.says(&Cue::Hedge) || parsed.says(&Cue::Allow);
    if is_loose || !is_upper_limit || counts(Unit::Words) {
        return None;
    }
    match numbers[..] {
        [most]
            if SUBJECT_CHARS.contains(&most)
                && counts(Unit::Characters)
                && parsed.says(&Cue::Subject)
                && !parsed.says(&Cue::Body) =>
        {
            Some(Check::MaxSubjectChars(most))
        }
        [most] | [_, most]
            if PARAGRAPH_SENTENCES.contains(&most)
                && counts(Unit::Sentences)
                && is_about_each_paragraph(document, parsed) =>
        {
            // Short pieces are abbreviations and the numbers of a list.
            let pattern = format!(r"(?:\p{{Lu}}[^.!?\n]{{8,}}[.!?] ){{{most}}}\p{{Lu}}");
            Some(
                Check::ForbidPattern(pattern.into())
                    .standing_for(&format!("paragraph of over {most} sentences")),
            )
        }
        _ => None,
    }
}

/// Not "two paragraphs or six sentences", which counts both.
fn is_about_each_paragraph(document: &Document, parsed: &Parsed) -> bool {
    let is_counted =
        |pair: &[Token]| pair[1].folded.starts_with("paragraph") && number(&pair[0]).is_some();
    parsed.says(&Cue::Unit(Unit::Paragraphs)) && !document.tokens.windows(2).any(is_counted)
}

fn number(token: &Token) -> Option<u32> {
    languages().iter().find_map(|data| data.number(token))
}
