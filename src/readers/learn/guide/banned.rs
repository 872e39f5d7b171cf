//! What stands under a title that forbids it, worded so that it can stand alone.

use std::mem::take;

use super::section::Ban;
use crate::readers::learn::cues::{CUES, LearnCue, lists, opening};
use crate::text::Document;

/// Longer than this, an item under "Words to avoid" describes words rather than lists them.
const WORDING_WORDS: usize = 6;
/// Longer than this, a sentence under a title that forbids explains, and names nothing to avoid.
const ITEM_WORDS: usize = 10;
const LABEL_WORDS: usize = 3;
const QUOTES: [char; 6] = ['"', '“', '”', '«', '»', '`'];

/// Nothing for a statement that might be turned round: under "Don't", the paragraph "Use emoji."
/// may be a ban, or the advice that follows one.
pub(super) fn under_ban(statement: &str, is_listed: bool, ban: &Ban) -> Option<String> {
    let document = Document::new(statement);
    let opens_with = |cue: LearnCue| opening(&document.tokens, &cue).is_some();
    let compares = CUES.read_in_each(&document.tokens).any(|reading| {
        reading
            .items
            .iter()
            .any(|item| item.is(LearnCue::Comparison))
    });
    let gives_order = [
        LearnCue::Order,
        LearnCue::Action,
        LearnCue::Adverb,
        LearnCue::Negation,
    ]
    .into_iter()
    .any(opens_with);
    let is_sentence = statement.ends_with('.') && statement.split_whitespace().count() > ITEM_WORDS;
    if compares && opens_with(LearnCue::Order) {
        Some(statement.to_owned())
    } else if is_listed {
        (gives_order || !is_sentence || !document.quotations().is_empty())
            .then(|| forbidden(statement, ban))
    } else {
        // A title further up, such as "Patterns to avoid", is followed by advice too.
        let is_advice = ban.is_inherited && gives_order && ban.title.matches(' ').count() > 1;
        (is_advice || opens_with(LearnCue::Negation)).then(|| statement.to_owned())
    }
}

/// A statement that only lists wording: in quotation marks or, under a title on words, in any way.
/// A label before the list and a remark after a dash are left out.
pub(super) fn listed_wording(statement: &str, ban: &Ban) -> Option<String> {
    if let Some(sides) = statement.split_once('→') {
        return replaced_wording(sides, ban);
    }
    let list = statement.split(" — ").next().unwrap_or(statement);
    // Words before a colon that are no short label are a sentence, which reads well as it is.
    if list
        .split_once(": ")
        .is_some_and(|(label, _)| label.matches(' ').count() > WORDING_WORDS)
    {
        return None;
    }
    let is_label =
        |label: &str| label.matches(' ').count() < LABEL_WORDS && !label.contains(QUOTES);
    let list = list
        .split_once(": ")
        .filter(|(label, _)| is_label(label))
        .map_or(list, |(_, rest)| rest);
    let items = items_of(list);
    let quoted = |item: &str| {
        item.starts_with(QUOTES)
            && item.trim_end_matches('.').ends_with(QUOTES)
            && (ban.of_wording || !item.starts_with('`'))
    };
    let is_bare = |item: &str| {
        ban.of_wording && !item.contains(QUOTES) && item.split_whitespace().count() <= WORDING_WORDS
    };
    let is_wording = |item: &str| quoted(item) || is_bare(item);
    let count = items.iter().filter(|(item, _)| is_wording(item)).count();
    let is_list = count == items.len() && items.iter().all(|(item, _)| quoted(item))
        || (count >= 3 && count + 1 >= items.len());
    let gives_order = [LearnCue::Order, LearnCue::Negation]
        .iter()
        .any(|cue| opening(&Document::new(list).tokens, cue).is_some());
    // A word with a gloss such as "(as a verb)" is banned in one sense alone. A figure is no such gloss.
    let words: Vec<_> = (items.iter())
        .filter(|(item, gloss)| {
            is_wording(item)
                && (gloss.is_empty() || item.contains(' ') || gloss.contains(char::is_numeric))
        })
        .map(|(item, _)| format!("\"{}\"", item.trim_matches(|c: char| !c.is_alphanumeric())))
        .collect();
    let opening = if ban.is_english {
        "Never say".to_owned()
    } else {
        format!("{}:", ban.title)
    };
    (is_list && !gives_order && words.len() >= 2).then(|| format!("{opening} {}", words.join(", ")))
}

