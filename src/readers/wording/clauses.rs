//! Cuts one sentence into clauses, each with its stance, its qualifiers and the things that it
//! names. It passes over words that it does not know, so only unmistakable things follow from it.

use std::ops::Range;

use super::clause::{Clause, Join, Thing, settled};
use super::cues::{CUES, FEATURES, WordingCue as Cue};
use super::parse::{best_reading, feature_of};
use super::styles::{StyleCue, style_cues};
use crate::model::{Condition, Language};
use crate::readers::meaning::Stated;
use crate::readers::meaning::find_conditions;
use crate::text::emoji;
use crate::text::lexicon::{self, LanguageData};
use crate::text::{Document, Item, Kind};

pub(super) struct Parsed {
    pub clauses: Vec<Clause>,
    pub styles: Vec<StyleCue>,
    /// The bytes of each style that it names.
    pub named: Vec<Range<usize>>,
    /// It holds only under a condition, or with an exception.
    pub is_qualified: bool,
}

impl Parsed {
    pub(crate) fn has(&self, cue: &StyleCue) -> bool {
        self.styles.contains(cue)
    }

    pub(crate) fn says(&self, cue: &Cue) -> bool {
        self.clauses.iter().any(|clause| clause.has(cue))
    }
}

struct Reader<'a> {
    document: &'a Document<'a>,
    done: Vec<Clause>,
    clause: Clause,
    depth: usize,
}

pub(super) fn parse(document: &Document) -> Parsed {
    let (quotations, mut styles) = (document.quotations(), style_cues(&document.tokens));
    let is_quoted = |tokens: &Range<usize>| {
        quotations
            .iter()
            .any(|quoted| quoted.contains(&tokens.start))
    };
    styles.retain(|(tokens, _)| !is_quoted(tokens));
    let conditions = find_conditions(document, &[]);
    let mut reader = Reader {
        document,
        done: Vec::new(),
        clause: Clause::default(),
        depth: 0,
    };
    let (mut read_to, mut is_qualified, mut named) = (0, false, Vec::new());
    let Some(reading) = best_reading(document, &quotations) else {
        return Parsed {
            clauses: Vec::new(),
            styles: Vec::new(),
            named,
            is_qualified,
        };
    };
    for item in &reading.items {
        let starts_here = move |tokens: &Range<usize>| {
            item.tokens.contains(&tokens.start) && tokens.start >= read_to
        };
        let style = styles.iter().find_map(|(tokens, cue)| match cue {
            StyleCue::Feature(name) if starts_here(tokens) => {
                Some((tokens, FEATURES.value.get(name)?))
            }
            _ => None,
        });
        let condition = conditions
            .iter()
            .find(|stated| stated.span.contains(&item.first.span.start));
        let is_condition =
            condition.is_some_and(|stated| !matches!(stated.condition, Condition::Language(_)));
        // "In French, use tu" and "be warm in French" ask for no language.
        let is_set_apart = reader.clause.ends_in_unknown
            || (reader.done.is_empty() && reader.clause.cues.is_empty());
        if condition.is_some_and(|stated| stated.span.start == item.first.span.start)
            && !is_condition
            && is_set_apart
        {
            read_to = document.tokens.partition_point(|token| {
                condition.is_some_and(|stated| token.span.start < stated.span.end)
            });
        }
        if item.tokens.end <= read_to {
            continue;
        } else if let Some(quoted) = quotations.iter().find(|quoted| starts_here(quoted)) {
            let inside =
                document.tokens[quoted.start].span.end..document.tokens[quoted.end - 1].span.start;
            let words = &document.tokens[quoted.start + 1..quoted.end - 1];
            let format = CUES
                .read(words)
                .items
                .first()
                .filter(|item| item.tokens.len() == words.len())
                .and_then(feature_of);
            let format = format.filter(|feature| feature.is_plain && !feature.required.is_empty());
            reader.add(format.map_or_else(
                || Thing::Quote(document.text[inside].trim().to_owned()),
                Thing::Feature,
            ));
            read_to = quoted.end;
        } else if let Some((tokens, feature)) = style {
            if tokens.start > item.tokens.start {
                reader.note(item);
            }
            reader.add(Thing::Feature(feature));
            named.push(document.span(tokens.clone()));
            read_to = tokens.end;
        } else if item.is(Cue::Reason) && reader.has_things() {
            break;
        } else if is_condition && !item.is(Cue::Negation) {
            // "No emoji on Slack, no bold in emails": each check would be applied to both.
            is_qualified |=
                reader.clause.has_negation && names_earlier_occasion(&conditions, &reader.clause);
            reader.clause.after_scope = false;
        } else {
            is_qualified |= item.is(Cue::Exception) || item.is(Cue::Condition);
            reader.read(item, reading.language_data);
        }
        let end = document
            .span(item.tokens.start..read_to.max(item.tokens.end))
            .end;
        reader.clause.span = reader.clause.span.start.min(end)..end;
    }
    reader.finish(Join::Apart);
    let styles = styles.into_iter().map(|(_, cue)| cue).collect();
    Parsed {
        clauses: settled(reader.done),
        styles,
        named,
        is_qualified,
    }
}

