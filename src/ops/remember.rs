//! One call for a correction.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::{AxisArguments, CheckArgument, checks};
use super::atoms::AtomReport;
use super::registers::{TIE_ADVICE, ties_of, warnings_for};
use super::views::{GroupView, RegisterView};
use super::{Context, Operation, Written};
use crate::error::Result;
use crate::refuse;
use crate::text::counted;
use crate::voice::{Axes, Facet, Scope, Status};
use crate::world::{Edit, Filed, NewAtom, Occasion, World};

/// Save how the user wants something written, whenever they say so or correct a draft. One claim a call. The text says what, never when: the person, act, language and situation go in the axes, and with none it applies to all you write. Groups, registers and a new person are made for you. The text is shared with every profile: no names or private matters. Rules on actions ("never push to main") are not voice.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct RememberVoice {
    /// Such as: no small talk
    pub text: String,
    /// verified: the user said it. unverified: you only noticed it, so it waits for their yes
    pub status: Status,
    #[serde(flatten)]
    pub axes: AxisArguments,
    /// In words, when the situation holds
    pub when: Option<String>,
    pub facet: Option<Facet>,
    /// Your evidence; stays in this profile
    pub context: Option<String>,
    /// Leave out to read them from the text; else as in add_voice_atom
    pub checks: Option<Vec<CheckArgument>>,
    /// Apply in every profile; not with an audience
    pub global: Option<bool>,
    /// The id of an atom to revise instead
    pub replaces: Option<String>,
}

impl RememberVoice {
    /// Something that the user said, with nothing else given yet.
    pub fn verified(text: String, axes: AxisArguments) -> Self {
        Self {
            text,
            status: Status::Verified,
            axes,
            when: None,
            facet: None,
            context: None,
            checks: None,
            global: None,
            replaces: None,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Remembered {
    #[serde(flatten)]
    pub report: AtomReport,
    pub group: GroupView,
    /// None only when a revised atom's groups have no register here.
    pub register: Option<RegisterView>,
    pub ties: Vec<RegisterView>,
    pub warnings: Vec<String>,
}

/// Adds the audience as a person if it is new.
pub(super) fn occasion(edit: &mut Edit, axes: &AxisArguments, when: Option<String>, global: bool) -> Result<Occasion> {
    let audience = axes.audience().map(|name| edit.contact_or_new_person("audience", name)).transpose()?;
    let scope = if global { Scope::Global } else { Scope::only(edit.profile) };
    let axes = axes.over(Axes::default(), audience)?;
    if axes == Axes::default() && when.as_ref().is_some_and(|when| !when.trim().is_empty()) {
        refuse!("situation", "is needed with `when`, or the rule would always apply; give a slug such as incident");
    }
    Ok(Occasion { axes, when, scope })
}

/// An atom exists once, so new words or checks for one occasion hold wherever else it applies.
fn side_effect(before: &World, after: &World, filed: &Filed) -> Option<String> {
    let (old, new) = (before.atoms.get(&filed.atom)?, after.atoms.get(&filed.atom)?);
    let reaching = after.registers_reaching(new.groups.iter().copied());
    let others = reaching.iter().filter(|register| Some(register.id) != filed.register).count();
    (others > 0 && (old.text != new.text || old.checks != new.checks)).then(|| {
        format!(
            "This atom also applies through {}, where it changed too. If the user meant one occasion, change it back \
             with update_voice_atom, then save the exception with its axes and without `replaces`.",
            counted(others, "other register")
        )
    })
}

impl Operation for RememberVoice {
    const NAME: &str = "remember_voice";
    type Output = Written<Remembered>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let new = NewAtom {
            text: self.text,
            status: self.status,
            facet: self.facet,
            context: self.context,
            checks: checks(self.checks)?,
        };
        let before = context.world();
        let (filed, world) = context
            .write(move |edit| {
                let occasion = occasion(edit, &self.axes, self.when, self.global == Some(true))?;
                match self.replaces.filter(|id| !id.trim().is_empty()) {
                    Some(id) => edit.replace(edit.find_atom("replaces", &id)?.as_ref().clone(), new, occasion),
                    None => edit.remember(new, occasion),
                }
            })
            .await?;
        let mut report = AtomReport::new(context, &world, filed.atom).await?;
        let register = filed.register.and_then(|id| world.registers.get(&id));
        let ties = register.map(|register| ties_of(&world, context.profile, register)).unwrap_or_default();
        report.advice.extend((!ties.is_empty()).then(|| TIE_ADVICE.to_owned()));
        let mut warnings = register.map(|register| warnings_for(register)).unwrap_or_default();
        let added = register.and_then(|register| register.axes.audience).filter(|id| !before.contacts.contains_key(id));
        warnings
            .extend(added.map(|id| format!("{} was not known, and was added as a person. If it is a group, call update_persona_subject with kind: group.", world.contact_name(id))));
        warnings.extend(side_effect(&before, &world, &filed));
        Ok(context.written(Remembered {
            report,
            group: GroupView::new(&world, world.find_group("group", &filed.group.to_string())?),
            register: register.map(|register| RegisterView::new(&world, register)),
            ties,
            warnings,
        }))
    }
}
