//! Gives each phrase, quotation or word of a reading the terms that it stands for.

use std::ops::Range;

use compact_str::format_compact;

use super::cue::{CUES, ClaimCue};
use crate::readers::clauses::ClauseCue;
use crate::readers::meaning::term::{Term, stem};
use crate::text::lexicon::{self, LanguageData};
use crate::text::{Document, Item, Joint, Kind, Reading, Token, fold};

pub(super) struct Piece<'a> {
    pub first: &'a Token,
    pub cues: &'a [ClaimCue],
    pub terms: Vec<Term>,
    /// Has a capital letter that no sentence start accounts for.
    pub is_name: bool,
    /// A lone function word.
    pub is_grammar: bool,
    /// Opens with a hedge that the rest of the phrase hides: "worked at" is found as an inflection of "works at".
    pub opens_with_hedge: bool,
}

impl Piece<'_> {
    pub(crate) fn is(&self, cue: ClaimCue) -> bool {
        self.cues.contains(&cue)
    }

    pub(crate) fn has(&self, cue: ClauseCue) -> bool {
        self.is(ClaimCue::Grammar(cue))
    }

    pub(crate) fn denies(&self) -> bool {
        use ClaimCue::{Denial, Dislike, Grammar, Not, Without};
        use ClauseCue::{Avoid, HalfNegation, Negation};
        self.cues.iter().any(|cue| {
            matches!(
                cue,
                Grammar(Negation | HalfNegation | Avoid) | Denial | Without | Dislike | Not(_)
            )
        })
    }

    pub(crate) fn is_verb(&self) -> bool {
        use ClaimCue::{Light, Like, Only};
        let rules = self.has(ClauseCue::Allow) || self.has(ClauseCue::Prefer);
        rules || self.is(Like) || self.is(Only) || (self.is(Light) && !self.is_grammar)
    }

    pub(crate) fn has_number(&self) -> bool {
        self.terms.iter().any(|term| term.number().is_some())
    }
}

pub(super) fn pieces<'a>(
    document: &Document<'_>,
    reading: &Reading<'a, ClaimCue>,
) -> Vec<Piece<'a>> {
    let (language_data, quotations) = (reading.language_data, document.quotations());
    let (mut pieces, mut at) = (Vec::new(), 0);
    for (index, item) in reading.items.iter().enumerate() {
        let start = item.tokens.start;
        if start < at {
            continue;
        }
        let next = reading.items.get(index + 1);
        // A lexicon may list a whole quotation, such as « tu ».
        if let Some(marks) = quotations
            .iter()
            .find(|marks| marks.start == start && item.tokens.end < marks.end)
        {
            let mut terms = vec![quote(document, marks.start + 1..marks.end - 1)];
            terms.extend(
                next.into_iter()
                    .flat_map(|inner| inner.cues)
                    .filter_map(worded),
            );
            pieces.push(Piece {
                first: item.first,
                cues: &[],
                terms,
                is_name: false,
                is_grammar: false,
                opens_with_hedge: false,
            });
            at = marks.end;
            continue;
        }
        let is_grammar =
            item.tokens.len() == 1 && language_data.is_function_word(&item.first.folded);
        let is_name = start > 0
            && !document.tokens[start - 1].ends_sentence()
            && document.source(item.first).starts_with(char::is_uppercase)
            && (!language_data.capitalises_nouns || item.cues.is_empty());
        if is_name && only_resembles_a_word(item) {
            let terms = plain_term(language_data, &document.tokens, start)
                .into_iter()
                .collect();
            pieces.push(Piece {
                first: item.first,
                cues: &[],
                terms,
                is_name,
                is_grammar,
                opens_with_hedge: false,
            });
            continue;
        }
        let mut terms = terms_of(item, document, language_data);
        if next.is_some_and(|next| next.is(ClaimCue::AfterNoon))
            && let [Term::Number(hour @ 1..=11)] = terms.as_mut_slice()
        {
            *hour += 12;
        }
        let word = item.first.folded.as_str();
        let opens_with_hedge = item.tokens.len() > 1
            && !language_data.is_function_word(word)
            && CUES.lists(
                Some(language_data.code.as_str()),
                word,
                &ClaimCue::Grammar(ClauseCue::Hedge),
            );
        pieces.push(Piece {
            first: item.first,
            cues: item.cues,
            terms,
            is_name,
            is_grammar,
            opens_with_hedge,
        });
    }
    pieces
}

