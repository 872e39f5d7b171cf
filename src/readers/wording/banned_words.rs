//! Checks on the wording that a sentence quotes or lists among other words.

use super::clause::{Clause, Join, Thing};
use super::clauses::Parsed;
use super::cues::{CUES, WordingCue as Cue};
use super::literal;
use super::parse::feature_of;
use super::sentences::RuleSentence;
use crate::model::{Banned, Check};
use crate::text::lexicon::languages;
use crate::text::{Document, fold};

/// A longer quotation is an example of a sentence, not wording to ban.
const LONGEST_WORDING: usize = 7;
/// A shorter word has everyday uses that a qualified ban does not mean.
const SHORTEST_RARE_WORD: usize = 7;

/// Quoted wording that a sentence bans, with what it asks for in its place.
pub(super) fn quote_checks(parsed: &Parsed) -> Vec<Check> {
    let clauses = &parsed.clauses;
    // `"Note that" is filler`.
    let is_judged = clauses
        .iter()
        .any(|clause| clause.has(&Cue::Copula) && clause.wants() && names_a_fault(clause));
    let is_qualified = parsed.is_qualified
        || clauses
            .iter()
            .any(|clause| clause.is_scoped || (clause.is_bracketed && clause.things.is_empty()));
    let is_placed = [
        Cue::Start,
        Cue::End,
        Cue::Subject,
        Cue::Exception,
        Cue::Mood,
    ]
    .iter()
    .any(|cue| parsed.says(cue));
    let has_category =
        parsed.says(&Cue::Category) || parsed.says(&Cue::Literal) || parsed.says(&Cue::Say);
    let quote_count = clauses
        .iter()
        .flat_map(|clause| &clause.things)
        .filter_map(Thing::quote)
        .count();
    let mut checks = Vec::new();
    for (at, clause) in clauses.iter().enumerate().filter(|_| !is_placed) {
        let is_gloss = clause.is_bracketed && clause.inherits && !has_category;
        let is_about_more = clause.unknown > 3 && !clause.things.is_empty() && !has_category;
        let is_banned = clause.bans() || (is_judged && clause.wants());
        if !is_banned
            || is_gloss
            || is_about_more
            || (clause.has(&Cue::Hedge) && !is_judged)
            || clause
                .things
                .iter()
                .any(|thing| matches!(thing, Thing::Feature(feature) if !feature.is_style))
        {
            continue;
        }
        let quotes = clause.things.iter().filter_map(Thing::quote);
        let listed = quotes
            .flat_map(|quote| quote.split(move |c| c == ',' && quote.matches(", ").count() >= 2))
            // In a list, American usage puts the comma inside the quotation marks.
            .map(|quote| {
                quote
                    .trim()
                    .trim_end_matches(|c| c == ',' && quote_count > 3)
            });
        for wording in listed.filter_map(|quote| wording(quote, is_qualified)) {
            checks.push(Check::ForbidWord(Banned {
                fix: replacement(clauses, at),
                ..wording.into()
            }));
        }
    }
    checks
}

fn names_a_fault(clause: &Clause) -> bool {
    let is_family = |thing: &Thing| matches!(thing, Thing::Feature(feature) if feature.is_style && feature.required.is_empty());
    clause.things.first().and_then(Thing::quote).is_some()
        && (clause.things.iter().any(is_family) || clause.cues.last() == Some(&Cue::Abstract))
}

/// The words to ban, unless the quotation is a template, an example, a sign-off or an everyday word.
fn wording(quote: &str, is_qualified: bool) -> Option<&str> {
    let text = quote.trim_end_matches(['…', '.', '!', '?', ' ', '\u{a0}']);
    let words = text.split_whitespace().count();
    let is_grammar = languages()
        .iter()
        .any(|data| data.is_function_word(&fold(text)))
        || CUES.lists(None, &fold(text), &Cue::Abstract);
    let is_everyday =
        words == 1 && (is_grammar || (is_qualified && text.chars().count() < SHORTEST_RARE_WORD));
    let is_plain = text
        .chars()
        .all(|c| c.is_alphabetic() || " -'’,".contains(c))
        && !text.ends_with(',');
    (is_plain
        && (1..=LONGEST_WORDING).contains(&words)
        && !is_everyday
        && literal::blank(text).is_none())
    .then_some(text)
}

/// The one quotation that the clause beside a ban asks for.
fn replacement(clauses: &[Clause], at: usize) -> Option<String> {
    let wanted = |clause: &Clause| match &clause.things[..] {
        [Thing::Quote(text)] if clause.wants() && !clause.inherits => Some(text.clone()),
        _ => None,
    };
    let all: Vec<_> = clauses.iter().filter_map(wanted).collect();
    let after = clauses
        .get(at + 1)
        .filter(|next| next.join == Join::Swap)
        .and_then(wanted);
    after
        .or_else(|| all.first().filter(|_| all.len() == 1).cloned())
        .filter(|fix| literal::blank(fix).is_none())
}

/// `Banned words: delve, leverage`, with the list after the colon or below it.
pub(super) fn list_checks(sentence: &RuleSentence, parsed: &Parsed) -> Vec<Check> {
    let in_brackets = || {
        sentence
            .text
            .split_once(" (")
            .map(|(label, rest)| (label, rest.split(')').next().unwrap_or(rest)))
    };
    let Some((label, (_, rest))) = parsed
        .clauses
        .first()
        .zip(sentence.text.split_once(':').or_else(in_brackets))
    else {
        return Vec::new();
    };
    let names_words = label.has(&Cue::Literal)
        || label.has(&Cue::Say)
        || (label.has(&Cue::Category) && !label.has(&Cue::Abstract));
    let is_family = matches!(label.things[..], [Thing::Feature(feature)] if feature.is_style);
    let mut items: Vec<&str> = rest
        .split([',', ';'])
        .chain(sentence.items.iter().map(String::as_str))
        .collect();
    items.iter_mut().for_each(|item| {
        *item = item
            .trim()
            .trim_matches(['"', '“', '”', '«', '»', '`', '*', '_', '.', ' ', '\u{a0}'])
    });
    items.retain(|item| !item.is_empty() && *item != "etc");
    let is_list = items.len() >= 3
        && items
            .iter()
            .filter(|item| item.matches(' ').count() <= 1)
            .count()
            * 3
            >= items.len() * 2;
    let is_bare_label = label.unknown == 0
        && label.things.is_empty()
        && items
            .iter()
            .any(|item| CUES.lists(None, &fold(item), &Cue::Stock));
    if !label.bans()
        || parsed.is_qualified
        || !((names_words && items.len() >= 2) || (is_list && (is_bare_label || is_family)))
    {
        return Vec::new();
    }
    let is_thing = |item: &str| {
        CUES.read(&Document::new(item).tokens)
            .items
            .iter()
            .any(|word| feature_of(word).is_some() || word.is(Cue::Category))
    };
    let words = items
        .into_iter()
        .filter(|item| {
            item.matches(' ').count() < 4
                && !is_thing(item)
                && !CUES.lists(None, &fold(item), &Cue::Like)
        })
        .filter_map(|item| wording(item, false));
    words.map(|word| Check::ForbidWord(word.into())).collect()
}
