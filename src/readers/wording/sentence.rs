//! One sentence of a rule, read into orders.

use super::cues::WordingCue as Cue;
use super::lookup;
use super::order::{Bound, Force, Order};
use super::scope;
use super::sentences::RuleSentence;
use super::styles::{StyleCue, style_cues};
use super::word::Word;
use crate::readers::clauses::{self, AsideKind, Clause, ClauseCue, Link, Phrasing, Stance};
use crate::text::Document;

pub(super) struct Sentence<'a> {
    pub source: &'a RuleSentence,
    pub document: Document<'a>,
    /// Every word, with those of conditions and reasons, which no order has.
    pub words: Vec<Word>,
    pub orders: Vec<Order>,
    /// The style cues that stand outside quotation marks, each with its tokens.
    pub styles: Vec<(std::ops::Range<usize>, StyleCue)>,
}

impl<'a> Sentence<'a> {
    pub(super) fn read(source: &'a RuleSentence) -> Self {
        let document = Document::new(&source.text);
        let (quotations, mut styles) = (document.quotations(), style_cues(&document.tokens));
        styles.retain(|(tokens, _)| {
            !quotations
                .iter()
                .any(|quoted| quoted.contains(&tokens.start))
        });
        let words = lookup::words(&document, &styles);
        let grammar: Vec<_> = words.iter().map(Word::for_clauses).collect();
        let clauses = clauses::read(&grammar, Phrasing::Orders);
        let order = |(at, clause)| {
            let announces = clauses
                .iter()
                .any(|next| next.follows == Some(at) && next.link == Link::Colon);
            Order::new(clause, &words, announces)
        };
        let mut orders: Vec<_> = clauses.iter().enumerate().map(order).collect();
        scope::resolve(&mut orders);
        orders.extend(
            clauses
                .iter()
                .find_map(|clause| limit_in_aside(clause, &words)),
        );
        Self {
            source,
            document,
            words,
            orders,
            styles,
        }
    }

    pub(super) fn text_of(&self, word: &Word) -> &str {
        &self.document.text[word.span.clone()]
    }

    pub(super) fn has_style(&self, cue: &StyleCue) -> bool {
        self.styles.iter().any(|(_, own)| own == cue)
    }

    pub(super) fn has(&self, cue: &Cue) -> bool {
        self.orders.iter().any(|order| order.has(cue.clone()))
    }

    pub(super) fn says(&self, cue: ClauseCue) -> bool {
        self.has(&Cue::Grammar(cue))
    }

    /// Whether the first stance that it takes is a ban.
    pub(super) fn is_ban(&self) -> bool {
        let mut orders = self.orders.iter().filter(|order| !order.is_bracketed);
        orders
            .find(|order| order.stance.is_some())
            .is_some_and(Order::bans)
    }

    /// Whether it names a form of verbs, of which quoted wording is then an example.
    pub(super) fn names_mood(&self) -> bool {
        let mut features = self.orders.iter().flat_map(|order| &order.features);
        self.has(&Cue::Mood) || features.any(|feature| feature.is_mood)
    }

    pub(super) fn with_template(&self) -> String {
        format!("{}\n{}", self.source.text, self.source.template)
    }

    pub(super) fn has_things(&self) -> bool {
        self.orders.iter().any(Order::has_things)
    }

    /// What hedges, conditions and exceptions leave of its weakest order outside brackets.
    pub(super) fn force(&self) -> Force {
        let main = self.orders.iter().filter(|order| !order.is_bracketed);
        main.map(|order| order.force).min().unwrap_or(Force::Firm)
    }

    /// The orders that are joined to this one.
    pub(super) fn followers<'s>(&'s self, order: &'s Order) -> impl Iterator<Item = &'s Order> {
        let follows = move |other: &&Order| {
            other
                .follows
                .is_some_and(|at| std::ptr::eq(&self.orders[at], order))
        };
        self.orders.iter().filter(follows)
    }

    /// Whether a colon follows the order.
    pub(super) fn is_label(&self, order: &Order) -> bool {
        self.followers(order).any(|next| next.link == Link::Colon)
    }

    /// The order and those that it has its stance from, nearest first.
    pub(super) fn list_of<'s>(
        &'s self,
        order: &'s Order,
    ) -> impl Iterator<Item = &'s Order> + Clone {
        std::iter::successors(Some(order), |order| {
            let previous = order.follows.filter(|_| order.is_listed())?;
            self.orders.get(previous)
        })
    }

    /// The order that this one is a detail or an example of, if it or its list is one.
    pub(super) fn introducer<'s>(&'s self, order: &'s Order) -> Option<&'s Order> {
        let mut item = order;
        while item.link.is_list() {
            item = self
                .orders
                .get(item.follows?)
                .filter(|_| item.is_listed() || item.stance.is_none())?;
        }
        self.orders
            .get(item.follows?)
            .filter(|_| item.link.is_detail())
    }
}

/// "If a sentence runs over 25 words, split it" sets its limit in its condition.
fn limit_in_aside(clause: &Clause, words: &[Word]) -> Option<Order> {
    let aside = clause
        .aside
        .as_ref()
        .filter(|aside| aside.kind == AsideKind::Condition)?;
    let limit = Clause {
        words: aside.words.clone().skip(1).collect(),
        stance: Some(Stance::Ban),
        ..Clause::default()
    };
    let mut order = Order::new(&limit, words, false);
    order.force.weaken(Force::Soft);
    let counts_a_part = order.container.is_some() && order.measure.is_some() && !order.has_things();
    (order.bound == Some(Bound::Beyond) && counts_a_part).then_some(order)
}
