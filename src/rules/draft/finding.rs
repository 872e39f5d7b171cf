//! One place where a text breaks a rule.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::{Atom, Check, Level, Locale};
use crate::readers::checks::Violation;
use crate::text::{one_line, shorten};

const EXCERPT_MARGIN: usize = 24;
const EXCERPT_CHARS: usize = 120;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Finding {
    pub atom: Arc<Atom>,
    pub check: Check,
    pub level: Level,
    pub violation: Violation,
    pub place: Position,
    /// Which of the reviewed texts it is in.
    pub part: usize,
    pub in_title: bool,
}

/// Where a span is, as a reader counts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Position {
    pub line: usize,
    pub column: usize,
    /// Characters from `column`; 0 where something is missing.
    pub length: usize,
    pub excerpt: String,
}

impl Position {
    pub(crate) fn of(text: &str, span: &Range<usize>) -> Self {
        let (before, rest) = text.split_at(span.start);
        let line_before = before.rsplit('\n').next().unwrap_or_default();
        let length = text[span.clone()].chars().count();
        let lead = line_before
            .char_indices()
            .rev()
            .nth(EXCERPT_MARGIN - 1)
            .map_or(0, |(at, _)| at);
        let line_after = rest.chars().take_while(|c| *c != '\n');
        let tail: String = line_after
            .take(length.min(EXCERPT_CHARS) + EXCERPT_MARGIN)
            .collect();
        Self {
            line: before.bytes().filter(|byte| *byte == b'\n').count() + 1,
            column: line_before.chars().count() + 1,
            length,
            excerpt: shorten(&format!("{}{tail}", &line_before[lead..]), EXCERPT_CHARS),
        }
    }
}

impl Finding {
    pub(crate) fn problem(&self, locale: Locale) -> String {
        self.check.describe_problem(&self.violation.problem, locale)
    }

    /// The problem and its fix, on one line.
    pub(crate) fn advice(&self) -> String {
        let problem = one_line(&self.problem(Locale::English));
        match self.violation.fix.as_ref().map(|fix| fix.text.as_str()) {
            None => problem,
            Some("") => format!("{problem} (remove it)"),
            Some(fix) => format!(
                "{problem} (write \"{}\")",
                fix.replace(char::is_control, " ")
            ),
        }
    }
}
