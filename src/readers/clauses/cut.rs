//! Finds where each clause starts and ends, and which clauses a condition or an exception covers.

use super::clause::{Aside, AsideKind, Clause, Link, Phrasing, Stance, View};
use super::word::ClauseCue::{self, *};
use super::word::{Role, Word};

struct Cutter<'a> {
    words: &'a [Word],
    phrasing: Phrasing,
    clauses: Vec<Clause>,
    current: usize,
    /// The clauses that an open bracket has interrupted.
    interrupted: Vec<usize>,
    /// The first clause of the sentence under way.
    sentence: usize,
    /// An aside that covers the rest of that sentence.
    opening_aside: Option<Aside>,
    /// The cue that would start the other side of a preference or a replacement.
    awaited: Option<ClauseCue>,
}

/// Only the two sides of a swap have a stance yet.
pub(super) fn clauses(words: &[Word], phrasing: Phrasing) -> Vec<Clause> {
    let mut cutter = Cutter {
        words,
        phrasing,
        clauses: vec![Clause::default()],
        current: 0,
        interrupted: Vec::new(),
        sentence: 0,
        opening_aside: None,
        awaited: None,
    };
    let mut at = 0;
    while let Some(word) = words.get(at) {
        at = if word.is(Condition) || word.is(Exception) || word.is(Reason) {
            cutter.read_aside(at)
        } else {
            cutter.read(at);
            at + 1
        };
    }
    cutter.clauses
}