/// `utilise → use`, unless the title has it the other way round: "Word choices (prefer → avoid)".
fn replaced_wording((first, second): (&str, &str), ban: &Ban) -> Option<String> {
    let forbids = |side: &str| side.split(' ').any(|word| lists(word, &LearnCue::Forbids));
    let is_reversed = ban
        .title
        .split_once('→')
        .is_some_and(|(first, second)| forbids(second) && !forbids(first));
    let (banned, wanted) = if is_reversed {
        (second, first)
    } else {
        (first, second)
    };
    let quoted = |side: &str| -> Option<Vec<String>> {
        let is_short =
            |item: &str| item.split_whitespace().count() <= WORDING_WORDS && !item.contains(':');
        let quote = |(item, _): (String, String)| {
            is_short(&item)
                .then(|| format!("\"{}\"", item.trim_matches(|c: char| !c.is_alphanumeric())))
        };
        items_of(side).into_iter().map(quote).collect()
    };
    let (banned, wanted) = (quoted(banned)?, quoted(wanted)?);
    (ban.of_wording && !banned.is_empty() && !wanted.is_empty())
        .then(|| format!("Say {}, not {}", wanted.join(" or "), banned.join(" or ")))
}

/// What stands between commas or slashes, each with what follows it in brackets.
fn items_of(list: &str) -> Vec<(String, String)> {
    let mut items = Vec::new();
    let (mut item, mut gloss, mut depth, mut in_quotes) = (String::new(), String::new(), 0, false);
    for c in list.chars().chain([',']) {
        in_quotes ^= QUOTES.contains(&c);
        match c {
            '(' if !in_quotes => depth += 1,
            ')' if !in_quotes => depth -= 1,
            _ if depth > 0 => gloss.push(c),
            ',' | '/' if !in_quotes => {
                items.push((take(&mut item).trim().to_owned(), take(&mut gloss)))
            }
            _ => item.push(c),
        }
    }
    items.retain(|(item, _)| !item.is_empty());
    items
}

fn forbidden(item: &str, ban: &Ban) -> String {
    let document = Document::new(item);
    let opens_with = |cue: LearnCue| opening(&document.tokens, &cue).is_some();
    let is_bare_wording = ban.of_wording && item.split_whitespace().count() <= WORDING_WORDS;
    let is_quoted = !document.quotations().is_empty() || item.contains('`');
    let wording = || {
        let quoted: Vec<String> = item
            .split(',')
            .map(|words| format!("\"{}\"", words.trim()))
            .collect();
        quoted.join(", ")
    };
    if opens_with(LearnCue::Negation)
        || item.starts_with(['❌', '✅'])
        || (opens_with(LearnCue::Adverb) && !is_bare_wording)
    {
        item.to_owned()
    } else if !ban.is_english {
        format!(
            "{}: {}",
            ban.title,
            if is_bare_wording && !is_quoted {
                wording()
            } else {
                item.to_owned()
            }
        )
    } else if is_bare_wording && !is_quoted {
        format!("Never say {}", wording())
    } else if opens_with(LearnCue::Order) || opens_with(LearnCue::Action) {
        format!("Do not {}", recased(item, str::to_lowercase))
    } else {
        format!("Avoid {}", recased(item, str::to_lowercase))
    }
}

/// Changes the case of the first letter, unless the first word is an acronym.
pub(super) fn recased(text: &str, change: fn(&str) -> String) -> String {
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    if rest.starts_with(char::is_uppercase) {
        text.to_owned()
    } else {
        change(first) + rest
    }
}
