//! Exact wording that is banned or required.

use std::ops::Range;

use super::{length, subject};
use crate::text::{Document, Kind};

/// A name under a sign-off does not stop it from being the end.
const SIGNATURE_WORDS: usize = 4;

pub fn banned(document: &Document, text: &str) -> Vec<Range<usize>> {
    let is_part_of_a_name = |span: &Range<usize>| {
        let token = document.token_at(span.start).filter(|token| token.is_technical() || token.kind == Kind::Handle);
        token.is_some_and(|token| token.span.start < span.start || span.end < token.span.end)
    };
    let mut found = document.find(text);
    found.retain(|span| !document.is_exempt(span) && !is_part_of_a_name(span));
    found
}

pub fn missing(document: &Document, text: &str) -> Option<Range<usize>> {
    let end = length::trimmed(document).end;
    document.find(text).is_empty().then_some(end..end)
}

pub fn wrong_start(document: &Document, text: &str) -> Option<Range<usize>> {
    let body = subject::labelled_body_start(document);
    let first = document.tokens.iter().find(|token| token.span.start >= body && token.is_word() && !token.quoted);
    let start = first.map_or(body, |token| token.span.start);
    (!document.find(text).iter().any(|span| (body..=start).contains(&span.start))).then_some(start..start)
}

pub fn wrong_end(document: &Document, text: &str) -> Option<Range<usize>> {
    let end = length::trimmed(document).end;
    let closes = |span: &Range<usize>, end: usize| {
        let rest = &document.text[span.end..end];
        let name: Vec<&str> = rest
            .split_whitespace()
            .filter(|word| word.contains(char::is_alphanumeric))
            .take(SIGNATURE_WORDS + 1)
            .collect();
        let is_signature = rest.trim_start_matches([' ', '.', '!', '\r']).starts_with([',', '\n'])
            && name.len() <= SIGNATURE_WORDS
            && name.iter().all(|word| !word.starts_with(char::is_lowercase) && !word.ends_with(['?', '!']));
        let is_short = name.len() <= 2 && !rest.contains(['?', '.']);
        let is_first_name = is_short && name.iter().all(|word| word.starts_with(char::is_uppercase));
        name.is_empty() || is_signature || is_first_name || (is_short && rest.starts_with(",\n"))
    };
    let found = document.find(text);
    let ends_there = |end: usize| found.iter().rfind(|span| span.end <= end).is_some_and(|span| closes(span, end));
    let ends = [document.text.len(), length::trailers_start(document), own_words_end(document.text)];
    (!ends.into_iter().any(ends_there)).then_some(end..end)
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
    own.find("\n-- \n").or_else(|| own.find("\n--\n")).unwrap_or(own.len())
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn banned_text_is_whole_words_in_any_case() {
        assert_finds(
            Check::ForbidText("n'hésitez pas".into()),
            &[
                ("Voilà, N’HÉSITEZ\npas.", &["N’HÉSITEZ\npas"]),
                ("n'he\u{301}sitez pas", &["n'he\u{301}sitez pas"]),
                ("n'hésitez passablement, `n'hésitez pas`", &[]),
            ],
        );
    }

    #[test]
    fn banned_text_spares_names() {
        assert_finds(
            Check::ForbidText("master".into()),
            &[("the master branch", &["master"]), ("config/master.yml, master_key, mastery", &[])],
        );
    }

    #[test]
    fn required() {
        assert_finds(Check::RequireText("test plan".into()), &[("A Test Plan follows", &[]), ("No plan", &[""])]);
    }

    #[test]
    fn start() {
        assert_finds(Check::StartsWith("Bonjour".into()), &[("**bonjour** Léa", &[]), ("Salut, bonjour", &[""])]);
    }

    #[test]
    fn end() {
        assert_finds(
            Check::EndsWith("Thanks".into()),
            &[
                ("See you.\n\nthanks!", &[]),
                ("See you.\nThanks,\nNoor Vidal", &[]),
                ("ok\n\nthanks,\nnoor", &[]),
                ("Yes.\nThanks\n\nOn Monday, Sam wrote:\n> Can you come?\n>\n> Thanks to all", &[]),
                ("Yes.\nThanks\n-- \nNoor Vidal | head of the things at acme", &[]),
                ("Thanks for this", &[""]),
            ],
        );
    }
}
