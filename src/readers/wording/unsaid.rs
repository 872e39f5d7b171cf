//! What an order leaves unsaid, because the one before or after it says it for both.

use super::cues::{Unit, WordingCue as Cue};
use super::order::{Bound, Force, Order, has_manner};
use crate::readers::clauses::{Link, Source};

/// Gives an order what it leaves unsaid of the one before.
pub(super) fn carry_over(previous: &mut Order, order: &mut Order) {
    let is_about_lines = order.bound == Some(Bound::Wraps) || order.container == Some(Unit::Lines);
    order.in_subject |= previous.in_subject && !order.has(Cue::Body) && !is_about_lines;
    if order.number.is_some() {
        complete_amount(previous, order);
    } else if previous.number.is_some() && !order.has_content() && order.container.is_none() {
        // "50 words, max".
        previous.bound = previous.bound.or(order.bound);
        previous.force.weaken(order.force);
    }
    let has_own_place = order.place.is_some() || order.has_verb();
    // `start with "Hi", not "Dear"`.
    let is_other_side = order.bans() && !previous.bans() && previous.has_wording();
    if (order.is_listed() || is_other_side)
        && order.has_wording()
        && !has_own_place
        && (order.link != Link::Bracket || previous.place.is_some())
    {
        order.place = previous.wording_place();
        let container = previous.container.filter(|_| order.place.is_some());
        order.container = order.container.or(container);
    } else if order.is_listed() && !has_own_place && previous.has_verb() {
        // "don't start with emoji or bold", but "no trailing period or emoji".
        let is_given = previous
            .features
            .iter()
            .all(|feature| feature.place.is_none());
        let comes_first = !place_trails(previous) && previous.has_things();
        order.place = previous.place.filter(|_| is_given && comes_first);
    }
    if order.is_listed() {
        // "50 if possible, 72 at most" is firm in its second half.
        if previous.number.is_none() || !order.has(Cue::AtMost) {
            order.force.weaken(previous.force);
        }
        order.reach.weaken(previous.scope);
        order
            .reach
            .void_if(previous.has_things() && has_manner(previous));
        // What follows "no dashes:" is as often their replacement as more of them.
        if order.link == Link::Colon && previous.has_things() && !order.features.is_empty() {
            order.reach.weaken(Force::Soft);
        }
    }
}

fn complete_amount(previous: &Order, order: &mut Order) {
    if order.is_listed() || order.link == Link::Colon {
        let wraps = previous
            .bound
            .filter(|bound| *bound == Bound::Wraps && previous.number.is_none());
        order.bound = wraps.or(order.bound).or(previous.bound);
    }
    if previous.number.is_some() {
        // "50 characters if possible, 72 at most".
        if order.measure.is_none() && order.features.is_empty() && order.bound != Some(Bound::Wraps)
        {
            (order.measure, order.container) =
                (previous.measure, order.container.or(previous.container));
        }
        return;
    }
    // "short sentences, 20 words at most"; "emoji: one at most".
    let container = previous.container.filter(|unit| *unit != Unit::Words);
    order.container = order.container.or(container);
    let is_unnamed = order.measure.is_none() && !order.has_things();
    if is_unnamed
        && order.bound != Some(Bound::Wraps)
        && (order.bound.is_some() || order.link.is_detail())
    {
        order.features.clone_from(&previous.features);
        order.measure = previous.container.filter(|_| order.link == Link::Colon);
        order.reach.weaken(previous.scope);
    }
}

/// Whether its place comes after its things: "no emoji at the end".
fn place_trails(order: &Order) -> bool {
    let mut rest = order.words.iter().skip_while(|word| !word.is_thing());
    rest.any(|word| word.is(Cue::Start) || word.is(Cue::End))
}

/// What follows the last thing of a list may be said of them all: "no emoji or bold in titles".
pub(super) fn share_ending(previous: &mut Order, order: &mut Order) {
    let is_item = order.is_listed() || order.source == Source::Verdict;
    let is_listed = order.link.is_list() && (is_item || order.link != Link::Comma);
    let opens_with_verb = order.has_verb() && !is_item;
    if previous.stance != order.stance
        || opens_with_verb
        || !(is_listed || order.link == Link::Example)
    {
        return;
    }
    // In "no emoji in mail or long reports", the list is one of places.
    if order.has_things() || (order.unknown_count() > 0 && order.has(Cue::Purpose)) {
        previous.scope.weaken(order.scope);
        previous.reach.weaken(order.scope);
        previous.force.weaken(
            order
                .force
                .max(if is_item { Force::Void } else { Force::Firm }),
        );
        previous.in_subject |=
            order.in_subject && order.number.is_none() && previous.number.is_none();
    }
    let is_its_own = order.features.iter().any(|feature| feature.place.is_some());
    if place_trails(order)
        && !is_its_own
        && previous.place.is_none()
        && (previous.has_wording() || !previous.has_verb())
    {
        previous.place = order.place;
        previous.container = previous.container.or(order.container);
    }
}
