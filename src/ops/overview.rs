//! Reads that only the dashboard needs: counts, one page of a long list, one record with what surrounds it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::atom_report::AtomReport;
use super::context::{Context, Operation};
use super::explain::CheckStatus;
use super::registers::{RegisterWarning, ties_of, warnings_for};
use super::service::Service;
use super::views::{GroupView, RegisterView, SubjectView};
use crate::model::id::{GroupId, ProfileId};
use crate::model::{Atom, Group, Profile, Result, Status};
use crate::rules::draft::{Enforcement, Rule, Rules};
use crate::rules::voice::Voice;
use crate::rules::world::World;
use crate::text::fold;

const REGISTERS_ON_A_CARD: usize = 4;
const ATOMS_ON_A_CARD: usize = 3;
const INCLUDED_LISTED: usize = 30;
const CHECKS_LISTED: usize = 100;

impl Service {
    /// The profile to show when none is named. Unlike entering one, it creates nothing.
    pub(crate) fn first_profile(&self) -> Option<String> {
        let world = self.world();
        let found = world
            .profile_named(Profile::DEFAULT)
            .or_else(|| world.profiles.values().next());
        found.map(|profile| profile.name.clone())
    }
}

/// How much waits for the user's answer. Split suggestions are left out: they need none, and may be slow to find.
#[derive(Debug)]
pub(crate) struct CountWaiting;

#[derive(Debug, Default)]
pub(crate) struct Waiting {
    pub asks: usize,
    pub voice_conflicts: usize,
    pub trait_conflicts: usize,
}

impl Operation for CountWaiting {
    const NAME: &str = "count_waiting";
    type Output = Waiting;

    async fn run(self, context: &Context) -> Result<Waiting> {
        let voice_conflicts = context
            .actors()
            .analyst
            .conflicts(context.profile)
            .await?
            .len();
        let world = context.world();
        Ok(Waiting {
            asks: world.guesses_in(context.profile).count(),
            voice_conflicts,
            trait_conflicts: world.conflicts_in(context.profile).len(),
        })
    }
}

/// One page of the groups whose name, slug or atoms hold `query`: those that apply here first, then the oldest.
#[derive(Debug)]
pub(crate) struct BrowseGroups {
    pub query: String,
    pub offset: usize,
    pub limit: usize,
}

#[derive(Debug)]
pub(crate) struct GroupCards {
    pub cards: Vec<GroupCard>,
    /// Groups that those of this page include, at any depth, and that are not on it.
    pub included: Vec<GroupCard>,
    pub total: usize,
}

#[derive(Debug)]
pub(crate) struct GroupCard {
    pub group: GroupView,
    /// The first few of this profile's.
    pub registers: Vec<RegisterView>,
    pub register_count: usize,
    pub is_included: bool,
    /// The text of its first few verified atoms.
    pub sample: Vec<String>,
}

impl GroupCard {
    fn new(world: &World, profile: ProfileId, group: &Group) -> Self {
        let registers = || {
            world
                .registers_of(group.id)
                .filter(|register| register.scope.includes(profile))
        };
        let verified = world
            .atoms_in(group.id)
            .filter(|atom| atom.status == Status::Verified);
        Self {
            group: GroupView::new(world, group),
            registers: registers()
                .take(REGISTERS_ON_A_CARD)
                .map(|found| RegisterView::new(world, found))
                .collect(),
            register_count: registers().count(),
            is_included: world.includers_of(group.id).next().is_some(),
            sample: verified
                .take(ATOMS_ON_A_CARD)
                .map(|atom| atom.text.clone())
                .collect(),
        }
    }
}

impl Operation for BrowseGroups {
    const NAME: &str = "browse_groups";
    type Output = GroupCards;

