//! Sentences, counted low when in doubt: a greeting line or a signature is none.

use std::ops::Range;

use super::cues::{CUES, DraftCue};
use super::length;
use crate::text::{Document, Joint, Kind};

/// An unpunctuated line shorter than this is a label, a greeting or a name.
const BARE_LINE_WORDS: usize = 4;
/// An unlisted abbreviation is no longer than this.
const ABBREVIATION_LETTERS: usize = 4;

pub(crate) fn find(document: &Document) -> Vec<Range<usize>> {
    let end = length::trailers_start(document);
    let tokens = &document.tokens[..document
        .tokens
        .partition_point(|token| token.span.start < end)];
    let mut sentences = Vec::new();
    let (mut start, mut words) = (None, 0);
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| !token.quoted) {
        if token.is_word() {
            start = start.or(Some(token.span.start));
            words += usize::from(token.joint != Joint::Apostrophe);
        }
        let punctuated = token.is_mark(".!?。") && is_full_stop(document, index);
        let next = tokens.get(index + 1);
        // A single line break may only be wrapping.
        let ends_block = next.is_none_or(|next| {
            next.kind == Kind::LineBreak
                && tokens.get(index + 2).is_none_or(|after| !after.is_word())
        });
        if punctuated || ends_block {
            sentences.extend(
                start
                    .take()
                    .filter(|_| punctuated || words >= BARE_LINE_WORDS)
                    .map(|start| start..token.span.end),
            );
            words = 0;
        }
    }
    sentences
}

fn is_full_stop(document: &Document, index: usize) -> bool {
    let tokens = &document.tokens;
    let next = tokens.get(index + 1);
    if next.is_some_and(|next| {
        next.joint == Joint::Touching && (next.is_mark(".!?") || next.is_word())
    }) && !tokens[index].is_mark("。")
    {
        return false;
    }
    let Some(before) = index
        .checked_sub(1)
        .map(|at| &tokens[at])
        .filter(|_| tokens[index].is_mark("."))
    else {
        return true;
    };
    if next.is_none_or(|next| next.kind == Kind::LineBreak) {
        return true;
    }
    let is_list_number =
        before.kind == Kind::Number && (index < 2 || tokens[index - 2].kind == Kind::LineBreak);
    let is_initial =
        before.kind == Kind::Word && before.folded.len() == 1 && before.joint == Joint::Space;
    let is_dotted = before.kind == Kind::Identifier
        && before
            .folded
            .split('.')
            .all(|part| part.len() == 1 && part.contains(char::is_alphabetic));
    let is_ordinal = before.kind == Kind::Number
        && before.folded.len() <= 2
        && index >= 2
        && CUES.lists(None, &tokens[index - 2].folded, &DraftCue::BeforeOrdinal);
    // A writer who opens with a capital would start a new sentence with one.
    let uses_capitals = document.text.trim_start().starts_with(char::is_uppercase);
    let runs_on = next.is_some_and(|next| {
        let is_lower_case =
            next.kind == Kind::Word && document.source(next).chars().all(char::is_lowercase);
        let is_short = before.kind == Kind::Word && before.folded.len() <= ABBREVIATION_LETTERS;
        let may_run_on = before.is_mark(".") || (is_short && uses_capitals);
        (is_lower_case && may_run_on)
            || (next.kind == Kind::Number && is_short)
            || next.is_mark(",;:")
    });
    !(is_list_number
        || is_initial
        || is_dotted
        || is_ordinal
        || runs_on
        || CUES.lists(None, &before.folded, &DraftCue::Abbreviation))
}
