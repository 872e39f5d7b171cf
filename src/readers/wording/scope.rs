//! How the orders of a sentence bear on each other: a label gives its subject to what follows, and
//! a scope or a permission narrows its neighbours.

use super::cues::WordingCue as Cue;
use super::order::{Force, Order};
use super::unsaid::{carry_over, share_ending};
use super::word::Word;
use crate::readers::clauses::{ClauseCue, Link, Source, Stance};
use crate::text::emoji;

pub(super) fn resolve(orders: &mut [Order]) {
    widen_by_lists(orders);
    for at in 0..orders.len() {
        with_previous(orders, at, |previous, order| {
            carry_over(previous, order);
            narrow_each_other(previous, order);
        });
    }
    for at in (0..orders.len()).rev() {
        with_previous(orders, at, share_ending);
    }
    confine(orders);
    take_back(orders);
    name_acts(orders);
}

fn with_previous(orders: &mut [Order], at: usize, apply: impl FnOnce(&mut Order, &mut Order)) {
    let (earlier, rest) = orders.split_at_mut(at);
    if let Some(previous) = rest[0].follows {
        apply(&mut earlier[previous], &mut rest[0]);
    }
}

/// "No emoji in code, docs or commits" lists places, and holds in each that is a text.
fn widen_by_lists(orders: &mut [Order]) {
    for at in 0..orders.len() {
        let mut places = orders[at + 1..].iter().take_while(|next| {
            next.link.is_list() && !next.has_verb() && next.source != Source::Own
                || next.link.is_list() && next.stance.is_none()
        });
        let is_text = |next: &Order| {
            !next.has_things() && (next.has(Cue::Generic) || next.words.iter().any(Word::is_act))
        };
        let is_wide = places.any(is_text);
        let order = &mut orders[at];
        let first_place = order.words.iter().position(|word| word.is(Cue::Scope));
        let things = &order.words[..first_place.unwrap_or(0)];
        if is_wide
            && order.bans()
            && things.iter().filter(|word| word.is_thing()).count() == 1
            && !order.has(Cue::Readers)
        {
            order.features = things.iter().filter_map(Word::feature).collect();
            (order.scope, order.reach) = (Force::Firm, Force::Firm);
        }
    }
}

fn is_substitute(order: &Order) -> bool {
    let mut features = order.features.iter();
    features.any(|feature| {
        feature.can_be_asked_for() || (feature.place.is_some() && order.has_wording())
    })
}

fn narrow_each_other(previous: &mut Order, order: &mut Order) {
    let is_about_feature = !previous.features.is_empty() && !is_substitute(previous);
    let shares_feature = order
        .features
        .iter()
        .any(|ours| previous.features.iter().any(|theirs| ours.covers(theirs)));
    match order.link {
        // "no emoji without a reason".
        Link::Tight if previous.bans() => {
            let is_proviso = !order.says(ClauseCue::Negation);
            previous.reach.void_if(is_proviso);
            order.reach.void_if(is_proviso);
        }
        // "headings without emoji".
        Link::Tight => {
            order.reach.void_if(
                is_about_feature || (previous.has_wording() && !order.features.is_empty()),
            );
            // "acronyms without full stops".
            if previous.unknown_count() > 0 {
                order.reach.weaken(Force::Soft);
            }
        }
        // "never use dashes instead of commas".
        Link::Swap if previous.bans() && order.bans() => {
            previous.reach.void_if(!previous.features.is_empty());
            order.force = Force::Void;
        }
        // "tu or vous" leaves the choice open.
        Link::Or
            if order.wants()
                && !shares_feature
                && !(previous.has_wording() && order.has_wording()) =>
        {
            previous.reach.void_if(previous.wants());
            order.reach = Force::Void;
        }
        // "emoji: never in headings", "vous, but not with friends".
        _ if order.bans()
            && order.scope < Force::Firm
            && !order.has_things()
            && !order.has_verb()
            && !order.is_listed() =>
        {
            previous.reach = Force::Void;
        }
        _ => {}
    }
    if order.measure.is_some() && previous.wants() && previous.number.is_none() {
        // "start with a summary, two sentences at most" limits the summary.
        let is_part =
            previous.has(Cue::Include) || (previous.place.is_some() && order.link != Link::And);
        let is_other =
            is_about_feature && !previous.features.iter().all(|feature| feature.is_style);
        order
            .reach
            .void_if(!order.in_subject && (is_other || is_part));
    }
    // "no dashes, use two sentences" is no limit, nor is "two sentences, then a link".
    order
        .reach
        .void_if(previous.bans() && order.bound.is_none() && order.number > Some(1));
    let adds_more =
        order.link.is_list() && order.wants() && order.has_content() && !is_substitute(order);
    previous.reach.void_if(
        previous.number.is_some() && previous.bound.is_none() && adds_more && !previous.in_subject,
    );
    // "Give each commit a scope, in lower case" describes the scope.
    let is_description = order.stance.is_none() || order.is_listed();
    if is_description
        && order.wants()
        && !previous.is_exact()
        && order.words.first().is_some_and(|word| word.is(Cue::Scope))
    {
        order.reach.weaken(Force::Soft);
    }
    // "No three-part summaries and lists" may ban only such lists.
    let is_described =
        matches!(order.link, Link::And | Link::Swap | Link::Bracket) && !previous.has_things();
    if is_described && order.bans() && previous.unknown_count() > 1 && !order.features.is_empty() {
        order
            .reach
            .weaken(if order.features.iter().all(|feature| feature.is_plain) {
                Force::Firm
            } else {
                Force::Soft
            });
    }
    // "never mix tu and vous".
    let is_adrift =
        previous.bans() && order.stance.is_none() && order.has_things() && order.number.is_none();
    let is_paired = order.link == Link::And && (previous.force < Force::Firm || !is_about_feature);
    if is_adrift && (is_paired || !is_substitute(order) || order.link.is_detail()) {
        order.force = Force::Void;
    }
}

