//! Making, reading, changing and deleting registers, and settling ties between them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::{AxisArguments, find_each};
use super::views::RegisterView;
use super::{Context, Deleted, Operation, Written};
use crate::error::Result;
use crate::id::{ProfileId, RegisterId};
use crate::refuse;
use crate::voice::{Axes, Register, Scope, could_tie};
use crate::world::{Edit, World};

const TIES_LISTED: usize = 20;
pub(super) const TIE_ADVICE: &str = "These registers could tie with this one, and the older group would win. Ask the user which should win, and give it the higher `priority` with update_register.";

pub(super) fn ties_of(world: &World, profile: ProfileId, register: &Register) -> Vec<RegisterView> {
    let tied = world
        .registers_in(profile)
        .filter(|other| register.scope.includes(profile) && could_tie(world, register, other));
    tied.take(TIES_LISTED).map(|other| RegisterView::new(world, other)).collect()
}

pub(super) fn warnings_for(register: &Register) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some((act, direction)) =
        register.axes.act.zip(register.axes.direction).filter(|(act, direction)| act.usual_direction() != *direction)
    {
        warnings.push(format!(
            "{act} is {}, not {direction}, so sends will not trigger this register. Leave direction out.",
            act.usual_direction()
        ));
    }
    if register.axes.situation.is_some() && register.when.is_none() {
        warnings.push(
            "Without `when`, an agent cannot tell that this situation holds. Add it with update_register.".to_owned(),
        );
    } else if register.axes.situation.is_none() && register.when.is_some() {
        warnings.push("Without `situation`, `when` narrows nothing: this applies whenever its axes match.".to_owned());
    }
    warnings
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RegisterReport {
    pub register: RegisterView,
    pub ties: Vec<RegisterView>,
    pub warnings: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
}

fn report(context: &Context, (id, world): (RegisterId, Arc<World>)) -> Result<Written<RegisterReport>> {
    // By id alone: the write may have moved it out of this profile.
    let Some(register) = world.registers.get(&id) else { refuse!("register", "was saved and has since been deleted") };
    let ties = ties_of(&world, context.profile, register);
    let advice = (!ties.is_empty()).then(|| TIE_ADVICE.to_owned());
    Ok(context.written(RegisterReport {
        register: RegisterView::new(&world, register),
        ties,
        warnings: warnings_for(register),
        advice,
    }))
}

// What making a register and changing one both take.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct RegisterFields {
    pub slug: Option<String>,
    pub name: Option<String>,
    #[serde(flatten)]
    pub axes: AxisArguments,
    /// In words, when the situation holds
    pub when: Option<String>,
    /// The higher wins a tie
    pub priority: Option<i32>,
    /// Apply in every profile
    pub global: Option<bool>,
    pub profiles: Option<Vec<String>>,
}

impl RegisterFields {
    fn axes_over(&self, edit: &Edit, axes: Axes) -> Result<Axes> {
        let audience =
            self.axes.audience().map(|name| edit.find_contact(edit.profile, "audience", name)).transpose()?;
        self.axes.over(axes, audience.map(|contact| contact.id))
    }

    fn apply(self, edit: &mut Edit, mut register: Register, append: bool) -> Result<RegisterId> {
        let profiles = find_each(self.profiles, |name| Ok(edit.find_profile("profiles", name)?.id))?;
        let is_emptied = !append && profiles.as_ref().is_some_and(Vec::is_empty);
        register.scope = match (self.global, profiles.filter(|profiles| !profiles.is_empty()), register.scope) {
            (Some(true), Some(_), _) => refuse!("profiles", "cannot go with global: true; give one or the other"),
            (Some(true), None, _) => Scope::Global,
            (_, Some(given), Scope::Profiles(known)) if append => {
                Scope::Profiles(known.into_iter().chain(given).collect())
            }
            (None, Some(_), Scope::Global) if append => Scope::Global,
            (_, None, Scope::Profiles(_)) if is_emptied => Scope::only(edit.profile),
            (_, Some(given), _) => Scope::Profiles(given.into_iter().collect()),
            (Some(false), None, Scope::Global) => Scope::only(edit.profile),
            (_, None, scope) => scope,
        };
        register.slug = self.slug.filter(|slug| !slug.trim().is_empty()).unwrap_or(register.slug);
        register.name = self.name.or(register.name);
        register.when = self.when.or(register.when);
        register.priority = self.priority.unwrap_or(register.priority);
        edit.save_register(register)
    }
}

