//! Wording that a rule gives with no quotation marks: "stop saying just", "ne dis jamais du coup".
//! Such words lose whatever they mean elsewhere, so they are found before the clauses are.

use super::cues::WordingCue::{self as Cue, *};
use super::word::{Meaning, Word, ends_clause};
use crate::readers::clauses::ClauseCue::{self, *};
use crate::readers::clauses::Role;
use crate::text::fold;

/// What has announced wording, from least sure to most.
#[derive(Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Announced {
    #[default]
    Nothing,
    /// "no buzzwords", before any example.
    Category,
    /// "don't say sorry".
    Said,
    /// "avoid the word just".
    Literal,
}

#[derive(Default)]
struct State {
    announced: Announced,
    in_ban: bool,
    /// The clause under way has named something already.
    is_filled: bool,
    /// It was one plain word, which a ban may answer: "say allowlist, not whitelist".
    was_one_word: bool,
    /// The ban under way is that answer.
    is_answer: bool,
    is_clause_start: bool,
}

pub(super) fn with_bare_wording(words: Vec<Word>, text: &str, has_quotes: bool) -> Vec<Word> {
    // A rule that quotes any wording quotes all of it.
    if has_quotes {
        return words;
    }
    let words = with_pair(words, text);
    let (mut state, mut found, mut at) = (State::default(), Vec::new(), 0);
    while let Some(word) = words.get(at) {
        // "Avoid very, really, just" needs no verb of saying.
        if state.in_ban
            && !state.is_filled
            && word.is(Stock)
            && word.is_unknown()
            && words
                .get(at + 1)
                .is_some_and(|next| next.is_mark(Role::Comma))
        {
            state.announced = state.announced.max(Announced::Said);
        }
        if !state.starts_wording(
            word,
            at.checked_sub(1).map(|at| &words[at]),
            words.get(at + 1),
        ) {
            state.note(word);
            found.push(word.clone());
            at += 1;
            continue;
        }
        let goes_on = |at: &usize| continues_wording(&words[*at], words.get(at + 1));
        let end = at + 1 + (at + 1..words.len()).take_while(goes_on).count();
        let span = word.span.start..words[end - 1].span.end;
        let wording = &text[span.clone()];
        let is_sure = state.takes(&words[at..end], wording);
        found.push(Word {
            meaning: if is_sure {
                Meaning::Bare(wording.to_owned())
            } else {
                Meaning::Unknown
            },
            cues: Vec::from_iter(word.is(Stock).then_some(Stock).filter(|_| end == at + 1)),
            span,
            ..word.clone()
        });
        (state.is_filled, state.is_clause_start) = (true, false);
        state.was_one_word = !wording.contains(' ');
        at = end;
    }
    found
}

/// A rule of two words and an arrow is about those words, as is one that opposes two spellings:
/// "utilise -> use", "email not e-mail".
fn with_pair(mut words: Vec<Word>, text: &str) -> Vec<Word> {
    let is_link = |word: &Word| word.has(Becomes) || word.has(Negation);
    let Some(at) = words.iter().position(is_link).filter(|at| *at == 1) else {
        return words;
    };
    let rest = words
        .last()
        .map_or(0..0, |last| words[at].span.end..last.span.end);
    let (first, second) = (
        &text[words[0].span.clone()],
        text[rest.clone()].trim_matches([' ', '.']),
    );
    let letters = |word: &str| fold(word).replace('-', "");
    let are_words = [first, second]
        .iter()
        .all(|word| !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || c == '-'));
    let names_feature = words
        .iter()
        .any(|word| word.feature().is_some() && !word.has(Becomes));
    if are_words && !names_feature && (words[at].has(Becomes) || letters(first) == letters(second))
    {
        words.truncate(at + 2);
        for (word, wording) in words.iter_mut().step_by(2).zip([first, second]) {
            (word.meaning, word.cues) = (Meaning::Bare(wording.to_owned()), Vec::new());
        }
    }
    words
}

fn has_any(word: &Word, cues: &[Cue], grammar: &[ClauseCue]) -> bool {
    cues.iter().any(|cue| word.cues.contains(cue)) || grammar.iter().any(|cue| word.has(*cue))
}

