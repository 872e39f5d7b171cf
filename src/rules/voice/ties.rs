//! Registers that ranking can only order by age, so that the user should say which wins.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::rank::Match;
use crate::model::id::ContactId;
use crate::model::{Axes, ContactKind, Direction, Register, model_matches};
use crate::rules::world::World;

fn rank_alike(a: &Register, b: &Register) -> bool {
    a.group != b.group
        && a.priority == b.priority
        && a.axes.situation.is_some() == b.axes.situation.is_some()
        && a.axes.specificity() == b.axes.specificity()
}

/// The tied pairs among a probe's matches, the winner first.
pub(crate) fn ties(matches: &[Match]) -> impl Iterator<Item = (&Arc<Register>, &Arc<Register>)> {
    matches.iter().enumerate().flat_map(move |(index, a)| {
        let is_tied = move |b: &&Match| {
            rank_alike(&a.register, &b.register) && a.steps.zip(b.steps).is_none_or(|(a, b)| a == b)
        };
        matches[index + 1..]
            .iter()
            .filter(is_tied)
            .map(move |b| (&a.register, &b.register))
    })
}

/// Each pair of these registers that could tie, the winner first.
pub(crate) fn possible_ties<'a>(
    world: &World,
    registers: &'a [Arc<Register>],
) -> impl Iterator<Item = (&'a Arc<Register>, &'a Arc<Register>)> {
    // Most registers are for one person, and those never tie with another person's.
    let person = |register: &Register| register.axes.audience.filter(|id| !is_group(world, *id));
    let mut by_person: BTreeMap<Option<ContactId>, Vec<&Arc<Register>>> = BTreeMap::new();
    registers.iter().for_each(|register| {
        by_person
            .entry(person(register))
            .or_default()
            .push(register)
    });
    registers.iter().flat_map(move |a| {
        let earlier_alike = by_person[&person(a)].iter().take_while(|b| b.id != a.id);
        let for_anyone = person(a).and(by_person.get(&None)).into_iter().flatten();
        let tied = earlier_alike
            .chain(for_anyone)
            .filter(|b| could_tie(world, a, b));
        tied.map(|b| if a.group < b.group { (a, *b) } else { (*b, a) })
            .collect::<Vec<_>>()
    })
}

fn is_group(world: &World, id: ContactId) -> bool {
    world
        .contacts
        .get(&id)
        .is_some_and(|contact| contact.kind == ContactKind::Group)
}

/// Whether some message that could really be written matches both registers and ties them.
pub(crate) fn could_tie(world: &World, a: &Register, b: &Register) -> bool {
    fn both<T>(a: Option<T>, b: Option<T>, agree: impl Fn(T, T) -> bool) -> bool {
        a.zip(b).is_none_or(|(a, b)| agree(a, b))
    }
    let (ours, theirs) = (&a.axes, &b.axes);
    rank_alike(a, b)
        && both(ours.act, theirs.act, |a, b| a == b)
        && both(direction(ours), direction(theirs), |a, b| a == b)
        && ours.situation == theirs.situation
        && both(ours.language.as_ref(), theirs.language.as_ref(), |a, b| {
            a.covers(b) || b.covers(a)
        })
        && both(
            ours.model.as_deref(),
            theirs.model.as_deref(),
            globs_overlap,
        )
        && both(ours.audience, theirs.audience, |a, b| {
            a == b || share_a_member(world, a, b)
        })
}

fn direction(axes: &Axes) -> Option<Direction> {
    axes.likely_direction()
        .or(axes.audience.map(|_| Direction::UserToColleague))
}

fn globs_overlap<'a>(a: &'a str, b: &'a str) -> bool {
    let last = |glob: &'_ str| glob.rsplit('/').next().unwrap_or_default().to_owned();
    let within =
        |a: &str, b: &str| model_matches(a, b) || (!b.contains('/') && model_matches(&last(a), b));
    // With a star in each, only what stands before the first and after the last can keep them apart.
    let ends = |glob: &'a str| Some((glob.split_once('*')?.0, glob.rsplit_once('*')?.1));
    let agree = |((head, tail), (other_head, other_tail)): ((&str, &str), (&str, &str))| {
        (head.starts_with(other_head) || other_head.starts_with(head))
            && (tail.ends_with(other_tail) || other_tail.ends_with(tail))
    };
    within(a, b) || within(b, a) || ends(a).zip(ends(b)).is_some_and(agree)
}

/// Whether someone is equally near to both groups.
fn share_a_member(world: &World, a: ContactId, b: ContactId) -> bool {
    is_group(world, a)
        && is_group(world, b)
        && world.members_at_any_depth(a).into_iter().any(|member| {
            let steps = world.steps_from(member);
            steps.get(&a) == steps.get(&b)
        })
}
