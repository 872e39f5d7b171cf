//! Headings in the wrong letter case. Only ordinary words count, since any other may be a name.

use std::collections::HashSet;

use crate::model::{Bilingual, LetterCase, Level};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::grammar::{Grammar, grammars_of};
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::readers::checks::words::{Word, all_words, words_in};
use crate::text::{Document, Kind, capitalised};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("headings in {value}", "des titres avec {value}"),
    problem: Bilingual(
        "\"{found}\" breaks {value}",
        "« {found} » ne suit pas la règle : {value}",
    ),
    level: Level::Warning,
    ..Definition::WORDS
};

/// A word this long with an ending such as "-tion" is seldom the name of a product.
const ABSTRACT_LETTERS: usize = 8;

pub(super) fn find(document: &Document, wanted: &LetterCase) -> Vec<Violation> {
    let Some(grammar) = grammars_of(document)
        .next()
        .filter(|_| !document.headings().is_empty())
    else {
        return Vec::new();
    };
    let is_in_heading = |word: &Word| {
        let at = document
            .headings()
            .partition_point(|heading| heading.span.end <= word.span.start);
        document
            .headings()
            .get(at)
            .is_some_and(|heading| heading.span.contains(&word.span.start))
    };
    // A word that the text capitalises in mid-sentence is a name.
    let prose = all_words(document);
    let is_name = |pair: &&[Word]| {
        pair[0].is_lower_case() && pair[1].is_capitalised() && !is_in_heading(&pair[1])
    };
    let names: HashSet<_> = prose
        .windows(2)
        .filter(is_name)
        .map(|pair| pair[1].text)
        .collect();
    let mut found = Vec::new();
    for heading in document.headings() {
        let mut words = words_in(document, heading.title.clone());
        let mut is_quoted = false;
        words.retain(|word| {
            is_quoted ^= matches!(word.text, "\"" | "“" | "”" | "«" | "»");
            !is_quoted && !document.text[..word.span.start].ends_with(['\'', '’'])
        });
        let wrong = match wanted {
            LetterCase::Title => lacking_capitals(&words, grammar),
            LetterCase::Sentence => needless_capitals(&words, grammar, &names),
        };
        let fix = |word: &Word| {
            if *wanted == LetterCase::Title {
                capitalised(word.text)
            } else {
                word.lower.to_string()
            }
        };
        found.extend(
            wrong
                .into_iter()
                .map(|word| Violation::at(document, word.span.clone()).with_fix(fix(word))),
        );
    }
    found.truncate(MOST_VIOLATIONS);
    found
}

/// For each word, whether it is an ordinary one outside any listed name.
fn ordinary(
    words: &[Word],
    Grammar {
        heading_case: lists,
        imperative,
        ..
    }: &Grammar,
) -> Vec<bool> {
    let is_common = |word: &str| {
        let plural = word.strip_suffix("ies").map(|stem| format!("{stem}y"));
        let forms = [
            Some(word),
            word.strip_suffix('s'),
            word.strip_suffix("es"),
            plural.as_deref(),
        ];
        lists.minor.has(word)
            || forms.into_iter().flatten().any(|form| {
                lists.common.has(form) || lists.plain.has(form) || imperative.verbs.has(form)
            })
    };
    let mut name_end = 0;
    let is_ordinary = |at: usize| {
        name_end = name_end.max(at + lists.names.starts(&words[at..]));
        words[at].is_word() && at >= name_end && words[at].lower.split('-').all(is_common)
    };
    (0..words.len()).map(is_ordinary).collect()
}

fn lacking_capitals<'a>(words: &'a [Word], grammar: &Grammar) -> Vec<&'a Word<'a>> {
    let (minor, mut found, mut after_name) = (&grammar.heading_case.minor, Vec::new(), false);
    for (word, is_ordinary) in words.iter().zip(ordinary(words, grammar)) {
        // A lower-case name may start a command, as in "cargo build".
        let is_command = after_name && grammar.imperative.verbs.has(word.text);
        if word.is_lower_case()
            && is_ordinary
            && !word.text.contains('-')
            && !minor.has(word.text)
            && !is_command
        {
            found.push(word);
        }
        after_name = word.is_lower_case() && !is_ordinary;
    }
    if minor.entries().next().is_some() {
        found
    } else {
        Vec::new()
    }
}

fn needless_capitals<'a>(
    words: &'a [Word],
    grammar: &Grammar,
    names: &HashSet<&str>,
) -> Vec<&'a Word<'a>> {
    let lists = &grammar.heading_case;
    let (mut found, mut is_first, mut in_name, mut is_sure) = (Vec::new(), true, false, false);
    for (at, (word, is_ordinary)) in words.iter().zip(ordinary(words, grammar)).enumerate() {
        if !word.is_word() {
            is_first |= word.kind == Kind::Mark && !matches!(word.text, "," | "&");
            in_name = false;
            continue;
        } else if word.is_lower_case() {
            // One ordinary word in lower case shows that the capitals mark names.
            if is_ordinary && !lists.minor.has(word.text) && word.text.len() > 2 {
                return Vec::new();
            }
            in_name = false;
        } else if word.text.len() > 1
            && word
                .text
                .split('-')
                .all(|part| !part.chars().skip(1).any(char::is_uppercase))
        {
            let (is_plain, is_name) = (
                is_ordinary && lists.plain.has(&word.lower),
                names.contains(word.text),
            );
            if !is_first && !is_name && (is_plain || (is_ordinary && !in_name)) {
                found.push(word);
                // One capital after a small word may be a product, as in "Deploy to Render".
                let is_abstract =
                    word.text.len() >= ABSTRACT_LETTERS && lists.common.has_ending_of(&word.lower);
                is_sure |= is_plain
                    || is_abstract
                    || found.len() > 1
                    || !lists.minor.has(&words[at - 1].lower);
            }
            in_name = !is_plain && (in_name || !is_ordinary || is_name);
        } else {
            in_name |= is_first || word.text.trim_end_matches('s').contains(char::is_lowercase);
        }
        is_first = false;
    }
    if is_sure { found } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::model::LetterCase;
    use crate::readers::checks::cases::assert_fixes;

    #[test]
    fn examples_and_counter_examples() {
        assert_fixes(
            Check::HeadingCase(LetterCase::Sentence),
            &[
                (
                    "## Getting Started With The API",
                    "## Getting started with the API",
                ),
                ("## Preparing for Migration", "## Preparing for migration"),
                ("## Deploy to Kubernetes", "## Deploy to Kubernetes"),
            ],
        );
        assert_fixes(
            Check::HeadingCase(LetterCase::Title),
            &[(
                "## Run the tests with `cargo`",
                "## Run the Tests with `cargo`",
            )],
        );
    }
}
