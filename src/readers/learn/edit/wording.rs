//! Words that an edit swapped or dropped. Only the lexicon's words count: any other may be a fact.

use std::collections::{HashMap, HashSet};

use crate::model::{Check, Facet, Observation, Proposal};
use crate::readers::learn::cues::{CUES, LearnCue};
use crate::readers::learn::frame::breaks;
use crate::text::{Document, Item, Token, one_line};

const MOST_PROPOSALS: usize = 5;
/// How many tokens away a neighbouring word may be.
const REACH: usize = 6;

/// The word before a phrase, or the word after it; empty at the edge of the text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Neighbour<'a> {
    Before(&'a str),
    After(&'a str),
}

fn nearest_word<'a>(tokens: impl Iterator<Item = &'a Token>) -> &'a str {
    tokens
        .take(REACH)
        .find(|token| token.is_word())
        .map_or("", |token| token.folded.as_str())
}

fn neighbours<'a>(tokens: &'a [Token], item: &Item<LearnCue>) -> (&'a str, &'a str) {
    (
        nearest_word(tokens[..item.tokens.start].iter().rev()),
        nearest_word(tokens[item.tokens.end..].iter()),
    )
}

fn synonym_set<'a>(item: &Item<'a, LearnCue>) -> Option<&'a str> {
    item.cues.iter().find_map(|cue| match cue {
        LearnCue::Synonyms(set) => Some(set.as_str()),
        _ => None,
    })
}

fn phrase(document: &Document, item: &Item<LearnCue>) -> String {
    one_line(&document.text[document.span(item.tokens.clone())])
}

pub(super) fn changes(draft: &Document, sent: &Document) -> Vec<Proposal> {
    let before = CUES.read(&draft.tokens);
    let Some(after) = CUES
        .read_in_each(&sent.tokens)
        .find(|reading| reading.language_data.code == before.language_data.code)
    else {
        return Vec::new();
    };
    // Each synonym in the sent text, by its place: no diff is needed, so the time stays linear.
    let mut standing: HashMap<(&str, Neighbour), &Item<LearnCue>> = HashMap::new();
    for item in &after.items {
        if let Some(set) = synonym_set(item) {
            let (left, right) = neighbours(&sent.tokens, item);
            standing.insert((set, Neighbour::Before(left)), item);
            standing.insert((set, Neighbour::After(right)), item);
        }
    }
    let sent_words: Vec<&str> = std::iter::once("").chain(words(sent)).chain([""]).collect();
    let pairs: HashSet<(&str, &str)> = sent_words
        .windows(2)
        .map(|pair| (pair[0], pair[1]))
        .collect();

    let mut judged: HashSet<String> = HashSet::new();
    let mut proposals = Vec::new();
    for item in before
        .items
        .iter()
        .filter(|item| !item.cues.is_empty() && !item.first.quoted)
    {
        // Nobody can write without "but".
        if item.tokens.len() == 1
            && before.language_data.is_function_word(&item.first.folded)
            && !item.is(LearnCue::Filler)
        {
            continue;
        }
        let (left, right) = neighbours(&draft.tokens, item);
        let replacement = synonym_set(item).and_then(|set| {
            let places = [Neighbour::Before(left), Neighbour::After(right)];
            places
                .into_iter()
                .find_map(|place| standing.get(&(set, place)).copied())
        });
        let is_stock = item.is(LearnCue::Stock);
        let is_dropped = is_stock || (item.is(LearnCue::Filler) && pairs.contains(&(left, right)));
        if replacement.is_none() && !is_dropped {
            continue;
        }
        let old = if is_stock {
            phrase(draft, item)
        } else {
            phrase(draft, item).to_lowercase()
        };
        let ban = Check::ForbidText(old.clone().into());
        if !judged.insert(old.to_lowercase())
            || !sent.find(&old).is_empty()
            || !breaks(ban.clone(), draft)
        {
            continue;
        }
        let (text, evidence) = match replacement.map(|new| phrase(sent, new).to_lowercase()) {
            Some(new) => (
                format!("Say \"{new}\", not \"{old}\"."),
                Observation::ChangedWords.with(&[&old, &new]),
            ),
            None => (
                format!("Never say \"{old}\"."),
                Observation::RemovedWords.with(&[&old]),
            ),
        };
        proposals.push(Proposal::new(&text, Facet::Tone, Some(ban), &evidence));
        if proposals.len() == MOST_PROPOSALS {
            break;
        }
    }
    proposals
}

pub(crate) fn words<'a>(document: &'a Document) -> impl Iterator<Item = &'a str> {
    document
        .tokens
        .iter()
        .filter(|token| token.is_word() && !token.quoted)
        .map(|token| token.folded.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_counts_only_where_its_sentence_stays() {
        for (draft, sent, banned) in [
            (
                "Ping me prior to the launch.",
                "Ping me before the launch.",
                Some("prior to"),
            ),
            (
                "Je vais effectuer la mise à jour.",
                "Je vais faire la mise à jour.",
                Some("effectuer"),
            ),
            ("Basically, it works.", "It works.", Some("basically")),
            (
                "It works. The rest is basically noise. Ship it.",
                "It works. Ship it.",
                None,
            ),
            (
                "We utilize it and utilize that.",
                "We use it and utilize that.",
                None,
            ),
            (
                "We can enable the cache.",
                "We can disable the cache.",
                None,
            ),
        ] {
            let proposals = changes(&Document::new(draft), &Document::new(sent));
            let found = proposals
                .first()
                .and_then(|proposal| proposal.checks[0].value());
            assert_eq!(found.as_deref(), banned, "{draft}");
        }
    }
}
