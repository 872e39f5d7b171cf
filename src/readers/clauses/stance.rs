//! Gives each clause its stance: from its own words, from a verdict after it, or from its list.

use super::clause::{Clause, Link, Source, Stance, View};
use super::word::ClauseCue::*;
use super::word::{Role, Word};

pub(super) fn settle(mut clauses: Vec<Clause>, words: &[Word]) -> Vec<Clause> {
    for clause in &mut clauses {
        read_own(clause, words);
    }
    for at in (0..clauses.len()).rev() {
        spread_back(&mut clauses, at, words);
    }
    for at in 0..clauses.len() {
        spread_forward(&mut clauses, at, words);
    }
    clauses
}

fn read_own(clause: &mut Clause, words: &[Word]) {
    let view = clause.view(words);
    let is_restricted = view.has(HalfNegation) && view.has(Restriction) && !view.is_negated();
    let rules =
        |word: &Word| word.denies() || word.is(Allow) || word.is(Needed) || word.is(Instead);
    let own = own_stance(view).or(is_restricted.then_some(Stance::Want));
    // "Instead" may open an item of a list: "no dashes ou des virgules".
    let is_item = own == Some(Stance::Want)
        && matches!(clause.link, Link::And | Link::Or | Link::Example)
        && !is_restricted
        && !view.opens_with_verb()
        && !view.denies()
        && view.opening().any(rules);
    // In "use a comma or rewrite it instead", the last word rules on nothing before it.
    let rules_back = |word: &Word| rules(word) && (!word.is(Instead) || own == Some(Stance::Want));
    let comes_after =
        view.has_content() && !view.opening().any(rules) && view.iter().any(rules_back);
    let is_hedged = view.has(Hedge);
    clause.stance = clause.stance.or(own.filter(|_| !is_item));
    (clause.is_hedged, clause.is_restricted) = (is_hedged, is_restricted);
    if comes_after && own.is_some() {
        clause.source = Source::Verdict;
    }
}

fn own_stance(view: View) -> Option<Stance> {
    let is_negated = view.is_negated();
    // "Stop avoiding" cancels out, and "cut them out" does not.
    let avoids = |word: &Word| word.is(Avoid) && !word.is(Negation);
    let said = || {
        view.iter()
            .filter(|word| word.role != Role::Filler || !word.cues.is_empty())
    };
    let mut pairs = said()
        .zip(said().skip(1))
        .filter(|_| view.opening().filter(|word| avoids(word)).count() > 1);
    let is_doubled = pairs.any(|(first, second)| avoids(first) && avoids(second));
    let is_replaced = view.opening().any(|word| word.is(Replace)) && view.has_content();
    let is_lacking = view.iter().filter(|word| word.is(Lack)).count() % 2 == 1;
    let is_avoided = (view.iter().any(avoids) || is_replaced) ^ is_lacking;
    let comes_first = view.opening().any(avoids);
    let asks = view.opens_with_verb() || view.has(Needed) || view.has(Instead) || view.has(Prefer);
    Some(match (is_negated, is_avoided) {
        (true, false) if view.has(Needed) => Stance::Allow,
        (true, false) => Stance::Ban,
        (true, true) if comes_first || is_lacking => Stance::Want,
        (true, true) => Stance::Allow,
        (false, _) if view.has(Allow) => Stance::Allow,
        (false, _) if is_doubled => Stance::Want,
        (false, true) => Stance::Ban,
        (false, false) => asks.then_some(Stance::Want)?,
    })
}

/// The clause that carries on from this one, past any remark in brackets.
fn next(clauses: &[Clause], at: usize) -> Option<&Clause> {
    let mut later = clauses[at + 1..].iter();
    later.find(|clause| clause.follows == Some(at) && clause.link != Link::Bracket)
}

/// "emoji: never", "emoji and bold are banned".
fn spread_back(clauses: &mut [Clause], at: usize, words: &[Word]) {
    let Some(before) = clauses[at].follows else {
        return;
    };
    let announces = next(clauses, at).is_some_and(|next| next.link == Link::Colon);
    let (earlier, rest) = clauses.split_at_mut(at);
    let (previous, clause) = (&mut earlier[before], &mut rest[0]);
    let (theirs, ours) = (previous.view(words), clause.view(words));
    let is_ruling = matches!(clause.stance, Some(Stance::Ban | Stance::Allow));
    let is_open = previous.stance.is_none() && theirs.has_content();
    let is_bare_verdict = is_ruling
        && !ours.has_content()
        && !clause.is_hedged
        && !announces
        && !matches!(clause.link, Link::Swap | Link::But | Link::Or);
    let is_listed = match clause.link {
        Link::And | Link::Or => true,
        Link::Comma | Link::Colon | Link::Dash | Link::Example => {
            clause.bans() && !theirs.has_role(Role::Substitute)
        }
        _ => false,
    };
    // "verwende Emojis und Fettdruck nicht" has one verb; "use bullets and leave emoji out" has two.
    let shares_verb = previous.stance == Some(Stance::Want)
        && clause.bans()
        && clause.link != Link::Comma
        && !ours.has_role(Role::Verb)
        && !ours.has_role(Role::Copula);
    let shares_verdict = clause.source == Source::Verdict
        && is_listed
        && ((is_open && !theirs.has_role(Role::Verb)) || shares_verb);
    // In `"use" not "utilize", "show" not "exhibit"`, each pair starts afresh.
    let is_other_side = clause.link == Link::Tight
        && clause.bans()
        && ours.is_only_wording()
        && theirs.is_only_wording();
    if theirs.has_role(Role::Number) {
        // A limit is no thing to ban: "50 words, never".
    } else if is_bare_verdict && is_open {
        // In "dashes look robotic, drop them" the words after the copula only describe.
        let from_thing = previous
            .words
            .iter()
            .position(|at| words[*at].role.is_thing());
        let describes = |at: &usize| words[previous.words[*at]].role == Role::Copula;
        let end = from_thing.and_then(|first| (first..previous.words.len()).find(describes));
        previous.words.truncate(end.unwrap_or(usize::MAX));
        previous.words.append(&mut clause.words);
        (previous.stance, previous.source) = (clause.stance.take(), Source::Verdict);
        previous.aside = previous.aside.take().or(clause.aside.take());
    } else if shares_verdict {
        (previous.stance, previous.source) = (clause.stance, Source::Verdict);
    } else if is_other_side || (clause.link == Link::Swap && clause.bans()) {
        previous.stance.get_or_insert(Stance::Want);
    }
}

