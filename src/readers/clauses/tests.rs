//! The grammar alone, over a vocabulary of a few words.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::text::{Document, Item, Topic};

static CUES: LazyLock<Topic<ClauseCue>> = LazyLock::new(|| Topic::load("clauses"));

fn words(text: &str) -> (Vec<&str>, Vec<Word>) {
    let document = Document::new(text);
    let reading = CUES.read(&document.tokens);
    let word = |item: &Item<ClauseCue>| {
        let source = &text[document.span(item.tokens.clone())];
        let role = match source {
            "emoji" | "bold" | "tables" | "gras" | "titres" => Role::Thing,
            "commas" => Role::Substitute,
            "use" | "mets" | "prefer" => Role::Verb,
            "are" => Role::Copula,
            _ if item.cues.is_empty() => Role::of_punctuation(item.first).unwrap_or(Role::Other),
            _ => Role::Filler,
        };
        let word = Word {
            role,
            cues: item.cues.to_vec(),
            is_suffix: false,
        };
        (source, word)
    };
    reading.items.iter().map(word).unzip()
}

/// Each thing with its stance (`-`, `+`, `~` or none), and `?` or `!` under a condition or an exception.
fn stances(text: &str) -> String {
    let (sources, words) = words(text);
    let mut things = Vec::new();
    for clause in read(&words, Phrasing::Orders) {
        let stance = clause.stance.map_or("", |stance| match stance {
            Stance::Ban => "-",
            Stance::Want => "+",
            Stance::Allow => "~",
        });
        let aside = clause.aside.map_or("", |aside| match aside.kind {
            AsideKind::Condition => "?",
            AsideKind::Exception => "!",
        });
        let named = clause.words.iter().filter(|at| words[**at].role.is_thing());
        things.extend(named.map(|at| format!("{stance}{}{aside}", sources[*at])));
    }
    things.join(" ")
}

#[test]
fn each_thing_gets_its_stance() {
    for (text, expected) in [
        ("no emoji, bold or tables", "-emoji -bold -tables"),
        ("no emoji, commas", "-emoji commas"),
        ("no emoji, bold are fine", "-emoji ~bold"),
        ("commas not bold", "commas -bold"),
        ("emoji are not allowed", "-emoji"),
        ("emoji: never", "-emoji"),
        ("emoji and bold? never", "-emoji -bold"),
        ("never skip commas", "+commas"),
        ("use commas instead of tables", "+commas -tables"),
        ("prefer commas to bold", "+commas -bold"),
        ("replace bold with commas", "-bold +commas"),
        ("don't use emoji or use bold", "-emoji -bold"),
        ("no emoji because bold, use commas", "-emoji +commas"),
        ("no emoji or bold unless asked", "-emoji! -bold!"),
        ("if asked, use bold. no emoji", "+bold? -emoji"),
        ("use bold, and use tables if asked", "+bold +tables?"),
        ("ne mets ni gras ni titres", "-gras -titres"),
        ("ne mets que gras", "+gras"),
    ] {
        assert_eq!(stances(text), expected, "{text}");
    }
}

#[test]
fn a_remark_in_brackets_does_not_end_its_clause() {
    assert_eq!(
        stances("use commas (bold) instead of tables"),
        "+commas +bold -tables"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_word_is_in_two_clauses(text in "((no|emoji|use|if|unless|or|and|instead of|but|[,.:()]) ){0,14}") {
        let (_, words) = words(&text);
        let clauses = read(&words, Phrasing::Orders);
        let mut all: Vec<_> = clauses.iter().flat_map(|clause| clause.words.clone()).collect();
        all.sort_unstable();
        prop_assert!(all.windows(2).all(|pair| pair[0] < pair[1]));
        prop_assert!(clauses.iter().enumerate().all(|(at, clause)| clause.follows < Some(at)));
    }
}
