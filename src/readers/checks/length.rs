//! The units that length limits count. Code blocks and quotes are not the writer's words.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::text::{Document, Joint, Kind};

pub(crate) fn trimmed(document: &Document) -> Range<usize> {
    let content = document.text.trim_start();
    let start = document.text.len() - content.len();
    start..start + content.trim_end().len()
}

/// Where a closing block of git trailers (`Signed-off-by: …`) starts, or else the end of the text.
pub(crate) fn trailers_start(document: &Document) -> usize {
    const KEYS: [&str; 7] = [
        "Fixes", "Closes", "Refs", "Link", "Cc", "Resolves", "Reverts",
    ];
    let text = document.text.trim_end();
    let key = |line: &'_ str| -> Option<bool> {
        let (key, _) = line.split_once(": ")?;
        let is_word = key
            .bytes()
            .all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
        is_word.then(|| key.contains('-') || KEYS.contains(&key))
    };
    // Git adds a line in brackets to a commit that it picks.
    let is_block = |block: &str| {
        let mut lines = block.trim_start().lines();
        lines.clone().any(|line| key(line) == Some(true))
            && lines.all(|line| key(line).is_some() || line.starts_with('('))
    };
    let last_gap = text.rfind("\n\n").max(text.rfind("\r\n\r\n"));
    last_gap
        .filter(|at| is_block(&text[*at..]))
        .unwrap_or(document.text.len())
}

/// Characters as a reader sees them: an accent or a flag is one.
pub(crate) fn characters<'a>(
    document: &'a Document,
    within: Range<usize>,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let start = within.start;
    document.text[within]
        .grapheme_indices(true)
        .map(move |(at, grapheme)| start + at..start + at + grapheme.len())
        .filter(|span| !document.is_hidden(span.start))
}

/// Runs of text between spaces that hold a letter or a digit.
pub(crate) fn words(document: &Document) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut attached = false;
    let end = trailers_start(document);
    for token in document
        .tokens
        .iter()
        .filter(|token| !token.quoted && token.span.start < end)
    {
        attached &= token.joint != Joint::Space;
        match words.last_mut() {
            Some(word) if attached && token.kind != Kind::LineBreak => word.end = token.span.end,
            _ if matches!(token.kind, Kind::Mark | Kind::LineBreak | Kind::Code) => {}
            _ => {
                words.push(token.span.clone());
                attached = true;
            }
        }
    }
    words
}

pub(crate) fn lines<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    let end = trailers_start(document);
    let written = document
        .prose_lines()
        .filter(move |(start, line)| *start < end && line.contains(char::is_alphanumeric));
    written.map(|(start, line)| start..start + line.len())
}

pub(crate) fn paragraphs(document: &Document) -> Vec<Range<usize>> {
    runs_of_lines(document, |_| false)
}

/// Paragraphs, with each item of a list, row of a table and heading apart.
pub(crate) fn blocks(document: &Document) -> Vec<Range<usize>> {
    runs_of_lines(document, |line| {
        let rest = line
            .trim_start()
            .trim_start_matches(|c: char| c.is_ascii_digit());
        ["- ", "* ", "+ ", "• ", ". ", ") ", "|", "#"]
            .iter()
            .any(|mark| rest.starts_with(mark))
    })
}

fn runs_of_lines(document: &Document, stands_apart: fn(&str) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for line in lines(document) {
        let follows =
            |run: &Range<usize>| document.text[run.end..line.start].matches('\n').count() == 1;
        match runs.last_mut() {
            Some(run) if follows(run) && !stands_apart(&document.text[line.clone()]) => {
                run.end = line.end
            }
            _ => runs.push(line),
        }
    }
    runs
}
