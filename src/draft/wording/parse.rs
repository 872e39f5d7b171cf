//! Cuts an atom into statements.

use std::mem::take;

use super::WordingCue::{self, *};
use super::statement::{Entry, Statement, Thing, Wording};
use super::{CUES, FEATURES, Place};
use crate::meaning::find_conditions;
use crate::text::lexicon::Tongue;
use crate::text::{Document, Item, Joint, Kind};
use crate::voice::Language;

struct Parser<'a> {
    document: &'a Document<'a>,
    tongue: &'static Tongue,
    done: Vec<Statement>,
    statement: Statement,
    entry: Entry,
    /// Without quotation marks, "stop saying just" needs "just" read as a plain word.
    has_quotes: bool,
}

pub(super) fn statements(document: &Document) -> Vec<Statement> {
    let reading = CUES.read(&document.tokens);
    let quotations = document.quotations();
    // An act or language that the atom names is applied when it is enforced, so here it narrows nothing.
    let conditions = find_conditions(document, &[]);
    let has_quotes = !quotations.is_empty();
    let mut parser = Parser {
        document,
        tongue: reading.tongue,
        done: Vec::new(),
        statement: Statement::default(),
        entry: Entry::default(),
        has_quotes,
    };
    let mut in_reason = false;
    for item in &reading.items {
        let at = item.tokens.start;
        let is_condition = || conditions.iter().any(|stated| stated.span.contains(&item.first.span.start));
        if let Some(quotation) = quotations.iter().find(|quotation| quotation.contains(&at)) {
            if at == quotation.start && !in_reason {
                let inside = document.tokens[at].span.end..document.tokens[quotation.end - 1].span.start;
                parser.entry.things.push(Thing::Quote(document.text[inside].trim().to_owned()));
            }
        } else if in_reason || (item.is(Reason) && !parser.is_blank()) {
            in_reason = !item.first.ends_sentence();
            parser.end_statement();
        } else if item.is(Exception) && !is_condition() && !parser.takes_bare_words() {
            return Vec::new();
        } else if !is_condition() || item.cues.iter().any(|cue| matches!(cue, Feature(_) | Subject)) {
            parser.take(item);
        }
    }
    parser.end_statement();
    parser.done
}

