//! Atoms of tied voices that contradict, so that only the age of their groups decides between them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::rule::{CompiledRules, Rule};
use crate::model::id::{AtomId, GroupId};
use crate::model::{Atom, Register, Status};
use crate::rules::voice::{Voice, possible_ties, ties};
use crate::rules::world::World;

/// Ties grow with the square of the registers, and nobody settles more than this at once.
const MOST_TIES: usize = 2_000;
const MOST_CONFLICTS: usize = 100;

#[derive(Debug, Clone)]
pub(crate) struct VoiceConflict {
    pub winner: Side,
    pub loser: Side,
}

#[derive(Debug, Clone)]
pub(crate) struct Side {
    pub register: Arc<Register>,
    pub atom: Arc<Atom>,
}

/// The conflicts in one resolved voice, each won by the atom that comes first in it.
pub(crate) fn conflicts_in(
    world: &World,
    voice: &Voice,
    rules: &mut CompiledRules,
) -> Vec<VoiceConflict> {
    let mut conflicts = find(world, ties(&voice.matches), rules);
    let place = |side: &Side| voice.atoms().position(|atom| atom.id == side.atom.id);
    for conflict in conflicts
        .iter_mut()
        .filter(|conflict| place(&conflict.loser) < place(&conflict.winner))
    {
        std::mem::swap(&mut conflict.winner, &mut conflict.loser);
    }
    conflicts
}

/// The conflicts that some message could meet among these registers.
pub(crate) fn conflicts_between(
    world: &World,
    registers: &[Arc<Register>],
    rules: &mut CompiledRules,
) -> Vec<VoiceConflict> {
    find(world, possible_ties(world, registers), rules)
}

fn find<'a>(
    world: &World,
    tied: impl Iterator<Item = (&'a Arc<Register>, &'a Arc<Register>)>,
    rules: &mut CompiledRules,
) -> Vec<VoiceConflict> {
    let mut reach: BTreeMap<GroupId, Arc<BTreeMap<AtomId, Arc<Rule>>>> = BTreeMap::new();
    let mut rules_of = |group: GroupId| {
        let compile = || {
            let atoms = world
                .with_includes([group])
                .into_iter()
                .flat_map(|group| world.atoms_in(group));
            Arc::new(
                atoms
                    .filter(|atom| atom.status == Status::Verified)
                    .map(|atom| (atom.id, rules.rule(atom)))
                    .collect(),
            )
        };
        reach.entry(group).or_insert_with(compile).clone()
    };
    let (mut conflicts, mut seen) = (Vec::new(), BTreeSet::new());
    for (first, second) in tied.take(MOST_TIES) {
        let (ours, theirs) = (rules_of(first.group), rules_of(second.group));
        // An atom that both voices have is no part of what sets them apart.
        for a in ours
            .values()
            .filter(|rule| !theirs.contains_key(&rule.atom.id))
        {
            for b in theirs
                .values()
                .filter(|rule| !ours.contains_key(&rule.atom.id))
            {
                if conflicts.len() < MOST_CONFLICTS
                    && a.disagrees_with(b)
                    && seen.insert((a.atom.id, b.atom.id))
                {
                    let side = |register: &Arc<Register>, rule: &Rule| Side {
                        register: register.clone(),
                        atom: rule.atom.clone(),
                    };
                    conflicts.push(VoiceConflict {
                        winner: side(first, a),
                        loser: side(second, b),
                    });
                }
            }
        }
    }
    conflicts
}
