//! Making, reading, changing and deleting registers, and settling ties between them.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::{AxisArguments, find_each, paths, update_list};
use super::context::{Context, Operation};
use super::replies::{Deleted, Written};
use super::views::RegisterView;
use crate::model::id::{ProfileId, RegisterId};
use crate::model::{
    Act, Axes, ContactKind, Direction, Language, Register, Result, Scope, VoiceRefusal, refuse,
};
use crate::rules::edit::Edit;
use crate::rules::voice::could_tie;
use crate::rules::world::World;

const TIES_LISTED: usize = 20;
const TIE_ADVICE: &str = "A register that ties with this one says otherwise or has the same axes, and the \
    older group wins. Ask the user which should win, and give it the higher `priority` with update_register.";

/// Most ties are harmless, and asking about each would wear the user out.
pub(super) async fn tie_advice(
    context: &Context,
    world: &World,
    register: &Arc<Register>,
) -> Result<Option<String>> {
    let tied: Vec<_> = tied_with(world, context.profile, register)
        .cloned()
        .collect();
    let is_double = tied
        .iter()
        .any(|other| (&other.axes, &other.scope) == (&register.axes, &register.scope));
    let matters = is_double
        || (!tied.is_empty()
            && context
                .actors()
                .analyst
                .disagrees(register.clone(), tied)
                .await?);
    Ok(matters.then(|| TIE_ADVICE.to_owned()))
}

fn tied_with<'a>(
    world: &'a World,
    profile: ProfileId,
    register: &'a Register,
) -> impl Iterator<Item = &'a Arc<Register>> {
    let ties = move |other: &&Arc<Register>| {
        register.scope.includes(profile) && could_tie(world, register, other)
    };
    world.registers_in(profile).filter(ties).take(TIES_LISTED)
}

pub(super) fn ties_of(world: &World, profile: ProfileId, register: &Register) -> Vec<RegisterView> {
    tied_with(world, profile, register)
        .map(|other| RegisterView::new(world, other))
        .collect()
}

/// Why a register that was saved may not do what was meant.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum RegisterWarning {
    UnusualDirection { act: Act, direction: Direction },
    NoWhen,
    NoSituation,
    NoHandle { name: String },
    RegionalLanguage { language: Language },
}

impl fmt::Display for RegisterWarning {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnusualDirection { act, direction } => write!(
                out,
                "{act} is {}, not {direction}, so sends will not trigger this register. Leave \
                 direction out.",
                act.usual_direction()
            ),
            Self::NoWhen => out.write_str(
                "Without `when`, an agent cannot tell that this situation holds. Add it with \
                 update_register.",
            ),
            Self::NoSituation => out.write_str(
                "Without `situation`, `when` narrows nothing: this applies whenever its axes match.",
            ),
            Self::RegionalLanguage { language } => write!(
                out,
                "A draft's language is detected without its region, so sends will not trigger a \
                 register for {language}. Use {}.",
                language.primary()
            ),
            Self::NoHandle { name } => write!(
                out,
                "{name} has no handle, so a send to their address or id is not known to be theirs. \
                 When you learn one, give it in `handles` (--handle in a terminal)."
            ),
        }
    }
}

