//! Making, reading, changing and deleting groups.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::{find_each, update_list};
use super::context::{Context, Operation};
use super::replies::{Deleted, Written};
use super::views::{AtomView, GroupView, RegisterView};
use crate::model::id::GroupId;
use crate::model::{Group, Result};
use crate::rules::edit::Edit;
use crate::rules::voice::{TEXT_LIMIT, Voice, render};
use crate::rules::world::World;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct GroupOnly {
    pub group: GroupView,
}

fn written(context: &Context, (id, world): (GroupId, Arc<World>)) -> Result<Written<GroupOnly>> {
    Ok(context.written(GroupOnly {
        group: GroupView::new(
            &world,
            context.profile,
            world.find_group("group", &id.to_string())?,
        ),
    }))
}

/// Make a named set of atoms. It says what, never when: add_register applies it. See list_atom_groups first and reuse one. Names and examples are shared with every profile.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct AddGroup {
    pub slug: String,
    pub name: Option<String>,
    /// Groups that apply below this one
    pub includes: Option<Vec<String>>,
    /// Real messages of the user's, verbatim
    pub examples: Option<Vec<String>>,
}

impl Operation for AddGroup {
    const NAME: &str = "add_atom_group";
    type Output = Written<GroupOnly>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let Self {
            slug,
            name,
            includes,
            examples,
        } = self;
        let added = context.write(move |edit| {
            let group = edit.blank_group(&slug);
            UpdateGroup {
                name,
                includes,
                examples,
                ..UpdateGroup::default()
            }
            .apply(edit, group)
        });
        written(context, added.await?)
    }
}

/// Change a group. A list replaces the list, unless append is true.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct UpdateGroup {
    pub group: String,
    pub slug: Option<String>,
    pub name: Option<String>,
    pub includes: Option<Vec<String>>,
    pub examples: Option<Vec<String>>,
    pub append: Option<bool>,
}

impl UpdateGroup {
    fn apply(self, edit: &mut Edit, mut group: Group) -> Result<GroupId> {
        let includes = find_each(self.includes, |included| {
            Ok(edit.find_group("includes", included)?.id)
        })?;
        update_list(&mut group.includes, includes, self.append);
        update_list(&mut group.examples, self.examples, self.append);
        group.slug = self.slug.unwrap_or(group.slug);
        group.name = self.name.unwrap_or(group.name);
        edit.save_group(group)
    }
}

impl Operation for UpdateGroup {
    const NAME: &str = "update_atom_group";
    type Output = Written<GroupOnly>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let updated = context.write(move |edit| {
            let group = Group::clone(edit.find_group("group", &self.group)?);
            self.apply(edit, group)
        });
        written(context, updated.await?)
    }
}

/// List every group, to reuse one before making another.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ListGroups {}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Groups {
    pub groups: Vec<GroupView>,
}

impl Operation for ListGroups {
    const NAME: &str = "list_atom_groups";
    type Output = Groups;

    async fn run(self, context: &Context) -> Result<Groups> {
        let world = context.world();
        Ok(Groups {
            groups: world
                .groups
                .values()
                .map(|group| GroupView::new(&world, context.profile, group))
                .collect(),
        })
    }
}

/// Read a group: its atoms of every status with their ids and history, and where it applies.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct GetGroup {
    pub group: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct GroupDetail {
    pub group: GroupView,
    pub atoms: Vec<AtomView>,
    pub registers: Vec<RegisterView>,
    pub registers_in_other_profiles: usize,
    pub included_by: Vec<String>,
    /// What an agent is sent when this group alone applies.
    #[serde(skip)]
    pub text: String,
}

impl Operation for GetGroup {
    const NAME: &str = "get_atom_group";
    type Output = GroupDetail;

    async fn run(self, context: &Context) -> Result<GroupDetail> {
        let world = context.world();
        let group = world.find_group("group", &self.group)?;
        let (here, elsewhere): (Vec<_>, Vec<_>) = world
            .registers_of(group.id)
            .partition(|register| register.scope.includes(context.profile));
        Ok(GroupDetail {
            group: GroupView::new(&world, context.profile, group),
            atoms: world
                .atoms_in(group.id)
                .map(|atom| AtomView::new(&world, context.profile, atom))
                .collect(),
            registers: here
                .into_iter()
                .map(|register| RegisterView::new(&world, register))
                .collect(),
            registers_in_other_profiles: elsewhere.len(),
            included_by: world
                .includers_of(group.id)
                .map(|includer| includer.slug.clone())
                .collect(),
            text: render(&Voice::of_group(&world, group.id), TEXT_LIMIT, |group| {
                group.slug.clone()
            }),
        })
    }
}

/// Delete a group and the atoms that are only there. Refused while it is in use; force removes its registers and links too.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct DeleteGroup {
    pub group: String,
    pub force: Option<bool>,
}

impl Operation for DeleteGroup {
    const NAME: &str = "delete_atom_group";
    type Output = Written<Deleted>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let (deleted, _) = context
            .write(move |edit| {
                let group = edit.find_group("group", &self.group)?.clone();
                edit.delete_group(group.id, self.force == Some(true))
                    .map(|()| group.slug.clone())
            })
            .await?;
        Ok(context.written(Deleted { deleted }))
    }
}
