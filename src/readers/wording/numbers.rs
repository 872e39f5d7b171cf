//! Numbers that take several words: "cent cinquante", "1 200", "one or two".

use super::cues::WordingCue as Cue;
use super::word::{Meaning, Word, ends_clause};
use crate::readers::clauses::{ClauseCue, Role};
use crate::text::lexicon::LanguageData;
use crate::text::{Item, Joint};

pub(super) fn value(item: &Item<Cue>, language_data: &LanguageData) -> Option<u32> {
    let listed = item.cues.iter().find_map(|cue| match cue {
        Cue::Number(digits) => digits.parse().ok(),
        _ => None,
    });
    let plain = language_data.number(item.first);
    listed.or(plain
        .filter(|number| item.tokens.len() == 1 && (*number > 0 || item.first.folded == "000")))
}

/// Leaves one word for each number, and for a range its top.
pub(super) fn with_numbers_joined(words: Vec<Word>, text: &str) -> Vec<Word> {
    let mut joined: Vec<Word> = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let mut word = word.clone();
        read_bound(&mut word, &joined, words.get(at + 1));
        let Meaning::Number(number) = word.meaning else {
            joined.push(word);
            continue;
        };
        let source = &text[word.span.clone()];
        let is_digits = source.starts_with(|c: char| c.is_ascii_digit());
        let is_thousands = is_digits && source.len() == 3 && word.joint == Joint::Space;
        let has_own_unit = words
            .get(at + 1)
            .is_some_and(|next| next.unit().is_some() || next.is_thing());
        let (whole, taken) = match &joined[..] {
            [.., last] if let Some(first) = count(last) => match number {
                _ if is_thousands && first < 100 && last.is_number() => (first * 1000 + number, 1),
                100 if !is_digits && first < 10 => (first * 100, 1),
                _ if !is_digits && first >= 20 && number < first => {
                    (first.saturating_add(number), 1)
                }
                _ => (number, usize::from(number > first)),
            },
            [.., first, link]
                if links_range(link) && count(first) < Some(number) && count(first).is_some() =>
            {
                (number, 2)
            }
            // "une phrase ou deux".
            [.., first, unit, link]
                if links_range(link)
                    && unit.unit().is_some()
                    && count(first).is_some()
                    && !has_own_unit =>
            {
                let at = joined.len() - 3;
                joined[at].meaning = word.meaning;
                joined.pop();
                continue;
            }
            _ => (number, 0),
        };
        joined.truncate(joined.len() - taken);
        word.meaning = Meaning::Number(whole);
        joined.push(word);
    }
    joined
}

fn count(word: &Word) -> Option<u32> {
    match word.meaning {
        Meaning::Number(number) => Some(number),
        Meaning::Article => Some(1),
        _ => None,
    }
}

fn links_range(word: &Word) -> bool {
    word.joins() || word.is_mark(Role::Dash) || word.has(ClauseCue::PreferTo)
}

/// Beside a number, "no more" and "over" bound it, where elsewhere they ban or compare.
fn read_bound(word: &mut Word, before: &[Word], next: Option<&Word>) {
    let precedes_number = next.is_some_and(Word::is_number);
    let follows_number = ends_clause(next) && before.iter().any(Word::is_number);
    if !word.is(Cue::Beyond) && !word.is(Cue::AtMost) {
        return;
    }
    if word.has(ClauseCue::Negation) && (precedes_number || follows_number) {
        word.cues = vec![Cue::AtMost];
    } else if precedes_number {
        word.cues
            .retain(|cue| !matches!(cue, Cue::Scope | Cue::Grammar(ClauseCue::Over)));
    }
}
