//! Where a text breaks a check, how, and what would mend it.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::model::Language;
use crate::text::{Document, in_case_of, shorten};

/// Bounds the work on a text that breaks one check on every character.
pub(crate) const MOST_VIOLATIONS: usize = 2_000;
const QUOTED_CHARS: usize = 80;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Violation {
    /// Bytes of the untouched text; empty where something is missing.
    pub span: Range<usize>,
    pub problem: Problem,
    pub fix: Option<Fix>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Problem {
    /// These words or marks should not be there.
    Found(String),
    Missing,
    /// The text has this many of what the check counts.
    OverLimit(usize),
    OtherLanguage(Language),
}

/// A replacement that is right wherever it is offered.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fix {
    pub span: Range<usize>,
    pub text: String,
}

impl Violation {
    pub(crate) fn at(document: &Document, span: Range<usize>) -> Self {
        let words = shorten(&document.text[span.clone()], QUOTED_CHARS);
        Self {
            span,
            problem: Problem::Found(words),
            fix: None,
        }
    }

    pub(crate) fn with_fix(self, text: impl Into<String>) -> Self {
        let span = self.span.clone();
        self.with_fix_of(span, text)
    }

    /// For a fix that replaces more than the words at fault.
    pub(crate) fn with_fix_of(self, span: Range<usize>, text: impl Into<String>) -> Self {
        Self {
            fix: Some(Fix {
                span,
                text: text.into(),
            }),
            ..self
        }
    }

    /// Offers `fix` in the letter case of the words that it replaces.
    pub(crate) fn with_fix_like(self, fix: Option<&str>) -> Self {
        match (fix, &self.problem) {
            (Some(fix), Problem::Found(words)) => {
                let fix = in_case_of(fix, words);
                self.with_fix(fix)
            }
            _ => self,
        }
    }
}

pub(crate) fn found(
    document: &Document,
    spans: impl IntoIterator<Item = Range<usize>>,
) -> Vec<Violation> {
    spans
        .into_iter()
        .take(MOST_VIOLATIONS)
        .map(|span| Violation::at(document, span))
        .collect()
}

/// Takes the place where the missing thing belongs.
pub(crate) fn missing(place: Option<Range<usize>>) -> Vec<Violation> {
    place
        .map(|span| Violation {
            span,
            problem: Problem::Missing,
            fix: None,
        })
        .into_iter()
        .collect()
}

/// One violation, from the first of `spans` past the limit to the last.
pub(crate) fn over_limit(
    spans: impl IntoIterator<Item = Range<usize>>,
    most: u32,
) -> Vec<Violation> {
    let mut excess = spans.into_iter().skip(most as usize);
    let Some(first) = excess.next() else {
        return Vec::new();
    };
    let (count, end) = excess.fold((most as usize + 1, first.end), |(count, _), span| {
        (count + 1, span.end)
    });
    vec![Violation {
        span: first.start..end,
        problem: Problem::OverLimit(count),
        fix: None,
    }]
}

/// Each part that holds more than `most` of the units. Both are in the order of the text.
pub(crate) fn over_limit_in_each(
    parts: Vec<Range<usize>>,
    units: &[Range<usize>],
    most: u32,
) -> Vec<Violation> {
    let within = |part: Range<usize>| {
        let first = units.partition_point(|unit| unit.end <= part.start);
        units[first..]
            .iter()
            .take_while(move |unit| unit.start < part.end)
            .cloned()
    };
    let found = parts
        .into_iter()
        .flat_map(|part| over_limit(within(part), most));
    found.take(MOST_VIOLATIONS).collect()
}

/// The text with each fix applied. Of two that overlap, the first stands.
pub(crate) fn with_fixes<'a>(text: &str, fixes: impl IntoIterator<Item = &'a Fix>) -> String {
    let mut fixes: Vec<_> = fixes.into_iter().collect();
    fixes.sort_by_key(|fix| (fix.span.start, Reverse(fix.span.end)));
    let (mut fixed, mut done) = (String::with_capacity(text.len()), 0);
    for fix in fixes {
        if let Some(kept) = text
            .get(done..fix.span.start)
            .filter(|_| text.is_char_boundary(fix.span.end))
        {
            fixed.extend([kept, &fix.text]);
            done = fix.span.end;
        }
    }
    fixed + &text[done..]
}
