//! Cuts an atom into phrases.

mod marks;
mod word;

use std::cmp::Reverse;
use std::mem::{discriminant, take};
use std::ops::Range;

use super::cues::WordingCue::{self, *};
use super::cues::{CUES, FEATURES, Place};
use super::phrase::{Link, Phrase, Stance, Wording};
use crate::readers::meaning::{Stated, find_conditions};
use crate::text::lexicon::LanguageData;
use crate::text::{Document, Item, Kind, Reading};

type Word<'a> = Item<'a, WordingCue>;

struct Parser<'a> {
    document: &'a Document<'a>,
    language_data: &'static LanguageData,
    done: Vec<Phrase>,
    phrase: Phrase,
    /// A rule that quotes any wording quotes all of it.
    has_quotes: bool,
    has_replace: bool,
    /// The cue that would start the other side of a preference or a replacement.
    awaited: Option<WordingCue>,
    /// The last phrase with a stance was a ban.
    in_ban: bool,
    /// Bare wording has ended, though its phrase has not.
    past_wording: bool,
    previous: Option<&'a Word<'a>>,
}

pub(super) fn phrases(document: &Document) -> Vec<Phrase> {
    let quotations = document.quotations();
    let Some(reading) = best_reading(document, &quotations) else {
        return Vec::new();
    };
    // An act or language that the atom names is applied when it is enforced, so here it narrows nothing.
    let conditions = find_conditions(document, &[]);
    // "no emoji on Slack, no bold in emails": each check would be applied to both.
    let is_rule_between = |pair: &[Stated]| {
        let mut between = reading
            .items
            .iter()
            .filter(|item| (pair[0].span.end..pair[1].span.start).contains(&item.first.span.start));
        between.any(|item| {
            item.first.kind == Kind::Number || item.is(Negation) || feature_of(item).is_some()
        })
    };
    let of_one_axis =
        |pair: &&[Stated]| discriminant(&pair[0].condition) == discriminant(&pair[1].condition);
    if conditions
        .windows(2)
        .filter(of_one_axis)
        .any(is_rule_between)
    {
        return Vec::new();
    }
    let mut parser = Parser {
        document,
        language_data: reading.language_data,
        done: Vec::new(),
        phrase: Phrase::default(),
        has_quotes: !quotations.is_empty(),
        has_replace: reading.items.iter().any(|item| item.is(Replace)),
        awaited: None,
        in_ban: false,
        past_wording: false,
        previous: None,
    };
    let (mut in_reason, mut quoted_until) = (false, 0);
    for (index, item) in reading.items.iter().enumerate() {
        let next = reading.items.get(index + 1);
        let is_condition = conditions
            .iter()
            .any(|stated| stated.span.contains(&item.first.span.start))
            && (item.cues.is_empty() || item.is(Scope) || item.is(Condition) || item.is(Over));
        if item.tokens.start < quoted_until {
            continue;
        } else if let Some(quotation) = quotations
            .iter()
            .find(|quotation| quotation.start == item.tokens.start)
        {
            let inside = document.tokens[quotation.start].span.end
                ..document.tokens[quotation.end - 1].span.start;
            quoted_until = quotation.end;
            if !in_reason {
                parser.note_attribute();
                parser.phrase.add_quote(document.text[inside].trim());
            }
        } else if item.is(Exception) && !parser.is_bare_word(item, next) {
            return Vec::new();
        } else if in_reason {
            in_reason = !item.first.ends_clause() && !item.is(Contrast);
        } else if item.is(Reason) && !parser.is_bare_word(item, next) {
            in_reason = true;
            parser.finish(Link::Stop);
        } else if !is_condition {
            parser.read(item, next);
        }
        parser.previous = Some(item);
    }
    parser.finish(Link::Stop);
    parser.done
}

/// The reading in the language that knows most of the rule's own words; what it quotes may be in any.
pub(super) fn best_reading<'a>(
    document: &'a Document,
    quotations: &[Range<usize>],
) -> Option<Reading<'a, WordingCue>> {
    let score = |reading: &Reading<WordingCue>| {
        let (mut known, mut grammar, mut cued) = (0, 0, 0);
        for item in &reading.items {
            for at in item
                .tokens
                .clone()
                .filter(|at| !quotations.iter().any(|quotation| quotation.contains(at)))
            {
                let (token, language_data) = (&document.tokens[at], reading.language_data);
                let is_grammar = language_data.is_function_word(&token.folded);
                let is_named = language_data.number(token).is_some()
                    || language_data.language_named(&token.folded).is_some();
                known += usize::from(
                    token.is_word() && (is_grammar || is_named || !item.cues.is_empty()),
                );
                grammar += usize::from(is_grammar);
                cued += usize::from(!item.cues.is_empty());
            }
        }
        // "2 phrases max" is as English as it is French, and counts sentences only in French.
        let units = reading
            .items
            .iter()
            .filter(|item| item.cues.iter().any(|cue| matches!(cue, Unit(_))))
            .count();
        (known, units, cued, grammar)
    };
    CUES.read_in_each(&document.tokens)
        .min_by_key(|reading| Reverse(score(reading)))
}

