//! A word or phrase, hyphenated or not, with its inflections if it is a base form.

use std::collections::BTreeSet;
use std::ops::Range;

use super::forbid_text;
use crate::model::{Banned, Bilingual, WordForm};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::grammar::GRAMMARS;
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::readers::checks::words::lower_case;
use crate::text::{Document, Joint, Kind, Token, capitalised, fold, likely_languages};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "never \"{value}\", nor its inflections",
        "jamais « {value} », ni ses formes fléchies",
    ),
    problem: Bilingual("\"{found}\"", "« {found} »"),
    ..Definition::WORDS
};

/// A longer phrase is a quotation, and varies in no word.
const LONGEST_INFLECTED: usize = 3;

/// The form that was given comes first. A phrase varies in its first or its last word.
fn forms_of(text: &str) -> Vec<WordForm> {
    let document = Document::new(text);
    let given: Vec<_> = document
        .tokens
        .iter()
        .map(|token| {
            (
                token.folded.clone(),
                lower_case(document.source(token)).into(),
            )
        })
        .collect();
    let mut forms = vec![WordForm {
        language: None,
        words: given.clone(),
    }];
    let is_name = text.chars().skip(1).any(char::is_uppercase);
    if !(1..=LONGEST_INFLECTED).contains(&given.len()) || is_name || text.contains(['\'', '’']) {
        return forms;
    }
    for (language, grammar) in &GRAMMARS.value {
        for at in BTreeSet::from([0, given.len() - 1]) {
            for form in grammar
                .inflection
                .forms(&given[at].1, true)
                .into_iter()
                .skip(1)
            {
                let mut words = given.clone();
                words[at] = (fold(&form), form);
                forms.push(WordForm {
                    language: Some(language),
                    words,
                });
            }
        }
    }
    forms
}

/// Where a form ends, if it stands at the start of `tokens`. It may run over a line break.
fn end_of(form: &WordForm, document: &Document, tokens: &[Token]) -> Option<usize> {
    let mut rest = tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| token.kind != Kind::LineBreak);
    let mut last = 0;
    for (folded, lower) in &form.words {
        let (index, token) = rest
            .next()
            .filter(|(index, token)| token.folded == *folded && *index <= last + 2)?;
        (lower_case(document.source(token)) == *lower).then_some(())?;
        last = index;
    }
    Some(last + 1)
}

/// Each place with the form that stands there.
fn places<'a>(document: &Document, forms: &'a [WordForm]) -> Vec<(Range<usize>, &'a WordForm)> {
    let firsts: Vec<&str> = forms
        .iter()
        .filter_map(|form| Some(form.words.first()?.0.as_str()))
        .collect();
    let initial = firsts.first().and_then(|first| first.bytes().next());
    let has_one_initial = firsts.iter().all(|first| first.bytes().next() == initial);
    let may_start = |token: &Token| {
        !token.quoted
            && (!has_one_initial || token.folded.bytes().next() == initial)
            && firsts.contains(&token.folded.as_str())
            && !token.is_technical()
    };
    let starts = document
        .tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| may_start(token));
    let mut found = Vec::new();
    for (at, _) in starts {
        let is_in_language = |form: &WordForm| {
            form.language
                .is_none_or(|language| likely_languages(document).contains(&language))
        };
        let standing = |form: &'a WordForm| {
            Some((
                at..at + end_of(form, document, &document.tokens[at..])?,
                form,
            ))
            .filter(|_| is_in_language(form))
        };
        found.extend(forms.iter().find_map(standing));
    }
    found
}

/// Whether a word is only part of a name such as "just-in-time" or "I/O", or a noun that is spelt
/// like a form of the banned verb.
fn is_another_word(
    document: &Document,
    tokens: &Range<usize>,
    form: &WordForm,
    base: &str,
) -> bool {
    let (all, span) = (&document.tokens, document.span(tokens.clone()));
    let is_compound = all
        .get(tokens.end)
        .is_some_and(|next| next.joint == Joint::Hyphen)
        && all
            .get(tokens.end + 1)
            .is_some_and(|next| next.joint == Joint::Hyphen);
    let is_initial = span.len() == 1
        && (document.text[..span.start].ends_with('/')
            || document.text[span.end..].starts_with('/'));
    let is_noun = form
        .language
        .and_then(|language| GRAMMARS.of(language))
        .is_some_and(|grammar| {
            let before = tokens
                .start
                .checked_sub(1)
                .map_or("", |at| all[at].folded.as_str());
            grammar.inflection.infinitives.has(base)
                && grammar.inflection.noun_markers.has(before)
                && !form.words[0].1.starts_with(base)
        });
    is_compound || is_initial || is_noun
}

