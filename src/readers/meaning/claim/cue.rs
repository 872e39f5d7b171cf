//! What `claims.toml` can say of a phrase, and the choice of the language in which to read a text.

use std::cmp::Reverse;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::readers::clauses::ClauseCue;
use crate::readers::meaning::term::Concept;
use crate::text::lexicon::{LanguageData, is_function_word};
use crate::text::{Cue, Document, Item, Kind, Reading, Token, Topic};

pub(crate) static CUES: LazyLock<Topic<ClaimCue>> = LazyLock::new(|| Topic::load("claims"));

/// The keys of `claims.toml`. A phrase may be listed under several.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClaimCue {
    /// One idea in every language.
    Concept(Concept),
    /// The denial of a concept, in one phrase: "absent" denies `work`.
    Not(Concept),
    /// One of the ways to word a concept, which counts as quoted even when it is not: "best regards".
    Wording(Concept),
    /// What a light verb means when its clause names nothing else: "doesn't drink".
    Alone(Concept),
    /// Denies a claim, where a rule's wording would not: "false", "unable to".
    Denial,
    /// Denies what follows it: "without".
    Without,
    /// Marks a taste rather than a habit: "likes".
    Like,
    /// Marks a distaste: "hates", "useless".
    Dislike,
    /// Says nothing that could differ: "use", "very", "always".
    Light,
    /// The number one, where the plain word is also an article: "un seul".
    Single,
    /// Adds twelve to the hour before it: "pm".
    AfterNoon,
    Only,
    Sometimes,
    AtMost,
    AtLeast,
    /// A prefix that denies the rest of its word: "un", "im".
    DenyingPrefix,
    /// A key of `clauses.toml`. Here a `hedge` may also put a claim in the past or the future: "used to".
    #[serde(untagged)]
    Grammar(ClauseCue),
}

impl ClaimCue {
    fn names_a_thing(&self) -> bool {
        matches!(self, Self::Concept(_) | Self::Not(_) | Self::Wording(_))
    }
}

impl Cue for ClaimCue {
    fn shares(_key: &str) -> bool {
        true
    }

    fn inflects(&self) -> bool {
        use ClaimCue::{Alone, Concept, Dislike, Grammar, Light, Like, Not};
        use ClauseCue::{Avoid, Prefer, Replace};
        matches!(
            self,
            Concept(_)
                | Not(_)
                | Alone(_)
                | Like
                | Dislike
                | Light
                | Grammar(Avoid | Prefer | Replace)
        )
    }
}

/// The reading in the language that explains the text best. English wins ties.
pub(crate) fn read<'a>(document: &'a Document<'_>) -> Option<Reading<'a, ClaimCue>> {
    let readings: Vec<Reading<'a, ClaimCue>> = CUES.read_in_each(&document.tokens).collect();
    let english = readings.first()?;
    let completed = readings
        .iter()
        .map(|own| with_loans(own, english, document));
    completed
        .min_by_key(|(_, score)| Reverse(*score))
        .map(|(reading, _)| reading)
}

/// Fills a reading's gaps from English, which lends every language its places, tools and jargon. Also scores it.
fn with_loans<'a>(
    own: &Reading<'a, ClaimCue>,
    english: &Reading<'a, ClaimCue>,
    document: &Document<'_>,
) -> (Reading<'a, ClaimCue>, usize) {
    let quotations = document.quotations();
    let is_english = own.language_data.code == english.language_data.code;
    let (mut items, mut score, mut at) = (Vec::new(), 0, 0);
    for item in &own.items {
        if item.tokens.start < at {
            continue;
        }
        let found = english
            .items
            .binary_search_by_key(&item.tokens.start, |loan| loan.tokens.start)
            .ok();
        let loan = found
            .map(|index| &english.items[index])
            .filter(|loan| fills_a_gap(loan, item, own));
        let (taken, language_data) = loan.map_or((item, own.language_data), |loan| {
            (loan, english.language_data)
        });
        at = taken.tokens.end;
        if !quotations
            .iter()
            .any(|quotation| quotation.contains(&item.tokens.start))
        {
            let tokens = &document.tokens[taken.tokens.clone()];
            let grammar = tokens
                .iter()
                .filter(|token| own.language_data.is_function_word(&token.folded))
                .count();
            let is_accented = |token: &Token| {
                let word = document.source(token);
                word.starts_with(char::is_lowercase) && !word.is_ascii()
            };
            let doubt = usize::from(loan.is_some())
                + 3 * usize::from(is_english && tokens.iter().any(is_accented));
            score += 3 * grammar + weight(taken, document, language_data).saturating_sub(doubt);
        }
        items.push(Item {
            tokens: taken.tokens.clone(),
            first: taken.first,
            cues: taken.cues,
        });
    }
    (
        Reading {
            language_data: own.language_data,
            items,
        },
        score,
    )
}

fn fills_a_gap(
    loan: &Item<'_, ClaimCue>,
    item: &Item<'_, ClaimCue>,
    own: &Reading<'_, ClaimCue>,
) -> bool {
    // "Excel" is no inflection of the French "exceller".
    let is_a_guess = item.tokens.len() == 1
        && item
            .cues
            .iter()
            .all(|cue| cue.names_a_thing() && !is_listed(item, cue, &own.language_data.code))
        && (item.cues.is_empty() || loan.cues.iter().any(|cue| is_listed(loan, cue, "en")));
    let is_unknown = is_a_guess && !own.language_data.is_function_word(&item.first.folded);
    !loan.cues.is_empty()
        && loan.cues.iter().all(ClaimCue::names_a_thing)
        && (is_unknown || loan.tokens.end > item.tokens.end)
        && own
            .items
            .binary_search_by_key(&loan.tokens.end, |other| other.tokens.end)
            .is_ok()
}

/// Whether a phrase is in the lexicon just as it is written, so far as one word can tell.
fn is_listed(item: &Item<'_, ClaimCue>, cue: &ClaimCue, language: &str) -> bool {
    item.tokens.len() > 1 || CUES.lists(Some(language), &item.first.folded, cue)
}

/// How surely a phrase shows its language: grammar more than nouns, a listed form more than an inflected one.
fn weight(
    item: &Item<'_, ClaimCue>,
    document: &Document<'_>,
    language_data: &LanguageData,
) -> usize {
    let tokens = &document.tokens[item.tokens.clone()];
    let words = tokens
        .iter()
        .filter(|token| token.is_word() && token.folded.len() > 1)
        .count();
    let word = item.first.folded.as_str();
    let is_lone = tokens.len() == 1;
    if words == 0 || (is_lone && language_data.is_function_word(word)) {
        return 0;
    }
    if is_lone
        && (language_data.language_named(word).is_some()
            || (item.first.kind == Kind::Word && language_data.number(item.first).is_some()))
    {
        return 4;
    }
    let Some(cue) = item
        .cues
        .iter()
        .find(|cue| **cue != ClaimCue::DenyingPrefix)
    else {
        return 0;
    };
    // An unaccented "the" is far more often English grammar than French tea.
    let is_foreign_grammar = is_function_word(word);
    if is_lone && is_foreign_grammar && document.source(item.first).is_ascii() {
        return 2;
    }
    let is_grammar = !cue.names_a_thing() && !matches!(cue, ClaimCue::Light | ClaimCue::Alone(_));
    words * (3 + usize::from(is_listed(item, cue, &language_data.code)))
        + 2 * usize::from(is_grammar)
}
