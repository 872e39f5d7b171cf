//! Finds each word of one sentence in the lexicon.

use std::cmp::Reverse;
use std::ops::Range;

use super::cues::{CUES, FEATURES, Feature, Place, Unit, WordingCue as Cue};
use super::styles::StyleCue;
use super::word::{Meaning, Word};
use super::{bare, numbers};
use crate::model::{Condition, Language};
use crate::readers::clauses::{ClauseCue, Role};
use crate::readers::meaning::{Stated, find_conditions};
use crate::text::lexicon::{self, LanguageData};
use crate::text::{Document, Item, Joint, Kind, Reading, emoji};

pub(super) type Styles = [(Range<usize>, StyleCue)];

struct Lookup<'a> {
    document: &'a Document<'a>,
    language_data: &'static LanguageData,
    conditions: Vec<Stated>,
    words: Vec<Word>,
}

pub(super) fn words(document: &Document, styles: &Styles) -> Vec<Word> {
    let quotations = document.quotations();
    let Some(reading) = best_reading(document, &quotations) else {
        return Vec::new();
    };
    let mut lookup = Lookup {
        document,
        language_data: reading.language_data,
        conditions: find_conditions(document, &[]),
        words: Vec::new(),
    };
    let mut read_to = 0;
    for (at, item) in reading.items.iter().enumerate() {
        let starts_here =
            |tokens: &Range<usize>| item.tokens.contains(&tokens.start) && tokens.start >= read_to;
        let style = styles.iter().find_map(|(tokens, cue)| match cue {
            // A longer name from the other lexicon is the more exact.
            StyleCue::Feature(name) if starts_here(tokens) => {
                Some((tokens, FEATURES.value.get(name)?))
                    .filter(|_| feature_of(item).is_none() || tokens.len() >= item.tokens.len())
            }
            _ => None,
        });
        if item.tokens.end <= read_to {
            continue;
        } else if let Some(quoted) = quotations.iter().find(|quoted| starts_here(quoted)) {
            lookup.add_quotation(quoted.clone());
            read_to = quoted.end;
        } else if let Some((tokens, feature)) = style {
            if tokens.start > item.tokens.start {
                lookup.add(Meaning::Cued, item.cues, item.tokens.start..tokens.start);
            }
            let covered = reading.items[at..]
                .iter()
                .take_while(|item| item.tokens.start < tokens.end);
            // "Filler words" still announces a list, and "wrap prose" a width.
            let mut cues: Vec<_> = covered.flat_map(|item| item.cues).cloned().collect();
            cues.retain(|cue| {
                matches!(
                    cue,
                    Cue::Category | Cue::Wrap | Cue::Unit(Unit::Paragraphs | Unit::Sentences)
                )
            });
            lookup.add(Meaning::Feature(feature), &cues, tokens.clone());
            read_to = tokens.end;
        } else {
            lookup.add_item(item, reading.items.get(at + 1));
        }
    }
    mark_signing_as_verb(&mut lookup.words);
    let has_quotes = !quotations.is_empty();
    let words = bare::with_bare_wording(lookup.words, document.text, has_quotes);
    numbers::with_numbers_joined(words, document.text)
}

/// In `no emoji, sign off with "Cheers"`, the sign-off is a new order, and no second thing banned.
fn mark_signing_as_verb(words: &mut [Word]) {
    for at in 1..words.len() {
        let is_slight = |word: &&Word| {
            word.is_function_word
                && !word.denies()
                && !word.joins()
                && !word.has(ClauseCue::Example)
        };
        let follows_comma = words[..at]
            .iter()
            .rfind(|word| !is_slight(word))
            .is_some_and(|word| word.is_mark(Role::Comma));
        let gives_wording = words[at + 1..]
            .iter()
            .find(|word| !is_slight(word))
            .is_some_and(|word| word.quote().is_some());
        let signs = words[at]
            .feature()
            .is_some_and(|feature| feature.place == Some(Place::End) && !feature.is_common);
        if follows_comma && signs && gives_wording {
            (words[at].meaning, words[at].cues) = (Meaning::Cued, vec![Cue::Want, Cue::End]);
        }
    }
}