    async fn run(self, context: &Context) -> Result<GroupCards> {
        let (world, query) = (context.world(), fold(self.query.trim()));
        let holds = |text: &str| fold(text).contains(query.as_str());
        let fits = |group: &&Arc<Group>| {
            query.is_empty()
                || holds(&group.name)
                || holds(&group.slug)
                || world.atoms_in(group.id).any(|atom| holds(&atom.text))
        };
        let applied = world.with_includes(
            world
                .registers_in(context.profile)
                .map(|register| register.group),
        );
        let mut found: Vec<_> = world.groups.values().filter(fits).collect();
        found.sort_by_cached_key(|group| !applied.contains(&group.id));
        let page: Vec<_> = found.iter().skip(self.offset).take(self.limit).collect();
        let shown: BTreeSet<GroupId> = page.iter().map(|group| group.id).collect();
        let reached = world.with_includes(shown.iter().copied());
        let included = reached
            .difference(&shown)
            .filter_map(|id| world.groups.get(id))
            .take(INCLUDED_LISTED);
        Ok(GroupCards {
            cards: page
                .iter()
                .map(|group| GroupCard::new(&world, context.profile, group))
                .collect(),
            included: included
                .map(|group| GroupCard::new(&world, context.profile, group))
                .collect(),
            total: found.len(),
        })
    }
}

/// The checks that a draft meets when this group alone applies.
#[derive(Debug)]
pub(crate) struct ListGroupChecks {
    pub group: String,
}

/// The resolver compiles rules for probes, and a group alone is none.
struct Uncached;

impl Rules for Uncached {
    fn rule(&mut self, atom: &Arc<Atom>) -> Arc<Rule> {
        Arc::new(Rule::new(atom.clone()))
    }
}

impl Operation for ListGroupChecks {
    const NAME: &str = "list_group_checks";
    type Output = Vec<CheckStatus>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let world = context.world();
        let voice = Voice::of_group(&world, world.find_group("group", &self.group)?.id);
        let enforcement = Enforcement::new(&voice, &mut Uncached);
        let statuses = enforcement
            .statuses()
            .take(CHECKS_LISTED)
            .map(|status| CheckStatus::new(&voice, status));
        // A group has no occasion, so a check that does not suit the everyday one still stands.
        let statuses = statuses.map(|status| CheckStatus {
            in_force: status.lifted_by.is_none(),
            ..status
        });
        Ok(statuses.collect())
    }
}

#[derive(Debug)]
pub(crate) struct InspectAtom {
    pub id: String,
}

impl Operation for InspectAtom {
    const NAME: &str = "inspect_atom";
    type Output = AtomReport;

    async fn run(self, context: &Context) -> Result<AtomReport> {
        let world = context.world();
        AtomReport::new(context, &world, world.find_atom("id", &self.id)?.id).await
    }
}

/// A register, with what saving it would say.
#[derive(Debug)]
pub(crate) struct InspectRegister {
    pub register: String,
}

#[derive(Debug)]
pub(crate) struct RegisterDetail {
    pub register: RegisterView,
    pub ties: Vec<RegisterView>,
    pub warnings: Vec<RegisterWarning>,
}

impl Operation for InspectRegister {
    const NAME: &str = "inspect_register";
    type Output = RegisterDetail;

    async fn run(self, context: &Context) -> Result<RegisterDetail> {
        let world = context.world();
        let register = world.find_register(context.profile, &self.register)?;
        Ok(RegisterDetail {
            register: RegisterView::new(&world, register),
            ties: ties_of(&world, context.profile, register),
            warnings: warnings_for(&world, register),
        })
    }
}

/// The groups that a contact belongs to directly.
#[derive(Debug)]
pub(crate) struct ListMemberships {
    pub subject: String,
}

impl Operation for ListMemberships {
    const NAME: &str = "list_memberships";
    type Output = Vec<SubjectView>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let world = context.world();
        let groups = world
            .find_contact(context.profile, "subject", &self.subject)?
            .member_of
            .iter();
        Ok(groups
            .filter_map(|id| world.contacts.get(id))
            .map(|group| SubjectView::new(&world, group))
            .collect())
    }
}
