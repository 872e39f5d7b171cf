//! The last words of the body. A name or a signature may follow them.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::length;
use crate::readers::checks::violation::{Violation, missing};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("must end with \"{value}\"", "doit finir par « {value} »"),
    problem: Bilingual(
        "does not end with \"{value}\"",
        "ne finit pas par « {value} »",
    ),
    ..Definition::REQUIRED
};

pub(super) fn find(document: &Document, text: &str) -> Vec<Violation> {
    missing(spans(document, text))
}

/// A name under a sign-off does not stop it from being the end.
const SIGNATURE_WORDS: usize = 4;
/// Nor do this many short lines under that name: a title, a company, a phone number.
const DETAIL_LINES: usize = 6;
const DETAIL_WORDS: usize = 8;

fn spans(document: &Document, text: &str) -> Option<Range<usize>> {
    let end = length::trimmed(document).end;
    let closes = |span: &Range<usize>, end: usize| {
        let rest = without_details(&document.text[span.end..end]);
        let name: Vec<&str> = rest
            .split_whitespace()
            .filter(|word| word.contains(char::is_alphanumeric))
            .take(SIGNATURE_WORDS + 1)
            .collect();
        let is_signature = rest
            .trim_start_matches([' ', '.', '!', '\r'])
            .starts_with([',', '\n'])
            && name.len() <= SIGNATURE_WORDS
            && name
                .iter()
                .all(|word| !word.starts_with(char::is_lowercase) && !word.ends_with(['?', '!']));
        let is_short = name.len() <= 2 && !rest.contains(['?', '.']);
        let is_first_name =
            is_short && name.iter().all(|word| word.starts_with(char::is_uppercase));
        name.is_empty() || is_signature || is_first_name || (is_short && rest.starts_with(",\n"))
    };
    let found = document.find(text);
    let ends_there = |end: usize| {
        found
            .iter()
            .rfind(|span| span.end <= end)
            .is_some_and(|span| closes(span, end))
    };
    let ends = [
        document.text.len(),
        length::trailers_start(document),
        own_words_end(document.text),
        postscript_start(document.text),
    ];
    (!ends.into_iter().any(ends_there)).then_some(end..end)
}

/// What follows a sign-off, less the lines of a signature that come under the name.
fn without_details(rest: &str) -> &str {
    let name_start = rest
        .find(char::is_alphanumeric)
        .filter(|at| rest[..*at].contains('\n'));
    let Some(name_end) = name_start.and_then(|start| Some(start + rest[start..].find('\n')?))
    else {
        return rest;
    };
    let mut details = rest[name_end..]
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let is_detail = |line: &str| {
        let words = line
            .split_whitespace()
            .filter(|word| word.contains(char::is_alphabetic))
            .count();
        let is_name = |word: &str| !word.starts_with(char::is_lowercase);
        // "Acme Inc." is no sentence, and an address or a link may be in lower case.
        let is_sentence = line.ends_with(['?', '!', ':'])
            || (line.ends_with('.') && !line.split(' ').all(is_name));
        let is_prose = line.starts_with(['-', '*', '•']) || (words > 1 && !is_name(line));
        words <= DETAIL_WORDS && !is_sentence && !is_prose
    };
    if rest[..name_end].trim_end().ends_with(['.', ':']) {
        return rest;
    }
    if details.by_ref().take(DETAIL_LINES).all(is_detail) && details.next().is_none() {
        &rest[..name_end]
    } else {
        rest
    }
}

fn postscript_start(text: &str) -> usize {
    let marks = [
        "\nP.S", "\nP.-S", "\nPS:", "\nPS :", "\nPS.", "\nPS ", "\nP.D", "\nPD:", "\nps:", "\np.s.",
    ];
    marks
        .iter()
        .filter_map(|mark| text.find(mark))
        .min()
        .unwrap_or(text.len())
}

/// Before a mail's `-- ` signature, or else before the thread that it quotes and the line that introduces it.
fn own_words_end(text: &str) -> usize {
    let mut own = text.trim_end();
    let mut has_quote = false;
    while let Some((before, line)) = own.rsplit_once('\n')
        && (line.starts_with('>') || (has_quote && line.ends_with(':')))
    {
        (own, has_quote) = (before.trim_end(), line.starts_with('>'));
    }
    own.find("\n-- \n")
        .or_else(|| own.find("\n--\n"))
        .unwrap_or(own.len())
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn end() {
        assert_finds(
            Check::EndsWith("Thanks".into()),
            &[
                ("See you.\n\nthanks!", &[]),
                ("See you.\nThanks,\nNoor Vidal", &[]),
                ("ok\n\nthanks,\nnoor", &[]),
                (
                    "Yes.\nThanks\n\nOn Monday, Sam wrote:\n> Can you come?\n>\n> Thanks to all",
                    &[],
                ),
                (
                    "Yes.\nThanks\n-- \nNoor Vidal | head of the things at acme",
                    &[],
                ),
                (
                    "Yes.\nThanks,\nNoor Vidal\nHead of product\nAcme Inc.\n+33 1 99 00 12 34",
                    &[],
                ),
                ("Yes.\nThanks,\nNoor\n\nP.S. See you on Monday.", &[]),
                ("Thanks for this", &[""]),
                ("Thanks.\n\nDone.\nI merged it.", &[""]),
                (
                    "Thanks!\n\nChanges:\n- fix the loop\n- drop the flag",
                    &[""],
                ),
                (
                    "Thanks!\nSure\nI will send it tomorrow\nand we can talk then",
                    &[""],
                ),
                ("Thanks,\nNoor\nCould you also send the invoice?", &[""]),
                ("Thanks.\nThe build is green\nShip it", &[""]),
            ],
        );
    }
}
