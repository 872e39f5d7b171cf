//! French words that are never right without their accents.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use compact_str::CompactString;
use fnv::FnvHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::grammar::{Accents, GRAMMARS, Grammar};
use crate::readers::checks::subject;
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::readers::checks::words::{Word, joined, lower_at, words_in};
use crate::text::{Document, likely_languages};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("accents in French", "les accents"),
    problem: Bilingual(
        "\"{found}\" lacks an accent",
        "il manque un accent à « {found} »",
    ),
    language: Some("fr"),
    ..Definition::WORDS
};

/// The most words that a listed phrase has.
const LONGEST_PHRASE: usize = 5;

/// Each spelling that is never right, with the spellings that it may stand for.
static ACCENTED: LazyLock<FnvHashMap<CompactString, Vec<CompactString>>> = LazyLock::new(|| {
    let mut table: FnvHashMap<_, Vec<_>> = FnvHashMap::default();
    let Some(Grammar {
        accents,
        inflection,
        ..
    }) = GRAMMARS.of("fr")
    else {
        return table;
    };
    let words = accents
        .words
        .entries()
        .flat_map(|word| inflection.forms(word, false));
    let forms: BTreeSet<String> = words
        .chain(accents.phrases.entries().map(str::to_owned))
        .collect();
    for form in &forms {
        let bare: CompactString = form
            .nfd()
            .filter(|c| !is_combining_mark(*c))
            .map(|c| if c == '\'' { ' ' } else { c })
            .collect();
        if !forms.contains(bare.as_str()) && !accents.right.has(&bare) {
            table.entry(bare).or_default().push(form.into());
        }
    }
    table
});

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let Some(Grammar { accents: lists, .. }) = GRAMMARS
        .of("fr")
        .filter(|_| likely_languages(document).contains(&"fr"))
    else {
        return Vec::new();
    };
    // A commit's scope is a name.
    let start = subject::type_and_scope(document)
        .and_then(|(_, scope)| scope)
        .map_or(0, |scope| scope.end);
    let words = words_in(document, start..document.text.len());
    let (mut found, mut done) = (Vec::new(), 0);
    for at in (0..words.len()).filter(|at| is_french(&words, *at, lists)) {
        let listed = |size: usize| {
            Some((
                size,
                ACCENTED.get(joined(words.get(at..at + size)?).as_str())?,
            ))
        };
        let word = &words[at];
        if at < done || found.len() == MOST_VIOLATIONS {
            continue;
        } else if let Some((size, right)) = (1..=LONGEST_PHRASE).rev().find_map(listed) {
            let fix = Some(right[0].as_str()).filter(|_| right.len() == 1);
            found.push(
                Violation::at(document, word.span.start..words[at + size - 1].span.end)
                    .with_fix_like(fix),
            );
            done = at + size;
        } else if word.text == "a" && lists.infinitives.has(lower_at(&words, at + 1)) {
            // Either the preposition lacks its accent, or the participle does.
            found.push(Violation::at(
                document,
                word.span.start..words[at + 1].span.end,
            ));
        } else if word.is_lower_case()
            && lists.endings.has(word.text)
            && !lists.right.has(word.text)
            && !lists.english.has(word.text)
        {
            found.push(Violation::at(document, word.span.clone()));
        }
    }
    found
}

/// Not a name, a quoted key, or an English word that no French one stands beside.
fn is_french(words: &[Word], at: usize, lists: &Accents) -> bool {
    let (word, previous) = (&words[at], at.checked_sub(1).map(|at| &words[at]));
    let (before, after) = (
        previous.map_or("", |word| word.lower.as_str()),
        lower_at(words, at + 1),
    );
    let starts_sentence = word.is_capitalised() && !previous.is_some_and(Word::is_word);
    let is_key = after == "="
        || (matches!(before, "\"" | "«" | "“" | "[" | "{")
            && matches!(after, "\"" | "»" | "”" | "]" | "}"));
    let is_english = lists.english.has(&word.lower)
        && ((starts_sentence && words.get(at + 1).is_some_and(Word::is_capitalised))
            || (!lists.french_before.has(before) && !lists.french_after.has(after)));
    (word.is_lower_case() || starts_sentence) && !is_key && !is_english
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;
    use crate::readers::checks::cases::assert_fixes;

    #[test]
    fn examples_and_counter_examples() {
        assert_fixes(
            Check::FrenchAccents,
            &[(
                "Le reseau est deja coupé pour nous.",
                "Le réseau est déjà coupé pour nous.",
            )],
        );
        assert_finds(
            Check::FrenchAccents,
            &[
                ("Il a la cote, ou pas, avec `reseau`.", &[]),
                (
                    "Il ne reste rien a faire pour la page validee.",
                    &["a faire", "validee"],
                ),
                ("The reference is in the general index.", &[]),
            ],
        );
    }
}