impl Cutter<'_> {
    fn clause(&mut self) -> &mut Clause {
        &mut self.clauses[self.current]
    }

    fn view(&self) -> View<'_> {
        self.clauses[self.current].view(self.words)
    }

    fn is_blank(&self) -> bool {
        let says_nothing = |word: &Word| word.role == Role::Filler && word.cues.is_empty();
        self.view().iter().all(says_nothing)
    }

    /// The words from `at` on that could be part of one clause.
    fn rest(&self, at: usize) -> impl Iterator<Item = &Word> {
        let rest = self.words.iter().skip(at);
        rest.take_while(|word| !word.ends_clause())
    }

    fn open(&mut self, link: Link) {
        self.clauses.push(Clause {
            link,
            follows: Some(self.current),
            is_bracketed: !self.interrupted.is_empty(),
            aside: self.opening_aside.clone(),
            ..Clause::default()
        });
        self.current = self.clauses.len() - 1;
    }

    fn start(&mut self, link: Link) {
        let ends_sentence = link == Link::Stop && self.interrupted.is_empty();
        let is_aside_alone = ends_sentence && self.clause().aside.is_some();
        if ends_sentence {
            (self.opening_aside, self.awaited) = (None, None);
        }
        if !self.clause().words.is_empty() || is_aside_alone {
            self.open(link);
        } else if self.clause().link == Link::Comma || !link.is_list() {
            // In "a, or b" the conjunction is the link; in "a. And b" the full stop is.
            let clause = self.clause();
            if clause.follows.is_some() && clause.link != Link::Bracket {
                clause.link = link;
            }
        }
        if ends_sentence {
            self.sentence = self.current;
        }
    }

    fn swap(&mut self, before: Option<Stance>, after: Stance) {
        if self.view().has_content() {
            self.clause().stance = before.or(self.clause().stance);
            self.open(Link::Swap);
        } else {
            self.clause().link = Link::Swap;
        }
        (self.clause().stance, self.awaited) = (Some(after), None);
    }

    fn read(&mut self, at: usize) {
        let word = &self.words[at];
        match word.role {
            Role::Stop => self.start(Link::Stop),
            Role::Dash => self.start(Link::Dash),
            Role::Colon => self.start(Link::Colon),
            Role::Comma if self.reaches_past_comma() => {}
            Role::Comma => self.start(Link::Comma),
            Role::OpeningBracket => {
                self.interrupted.push(self.current);
                self.open(Link::Bracket);
            }
            Role::ClosingBracket => match self.interrupted.pop() {
                Some(outer) => self.current = outer,
                None => self.start(Link::Comma),
            },
            // The first "ni" of "ni gras ni titres" is a plain negation.
            _ if word.joins() && (!word.denies() || self.view().has_content()) => {
                let is_choice = word.is(Alternative);
                self.start(if is_choice { Link::Or } else { Link::And });
            }
            _ if word.is(Contrast) => self.start(Link::But),
            _ if word.is(Example) => self.start(Link::Example),
            _ => self.read_word(at),
        }
    }

    fn reaches_past_comma(&self) -> bool {
        let clause = &self.clauses[self.current];
        let answers = clause.follows.is_some() && clause.link != Link::Stop;
        self.view().has(Governs) && !self.view().has_content() && !answers
    }

    fn read_word(&mut self, at: usize) {
        let word = &self.words[at];
        let (view, link) = (self.view(), self.clauses[self.current].link);
        let has_content = view.has_content();
        let is_awaited = has_content && self.awaited.is_some_and(|cue| word.is(cue));
        let precedes_content = self.rest(at + 1).any(|next| next.role.is_content());
        let next = self.rest(at + 1).find(|next| next.role != Role::Filler);
        let precedes_wording =
            next.is_some_and(|next| next.role == Role::Wording) || self.rest(at + 1).count() == 1;
        let is_replaced =
            (view.has_role(Role::Wording) && !view.opens_with_verb() && precedes_wording)
                || (view.has_things() && self.words.get(at + 1).is_some_and(is_substitute));
        let follows_ban = (link == Link::Swap && has_content)
            || (self.phrasing == Phrasing::Orders
                && view.opening().any(Word::denies)
                && view
                    .iter()
                    .next_back()
                    .is_some_and(|last| last.role.is_thing()));
        let is_exchange = is_awaited && self.awaited == Some(ReplaceWith);
        if is_exchange && view.is_negated() {
            return self.swap(Some(Stance::Allow), Stance::Allow);
        } else if is_exchange
            || (word.is(Under) && has_content && !view.denies())
            || (word.is(Becomes) && (is_replaced || (has_content && view.denies())))
        {
            return self.swap(Some(Stance::Ban), Stance::Want);
        } else if word.is(Becomes) {
            return self.start(Link::Dash);
        } else if (is_awaited || word.is(Over)) && precedes_content {
            return self.swap(None, Stance::Ban);
        } else if word.denies() && self.starts_denial(at) {
            self.open(Link::Tight);
        } else if word.role == Role::Verb && follows_ban && precedes_content {
            // `instead of "purchase" write "buy"`, "no dashes use commas".
            self.open(Link::Comma);
        } else if word.is(ReplaceWith) && self.awaited == Some(ReplaceWith) {
            // "Replace them with commas."
            (self.clause().stance, self.awaited) = (Some(Stance::Want), None);
        }
        if word.is(Prefer) {
            self.awaited = Some(PreferTo);
        } else if word.is(Replace) {
            self.awaited = Some(ReplaceWith);
        }
        self.clause().words.push(at);
    }

    /// Whether a word that denies starts a clause, as in "commas not dashes" and unlike
    /// "dashes are not allowed".
    fn starts_denial(&self, at: usize) -> bool {
        let (word, view) = (&self.words[at], self.view());
        let completes = view.has(HalfNegation) && !view.is_negated() && !word.is(Avoid);
        let is_order = view.opens_with_verb() || view.opening().any(Word::denies);
        let names_thing = view.has_things() || view.has_role(Role::Number);
        let is_verb = |word: &Word| matches!(word.role, Role::Verb | Role::Copula);
        let has_subject = !is_order
            && (word.is(Auxiliary)
                || word.is(HalfNegation)
                || view.iter().any(is_verb)
                || self.words.get(at + 1).is_some_and(is_verb));
        let stands_alone = if is_order {
            view.has_content()
        } else {
            let is_preposition = word.is(Avoid) && view.has_content();
            (names_thing || is_preposition) && !has_subject
        };
        self.phrasing == Phrasing::Orders
            && stands_alone
            && !completes
            && !word.is_suffix
            && self.rest(at + 1).any(|next| next.role.is_content())
    }

    /// Reads a condition, an exception or a reason, and returns where it ends.
    fn read_aside(&mut self, start: usize) -> usize {
        let opens_clause = self.is_blank();
        let end = self.end_of_aside(start, opens_clause);
        let opener = &self.words[start];
        let kind = match opener {
            _ if opener.is(Exception) => AsideKind::Exception,
            _ if opener.is(Condition) => AsideKind::Condition,
            _ => return end,
        };
        let aside = Aside {
            kind,
            words: start..end,
        };
        // In "use the imperative, and add a scope when it helps", it is the second order's alone.
        let view = self.view();
        let is_own = kind == AsideKind::Condition
            && view.has_content()
            && (!self.interrupted.is_empty() || (view.opens_with_verb() && !view.denies()));
        // After a dash, "if A, B" is a sentence of its own.
        let is_new = opens_clause
            && self.clause().link == Link::Dash
            && self
                .words
                .get(end)
                .is_some_and(|end| end.role == Role::Comma);
        let covered = if is_own || is_new {
            self.current..self.current + 1
        } else {
            self.sentence..self.clauses.len()
        };
        for clause in &mut self.clauses[covered] {
            clause.aside.get_or_insert_with(|| aside.clone());
        }
        let announces = self
            .words
            .get(end)
            .is_some_and(|end| end.role == Role::Colon);
        if (opens_clause || announces) && self.interrupted.is_empty() {
            self.opening_aside = Some(aside);
        }
        end
    }

    fn end_of_aside(&self, start: usize, opens_clause: bool) -> usize {
        let opens_sentence = opens_clause && self.current == self.sentence;
        let starts_order = |at: usize| {
            let mut opening = self.words[at..]
                .iter()
                .take_while(|word| !word.role.is_content() && !word.role.is_punctuation());
            opening.any(|word| word.denies() || word.role == Role::Verb)
        };
        let mut depth = 0;
        let mut ends_here = |at: &usize| {
            let word = &self.words[*at];
            match word.role {
                Role::OpeningBracket => depth += 1,
                Role::ClosingBracket => depth -= 1,
                _ => {}
            }
            let ends = match word.role {
                Role::Stop | Role::Dash | Role::Colon => true,
                Role::Comma => opens_sentence || starts_order(at + 1),
                _ => word.is(Contrast),
            };
            depth < 0 || (depth == 0 && ends)
        };
        (start + 1..self.words.len())
            .find(&mut ends_here)
            .unwrap_or(self.words.len())
    }
}

fn is_substitute(word: &Word) -> bool {
    word.role == Role::Substitute
}
