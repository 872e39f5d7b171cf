//! Reads the checks that a rule asks for.

use super::cues::{CUES, FEATURES};
use super::{interpret, link, parse};
use crate::model::Check;
use crate::text::{Document, Kind};

pub(crate) fn read_checks(text: &str) -> Vec<Check> {
    let document = Document::new(text);
    let mut phrases = parse::phrases(&document);
    link::resolve(&mut phrases);
    interpret::checks(&phrases)
}

pub(crate) fn faults() -> Vec<String> {
    [&CUES.faults[..], &FEATURES.faults].concat()
}

/// Whether a rule quotes words or gives a number, as those that a check could hold usually do.
pub(crate) fn looks_mechanical(text: &str) -> bool {
    let document = Document::new(text);
    !document.quotations().is_empty()
        || document
            .tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Number | Kind::Code))
}