pub(super) fn feature_of(item: &Word) -> Option<&'static crate::readers::wording::cues::Feature> {
    item.cues.iter().find_map(|cue| match cue {
        Feature(name) => FEATURES.value.get(name),
        _ => None,
    })
}

fn ends_phrase(next: Option<&Word>) -> bool {
    next.is_none_or(|next| next.first.ends_clause() || next.is(Conjunction) || next.is(Alternative))
}

impl<'a> Parser<'a> {
    fn source(&self, item: &Word) -> &'a str {
        let text: &'a str = self.document.text;
        &text[self.document.span(item.tokens.clone())]
    }

    fn number_of(&self, item: &Word) -> Option<u32> {
        let listed = item.cues.iter().find_map(|cue| match cue {
            Number(digits) => digits.parse::<u32>().ok(),
            _ => None,
        });
        listed.or(self
            .language_data
            .number(item.first)
            .filter(|number| item.tokens.len() == 1 && *number > 0))
    }

    /// Ends the phrase under way; `link` joins the next one to it.
    fn finish(&mut self, link: Link) {
        let mut phrase = take(&mut self.phrase);
        self.settle(&mut phrase, link);
        let wording = match (link, phrase.wording) {
            (Link::Stop | Link::But, _) => Wording::No,
            (Link::Colon, Wording::Category) if phrase.is_wide => Wording::No,
            (Link::Colon | Link::Example, Wording::Category) => Wording::Said,
            (_, Wording::Category) => Wording::No,
            (_, wording) => wording,
        };
        let is_blank = phrase.is_blank() && phrase.wording != Wording::Category;
        // In "a, or b" the conjunction is the link; in "a. And b" the full stop is.
        let keeps_link = is_blank
            && !matches!(link, Link::Stop | Link::Example)
            && (phrase.link != Link::Comma || link == Link::Comma);
        self.phrase = Phrase {
            link: if keeps_link { phrase.link } else { link },
            wording,
            ..Phrase::default()
        };
        self.past_wording = false;
        if phrase.stance.is_some() {
            self.in_ban = phrase.bans();
        }
        if link == Link::Stop {
            (self.in_ban, self.awaited) = (false, None);
        }
        let is_label = link == Link::Colon && phrase.link != Link::Tight;
        let is_absorbed = !is_blank
            && !is_label
            && self
                .done
                .last_mut()
                .is_some_and(|last| last.absorb(&phrase));
        if !is_blank && !is_absorbed {
            self.done.push(phrase);
        }
    }

    /// Decides what could not be told before the end of a phrase.
    fn settle(&self, phrase: &mut Phrase, next: Link) {
        if let Some(heading) = phrase.title.take() {
            let is_label = next == Link::Colon && phrase.stance.is_none();
            if phrase.has_content() || phrase.place.is_some() || phrase.has_manner || is_label {
                phrase.in_subject = true;
            } else {
                phrase.add_feature(heading);
            }
        }
        // "sign as Noor".
        let is_name = phrase.unknown_count == 1
            && !self.language_data.capitalises_nouns
            && phrase.unknown.starts_with(char::is_uppercase)
            && phrase.unknown.ends_with(char::is_lowercase);
        let signs = phrase
            .features
            .iter()
            .any(|feature| feature.place == Some(Place::End));
        if is_name && signs && !phrase.bans() && phrase.quotes.is_empty() {
            phrase.quotes.push(take(&mut phrase.unknown));
            (phrase.unknown_count, phrase.is_scoped) = (0, false);
        }
        if !phrase.is_counted() {
            phrase.container = phrase.container.or(phrase.measure.take());
        }
    }

    fn read(&mut self, item: &Word, next: Option<&Word>) {
        let tokens = &self.document.tokens[item.tokens.clone()];
        let is_marks = tokens
            .iter()
            .all(|token| matches!(token.kind, Kind::Mark | Kind::LineBreak));
        let is_handle = item.first.kind == Kind::Handle && item.cues.is_empty();
        let text = self.source(item);
        if is_marks {
            self.read_mark(item, next);
        } else if item.first.kind == Kind::Code || is_handle {
            self.phrase.add_quote(text.trim_matches('`'));
        } else if self.is_bare_word(item, next) {
            self.add_unknown(item);
        } else if let Some(number) = self.thousands(item) {
            self.phrase.number = Some(number);
        } else if item.is(Conjunction) || item.is(Alternative) {
            self.join(item, next);
        } else if item.is(Contrast) {
            self.finish(Link::But);
            item.cues.iter().for_each(|cue| self.phrase.note(cue));
        } else if item.is(Like) {
            self.finish(Link::Example);
        } else {
            self.past_wording |= self.phrase.has_unknown();
            self.read_word(item, next);
        }
    }

    fn join(&mut self, item: &Word, next: Option<&Word>) {
        let counts_on =
            self.phrase.number.is_some() && next.is_some_and(|next| self.number_of(next).is_some());
        let is_range = counts_on
            && !self.phrase.has_things()
            && (item.is(Alternative) || self.phrase.measure.is_none());
        let has_object = self.phrase.has_content() || self.phrase.title.is_some();
        let opens_list = !has_object && !self.in_ban && self.phrase.wording != Wording::Category;
        if item.is(Negation) && opens_list {
            self.phrase.note(&Negation);
        } else if !is_range {
            self.finish(if item.is(Alternative) {
                Link::Or
            } else {
                Link::And
            });
        }
    }

    fn read_cues(&mut self, item: &Word, next: Option<&Word>) {
        let is_awaited = self
            .awaited
            .as_ref()
            .is_some_and(|cue| item.cues.contains(cue));
        let before_number = next
            .is_some_and(|next| next.first.kind == Kind::Number || self.number_of(next) > Some(1));
        let has_object = self.phrase.has_things() || self.phrase.has_unknown();
        let becomes = item.is(Becomes)
            && (self.phrase.stance.is_none() || self.phrase.bans())
            && (!self.phrase.quotes.is_empty() || (self.has_replace && has_object));
        if (is_awaited && self.awaited == Some(ReplaceWith)) || becomes {
            if self.phrase.stance.is_none() && has_object {
                (self.phrase.stance, self.phrase.is_postposed) = (Some(Stance::Ban), true);
            }
            self.start_other_side(Stance::Want);
        } else if (item.is(Over) && !(item.is(Beyond) && before_number))
            || (is_awaited && has_object)
        {
            let is_one_word = self.phrase.unknown_count == 1 && !self.phrase.is_abstract;
            self.start_other_side(Stance::Ban);
            self.phrase.swaps = true;
            if !is_one_word {
                self.phrase.wording = Wording::No;
            }
        } else if item.is(Replace) {
            self.awaited = Some(ReplaceWith);
            self.phrase.is_narrowed |= self.phrase.is_counted();
            if !has_object && !ends_phrase(next) {
                self.phrase.note(&Avoid);
            }
        } else {
            self.note_cues(item, has_object);
        }
    }

    fn start_other_side(&mut self, stance: Stance) {
        self.finish(Link::Swap);
        (self.phrase.stance, self.awaited) = (Some(stance), None);
    }

    fn note_cues(&mut self, item: &Word, has_object: bool) {
        let bans = item.is(Negation) || item.is(HalfNegation) || item.is(Avoid);
        let wants = item.is(Want) || item.is(Say) || item.is(Instead) || item.is(Prefer);
        let is_limit = self.phrase.is_counted() && self.phrase.bound.at_most;
        // "50 Wörter nicht überschreiten" is one phrase, "50 words max no emoji" two.
        let completes = self.phrase.half_negated && !self.phrase.negated && item.is(Negation);
        if bans
            && !completes
            && (is_limit || (!self.phrase.is_counted() && self.phrase.has_content()))
        {
            self.finish(Link::Tight);
        } else if wants && has_object && self.phrase.swaps {
            self.finish(Link::Comma);
        }
        // Only "say allowlist, not whitelist" carries on about wording past a new order.
        let is_swap =
            bans && !self.in_ban && self.done.last().is_some_and(|last| last.unknown_count == 1);
        let is_carried = self
            .done
            .last()
            .is_some_and(|last| last.wording != Wording::No);
        if (bans || wants) && self.phrase.is_blank() && is_carried && !is_swap {
            self.phrase.wording = Wording::No;
        }
        self.phrase.is_wide |= item.is(Category) && item.is(Abstract);
        if item.is(Prefer) {
            self.awaited = Some(PreferTo);
        }
        // "no emoji or bold allowed".
        let ends_ban = item.is(Allow)
            && self.phrase.link == Link::Or
            && self.done.last().is_some_and(Phrase::bans);
        if !(ends_ban && has_object) {
            item.cues.iter().for_each(|cue| self.phrase.note(cue));
        }
    }
}