pub(super) fn find(document: &Document, banned: &Banned) -> Vec<Violation> {
    // A handle, a file name or an emoji has no forms, and is found as text.
    if !banned
        .text
        .chars()
        .all(|c| c.is_alphabetic() || " -'’,".contains(c))
    {
        return forbid_text::find(document, banned);
    }
    let forms = banned.forms.get_or_init(|| forms_of(&banned.text));
    let mut found = places(document, forms);
    found.retain(|(tokens, form)| !is_another_word(document, tokens, form, &banned.text));
    let mut found: Vec<_> = found
        .into_iter()
        .map(|(tokens, form)| (document.span(tokens), form))
        .collect();
    if let Some(fix) = banned.fix.as_deref().filter(|_| !found.is_empty()) {
        let fix_forms = forms_of(fix);
        let is_respelling = fix_forms[0].words == forms[0].words;
        let wanted: Vec<_> = places(document, &fix_forms)
            .into_iter()
            .map(|(tokens, _)| document.span(tokens))
            .collect();
        found.retain(|(span, form)| match is_respelling {
            true => !is_spelt_as(&document.text[span.clone()], fix, &banned.text),
            false => !wanted.iter().any(|other| {
                other.start <= span.start
                    && span.end <= other.end
                    && (other != span
                        || form.language.is_some()
                        || fix_forms[0].words == form.words)
            }),
        });
    }
    let violation = |(span, form): (Range<usize>, &WordForm)| {
        let is_recased = banned
            .fix
            .as_ref()
            .is_some_and(|fix| fix.to_lowercase() == banned.text.to_lowercase());
        match banned.fix.as_deref().filter(|_| form.language.is_none()) {
            Some(fix) if is_recased => Violation::at(document, span).with_fix(fix),
            fix => Violation::at(document, span).with_fix_like(fix),
        }
    };
    found
        .into_iter()
        .take(MOST_VIOLATIONS)
        .map(violation)
        .collect()
}

/// For a fix that differs from the ban in case or hyphens alone.
fn is_spelt_as(found: &str, fix: &str, banned: &str) -> bool {
    let is_about_case = fix.to_lowercase() == banned.to_lowercase();
    let starts_with = |text: &str| found.starts_with(text);
    if is_about_case {
        starts_with(fix)
            || (!fix.contains(char::is_uppercase)
                && starts_with(&capitalised(fix))
                && capitalised(fix) != banned)
    } else {
        found.matches('-').count() == fix.matches('-').count()
    }
}

#[cfg(test)]
mod tests {
    use crate::model::Banned;
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;
    use crate::readers::checks::cases::assert_fixes;

    fn ban(text: &str, fix: &str) -> Check {
        Check::ForbidWord(Banned {
            fix: Some(fix.to_owned()).filter(|fix| !fix.is_empty()),
            ..text.into()
        })
    }

    #[test]
    fn a_ban_covers_inflections_and_hyphens() {
        assert_finds(
            ban("leverage", ""),
            &[
                (
                    "We are leveraging it. Leveraged!",
                    &["leveraging", "Leveraged"],
                ),
                ("a lever, `leverage`", &[]),
            ],
        );
        assert_finds(
            ban("game changer", ""),
            &[
                ("two game-changers", &["game-changers"]),
                ("the game\nchanger", &["game\nchanger"]),
            ],
        );
        assert_finds(
            ban("permettre", ""),
            &[("Cela nous permet de le faire.", &["permet"])],
        );
        assert_finds(ban("just", ""), &[("a just-in-time build, justice", &[])]);
    }

    #[test]
    fn the_fix_is_never_flagged_and_is_offered_for_the_exact_form() {
        assert_fixes(
            ban("utilize", "use"),
            &[("Utilize it, we utilized it", "Use it, we utilized it")],
        );
        assert_fixes(
            ban("Github", "GitHub"),
            &[("GitHub and Github", "GitHub and GitHub")],
        );
        assert_finds(
            ban("mail", "e-mail"),
            &[("two e-mails and a mail", &["mail"])],
        );
        assert_finds(
            ban("log-in", "log in"),
            &[("log in to the log-in", &["log-in"])],
        );
        assert_finds(
            ban("fixed", "fix"),
            &[("we fix what was fixed", &["fixed"])],
        );
    }
}