fn spread_forward(clauses: &mut [Clause], at: usize, words: &[Word]) {
    let Some(before) = clauses[at].follows else {
        return;
    };
    let goes_on = next(clauses, at).is_some_and(|next| {
        next.link.is_list() && next.stance.is_none() && !next.view(words).has_role(Role::Substitute)
    });
    // What comes before the "or" of a list is part of it, whatever it is: "no bold, commas or emoji".
    let is_inside = goes_on && next(clauses, at).is_some_and(|next| next.link == Link::Or);
    let (earlier, rest) = clauses.split_at_mut(at);
    let (previous, clause) = (&earlier[before], &mut rest[0]);
    // "No French without accents" asks for them.
    if clause.link == Link::Tight
        && clause.bans()
        && previous.bans()
        && !clause.view(words).is_negated()
        && !previous.view(words).has_role(Role::Thing)
    {
        clause.stance = Some(Stance::Want);
    }
    let is_inside = is_inside && clause.link == Link::Comma && clause.stance.is_none();
    if let Some(source) =
        continues_list(previous, clause, goes_on, words).or(is_inside.then_some(Source::List))
    {
        (clause.stance, clause.source) = (previous.stance, source);
        clause.is_hedged |= previous.is_hedged;
        clause.aside = clause.aside.take().or_else(|| previous.aside.clone());
    }
}

fn continues_list(
    previous: &Clause,
    clause: &Clause,
    goes_on: bool,
    words: &[Word],
) -> Option<Source> {
    let (theirs, ours) = (previous.view(words), clause.view(words));
    let is_substitute = ours.has_role(Role::Substitute) && previous.bans();
    if clause.stance.is_some() {
        // "don't say sorry or use emoji".
        let shares_negation = clause.link == Link::Or
            && clause.stance == Some(Stance::Want)
            && ours.opens_with_verb()
            && previous.bans()
            && (previous.is_listed() || (theirs.is_negated() && theirs.has_role(Role::Verb)));
        // "Never: use emoji".
        let is_under_label = clause.link == Link::Colon
            && clause.stance == Some(Stance::Want)
            && previous.bans()
            && !theirs.has_content()
            && (theirs.has(Auxiliary) || theirs.has(HalfNegation) || theirs.has(Governs));
        return ((shares_negation && !is_substitute) || is_under_label).then_some(Source::List);
    }
    // After a colon or a comma may come a remark: "no prose: a rule is a bullet".
    let is_item = !is_substitute && !ours.has_role(Role::Copula);
    let is_swapped = previous.link == Link::Swap
        || (previous.link == Link::Tight && !theirs.is_negated() && clause.link != Link::Comma);
    let is_listed = match clause.link {
        Link::Or => true,
        // In "a figure not yet checked: say so", the negation only describes a noun.
        Link::Colon
            if previous.source == Source::Verdict
                && theirs
                    .iter()
                    .next_back()
                    .is_some_and(|last| last.role == Role::Other) =>
        {
            false
        }
        Link::Colon if !theirs.has_content() => !ours.has_role(Role::Copula),
        _ if ours.has_role(Role::Number) => clause.link.is_list() && theirs.has_role(Role::Number),
        Link::And | Link::Example | Link::Bracket => is_item,
        Link::Colon | Link::Dash => {
            let gives_samples = ours.has_role(Role::Wording) && !theirs.has_role(Role::Wording);
            is_item && !is_swapped && (gives_samples || clause.link == Link::Colon)
        }
        // "bullets no, emoji yes".
        Link::Comma if previous.source == Source::Verdict => false,
        Link::Comma if !is_item || (is_swapped && !goes_on) => false,
        Link::Comma => {
            let are_wording = ours.has_role(Role::Wording) && theirs.has_role(Role::Wording);
            let is_in_list = previous.source == Source::List && !ours.has_role(Role::Verb);
            if !(goes_on || is_in_list || are_wording) {
                return Some(Source::Pair).filter(|_| ours.has_things() && theirs.has_things());
            }
            true
        }
        _ => false,
    };
    is_listed.then_some(Source::List)
}
