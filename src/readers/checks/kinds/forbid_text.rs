//! Exact wording that is banned.

use std::ops::Range;

use crate::model::{Banned, Bilingual};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::text::{Document, Kind};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("never \"{value}\"", "jamais « {value} »"),
    problem: Bilingual("\"{value}\"", "« {value} »"),
    ..Definition::WORDS
};

pub(super) fn find(document: &Document, banned: &Banned) -> Vec<Violation> {
    let found = spans(document, &banned.text)
        .into_iter()
        .take(MOST_VIOLATIONS);
    found
        .map(|span| Violation::at(document, span).with_fix_like(banned.fix.as_deref()))
        .collect()
}

pub(super) fn spans(document: &Document, text: &str) -> Vec<Range<usize>> {
    let is_part_of_a_name = |span: &Range<usize>| {
        let token = document
            .token_at(span.start)
            .filter(|token| token.is_technical() || token.kind == Kind::Handle);
        token.is_some_and(|token| token.span.start < span.start || span.end < token.span.end)
    };
    // The "I" of "I/O".
    let is_an_initial = |span: &Range<usize>| {
        let is_letter = span.len() == 1 && text.starts_with(char::is_alphabetic);
        is_letter
            && (document.text[..span.start].ends_with('/')
                || document.text[span.end..].starts_with('/'))
    };
    let mut found = document.find(text);
    found.retain(|span| {
        !document.is_exempt(span) && !is_part_of_a_name(span) && !is_an_initial(span)
    });
    found
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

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
            &[
                ("the master branch", &["master"]),
                ("config/master.yml, master_key, mastery", &[]),
            ],
        );
    }

    #[test]
    fn a_banned_letter_spares_initials() {
        assert_finds(
            Check::ForbidText("I".into()),
            &[("disk I/O, i.e. the slow path", &[]), ("I did", &["I"])],
        );
    }
}