/// Such a word is never part of bare wording.
fn always_acts(word: &Word) -> bool {
    let grammar = [
        Conjunction,
        Alternative,
        Negation,
        HalfNegation,
        Over,
        Becomes,
        Example,
    ];
    word.is_punctuation()
        || word.wording().is_some()
        || has_any(word, &[Literal, Category], &grammar)
}

fn qualifies(word: &Word) -> bool {
    let grammar = [Hedge, Condition, Exception, Reason, Contrast, Example];
    matches!(word.meaning, Meaning::Act(_)) || has_any(word, &[Padding, Softener, Scope], &grammar)
}

fn continues_wording(word: &Word, next: Option<&Word>) -> bool {
    let is_order = has_any(word, &[Copula, Say, Start, End], &[Avoid, ReplaceWith])
        || (word.is(Want) && ends_clause(next));
    !(always_acts(word) || qualifies(word) || is_order)
}

impl State {
    fn starts_wording(&self, word: &Word, previous: Option<&Word>, next: Option<&Word>) -> bool {
        let is_open = match self.announced {
            Announced::Literal => true,
            Announced::Said => self.in_ban && word.feature().is_none(),
            _ => false,
        };
        if !is_open || self.is_filled || always_acts(word) {
            return false;
        }
        let is_stock = word.is(Stock) && !has_any(word, &[Padding, Softener], &[Instead, Hedge]);
        if is_stock || ends_clause(next) {
            // "never say sorry, please".
            let follows_comma = previous.is_some_and(|previous| previous.is_mark(Role::Comma));
            return !(follows_comma && word.is(Padding) && !word.is(Stock));
        }
        let is_order = word.is_verb() || has_any(word, &[], &[Avoid, Instead, Replace]);
        !(qualifies(word) || (is_order && self.is_clause_start))
    }

    /// Whether these words can be literal: "ne dis pas de bêtises" gives none.
    fn takes(&self, words: &[Word], wording: &str) -> bool {
        let is_vague = |word: &Word| {
            let is_grammar = word.is_function_word && !word.is(Padding) && !word.is(Stock);
            is_grammar || has_any(word, &[Abstract, Beyond], &[Avoid])
        };
        let count = wording.split_whitespace().count();
        match self.announced {
            _ if matches!(words, [only] if only.is(Stock)) => true,
            Announced::Literal => count <= 4,
            _ => count <= if self.is_answer { 1 } else { 2 } && !words.iter().any(is_vague),
        }
    }

    fn note(&mut self, word: &Word) {
        let ends_order = word.is_mark(Role::Stop) || word.is_mark(Role::Dash) || word.has(Contrast);
        let announces =
            word.is_mark(Role::Colon) || word.is_mark(Role::OpeningBracket) || word.has(Example);
        let is_link = word.is_punctuation() || word.joins() || word.has(Example) || word.has(Over);
        let is_answer = word.denies() && !self.in_ban && self.was_one_word;
        let is_new_order = (word.denies() || word.is_verb() || word.has(Instead))
            && (self.is_clause_start || self.is_filled)
            && !word.joins();
        if ends_order {
            *self = Self::default();
        } else if announces && self.announced == Announced::Category {
            self.announced = Announced::Said;
        } else if is_link && self.announced == Announced::Category {
            self.announced = Announced::Nothing;
        } else if is_new_order && !is_answer {
            // "don't say sorry or use emoji" is still one ban.
            (self.announced, self.in_ban) = (Announced::Nothing, false);
        }
        self.is_answer |= !self.in_ban && self.is_filled && (word.denies() || word.has(Over));
        self.in_ban |= word.denies() || word.has(Over) || word.has(Replace);
        self.in_ban &= !(word.has(ReplaceWith) && self.is_filled);
        let announced = match word {
            _ if word.is(Literal) => Announced::Literal,
            _ if word.is(Say) => Announced::Said,
            // "No fluff: facts, dates" announces no examples.
            _ if word.is(Category) && !word.is(Abstract) => Announced::Category,
            _ => Announced::Nothing,
        };
        self.announced = self.announced.max(announced);
        let names_something = word.is_unknown() || (word.is_thing() && !word.is(Category));
        if names_something {
            self.was_one_word = !self.is_filled;
        }
        self.is_filled = (self.is_filled && !is_link && !is_answer) || names_something;
        self.is_clause_start = is_link;
    }
}
