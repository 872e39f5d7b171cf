//! Runs the checks in force over the prose of a file, or over a reply.

use std::ops::Range;

use super::finding::{Finding, Position};
use super::in_force::Enforcement;
use super::review::{Review, Reviewed, review};
use crate::model::{Check, Role};
use crate::readers::checks::Fix;
use crate::readers::files::{Additions, FileText, Passage};
use crate::readers::quoted_draft::without_drafts;
use crate::text::{Document, Markup};

/// Whether a banned word stands alone in quotation marks, where it is only being talked about.
fn is_talked_about(text: &str, check: &Check, span: &Range<usize>) -> bool {
    let before = text[..span.start].trim_end_matches(['*', '_']);
    let after = text[span.end..].trim_start_matches(['*', '_', '.', ',', '!', '?', '…']);
    let is_between = |open, close| before.ends_with(open) && after.starts_with(close);
    let is_quoted = [('"', '"'), ('“', '”'), ('„', '“'), ('‘', '’'), ('\'', '\'')]
        .into_iter()
        .any(|(open, close)| is_between(open, close))
        || (before.trim_end().ends_with('«') && after.trim_start().starts_with('»'));
    // A ban on straight quotation marks is broken by the very marks that would excuse it.
    is_quoted && check.kind().about().is_local && *check != Check::FrenchQuotes
}

pub(crate) fn review_reply(voice: Enforcement, reply: &str) -> Review {
    let text = without_drafts(reply);
    let document = Document::marked_up(&text, Markup::Markdown);
    let counts = |check: &Check, span: &Range<usize>| !is_talked_about(&text, check, span);
    review(
        &[voice],
        &[Reviewed {
            role: Role::Body,
            document: &document,
            counts: &counts,
        }],
    )
}

/// Findings have their places in the file. With `additions`, only those in new text count.
pub(crate) fn review_file(
    voice: Enforcement,
    file: &FileText,
    additions: Option<&Additions>,
) -> Review {
    let is_read = |passage: &&Passage| additions.is_none_or(|new| new.touch(&passage.extent()));
    let passages: Vec<_> = file.passages.iter().filter(is_read).collect();
    let documents: Vec<_> = passages
        .iter()
        .map(|passage| Document::marked_up(&passage.text, file.markup))
        .collect();
    let filters: Vec<_> = (passages.iter())
        .map(|passage| {
            move |check: &Check, span: &Range<usize>| {
                !is_talked_about(&passage.text, check, span)
                    && additions.is_none_or(|new| new.hold(&passage.in_file(span)))
            }
        })
        .collect();
    let parts = documents
        .iter()
        .zip(&filters)
        .map(|(document, counts)| Reviewed {
            role: Role::Body,
            document,
            counts,
        });
    let mut review = review(&[voice], &parts.collect::<Vec<_>>());

    let starts: Vec<usize> = std::iter::once(0)
        .chain(file.source.match_indices('\n').map(|(at, _)| at + 1))
        .collect();
    for Finding {
        part,
        violation,
        place,
        ..
    } in &mut review.findings
    {
        let passage = passages[*part];
        let in_source = |span: &Range<usize>| {
            let span = passage.in_file(span);
            file.source.floor_char_boundary(span.start)..file.source.ceil_char_boundary(span.end)
        };
        // A fix that reaches over a comment's marks, or over blanked text, would overwrite them.
        let fix = violation.fix.take().filter(|fix| {
            passage.text.get(fix.span.clone()) == Some(&file.source[in_source(&fix.span)])
        });
        violation.fix = fix.map(|fix| Fix {
            span: in_source(&fix.span),
            ..fix
        });
        violation.span = in_source(&violation.span);
        let line = starts.partition_point(|start| *start <= violation.span.start);
        let start = starts[line - 1];
        *place = Position {
            line,
            ..Position::of(
                &file.source[start..],
                &(violation.span.start - start..violation.span.end - start),
            )
        };
    }
    review
        .findings
        .sort_by_key(|finding| finding.violation.span.start);
    review
}