/// Whether a word was found by its stem alone, and is no plain plural: "Marta" is not "martes".
fn only_resembles_a_word(item: &Item<'_, ClaimCue>) -> bool {
    let word = item.first.folded.as_str();
    let singular = word.strip_suffix('s').unwrap_or(word);
    item.tokens.len() == 1
        && !item.cues.is_empty()
        && !item
            .cues
            .iter()
            .any(|cue| CUES.lists(None, word, cue) || CUES.lists(None, singular, cue))
}

fn quote(document: &Document<'_>, tokens: Range<usize>) -> Term {
    let folded = fold(&document.text[document.span(tokens)]);
    let bare = folded.trim_matches([',', '.', '!', '`', ' ']);
    Term::Quote(if bare.is_empty() {
        folded.clone()
    } else {
        bare.into()
    })
}

fn worded(cue: &ClaimCue) -> Option<Term> {
    match cue {
        ClaimCue::Wording(concept) => Some(Term::Concept(concept.clone())),
        _ => None,
    }
}

fn terms_of(
    item: &Item<'_, ClaimCue>,
    document: &Document<'_>,
    language_data: &LanguageData,
) -> Vec<Term> {
    if item.first.kind == Kind::Code && item.cues.is_empty() {
        return vec![quote(document, item.tokens.clone())];
    }
    // A stemmer would make the language "russe" the country "Russie".
    let names_a_language =
        item.tokens.len() == 1 && language_data.language_named(&item.first.folded).is_some();
    if names_a_language || item.cues.iter().all(|cue| *cue == ClaimCue::DenyingPrefix) {
        return plain_term(language_data, &document.tokens, item.tokens.start)
            .into_iter()
            .collect();
    }
    let mut terms = Vec::new();
    for cue in item.cues {
        match cue {
            ClaimCue::Concept(concept) | ClaimCue::Not(concept) => {
                terms.push(Term::Concept(concept.clone()))
            }
            ClaimCue::Wording(concept) => {
                terms.extend([
                    Term::Concept(concept.clone()),
                    quote(document, item.tokens.clone()),
                ]);
            }
            ClaimCue::Single => terms.push(Term::Number(1)),
            _ => {}
        }
    }
    terms
}

/// The term for a token that the lexicon of claims does not list.
fn plain_term(language_data: &LanguageData, tokens: &[Token], index: usize) -> Option<Term> {
    let token = &tokens[index];
    let word = token.folded.as_str();
    let previous = index.checked_sub(1).map(|before| &tokens[before]);
    let follows_a_number = previous.is_some_and(|previous| previous.kind == Kind::Number);
    // The tail of "3rd" or "9h30".
    let is_tail = follows_a_number && token.joint == Joint::Touching && word.len() <= 3;
    if token.kind == Kind::Number {
        // "+01:00" and "+1" are one offset, "9:00" and "9" one hour.
        let has_minus =
            token.joint == Joint::Hyphen || previous.is_some_and(|previous| previous.is_mark("-−"));
        let sign = if has_minus && !follows_a_number {
            -1
        } else {
            1
        };
        let whole = word
            .split(':')
            .next()
            .and_then(|hours| hours.parse::<i64>().ok());
        let number = token.digits().map(i64::from).or(whole);
        Some(number.map_or_else(
            || Term::Word(word.into()),
            |number| Term::Number(sign * number),
        ))
    } else if token.kind == Kind::Mark {
        let is_emoji = word.starts_with(
            |c: char| matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}'),
        );
        is_emoji.then(|| Term::Concept("emoji".into()))
    } else if word.is_empty() || is_tail || language_data.is_function_word(word) {
        None
    } else if let Some(number) = language_data.number(token) {
        Some(Term::Number(number.into()))
    } else if let Some(code) = lexicon::language_named(word) {
        Some(Term::Concept(format_compact!("language_{code}")))
    } else if token.kind == Kind::Word {
        Some(Term::Word(stem(word)))
    } else {
        Some(Term::Word(word.into()))
    }
}