/// "Be formal with clients, no emoji" and "Clients: no emoji": a scope holds to the end of its sentence.
fn confine(orders: &mut [Order]) {
    let mut confined = Force::Firm;
    for at in 0..orders.len() {
        let is_label = orders
            .get(at + 1)
            .is_some_and(|next| next.link == Link::Colon);
        let order = &mut orders[at];
        if order.link == Link::But {
            confined = Force::Firm;
        }
        order.reach.weaken(confined);
        let is_scene = order.stance.is_none() && !order.has_things() && order.number.is_none();
        let is_for_some = order.has(Cue::Readers) && (is_scene || order.scope < Force::Firm);
        let is_scope_alone =
            is_scene && order.words.first().is_some_and(|word| word.is(Cue::Scope));
        if order.is_bracketed || order.is_listed() {
            continue;
        } else if is_for_some
            || (is_label && is_scene && order.has(Cue::Manner) && order.has(Cue::Generic))
        {
            confined = Force::Void;
        } else if is_scope_alone {
            confined.weaken(order.scope);
        } else if order.scope < Force::Firm && order.wants() {
            confined.weaken(Force::Soft);
        } else if is_label
            && is_scene
            && (1..=2).contains(&order.unknown_count())
            && !order.announces_wording()
            && !order.has(Cue::Topic)
        {
            // An unknown label names a topic as often as a case.
            confined.weaken(Force::Soft);
        }
        // "No emoji, for Marie".
        if is_for_some && is_scene || is_scope_alone {
            let scope = if is_for_some {
                Force::Void
            } else {
                order.scope
            };
            let is_trailing = !is_label && at + 1 == orders.len();
            orders[..at]
                .iter_mut()
                .filter(|_| is_trailing)
                .for_each(|earlier| earlier.reach.weaken(scope));
        }
    }
}

/// "No emoji, but a thumbs up is fine", "no bold, usually".
fn take_back(orders: &mut [Order]) {
    for at in 1..orders.len() {
        let (earlier, rest) = orders.split_at_mut(at);
        let order = &rest[0];
        let is_picture = order.wordings().any(emoji::is_emoji);
        let is_bare = !order.has_content() && !order.has(Cue::Manner) && order.container.is_none();
        let is_leave = (order.allows()
            && order.features.is_empty()
            && order.number.is_none()
            && (is_picture || !order.has_wording()))
            || (is_picture
                && order.stance == Some(Stance::Want)
                && order.place.is_none()
                && !order.is_listed());
        let is_exception = order.link == Link::But
            && (order.stance.is_none()
                || (order.bans() && !order.has_verb() && !order.has_things()))
            && (order.unknown_count() > 0
                || order.has_wording()
                || order.words.iter().any(Word::is_act));
        let left = match () {
            () if is_leave || is_exception => Force::Void,
            () if is_bare && !order.has_verb() => order.force,
            () => Force::Firm,
        };
        for earlier in earlier {
            // "No formatting, but bold is fine."
            let is_asked_again = !order.bans()
                && !order.link.is_detail()
                && earlier.bans()
                && (order.allows()
                    || order.has_verb()
                    || order.number.is_some()
                    || order.unknown_count() > 0)
                && earlier
                    .features
                    .iter()
                    .any(|ours| order.features.iter().any(|theirs| ours.covers(theirs)));
            earlier.force.void_if(is_asked_again);
            if !(is_exception && earlier.has_wording())
                && (earlier.bans()
                    || earlier.number.is_some()
                    || order.link.is_detail()
                    || !(is_leave || (is_exception && !order.bans())))
            {
                earlier.force.weaken(left);
            }
        }
    }
}

/// In "no emoji on Slack, no bold in emails", each ban has its own act.
fn name_acts(orders: &mut [Order]) {
    let has_rule = |order: &Order| {
        let names_language = order.words.iter().any(Word::is_language);
        order.has_things() || order.number.is_some() || names_language
    };
    let names_act = |order: &Order| order.words.iter().any(Word::is_act);
    let mut start = 0;
    for at in 1..=orders.len() {
        let stretch = &orders[start..at];
        let is_complete = stretch.iter().any(has_rule) && stretch.iter().any(names_act);
        let is_label = orders
            .get(at + 1)
            .is_some_and(|next| next.link == Link::Colon);
        let starts_anew = orders.get(at).is_none_or(|order| {
            is_complete && names_act(order) && !order.is_bracketed && (has_rule(order) || is_label)
        });
        if starts_anew {
            let words = stretch.iter().flat_map(|order| &order.words);
            let mut acts: Vec<_> = words.filter_map(|word| word.act()).collect();
            acts.dedup();
            orders[start..at]
                .iter_mut()
                .for_each(|order| order.acts.clone_from(&acts));
            start = at;
        }
    }
}
