//! Turns a probe into a ranked voice, and keeps what is costly to work out again: compiled checks, each
//! profile's registers, its sensitive traits and the conflicts between its voices.

use std::collections::HashMap;
use std::sync::Arc;

use actix::{Actor, Context, Handler};

use super::changed::Changed;
use super::handle::messages;
use crate::model::id::{AtomId, ProfileId, TraitId};
use crate::model::{Atom, Probe, Register, Status};
use crate::readers::leak::Secret;
use crate::rules::draft::{
    CompiledRules, Enforcement, VoiceConflict, conflicts_between, conflicts_in,
};
use crate::rules::session::{Agent, VoiceFreshness};
use crate::rules::voice::{TeamVoice, Voice};
use crate::rules::world::{Record, World};

type Registers = Arc<[Arc<Register>]>;
pub(crate) type Secrets = Arc<[(TraitId, Secret)]>;

pub(crate) struct Resolver {
    world: Arc<World>,
    rules: CompiledRules,
    in_scope: HashMap<ProfileId, Registers>,
    deliverable: HashMap<ProfileId, Registers>,
    conflicts: HashMap<ProfileId, Arc<[VoiceConflict]>>,
    secrets: HashMap<ProfileId, Secrets>,
}

impl Actor for Resolver {
    type Context = Context<Self>;
}

messages! { Resolver:
    Resolve = voice(profile: ProfileId, probe: Probe) -> Voice;
    ConflictsIn = conflicts_in(voice: Voice) -> Vec<VoiceConflict>;
    Disagrees = disagrees(register: Arc<Register>, others: Vec<Arc<Register>>) -> bool;
    Enforce = enforce(profile: ProfileId, probe: Probe, team: Option<TeamVoice>) -> (Voice, Enforcement);
    FindFreshness = freshness(profile: ProfileId, agent: Arc<Agent>) -> VoiceFreshness;
    Deliverable = deliverable(profile: ProfileId) -> Registers;
    Conflicts = conflicts(profile: ProfileId) -> Arc<[VoiceConflict]>;
    Contradicting = contradicting(atom: AtomId) -> Vec<Arc<Atom>>;
    FindSecrets = secrets(profile: ProfileId) -> Secrets;
}

impl Resolver {
    pub(super) fn new(world: Arc<World>) -> Self {
        let (in_scope, deliverable, conflicts, secrets) = Default::default();
        Self {
            world,
            rules: CompiledRules::default(),
            in_scope,
            deliverable,
            conflicts,
            secrets,
        }
    }

    fn in_scope(&mut self, profile: ProfileId) -> Registers {
        self.in_scope
            .entry(profile)
            .or_insert_with(|| self.world.registers_in(profile).cloned().collect())
            .clone()
    }

    fn voice(&mut self, profile: ProfileId, probe: Probe) -> Voice {
        let registers = self.in_scope(profile);
        Voice::resolve(&self.world, registers.iter(), probe)
    }

    fn conflicts_in(&mut self, voice: Voice) -> Vec<VoiceConflict> {
        conflicts_in(&self.world, &voice, &mut self.rules)
    }

    /// Whether a register has an atom that contradicts one of a register that it ties with.
    fn disagrees(&mut self, register: Arc<Register>, others: Vec<Arc<Register>>) -> bool {
        let mut pairs = others.into_iter().map(|other| [register.clone(), other]);
        pairs.any(|pair| !conflicts_between(&self.world, &pair, &mut self.rules).is_empty())
    }

    fn enforce(
        &mut self,
        profile: ProfileId,
        probe: Probe,
        team: Option<TeamVoice>,
    ) -> (Voice, Enforcement) {
        let mut voice = self.voice(profile, probe);
        if let Some(team) = team {
            team.add_to(&mut voice);
        }
        let enforcement = Enforcement::new(&voice, &mut self.rules);
        (voice, enforcement)
    }

    fn freshness(&mut self, profile: ProfileId, agent: Arc<Agent>) -> VoiceFreshness {
        let registers = self.in_scope(profile);
        agent.freshness(|probe| Voice::resolve(&self.world, registers.iter(), probe))
    }

    /// The registers in scope that have an atom or an example to give.
    fn deliverable(&mut self, profile: ProfileId) -> Registers {
        let world = &self.world;
        let find = || {
            world
                .registers_in(profile)
                .filter(|register| world.has_content(register.group))
                .cloned()
                .collect()
        };
        self.deliverable.entry(profile).or_insert_with(find).clone()
    }

    fn conflicts(&mut self, profile: ProfileId) -> Arc<[VoiceConflict]> {
        let registers = self.deliverable(profile);
        let find = || conflicts_between(&self.world, &registers, &mut self.rules).into();
        self.conflicts.entry(profile).or_insert_with(find).clone()
    }

    /// The atoms of its own groups that an atom contradicts.
    fn contradicting(&mut self, atom: AtomId) -> Vec<Arc<Atom>> {
        let Some(atom) = self
            .world
            .atoms
            .get(&atom)
            .filter(|atom| atom.status != Status::Declined)
        else {
            return Vec::new();
        };
        let rule = self.rules.rule(atom);
        let mut others: Vec<_> = atom
            .groups
            .iter()
            .flat_map(|group| self.world.atoms_in(*group))
            .cloned()
            .collect();
        others.sort_by_key(|other| other.id);
        others.dedup_by_key(|other| other.id);
        others.retain(|other| {
            other.id != atom.id
                && other.status == Status::Verified
                && rule.disagrees_with(&self.rules.rule(other))
        });
        others
    }

    fn secrets(&mut self, profile: ProfileId) -> Secrets {
        let find = || {
            self.world
                .sensitive_traits(profile)
                .map(|fact| (fact.id, Secret::new(&fact.content)))
                .collect()
        };
        self.secrets.entry(profile).or_insert_with(find).clone()
    }

    fn forget(&mut self, record: &Record) {
        match record {
            Record::Atom(atom) => self.rules.forget(atom.id),
            Record::Register(_) => self.in_scope.clear(),
            Record::Trait(fact) if fact.sensitive => self.secrets.clear(),
            // Memberships decide which audiences can tie.
            Record::Contact(contact) if !contact.member_of.is_empty() => self.conflicts.clear(),
            _ => {}
        }
        if matches!(
            record,
            Record::Atom(_) | Record::Group(_) | Record::Register(_)
        ) {
            self.deliverable.clear();
            self.conflicts.clear();
        }
    }
}

impl Handler<Changed> for Resolver {
    type Result = ();

    fn handle(&mut self, Changed { world, changes }: Changed, _: &mut Context<Self>) {
        self.world = world;
        changes
            .iter()
            .flat_map(|change| change.sides())
            .for_each(|record| self.forget(record));
    }
}
