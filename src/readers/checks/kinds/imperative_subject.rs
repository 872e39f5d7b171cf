//! A subject whose first word is clearly no imperative: "Added", "fixes", "Ajout".

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::grammar::{Imperative, grammars_of};
use crate::readers::checks::subject::{self, is_written_by_git};
use crate::readers::checks::violation::Violation;
use crate::readers::checks::words::{Word, lower_at, words_in};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("a subject in the imperative", "un objet à l’impératif"),
    problem: Bilingual(
        "\"{found}\" is no imperative",
        "« {found} » n’est pas un impératif",
    ),
    is_for_commits: true,
    ..Definition::SUBJECT
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let span = subject::summary(document);
    if is_written_by_git(&document.text[subject::span(document)]) {
        return Vec::new();
    }
    let words = words_in(document, span);
    let grammars: Vec<_> = grammars_of(document)
        .map(|grammar| &grammar.imperative)
        .collect();
    let is_imperative = |lists: &&Imperative| {
        words
            .first()
            .is_some_and(|word| lists.verbs.has(&word.lower))
    };
    if grammars.iter().any(is_imperative) {
        return Vec::new();
    }
    grammars
        .iter()
        .find_map(|lists| wrong_verb(document, &words, lists))
        .into_iter()
        .collect()
}

fn wrong_verb(document: &Document, words: &[Word], lists: &Imperative) -> Option<Violation> {
    let words = &words[words.iter().position(|word| !lists.skip.has(&word.lower))?..];
    let may_end_in_verb = lists.verb_last && words.iter().all(|word| word.text != ",");
    let last = words
        .iter()
        .rposition(Word::is_word)
        .filter(|_| may_end_in_verb && !lists.verbs.has(&words[0].lower));
    [0].into_iter().chain(last).find_map(|at| {
        let (word, after) = (&words[at], lower_at(words, at + 1));
        let lower = word.lower.strip_prefix("re-").unwrap_or(&word.lower);
        let is_plain = word.is_lower_case() || (at == 0 && word.is_capitalised());
        (is_plain && !lower.contains('-') && !lists.verbs.has(lower)).then_some(())?;
        let mut bases =
            lists.swaps.pairs.iter().filter_map(|(old, new)| {
                Some(format!("{}{new}", lower.strip_suffix(old.as_str())?))
            });
        let base = lists
            .irregular
            .get(lower)
            .map(str::to_owned)
            .or_else(|| bases.find(|base| lists.verbs.has(base)));
        (base.is_some() || (lists.not_imperative.has(lower) && !lists.allowed.has(lower)))
            .then_some(())?;
        let is_sure = at == 0
            && lower == word.lower
            && !after.is_empty()
            && !lists.no_fix.has(lower)
            && !lists.not_object.has(after);
        Some(
            Violation::at(document, word.span.clone())
                .with_fix_like(base.as_deref().filter(|_| is_sure)),
        )
    })
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;
    use crate::readers::checks::cases::assert_fixes;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::ImperativeSubject,
            &[
                ("Added a cache for the pages", &["Added"]),
                ("fix(pool): releases the idle ones", &["releases"]),
                ("[api] PAY-12 Fixing the total", &["Fixing"]),
                ("Ajout de la recherche dans le menu", &["Ajout"]),
                ("Embed the fonts\n\nAdded later.", &[]),
                ("Address the review", &[]),
                ("Merge branch 'main'", &[]),
            ],
        );
        assert_fixes(
            Check::ImperativeSubject,
            &[("Added a cache for the pages", "Add a cache for the pages")],
        );
    }
}
