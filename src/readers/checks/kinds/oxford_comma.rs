//! A list of three that has no comma before its last item.

use crate::model::{Bilingual, Level};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::grammar::{GRAMMARS, Grammar, List, Lists};
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::readers::checks::words::{Word, all_words};
use crate::text::{Document, Kind};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("the Oxford comma", "la virgule d’Oxford"),
    problem: Bilingual(
        "a list with no comma before \"{found}\"",
        "une liste sans virgule avant « {found} »",
    ),
    level: Level::Warning,
    language: Some("en"),
    ..Definition::WORDS
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let Some(Grammar {
        oxford_comma: lists,
        ..
    }) = GRAMMARS.of("en")
    else {
        return Vec::new();
    };
    let mut words = all_words(document);
    words.retain(|word| !matches!(word.text, "[" | "]" | "\"" | "“" | "”"));
    let mut found = Vec::new();
    for clause in
        words.split(|word| matches!(word.kind, Kind::Mark | Kind::LineBreak) && word.text != ",")
    {
        let parts: Vec<_> = clause
            .split(|word| word.text == ",")
            .filter(|part| !part.is_empty())
            .collect();
        for (item, conjunction) in
            (1..parts.len()).filter_map(|number| closing_pair(&parts, number, lists))
        {
            let end = item.span.end;
            found
                .push(Violation::at(document, conjunction.span.clone()).with_fix_of(end..end, ","));
        }
    }
    found.truncate(MOST_VIOLATIONS);
    found
}

/// The last word of an item and the conjunction after it, if this part closes a list.
fn closing_pair<'a>(
    parts: &[&'a [Word<'a>]],
    number: usize,
    lists: &Lists,
) -> Option<(&'a Word<'a>, &'a Word<'a>)> {
    let any_in = |words: &[Word], list: &List| words.iter().any(|word| list.has(&word.lower));
    let (before, part) = (parts[number - 1], parts[number]);
    let at = part
        .iter()
        .position(|word| lists.conjunctions.has(&word.lower))
        .filter(|at| (1..=3).contains(at))?;
    let (item, last, end_of_before) = (
        &part[..at],
        &part[at + 1..],
        &before[before.len().saturating_sub(3)..],
    );
    let closer = last
        .first()
        .filter(|word| !lists.tails.has(&word.lower) && !any_in(item, &lists.clause_words))?;
    // A later conjunction may be the one that closes the list.
    let later = parts[number + 1..]
        .iter()
        .take(4)
        .chain([&last])
        .map(|part| &part[..part.len().min(4)]);
    if later
        .chain([end_of_before])
        .any(|words| any_in(words, &lists.conjunctions))
    {
        return None;
    }
    let is_third = number > 1
        && before.len() <= 2
        && !any_in(before, &lists.clause_words)
        && !any_in(before, &lists.openers);
    let skips =
        before.len() > 1 && (lists.conjunctions.has(&before[0].lower) || before[0].lower == "but");
    let opens_sentence = lists.openers.has(&before[usize::from(skips)].lower)
        || any_in(before, &lists.subordinators)
        || any_in(before, &lists.pairs);
    let has_verb = before.len() > 1 && any_in(&last[1..last.len().min(3)], &lists.finite);
    // The items of a list look alike, as a place, a date or a trailing participle does not.
    let (previous, own) = (&before[before.len() - 1], &item[0]);
    let has_capital = |word: &Word| word.text.starts_with(char::is_uppercase);
    let is_unlike = lists.marked.entries().any(|end| {
        own.lower.ends_with(end) && !end_of_before.iter().any(|word| word.lower.ends_with(end))
    }) || (previous.kind == Kind::Number) != (own.kind == Kind::Number)
        || (has_capital(own) && !(has_capital(previous) && has_capital(closer)))
        || (lists.articles.has(&own.lower)
            && !lists.articles.has(&closer.lower)
            && last.len() == 1);
    (is_third || !(opens_sentence || has_verb || is_unlike)).then(|| (&part[at - 1], &part[at]))
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_fixes;

    #[test]
    fn examples_and_counter_examples() {
        assert_fixes(
            Check::OxfordComma,
            &[
                (
                    "It reads mail, chat and commits.",
                    "It reads mail, chat, and commits.",
                ),
                (
                    "If it fails, stop and retry.",
                    "If it fails, stop and retry.",
                ),
            ],
        );
    }
}