/// The reading in the language that knows most of the rule's own words; what it quotes may be in any.
fn best_reading<'a>(
    document: &'a Document,
    quotations: &[Range<usize>],
) -> Option<Reading<'a, Cue>> {
    let is_quoted = |at: &usize| quotations.iter().any(|quotation| quotation.contains(at));
    let score = |reading: &Reading<Cue>| {
        let (mut known, mut units, mut cued, mut grammar) = (0, 0, 0, 0);
        let language_data = reading.language_data;
        for item in &reading.items {
            for at in item.tokens.clone().filter(|at| !is_quoted(at)) {
                let token = &document.tokens[at];
                let is_grammar = language_data.is_function_word(&token.folded);
                let is_named = language_data.number(token).is_some()
                    || language_data.language_named(&token.folded).is_some();
                let is_known = is_grammar || is_named || !item.cues.is_empty();
                known += usize::from(token.is_word() && is_known);
                grammar += usize::from(is_grammar);
                cued += usize::from(!item.cues.is_empty());
            }
            // "2 phrases max" is as English as it is French, and counts sentences only in French.
            units += usize::from(item.cues.iter().any(|cue| matches!(cue, Cue::Unit(_))));
        }
        // "dont" is a word of French grammar, and in "dont use emoji" an English negation.
        let denies = |item: &Item<Cue>| item.is(Cue::Grammar(ClauseCue::Negation));
        (
            known,
            units,
            cued,
            reading.items.iter().any(denies),
            grammar,
        )
    };
    CUES.read_in_each(&document.tokens)
        .min_by_key(|reading| Reverse(score(reading)))
}

pub(super) fn feature_of(item: &Item<Cue>) -> Option<&'static Feature> {
    item.cues.iter().find_map(|cue| match cue {
        Cue::Feature(name) => FEATURES.value.get(name),
        _ => None,
    })
}

