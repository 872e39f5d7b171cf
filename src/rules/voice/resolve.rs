//! Turns ranked registers into layers of atoms.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fnv::FnvHashSet;

use super::rank::{Match, rank};
use crate::model::id::{AtomId, GroupId, RegisterId};
use crate::model::{Atom, Axes, Group, Probe, Register, Scope, Status};
use crate::rules::world::World;
use crate::text::fingerprint;

#[derive(Debug, Clone)]
pub(crate) struct Layer {
    pub group: Arc<Group>,
    /// None for a group that is only included.
    pub register: Option<Arc<Register>>,
    /// The verified atoms that no higher layer shows, oldest first.
    pub atoms: Vec<Arc<Atom>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Voice {
    pub probe: Probe,
    pub matches: Vec<Match>,
    pub layers: Vec<Layer>,
    /// Unverified atoms of these layers. Only their ids leave here: a guess is never delivered.
    pub guesses: Vec<AtomId>,
    /// Groups reached through a register that binds the act or the direction.
    targeted: BTreeSet<GroupId>,
    /// Groups reached through a register that binds the situation.
    situational: BTreeSet<GroupId>,
}

impl Voice {
    /// `registers` are those in scope.
    pub(crate) fn resolve<'a>(
        world: &World,
        registers: impl IntoIterator<Item = &'a Arc<Register>>,
        probe: Probe,
    ) -> Self {
        let steps = probe
            .audience
            .map(|audience| world.steps_from(audience))
            .unwrap_or_default();
        let matches = rank(registers, &probe, &steps);
        let is_file = probe.path.is_some();
        let reached_by = |chosen: &dyn Fn(&Register) -> bool| {
            world.with_includes(
                matches
                    .iter()
                    .filter(|found| chosen(&found.register))
                    .map(|found| found.register.group),
            )
        };
        let targeted = reached_by(&|register| register.axes.is_targeted(is_file));
        let situational = reached_by(&|register| register.axes.situation.is_some());
        let mut shown = BTreeSet::new();
        // Two profiles' atoms may say the same, and the higher one then stands for both.
        let mut said = FnvHashSet::default();
        let (mut layers, mut guesses) = (Vec::new(), Vec::new());
        for (group, register) in order_layers(world, &matches) {
            let mut atoms = Vec::new();
            for atom in world
                .atoms_in(group.id)
                .filter(|atom| shown.insert(atom.id))
            {
                match atom.status {
                    Status::Verified if !said.insert(atom.text.as_str()) => {}
                    Status::Verified => atoms.push(atom.clone()),
                    Status::Unverified => guesses.push(atom.id),
                    Status::Declined => {}
                }
            }
            layers.push(Layer {
                group,
                register,
                atoms,
            });
        }
        Self {
            probe,
            matches,
            layers,
            guesses,
            targeted,
            situational,
        }
    }

    /// What one group gives by itself.
    pub(crate) fn of_group(world: &World, group: GroupId) -> Self {
        let (id, axes, scope) = (RegisterId::from(0), Axes::default(), Scope::Global);
        let register = Arc::new(Register {
            id,
            slug: String::new(),
            name: None,
            group,
            axes,
            when: None,
            priority: 0,
            scope,
        });
        Self::resolve(world, [&register], Probe::new(Axes::default()))
    }

    pub(crate) fn has_layers_of(&self, other: &Self) -> bool {
        self.layers
            .iter()
            .map(|layer| layer.group.id)
            .eq(other.layers.iter().map(|layer| layer.group.id))
    }

    pub(crate) fn atoms(&self) -> impl Iterator<Item = &Arc<Atom>> {
        self.layers.iter().flat_map(|layer| &layer.atoms)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.layers.iter().all(Layer::is_empty)
    }

    pub(crate) fn is_targeted(&self, atom: &Atom) -> bool {
        !self.targeted.is_disjoint(&atom.groups) || atom.groups.contains(&GroupId::TEAM_TARGETED)
    }

    /// Changes when what the agent would be sent does; for a situation's voice, only the situation's own part.
    pub(crate) fn fingerprint(&self) -> u64 {
        let counts = |layer: &&Layer| {
            self.probe.situation.is_none() || self.situational.contains(&layer.group.id)
        };
        fingerprint(self.layers.iter().filter(counts).flat_map(|layer| {
            let atoms = layer
                .atoms
                .iter()
                .flat_map(|atom| [atom.text.as_str(), atom.facet.as_str()]);
            atoms.chain(layer.group.examples.iter().map(String::as_str))
        }))
    }
}

impl Layer {
    pub(crate) fn is_teams(&self) -> bool {
        self.group.id == GroupId::TEAM
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.atoms.is_empty() && self.group.examples.is_empty()
    }
}

/// Each register's group in rank order, and each merely included group just below the last that includes it.
fn order_layers(world: &World, matches: &[Match]) -> Vec<(Arc<Group>, Option<Arc<Register>>)> {
    let direct: BTreeSet<GroupId> = matches.iter().map(|found| found.register.group).collect();
    let mut unlisted_includers: BTreeMap<GroupId, usize> = BTreeMap::new();
    for group in world
        .with_includes(direct.iter().copied())
        .iter()
        .filter_map(|id| world.groups.get(id))
    {
        for included in group
            .includes
            .iter()
            .filter(|included| !direct.contains(included))
        {
            *unlisted_includers.entry(*included).or_default() += 1;
        }
    }
    let mut placed = BTreeSet::new();
    let mut layers = Vec::new();
    for found in matches
        .iter()
        .filter(|found| placed.insert(found.register.group))
    {
        let mut stack = vec![(found.register.group, Some(found.register.clone()))];
        while let Some((id, register)) = stack.pop() {
            // An included group is listed on the first visit that finds all its includers listed.
            let is_ready = register.is_some() || unlisted_includers.get(&id) == Some(&0);
            let Some(group) = world.groups.get(&id).filter(|_| is_ready) else {
                continue;
            };
            unlisted_includers.remove(&id);
            for included in group.includes.iter().rev() {
                if let Some(count) = unlisted_includers.get_mut(included) {
                    *count -= 1;
                    stack.push((*included, None));
                }
            }
            layers.push((group.clone(), register));
        }
    }
    layers
}
