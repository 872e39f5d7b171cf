//! Reads that only the dashboard needs: counts, one page of a long list, one record with what surrounds it.

use std::sync::Arc;

use super::atom_report::AtomReport;
use super::context::{Context, Operation};
use super::explain::CheckStatus;
use super::registers::{RegisterWarning, ties_of, warnings_for};
use super::service::Service;
use super::views::{BriefAtom, GroupView, RegisterView};
use crate::model::id::AtomId;
use crate::model::{Atom, Check, Evidence, Group, Level, Profile, Result, Status, limits};
use crate::ops::people_views::SubjectView;
use crate::readers::proof::{Proof, prove, usual_level};
use crate::readers::wording::read_rule;
use crate::rules::draft::{CompiledRules, Enforcement};
use crate::rules::voice::Voice;
use crate::text::Search;

const ATOMS_ON_A_CARD: usize = 3;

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
    /// The team's file has rules that the user has not trusted.
    pub has_team_question: bool,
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
            has_team_question: context
                .team_checkout()
                .is_some_and(|checkout| checkout.awaits_trust()),
        })
    }
}

/// One page of the groups that `query` finds, by their name, their occasions or their atoms: a
/// whole name first, then those that apply here, then the oldest.
#[derive(Debug, Default)]
pub(crate) struct BrowseGroups {
    pub query: String,
    pub only_applied: bool,
    /// Leaves the atoms out of the search.
    pub by_name: bool,
    pub offset: usize,
    pub limit: usize,
}

#[derive(Debug)]
pub(crate) struct GroupCards {
    pub cards: Vec<GroupCard>,
    pub total: usize,
}

#[derive(Debug)]
pub(crate) struct GroupCard {
    pub group: GroupView,
    /// This profile's.
    pub registers: Vec<RegisterView>,
    /// The slugs of the groups that include it, and apply in this profile.
    pub included_by: Vec<String>,
    pub is_applied: bool,
    /// The first few atoms that the query finds, or else the first few that are verified.
    pub sample: Vec<BriefAtom>,
    pub is_sample_found: bool,
}

impl Operation for BrowseGroups {
    const NAME: &str = "browse_groups";
    type Output = GroupCards;

    async fn run(self, context: &Context) -> Result<GroupCards> {
        let (world, profile, query) = (context.world(), context.profile, Search::new(&self.query));
        let applied =
            world.with_includes(world.registers_in(profile).map(|register| register.group));
        let registers = |group: &Group| -> Vec<_> {
            let here = world
                .registers_of(group.id)
                .filter(|register| register.scope.includes(profile));
            here.map(|register| RegisterView::new(&world, register))
                .collect()
        };
        let is_found =
            |atom: &&Arc<Atom>| !query.is_empty() && !self.by_name && query.finds([&atom.text]);
        let fits = |group: &&Arc<Group>| {
            let occasions = || {
                registers(group)
                    .into_iter()
                    .flat_map(|it| [Some(it.occasion()), it.name, it.when])
                    .flatten()
            };
            query.is_empty()
                || query.finds(occasions().chain([group.name.clone(), group.slug.clone()]))
                || world.atoms_in(group.id).any(|atom| is_found(&atom))
        };
        let mut found: Vec<_> = world
            .groups
            .values()
            .filter(|group| !self.only_applied || applied.contains(&group.id))
            .filter(fits)
            .collect();
        found.sort_by_cached_key(|group| {
            (!query.is_whole(&group.name), !applied.contains(&group.id))
        });
        let card = |group: &&Arc<Group>| {
            let is_sample_found = world.atoms_in(group.id).any(|atom| is_found(&atom));
            let sample = world.atoms_in(group.id).filter(|atom| {
                if is_sample_found {
                    is_found(atom)
                } else {
                    atom.status == Status::Verified
                }
            });
            GroupCard {
                group: GroupView::new(&world, profile, group),
                registers: registers(group),
                included_by: world
                    .includers_of(group.id)
                    .filter(|includer| applied.contains(&includer.id))
                    .map(|includer| includer.slug.clone())
                    .collect(),
                is_applied: applied.contains(&group.id),
                sample: sample
                    .take(ATOMS_ON_A_CARD)
                    .map(|atom| BriefAtom::new(atom))
                    .collect(),
                is_sample_found,
            }
        };
        Ok(GroupCards {
            cards: found
                .iter()
                .skip(self.offset)
                .take(self.limit)
                .map(card)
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

impl Operation for ListGroupChecks {
    const NAME: &str = "list_group_checks";
    type Output = Vec<CheckStatus>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let world = context.world();
        let voice = Voice::of_group(&world, world.find_group("group", &self.group)?.id);
        let enforcement = Enforcement::new(&voice, &mut CompiledRules::default());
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

/// What would be enforced for a rule in these words. It changes nothing.
#[derive(Debug)]
pub(crate) struct PreviewRule {
    pub text: String,
    /// The atom that is being reworded, whose given checks would stay.
    pub id: Option<AtomId>,
    pub evidence: Evidence,
    pub level: Option<Level>,
}

#[derive(Debug)]
pub(crate) struct RulePreview {
    pub checks: Vec<Check>,
    /// Those of `checks` that only warn.
    pub warnings: Vec<Check>,
    pub proof: Option<Proof>,
}

impl Operation for PreviewRule {
    const NAME: &str = "preview_rule";
    type Output = RulePreview;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        [&self.text]
            .into_iter()
            .chain(self.evidence.texts())
            .try_for_each(|text| limits::within("text", text, limits::CLAIM))?;
        let given = self
            .id
            .and_then(|id| context.world().atoms.get(&id)?.given_checks.clone());
        let wording = if given.is_some() {
            Vec::new()
        } else {
            read_rule(&self.text)
        };
        let read = || wording.iter().map(|read| read.check.clone()).collect();
        let mut checks = given.unwrap_or_else(read);
        let (proof, rejected) = prove(checks.clone(), &self.evidence);
        checks.retain(|check| !rejected.contains(check));
        let mut warnings = checks.clone();
        warnings.retain(|check| {
            self.level.unwrap_or_else(|| usual_level(check, &wording)) != Level::Error
        });
        Ok(RulePreview {
            checks,
            warnings,
            proof,
        })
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
