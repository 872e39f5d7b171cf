//! Adding, changing, binding and deleting atoms.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::CheckArguments;
use super::atom_report::{AtomReport, warn_of_side_effects};
use super::context::{Context, Operation};
use super::replies::{Deleted, Written};
use super::views::AtomView;
use crate::model::id::AtomId;
use crate::model::{Atom, CommandRefusal, Facet, Result, Status, refuse};
use crate::readers::proof::stated_checks;
use crate::readers::wording::read_checks;
use crate::rules::edit::{AtomChange, Edit, NewAtom};
use crate::rules::world::World;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct AtomOnly {
    pub atom: AtomView,
}

impl AtomOnly {
    pub(super) fn written(
        context: &Context,
        (id, world): (AtomId, std::sync::Arc<World>),
    ) -> Result<Written<Self>> {
        Ok(context.written(Self {
            atom: AtomView::new(
                &world,
                context.profile,
                world.find_atom("id", &id.to_string())?,
            ),
        }))
    }
}

/// Add one claim on how to write to existing groups (remember_voice is simpler). Say what, never when. The text is shared with every profile: no names or private matters.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct AddAtom {
    pub text: String,
    pub groups: Vec<String>,
    /// verified: the user said it. unverified: you inferred it
    pub status: Status,
    pub facet: Option<Facet>,
    /// Your evidence; stays in this profile
    pub context: Option<String>,
    #[serde(flatten)]
    pub checks: CheckArguments,
}

impl Operation for AddAtom {
    const NAME: &str = "add_voice_atom";
    type Output = Written<AtomReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let new = NewAtom {
            text: self.text,
            status: self.status,
            details: self.checks.details(self.facet, self.context)?,
        };
        let (id, world) = context
            .write(move |edit| {
                let groups = self
                    .groups
                    .iter()
                    .map(|group| Ok(edit.find_group("groups", group)?.id));
                edit.add_atom(new, &groups.collect::<Result<Vec<_>>>()?)
            })
            .await?;
        Ok(context.written(AtomReport::new(context, &world, id).await?))
    }
}

/// Revise an atom in every group that has it. History is kept.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct UpdateAtom {
    pub id: String,
    pub text: Option<String>,
    pub facet: Option<Facet>,
    pub status: Option<Status>,
    #[serde(flatten)]
    pub checks: CheckArguments,
    pub append: Option<bool>,
    /// Drop checks that were given and read them from the text again
    pub reread_checks: Option<bool>,
    /// Gives each check its own level again.
    #[serde(skip)]
    pub resets_level: bool,
}

impl Operation for UpdateAtom {
    const NAME: &str = "update_voice_atom";
    type Output = Written<AtomReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let mut details = self.checks.details(self.facet, None)?;
        let (before, named) = (context.world(), self.id.clone());
        let update = move |edit: &mut Edit| {
            let mut atom = Atom::clone(edit.find_atom("id", &self.id)?);
            atom.given_checks
                .take_if(|_| self.reread_checks == Some(true));
            atom.level.take_if(|_| self.resets_level);
            if let (Some(given), Some(true)) = (&mut details.checks, self.append) {
                let kept = if self.text.is_some() && atom.given_checks.is_none() {
                    self.text.as_deref().map(read_checks)
                } else {
                    None
                };
                given.splice(..0, kept.unwrap_or_else(|| stated_checks(&atom)));
            }
            edit.update_atom(
                atom,
                AtomChange {
                    text: self.text,
                    status: self.status,
                    details,
                },
            )
        };
        let (id, world) = context.write(update).await?;
        warn_of_side_effects(context, [&before, &world], &named, id);
        Ok(context.written(AtomReport::new(context, &world, id).await?))
    }
}

/// Delete an atom from every group. To take it out of one, use unbind_voice_atom.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct DeleteAtom {
    pub id: String,
}

impl Operation for DeleteAtom {
    const NAME: &str = "delete_voice_atom";
    type Output = Written<Deleted>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        if self.id.parse().is_ok_and(AtomId::is_teams) {
            refuse!("id", CommandRefusal::TeamRule);
        }
        let (id, _) = context
            .write(move |edit| {
                let id = edit.find_atom("id", &self.id)?.id;
                edit.delete_atom(id);
                Ok(id)
            })
            .await?;
        Ok(context.written(Deleted {
            deleted: id.to_string(),
        }))
    }
}

/// Put an existing atom in one more group, without copying it.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct BindAtom {
    pub id: String,
    pub group: String,
}

impl Operation for BindAtom {
    const NAME: &str = "bind_voice_atom";
    type Output = Written<AtomOnly>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let bound = context.write(move |edit| {
            let mut atom = Atom::clone(edit.find_atom("id", &self.id)?);
            atom.groups
                .insert(edit.find_group("group", &self.group)?.id);
            Ok(edit.save_atom(atom))
        });
        AtomOnly::written(context, bound.await?)
    }
}

/// Take an atom out of one group. Its last group is refused.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct UnbindAtom {
    pub id: String,
    pub group: String,
}

impl Operation for UnbindAtom {
    const NAME: &str = "unbind_voice_atom";
    type Output = Written<AtomOnly>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let unbound = context.write(move |edit| {
            let atom = Atom::clone(edit.find_atom("id", &self.id)?);
            let (id, group) = (atom.id, edit.find_group("group", &self.group)?.id);
            edit.unbind_atom(atom, group).map(|()| id)
        });
        AtomOnly::written(context, unbound.await?)
    }
}
