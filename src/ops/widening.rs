//! Making a rule apply more widely than where it was said.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::context::{Context, Operation};
use super::views::BriefAtom;
use crate::model::id::{AtomId, TraitId};
use crate::model::{Atom, Axes, Register, Result, Scope, Trait};
use crate::rules::edit::{Edit, Occasion};

/// Accepts an atom, and moves it to the general voice of this profile or of every one.
#[derive(Debug)]
pub(crate) struct ApplyAlways {
    pub id: String,
    pub global: bool,
}

/// Makes a verified atom apply on its own occasions in every profile.
#[derive(Debug)]
pub(crate) struct MakeGlobal {
    pub id: String,
}

/// The rules that the user also gave in another profile, and has not been asked about.
#[derive(Debug)]
pub(crate) struct ListRepeated;

/// Stops offering to make an atom global.
#[derive(Debug)]
pub(crate) struct KeepLocal {
    pub id: String,
}

impl Operation for ApplyAlways {
    const NAME: &str = "apply_always";
    type Output = ();

    async fn run(self, context: &Context) -> Result<()> {
        let widen = move |edit: &mut Edit| {
            let scope = if self.global {
                Scope::Global
            } else {
                Scope::only(edit.profile)
            };
            let atom = Atom::clone(edit.find_atom("id", &self.id)?);
            edit.move_atom(
                Atom {
                    groups: BTreeSet::new(),
                    ..atom
                },
                vec![Occasion {
                    axes: Axes::default(),
                    when: None,
                    scope,
                }],
            )
        };
        context.write(widen).await.map(drop)
    }
}

impl Operation for MakeGlobal {
    const NAME: &str = "make_global";
    type Output = AtomId;

    async fn run(self, context: &Context) -> Result<AtomId> {
        let widen = move |edit: &mut Edit| {
            let mut atom = Atom::clone(edit.find_atom("id", &self.id)?);
            let is_shareable = |register: &Register| {
                register.scope.includes(edit.profile) && register.axes.audience.is_none()
            };
            let registers = edit
                .registers_reaching(atom.groups.iter().copied())
                .into_iter()
                .filter(|register| is_shareable(register));
            let occasions = registers
                .map(|it| Occasion {
                    axes: it.axes.clone(),
                    when: it.when.clone(),
                    scope: Scope::Global,
                })
                .collect();
            // It stays where a global register will not stand for the old one.
            atom.groups.retain(|group| {
                !edit
                    .registers_reaching([*group])
                    .iter()
                    .all(|register| is_shareable(register))
            });
            edit.move_atom(atom, occasions)
        };
        Ok(context.write(widen).await?.0)
    }
}

impl Operation for ListRepeated {
    const NAME: &str = "list_repeated";
    type Output = Vec<BriefAtom>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let (world, profile) = (context.world(), context.profile);
        // Starting from the smaller side keeps this quick beside a large profile.
        let (own, others): (Vec<_>, Vec<_>) = world
            .atoms
            .values()
            .partition(|atom| atom.origin == profile);
        let candidates = if own.len() <= others.len() {
            own
        } else {
            others
                .iter()
                .flat_map(|other| world.atoms_saying(&other.text))
                .collect()
        };
        let is_offered = |atom: &&Arc<Atom>| {
            atom.origin == profile
                && !world.offers.contains_key(&atom.id)
                && world.is_repeated_elsewhere(profile, atom)
        };
        let found: BTreeMap<_, _> = candidates
            .into_iter()
            .filter(is_offered)
            .map(|atom| (atom.id, BriefAtom::new(atom)))
            .collect();
        Ok(found.into_values().collect())
    }
}

impl Operation for KeepLocal {
    const NAME: &str = "keep_local";
    type Output = ();

    async fn run(self, context: &Context) -> Result<()> {
        context
            .write(move |edit| {
                Ok(edit.find_atom("id", &self.id)?.id).map(|id| edit.mark_offered(id))
            })
            .await
            .map(drop)
    }
}

/// Keeps one of the user's global traits to this profile.
#[derive(Debug)]
pub(crate) struct KeepTraitHere {
    pub id: String,
}

impl Operation for KeepTraitHere {
    const NAME: &str = "fact_update";
    type Output = TraitId;

    async fn run(self, context: &Context) -> Result<TraitId> {
        let narrow = move |edit: &mut Edit| {
            let fact = Trait::clone(edit.find_trait(edit.profile, "id", &self.id)?);
            let (owner, id) = (edit.user(edit.profile)?.id, fact.id);
            edit.put(Trait { owner, ..fact });
            Ok(id)
        };
        Ok(context.write(narrow).await?.0)
    }
}