pub(super) fn warnings_for(world: &World, register: &Register) -> Vec<RegisterWarning> {
    let Axes {
        act,
        direction,
        situation,
        audience,
        language,
        ..
    } = &register.axes;
    let unusual = act
        .zip(*direction)
        .filter(|(act, direction)| act.usual_direction() != *direction);
    let regional = language
        .as_ref()
        .filter(|language| language.primary() != language.as_str());
    let person = audience.and_then(|id| world.contacts.get(&id));
    let unreachable = person.filter(|it| it.kind == ContactKind::Person && it.handles.is_empty());
    let warnings = [
        unusual.map(|(act, direction)| RegisterWarning::UnusualDirection { act, direction }),
        regional.map(|language| RegisterWarning::RegionalLanguage {
            language: language.clone(),
        }),
        (situation.is_some() && register.when.is_none()).then_some(RegisterWarning::NoWhen),
        (situation.is_none() && register.when.is_some()).then_some(RegisterWarning::NoSituation),
        unreachable.map(|person| RegisterWarning::NoHandle {
            name: person.name.clone(),
        }),
    ];
    warnings.into_iter().flatten().collect()
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RegisterReport {
    pub register: RegisterView,
    pub ties: Vec<RegisterView>,

    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
}

async fn report(
    context: &Context,
    (id, world): (RegisterId, Arc<World>),
) -> Result<Written<RegisterReport>> {
    // By id alone: the write may have moved it out of this profile.
    let Some(register) = world.registers.get(&id) else {
        refuse!("register", VoiceRefusal::RegisterGone)
    };
    let ties = ties_of(&world, context.profile, register);
    let advice = tie_advice(context, &world, register).await?;
    warnings_for(&world, register)
        .into_iter()
        .for_each(|warning| context.warn(warning));
    Ok(context.written(RegisterReport {
        register: RegisterView::new(&world, register),
        ties,

        advice,
    }))
}

// What making a register and changing one both take.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct RegisterFields {
    pub slug: Option<String>,
    pub name: Option<String>,
    #[serde(flatten)]
    pub axes: AxisArguments,
    /// Globs such as docs/**
    pub paths: Option<Vec<String>>,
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
        let audience = self
            .axes
            .audience()
            .map(|name| edit.find_contact(edit.profile, "audience", name))
            .transpose()?;
        self.axes.over(axes, audience.map(|contact| contact.id))
    }

    fn apply(self, edit: &mut Edit, mut register: Register, append: bool) -> Result<RegisterId> {
        let profiles = find_each(self.profiles, |name| {
            Ok(edit.find_profile("profiles", name)?.id)
        })?;
        let is_emptied = !append && profiles.as_ref().is_some_and(Vec::is_empty);
        register.scope = match (
            self.global,
            profiles.filter(|profiles| !profiles.is_empty()),
            register.scope,
        ) {
            (Some(true), Some(_), _) => refuse!("profiles", VoiceRefusal::GlobalAndProfiles),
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
        let mut globs = register.axes.paths;
        update_list(&mut globs, self.paths, Some(append));
        register.axes.paths = paths(&globs)?;
        register.slug = self
            .slug
            .filter(|slug| !slug.trim().is_empty())
            .unwrap_or(register.slug);
        register.name = self.name.or(register.name);
        register.when = self.when.or(register.when);
        register.priority = self.priority.unwrap_or(register.priority);
        edit.save_register(register)
    }
}

/// Say when a group applies. An axis left out means any; more bound axes rank higher, and a situation outranks all. model is a glob such as claude-*. It applies in this profile unless global or profiles is given; with an audience, always here alone.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct AddRegister {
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
            let register =
                edit.blank_register(group, self.fields.axes_over(edit, Axes::default())?);
            self.fields.apply(edit, register, false)
        });
        report(context, added.await?).await
    }
}

/// Change a register; arguments as in add_register. "" unbinds an axis.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct UpdateRegister {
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
        report(context, updated.await?).await
    }
}

/// List the registers that apply in this profile, situations included.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ListRegisters {}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Registers {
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
pub(crate) struct GetRegister {
    pub register: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RegisterOnly {
    pub register: RegisterView,
}

impl Operation for GetRegister {
    const NAME: &str = "get_register";
    type Output = RegisterOnly;

    async fn run(self, context: &Context) -> Result<RegisterOnly> {
        let world = context.world();
        Ok(RegisterOnly {
            register: RegisterView::new(
                &world,
                world.find_register(context.profile, &self.register)?,
            ),
        })
    }
}

/// Delete a register. Its group is left intact.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct DeleteRegister {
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
        Ok(context.written(Deleted {
            deleted: id.to_string(),
        }))
    }
}