impl Lookup<'_> {
    fn add(&mut self, meaning: Meaning, cues: &[Cue], tokens: Range<usize>) {
        let first = &self.document.tokens[tokens.start];
        let as_grammar = |cue: &Cue| match cue {
            Cue::Denial => Cue::Grammar(ClauseCue::Negation),
            other => other.clone(),
        };
        self.words.push(Word {
            meaning,
            cues: cues.iter().map(as_grammar).collect(),
            joint: first.joint,
            is_function_word: tokens.len() == 1
                && self.language_data.is_function_word(&first.folded),
            span: self.document.span(tokens),
        });
    }

    fn add_quotation(&mut self, quoted: Range<usize>) {
        let tokens = &self.document.tokens;
        let inside = tokens[quoted.start].span.end..tokens[quoted.end - 1].span.start;
        // Quotation marks around the name of a format make no wording of it: "Conventional Commits".
        let words = &tokens[quoted.start + 1..quoted.end - 1];
        let reading = CUES.read(words);
        let whole = reading
            .items
            .first()
            .filter(|item| item.tokens.len() == words.len());
        let format = whole
            .and_then(feature_of)
            .filter(|feature| feature.is_plain && !feature.required.is_empty());
        let text = self.document.text[inside].trim();
        let meaning = format.map_or_else(|| Meaning::Quote(text.to_owned()), Meaning::Feature);
        self.add(meaning, &[], quoted);
    }

    fn add_item(&mut self, item: &Item<Cue>, next: Option<&Item<Cue>>) {
        let (token, tokens) = (item.first, item.tokens.clone());
        let text = &self.document.text[self.document.span(tokens.clone())];
        let is_marks = self.document.tokens[tokens.clone()]
            .iter()
            .all(|token| matches!(token.kind, Kind::Mark | Kind::LineBreak));
        let is_ornament = self.words.iter().any(Word::is_thing)
            && self.words.last().is_some_and(|last| last.is(Cue::Padding));
        let follows_verb = self.words.last().is_some_and(Word::is_verb);
        // A cross bans only at one end of a sentence, and is a picture in "✅/⚠️/❌".
        let is_listed = next.is_some()
            && self
                .words
                .last()
                .is_some_and(|last| last.joins() || last.is_mark(Role::Comma));
        let denies = |item: &Item<Cue>| {
            [ClauseCue::Avoid, ClauseCue::Negation]
                .iter()
                .any(|cue| item.is(Cue::Grammar(*cue)))
        };
        if is_marks && item.is(Cue::Denial) && next.is_some_and(denies) {
            // The cross of "❌ Avoid emoji" says the same as the word.
        } else if token.kind == Kind::Code || (token.kind == Kind::Handle && item.cues.is_empty()) {
            let code = text.trim_matches(['`', ' ']).to_owned();
            self.add(Meaning::Code(code), &[], tokens);
        } else if emoji::is_emoji(text)
            && (item.cues.is_empty() || follows_verb || is_listed)
            && is_marks
        {
            // The picture is the thing in "the 🙏 emoji", and an ornament in "no emoji please 🙏".
            if !is_ornament {
                self.add(Meaning::Quote(text.to_owned()), &[], tokens);
            }
        } else if is_marks {
            self.add_mark(item, next);
        } else {
            self.add_word(item, next);
        }
    }

    fn add_mark(&mut self, item: &Item<Cue>, next: Option<&Item<Cue>>) {
        let tokens = item.tokens.clone();
        let is_grammar = item.cues.iter().any(|cue| matches!(cue, Cue::Grammar(_)));
        if let Some(feature) = feature_of(item).filter(|_| self.names_mark(item, next)) {
            self.add(Meaning::Feature(feature), &[], tokens);
        } else if let Some(role) = Role::of_punctuation(item.first).filter(|_| !is_grammar) {
            self.add(Meaning::Punctuation(role), &[], tokens);
        } else if !item.cues.is_empty()
            && (item.first.joint == Joint::Space || !item.first.is_mark("+"))
        {
            self.add(Meaning::Cued, item.cues, tokens);
        }
    }

    /// A mark is a thing in "no !", and punctuation in "no emoji!" or "emoji : jamais !".
    fn names_mark(&self, item: &Item<Cue>, next: Option<&Item<Cue>>) -> bool {
        let is_slight = |word: &&Word| {
            let introduces =
                word.has(ClauseCue::Example) || word.has(ClauseCue::Over) || word.is(Cue::Category);
            let is_telling = word.denies() || word.is_verb() || word.joins() || introduces;
            matches!(word.meaning, Meaning::Cued | Meaning::Article) && !is_telling
        };
        let Some(before) = self.words.iter().rfind(|word| !is_slight(word)) else {
            return self.words.is_empty();
        };
        let starts_clause = next.is_some_and(|next| {
            let describes = [
                Cue::Generic,
                Cue::Scope,
                Cue::Padding,
                Cue::Unit(Unit::Characters),
            ];
            let is_named =
                describes.iter().any(|cue| next.cues.contains(cue)) && !next.is(Cue::Readers);
            let follows_dash = item.first.is_mark("—–-")
                && next.first.is_word()
                && !is_named
                && !next.is(Cue::Grammar(ClauseCue::Alternative));
            let follows_pronoun = item.first.is_mark("—–-")
                && self.words.last().is_some_and(|last| last.is(Cue::Abstract));
            follows_dash
                || follows_pronoun
                || next.is(Cue::Want)
                || next.is(Cue::Grammar(ClauseCue::Negation))
        });
        let is_verdict = item.first.is_mark("!?;.")
            && self.words.iter().any(Word::is_thing)
            && !self
                .words
                .iter()
                .take_while(|word| !word.is_thing())
                .any(|word| word.denies() || word.is_verb());
        let is_listed =
            before.joins() || before.has(ClauseCue::Example) || before.has(ClauseCue::Over);
        let is_object =
            (before.denies() || before.is_verb()) && self.words.iter().any(Word::denies);
        item.first.joint == Joint::Space
            && !before.is_thing()
            && (is_listed || (is_object && !starts_clause && !is_verdict))
    }

    fn add_word(&mut self, item: &Item<Cue>, next: Option<&Item<Cue>>) {
        let (token, tokens) = (item.first, item.tokens.clone());
        let condition = self
            .conditions
            .iter()
            .find(|stated| stated.span.contains(&token.span.start))
            .map(|stated| stated.condition.clone());
        // The wider of two names adds nothing: "bold formatting", "markdown tables".
        let is_exact = |item: &Item<Cue>| feature_of(item).is_some() && !item.is(Cue::Generic);
        let follows_feature = self
            .words
            .last()
            .is_some_and(|last| last.feature().is_some());
        let adds_nothing = item.is(Cue::Generic) && (follows_feature || next.is_some_and(is_exact));
        let is_determiner = tokens.len() == 1 && self.language_data.is_determiner(&token.folded);
        let is_unlisted = item.cues.iter().all(Cue::is_only_wording);
        let language = self
            .language_data
            .language_named(&token.folded)
            .or_else(|| lexicon::language_named(&token.folded).filter(|_| token.folded.len() > 3));
        let mut cues = item.cues.to_vec();
        let meaning = if let Some(feature) = feature_of(item).filter(|_| !adds_nothing) {
            Meaning::Feature(feature)
        } else if let Some(number) = numbers::value(item, self.language_data) {
            if is_determiner {
                Meaning::Article
            } else {
                Meaning::Number(number)
            }
        } else if let Some(Condition::Act(act)) = condition {
            // The act is applied when the rule is enforced, so here it narrows nothing.
            cues.retain(|cue| {
                !matches!(
                    cue,
                    Cue::Scope
                        | Cue::Purpose
                        | Cue::Grammar(ClauseCue::Condition | ClauseCue::Over)
                )
            });
            Meaning::Act(act)
        } else if let Some(code) = language.filter(|_| is_unlisted) {
            Meaning::Language {
                language: Language::from_code(code),
                may_be_condition: condition.is_some(),
            }
        } else if !is_unlisted || is_determiner {
            cues.retain(|cue| condition.is_none() || *cue != Cue::Grammar(ClauseCue::Condition));
            Meaning::Cued
        } else {
            Meaning::Unknown
        };
        self.add(meaning, &cues, tokens);
    }
}