fn names_earlier_occasion(conditions: &[Stated], clause: &Clause) -> bool {
    conditions.iter().any(|stated| {
        stated.span.end <= clause.span.start && matches!(stated.condition, Condition::Act(_))
    }) && clause.join != Join::Detail
}

impl Reader<'_> {
    fn has_things(&self) -> bool {
        self.done
            .iter()
            .chain([&self.clause])
            .any(|clause| !clause.things.is_empty())
    }

    fn finish(&mut self, join: Join) {
        let is_blank = self.clause.things.is_empty()
            && self.clause.cues.is_empty()
            && self.clause.unknown == 0;
        let keeps_join = is_blank && join == Join::Loose && self.clause.join != Join::Apart;
        let (join, start) = (
            if keeps_join { self.clause.join } else { join },
            self.clause.span.end,
        );
        let next = Clause {
            join,
            is_bracketed: self.depth > 0,
            span: start..start,
            ..Clause::default()
        };
        self.done
            .extend(Some(std::mem::replace(&mut self.clause, next)).filter(|_| !is_blank));
    }

    fn add(&mut self, thing: Thing) {
        let is_language = matches!(thing, Thing::Language(_));
        self.clause.is_scoped |=
            self.clause.after_scope && !is_language && !self.clause.things.is_empty();
        self.clause.after_scope = false;
        self.clause.things.push(thing);
    }

    fn note(&mut self, item: &Item<Cue>) {
        let bans = item.is(Cue::Negation) || item.is(Cue::HalfNegation) || item.is(Cue::Avoid);
        if bans && !self.clause.things.is_empty() && !self.clause.has(&Cue::HalfNegation) {
            self.finish(Join::Apart);
        }
        self.clause.negates_noun |= item.is(Cue::Negation)
            && !item.is(Cue::Auxiliary)
            && self.clause.ends_in_unknown
            && self.clause.cues.is_empty();
        self.clause.has_negation |= item.is(Cue::Negation) || item.is(Cue::HalfNegation);
        self.clause.avoidances += usize::from(item.is(Cue::Avoid) && !item.is(Cue::Negation));
        self.clause.after_scope =
            item.is(Cue::Scope) || (self.clause.after_scope && !item.is(Cue::Generic));
        self.clause.cues.extend(item.cues.iter().cloned());
        self.clause.ends_in_unknown = item.is(Cue::Manner);
    }

    fn read(&mut self, item: &Item<Cue>, language_data: &LanguageData) {
        let (token, text) = (
            item.first,
            &self.document.text[self.document.span(item.tokens.clone())],
        );
        let language = language_data
            .language_named(&token.folded)
            .or_else(|| lexicon::language_named(&token.folded));
        if token.kind == Kind::Code {
            self.add(Thing::Code(text.trim_matches(['`', ' ']).to_owned()));
        } else if emoji::is_emoji(text) && item.cues.is_empty() {
            self.add(Thing::Quote(text.to_owned()));
        } else if token.is_mark("()") {
            self.depth = if token.is_mark("(") {
                self.depth + 1
            } else {
                self.depth.saturating_sub(1)
            };
            self.finish(if token.is_mark("(") {
                Join::Bracket
            } else {
                Join::Loose
            });
            self.clause.is_bracketed = self.depth > 0;
        } else if item.is(Cue::Becomes) || (item.is(Cue::Over) && self.has_things()) {
            self.finish(Join::Swap);
            self.clause.cues.extend(
                item.cues
                    .iter()
                    .filter(|cue| matches!(cue, Cue::Becomes | Cue::Over))
                    .cloned(),
            );
        } else if token.is_mark(":") || item.is(Cue::Like) {
            self.finish(Join::Detail);
        } else if item.is(Cue::Alternative) && (self.has_things() || !item.is(Cue::Negation)) {
            self.finish(Join::Or);
        } else if token.is_mark(",") || item.is(Cue::Conjunction) {
            self.finish(Join::Loose);
        } else if item.is(Cue::Contrast) || (token.ends_clause() && item.tokens.len() == 1) {
            self.finish(Join::Apart);
        } else if let Some(feature) = feature_of(item).filter(|_| token.is_word()) {
            self.add(Thing::Feature(feature));
        } else if let Some(code) =
            language.filter(|_| item.cues.is_empty() && token.folded.len() > 3)
        {
            self.add(Thing::Language(Language::from_code(code)));
        } else if !item.cues.is_empty() {
            self.note(item);
        } else if token.is_word() && !language_data.is_function_word(&token.folded) {
            self.clause.unknown += 1;
            self.clause.ends_in_unknown = true;
            self.clause.is_scoped |= self.clause.after_scope;
        }
    }
}