impl Parser<'_> {
    fn is_blank(&self) -> bool {
        self.entry.is_empty() && self.statement.is_empty()
    }

    fn takes_bare_words(&self) -> bool {
        let statement = &self.statement;
        !self.has_quotes
            && (statement.wording == Wording::Literal || (statement.wording == Wording::Said && statement.bans))
    }

    fn end_entry(&mut self) {
        // "sentences: 20 words at most" has its container before the mark.
        if !self.entry.is_empty() || self.entry.number.is_some() {
            self.statement.entries.push(take(&mut self.entry));
        }
    }

    fn end_statement(&mut self) {
        self.end_entry();
        self.entry = Entry::default();
        let statement = take(&mut self.statement);
        let has_content = !statement.entries.is_empty();
        match self.done.last_mut() {
            _ if has_content => self.done.push(statement),
            // "emoji: never", "Emojis nicht verwenden".
            Some(previous)
                if statement.bans && !previous.wants && statement.place.is_none() && !statement.in_subject =>
            {
                previous.bans = true
            }
            _ => {}
        }
    }

    fn take(&mut self, item: &Item<WordingCue>) {
        let feature = item.cues.iter().find_map(|cue| match cue {
            Feature(name) => FEATURES.value.get(name),
            _ => None,
        });
        // A mark is a thing in "no !", and punctuation in "no emoji!".
        let is_named_mark = self.statement.bans
            && self.entry.is_empty()
            && item.first.joint == Joint::Space
            && self.statement.is_empty();
        let is_mark = item.first.kind == Kind::Mark && item.tokens.len() == 1;
        if let Some(feature) = feature.filter(|_| !is_mark || is_named_mark) {
            self.take_cues(item);
            self.entry.things.push(Thing::Feature(feature));
        } else if item.first.is_mark(",/(") || item.is(Conjunction) {
            self.end_entry();
        } else if item.first.is_mark(":") {
            if self.statement.bans && !self.entry.things.is_empty() {
                self.end_statement();
            }
        } else if (item.first.ends_clause() && !item.first.is_mark(")")) || item.is(Contrast) {
            self.end_statement();
        } else if item.first.kind == Kind::Code {
            self.entry.things.push(Thing::Quote(self.document.source(item.first).trim_matches('`').to_owned()));
        } else if self.takes_bare_words() && !is_mark && !self.is_order(item) {
            self.take_bare_word(item);
        } else if item.cues.is_empty() || item.is(Abstract) {
            self.take_plain(item);
        } else {
            self.take_cues(item);
        }
    }

    /// Whether a cue keeps its meaning among bare words.
    fn is_order(&self, item: &Item<WordingCue>) -> bool {
        let starts_another =
            !self.statement.is_empty() && self.entry.is_empty() && (item.is(Ban) || item.is(Want) || item.is(Say));
        let completes_this = !self.statement.bans && (item.is(Ban) || item.is(BanAfter) || item.is(Over));
        starts_another
            || completes_this
            || item.is(Literal)
            || item.is(Like)
            || (item.is(ReplaceWith) && self.statement.replaces)
    }

    fn take_bare_word(&mut self, item: &Item<WordingCue>) {
        let is_grammar = self.tongue.is_function_word(&item.first.folded);
        self.entry.is_abstract |= item.is(Abstract) || (is_grammar && self.statement.wording != Wording::Literal);
        self.entry.is_narrowed |= item.is(Scope) && !self.entry.unknown.is_empty();
        let text = &self.document.text[self.document.span(item.tokens.clone())];
        match self.entry.unknown.last_mut() {
            Some(word) if matches!(item.first.joint, Joint::Hyphen | Joint::Apostrophe) => {
                word.push(if item.first.joint == Joint::Hyphen { '-' } else { '\'' });
                word.push_str(text);
            }
            _ => self.entry.unknown.push(text.to_owned()),
        }
    }

    fn take_plain(&mut self, item: &Item<WordingCue>) {
        let token = item.first;
        if let Some(number) = self.tongue.number(token) {
            self.entry.number = Some(number);
        } else if let Some(code) = self.tongue.language_named(&token.folded) {
            self.entry.language = Some(Language::from_code(code));
        } else if token.kind != Kind::Mark && !self.tongue.is_determiner(&token.folded) {
            self.entry.is_narrowed |= self.entry.after_scope || !self.entry.things.is_empty();
            self.take_bare_word(item);
        }
    }

    fn take_cues(&mut self, item: &Item<WordingCue>) {
        let has_content = !self.is_blank();
        let swaps = item.is(Over) || (item.is(PreferTo) && self.statement.prefers && has_content);
        if swaps || (item.is(Ban) && has_content) {
            self.start_ban(swaps);
        } else if has_content && item.is(ReplaceWith) && self.statement.replaces {
            self.end_statement();
            self.statement.allows = true;
        } else if has_content
            && self.entry.is_empty()
            && [Want, Include, Say, Start, End, Prefer].into_iter().any(|cue| item.is(cue))
        {
            self.end_statement();
        }
        item.cues.iter().for_each(|cue| self.note(cue));
    }

    fn start_ban(&mut self, swaps: bool) {
        let is_one_word = self.entry.unknown.len() == 1 && !self.entry.is_abstract && self.statement.is_empty();
        let wording = match self.statement.wording {
            // Only "say allowlist, not whitelist" carries on about wording.
            _ if self.statement.bans => Wording::No,
            Wording::No if swaps && is_one_word => Wording::Swapped,
            Wording::No => Wording::No,
            _ => Wording::Swapped,
        };
        // What is wanted in place of something else is optional: "say X, not Y" does not require X.
        self.statement.wants |= swaps;
        self.statement.includes = false;
        self.end_statement();
        self.statement.bans = true;
        self.statement.wording = wording;
    }

    fn note(&mut self, cue: &WordingCue) {
        let (statement, entry) = (&mut self.statement, &mut self.entry);
        match cue {
            Unit(unit) if entry.number.is_some() && entry.measure.is_none() => entry.measure = Some(*unit),
            Unit(unit) => entry.container = Some(*unit),
            Ban | BanAfter => statement.bans = true,
            Want => statement.wants = true,
            Include => statement.includes = true,
            Allow => statement.allows = true,
            Prefer => statement.prefers = true,
            Replace => {
                (statement.bans, statement.replaces, statement.wording) =
                    (true, true, statement.wording.max(Wording::Swapped))
            }
            Say => statement.wording = statement.wording.max(Wording::Said),
            Literal => statement.wording = Wording::Literal,
            Like => *entry = Entry { things: take(&mut entry.things), ..Entry::default() },
            Start => statement.place = Some(Place::Start),
            End => statement.place = Some(Place::End),
            Subject => statement.in_subject = true,
            AtMost => statement.at_most = true,
            Beyond => statement.beyond = true,
            Wrap => statement.wraps = true,
            Scope => entry.after_scope = true,
            _ => {}
        }
    }
}
