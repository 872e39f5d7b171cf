//! What stands under a title that forbids it, worded so that it can stand alone.

use super::section::Ban;
use crate::readers::learn::cues::{CUES, LearnCue, opening};
use crate::text::{Document, Kind};

/// Longer than this, an item under "Words to avoid" describes words rather than lists them.
const WORDING_WORDS: usize = 6;
/// Longer than this, a sentence under a title that forbids explains, and names nothing to avoid.
const ITEM_WORDS: usize = 10;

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
        (gives_order || !is_sentence || !ban.is_inherited).then(|| forbidden(statement, ban))
    } else {
        // A title further up, such as "Patterns to avoid", is followed by advice too.
        let is_advice = ban.is_inherited && gives_order && ban.title.matches(' ').count() > 1;
        (is_advice || opens_with(LearnCue::Negation)).then(|| statement.to_owned())
    }
}

/// A paragraph that only lists wording, in quotation marks or, under a title on words, in backticks.
/// A word with a bracket after it is banned in one sense alone, and is left out.
pub(super) fn listed_wording(statement: &Document, ban: &Ban) -> Option<String> {
    let (tokens, quotations) = (&statement.tokens, statement.quotations());
    let (mut words, mut depth, mut at) = (Vec::new(), 0, 0);
    while let Some(token) = tokens.get(at) {
        let quoted = quotations.iter().find(|quoted| quoted.start == at).cloned();
        let item =
            quoted.or_else(|| (token.kind == Kind::Code && ban.of_wording).then_some(at..at + 1));
        at = item.as_ref().map_or(at + 1, |item| item.end);
        depth += i32::from(token.is_mark("(")) - i32::from(token.is_mark(")"));
        match item {
            _ if depth > 0 => {}
            Some(item) if tokens.get(at).is_none_or(|next| !next.is_mark("(")) => {
                let text = statement.text[statement.span(item)]
                    .trim_matches(|c: char| !c.is_alphanumeric());
                words.push(format!("\"{text}\""));
            }
            None if token.is_word() => return None,
            _ => {}
        }
    }
    let opening = if ban.is_english {
        "Never say".to_owned()
    } else {
        format!("{}:", ban.title)
    };
    (words.len() >= 2).then(|| format!("{opening} {}", words.join(", ")))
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