/// Say when a group applies. An axis left out means any; more bound axes rank higher, and a situation outranks all. model is a glob such as claude-*. It applies in this profile unless global or profiles is given; with an audience, always here alone.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct AddRegister {
    pub group: String,
    #[serde(flatten)]
    pub fields: RegisterFields,
}

impl Operation for AddRegister {
    const NAME: &str = "add_register";
    type Output = Written<RegisterReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let added = context.write(move |edit| {
            let group = edit.find_group("group", &self.group)?.id;
            let register = edit.blank_register(group, self.fields.axes_over(edit, Axes::default())?);
            self.fields.apply(edit, register, false)
        });
        report(context, added.await?)
    }
}

/// Change a register; arguments as in add_register. "" unbinds an axis.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct UpdateRegister {
    pub register: String,
    pub group: Option<String>,
    #[serde(flatten)]
    pub fields: RegisterFields,
    pub append: Option<bool>,
}

impl Operation for UpdateRegister {
    const NAME: &str = "update_register";
    type Output = Written<RegisterReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let updated = context.write(move |edit| {
            let mut register = Register::clone(edit.find_register(edit.profile, &self.register)?);
            if let Some(group) = &self.group {
                register.group = edit.find_group("group", group)?.id;
            }
            register.axes = self.fields.axes_over(edit, register.axes)?;
            self.fields.apply(edit, register, self.append == Some(true))
        });
        report(context, updated.await?)
    }
}

/// Settles a tie by raising one register's priority above the other's.
#[derive(Debug)]
pub struct PreferRegister {
    pub winner: String,
    pub loser: String,
}

impl Operation for PreferRegister {
    const NAME: &str = "prefer_register";
    type Output = Written<RegisterReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let raised = context.write(move |edit| {
            let mut winner = Register::clone(edit.find_register(edit.profile, &self.winner)?);
            winner.priority =
                winner.priority.max(edit.find_register(edit.profile, &self.loser)?.priority.saturating_add(1));
            edit.save_register(winner)
        });
        report(context, raised.await?)
    }
}

/// List the registers that apply in this profile, situations included.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct ListRegisters {}

#[derive(Debug, Serialize, Deserialize)]
pub struct Registers {
    pub registers: Vec<RegisterView>,
}

impl Operation for ListRegisters {
    const NAME: &str = "list_registers";
    type Output = Registers;

    async fn run(self, context: &Context) -> Result<Registers> {
        let world = context.world();
        Ok(Registers {
            registers: world
                .registers_in(context.profile)
                .map(|register| RegisterView::new(&world, register))
                .collect(),
        })
    }
}

/// Read one register, by slug or id.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct GetRegister {
    pub register: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RegisterOnly {
    pub register: RegisterView,
}

impl Operation for GetRegister {
    const NAME: &str = "get_register";
    type Output = RegisterOnly;

    async fn run(self, context: &Context) -> Result<RegisterOnly> {
        let world = context.world();
        Ok(RegisterOnly { register: RegisterView::new(&world, world.find_register(context.profile, &self.register)?) })
    }
}

/// Delete a register. Its group is left intact.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct DeleteRegister {
    pub register: String,
}

impl Operation for DeleteRegister {
    const NAME: &str = "delete_register";
    type Output = Written<Deleted>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let (id, _) = context
            .write(move |edit| {
                let id = edit.find_register(edit.profile, &self.register)?.id;
                edit.delete_register(id);
                Ok(id)
            })
            .await?;
        Ok(context.written(Deleted { deleted: id.to_string() }))
    }
}
