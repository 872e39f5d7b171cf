//! One call for a correction.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::{AxisArguments, CheckArguments, LINK_ADVICE, paths};
use super::atom_report::{AtomReport, warn_of_side_effects};
use super::context::{Context, Operation};
use super::registers::{tie_advice, ties_of, warnings_for};
use super::replies::Written;
use super::views::{GroupView, RegisterView};
use crate::model::{
    Atom, Axes, CommandRefusal, ContactKind, Facet, Register, Result, Scope, Status, VoiceRefusal,
    refuse,
};
use crate::readers::proof::checks_of;
use crate::rules::edit::{Edit, Filed, NewAtom, Occasion};
use crate::rules::world::World;
use crate::text::counted;

/// Save how the user wants something written, whenever they say so or correct a draft. One call
/// saves it all, with no reading before or confirming after. Each rule is one claim, and says what,
/// never when: the person, act, language and situation go in the axes, and with none it applies to
/// all you write. For a mechanical rule, write its checks and give breaks and keeps, on which voix
/// proves them. Groups, registers and a new person are made for you. Rule text can be seen from
/// every profile: no names or private matters. Rules on actions ("never push to main") are not voice.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct RememberVoice {
    /// The rules for this occasion, all saved or none
    pub rules: Option<Vec<RuleArguments>>,
    /// In place of rules, a single one, answered in JSON
    pub text: Option<String>,
    /// verified: the user said it. unverified: you only noticed it, so it waits for their yes
    pub status: Status,
    #[serde(flatten)]
    pub axes: AxisArguments,
    /// Globs such as docs/**
    pub paths: Option<Vec<String>>,
    /// In words, when the situation holds
    pub when: Option<String>,
    /// The audience's addresses, Slack ids or logins
    pub handles: Option<Vec<String>>,
    /// Groups that the audience belongs to
    pub member_of: Option<Vec<String>>,
    pub facet: Option<Facet>,
    /// Your evidence; stays in this profile
    pub context: Option<String>,
    #[serde(flatten)]
    pub checks: CheckArguments,
    /// Apply in every profile; not with an audience
    pub global: Option<bool>,
    /// The id of an atom to revise instead
    pub replaces: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct RuleArguments {
    /// Such as: no small talk
    pub text: String,
    #[serde(flatten)]
    pub checks: CheckArguments,
    pub facet: Option<Facet>,
    pub replaces: Option<String>,
}

impl RememberVoice {
    /// Something that the user said, with nothing else given yet.
    pub(crate) fn verified(text: String, axes: AxisArguments) -> Self {
        let (rules, paths, when, handles, member_of, facet, context, checks, global, replaces) =
            Default::default();
        let (text, status) = (Some(text), Status::Verified);
        Self {
            rules,
            text,
            status,
            axes,
            paths,
            when,
            handles,
            member_of,
            facet,
            context,
            checks,
            global,
            replaces,
        }
    }

    /// Each rule with the id of the atom that it replaces.
    fn take_rules(&mut self) -> Result<Vec<(NewAtom, Option<String>)>> {
        let rules = match (
            self.text.take(),
            self.rules.take().filter(|rules| !rules.is_empty()),
        ) {
            (Some(_), Some(_)) => refuse!("text", CommandRefusal::TextAndRules),
            (None, None) => refuse!(
                "text",
                CommandRefusal::Required {
                    remedy: "give it, or `rules`".into()
                }
            ),
            (None, Some(rules)) if self.replaces.is_none() && self.checks.checks.is_none() => rules,
            (None, Some(_)) => refuse!("rules", CommandRefusal::DetailsBesideRules),
            (Some(text), None) => {
                vec![RuleArguments {
                    text,
                    checks: self.checks.clone(),
                    facet: self.facet,
                    replaces: self.replaces.take(),
                }]
            }
        };
        let new = |rule: RuleArguments| {
            let mut details = rule
                .checks
                .details(rule.facet.or(self.facet), self.context.clone())?;
            details.level = details.level.or(self.checks.level);
            Ok((
                NewAtom {
                    text: rule.text,
                    status: self.status,
                    details,
                },
                rule.replaces.filter(|id| !id.trim().is_empty()),
            ))
        };
        rules.into_iter().map(new).collect()
    }

    fn occasion(&self, edit: &mut Edit) -> Result<Occasion> {
        let globs = paths(self.paths.as_deref().unwrap_or_default())?;
        let occasion = occasion(
            edit,
            &self.axes,
            globs,
            self.when.clone(),
            self.global == Some(true),
        )?;
        let (handles, groups) = (
            self.handles.clone().unwrap_or_default(),
            self.member_of.clone().unwrap_or_default(),
        );
        match occasion.axes.audience {
            _ if handles.is_empty() && groups.is_empty() => {}
            Some(audience) => edit.describe_contact(audience, handles, &groups)?,
            None => refuse!(
                "audience",
                CommandRefusal::Required {
                    remedy: "`handles` and `member_of` go to it".into()
                }
            ),
        }
        Ok(occasion)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Remembered {
    #[serde(flatten)]
    pub report: AtomReport,
    pub group: GroupView,
    /// None only when a revised atom's groups have no register here.
    pub register: Option<RegisterView>,
    pub ties: Vec<RegisterView>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Saved {
    Several { rules: Vec<Remembered> },
    One(Box<Remembered>),
}

impl Saved {
    pub(crate) fn rules(&self) -> &[Remembered] {
        match self {
            Self::Several { rules } => rules,
            Self::One(rule) => std::slice::from_ref(rule),
        }
    }
}

/// Adds the audience as a person if it is new.
pub(super) fn occasion(
    edit: &mut Edit,
    axes: &AxisArguments,
    paths: Vec<String>,
    when: Option<String>,
    global: bool,
) -> Result<Occasion> {
    let audience = axes
        .audience()
        .map(|name| edit.contact_or_new_person("audience", name))
        .transpose()?;
    let scope = if global {
        Scope::Global
    } else {
        Scope::only(edit.profile)
    };
    let axes = axes.over(
        Axes {
            paths,
            ..Axes::default()
        },
        audience,
    )?;
    if axes == Axes::default() && when.as_ref().is_some_and(|when| !when.trim().is_empty()) {
        refuse!("situation", VoiceRefusal::WhenWithoutSituation);
    }
    Ok(Occasion { axes, when, scope })
}

/// An atom exists once, so new words or checks for one occasion hold wherever else it applies.
fn side_effect(context: &Context, before: &World, after: &World, filed: &Filed) -> Option<String> {
    let (old, new) = (
        before.atoms.get(&filed.atom)?,
        after.atoms.get(&filed.atom)?,
    );
    let reaching = after.registers_reaching(new.groups.iter().copied());
    let others = reaching
        .iter()
        .filter(|register| Some(register.id) != filed.register)
        .count();
    (others > 0 && (old.text != new.text || checks_of(old) != checks_of(new))).then(|| {
        format!(
            "This rule also applies on {}, where it changed too. To change one alone, {}.",
            counted(others, "other occasion"),
            context.remedy(
                "change it back with update_voice_atom, then save the exception with its axes and without `replaces`",
                "run `voix undo`, then add the exception without --replaces"
            )
        )
    })
}

fn warn_of_occasion(context: &Context, [before, after]: [&World; 2], register: &Register) {
    warnings_for(after, register)
        .into_iter()
        .for_each(|warning| context.warn(warning));
    let added = register
        .axes
        .audience
        .filter(|id| !before.contacts.contains_key(id));
    if let Some(person) = added.and_then(|id| after.contacts.get(&id)) {
        if person.kind == ContactKind::Person {
            context.warn(format!(
                "{} was added as a person. If it is a group, {}.",
                person.name,
                context.remedy(
                    "call update_persona_subject with kind: group",
                    "change that in `voix ui`"
                )
            ));
        }
        if before.may_share_colleagues(context.profile) {
            context.warn(LINK_ADVICE);
        }
    }
}

impl Operation for RememberVoice {
    const NAME: &str = "remember_voice";
    type Output = Written<Saved>;

    async fn run(mut self, context: &Context) -> Result<Self::Output> {
        let (is_single, rules, before) = (self.text.is_some(), self.take_rules()?, context.world());
        let replaced: Vec<_> = rules.iter().map(|(_, replaces)| replaces.clone()).collect();
        let save = move |edit: &mut Edit| {
            let occasion = self.occasion(edit)?;
            let file = |(new, replaces): (NewAtom, Option<String>)| match replaces {
                Some(id) => edit.replace(
                    Atom::clone(edit.find_atom("replaces", &id)?),
                    new,
                    occasion.clone(),
                ),
                None => edit.remember(new, occasion.clone()),
            };
            rules.into_iter().map(file).collect::<Result<Vec<_>>>()
        };
        let (filed, world) = context.write(save).await?;
        let mut rules = Vec::new();
        for (filed, replaced) in filed
            .iter()
            .zip(replaced)
            .filter(|(filed, _)| world.atoms.contains_key(&filed.atom))
        {
            let mut report = AtomReport::new(context, &world, filed.atom).await?;
            let register = filed.register.and_then(|id| world.registers.get(&id));
            let mut ties = Vec::new();
            if let Some(register) = register {
                ties = ties_of(&world, context.profile, register);
                report
                    .advice
                    .extend(tie_advice(context, &world, register).await?);
                warn_of_occasion(context, [&before, &world], register);
            }
            side_effect(context, &before, &world, filed)
                .into_iter()
                .for_each(|warning| context.warn(warning));
            warn_of_side_effects(
                context,
                [&before, &world],
                &replaced.unwrap_or_default(),
                filed.atom,
            );
            let group = GroupView::new(
                &world,
                context.profile,
                world.find_group("group", &filed.group.to_string())?,
            );
            rules.push(Remembered {
                report,
                group,
                register: register.map(|register| RegisterView::new(&world, register)),
                ties,
            });
        }
        let saved = rules
            .pop_if(|_| is_single)
            .map_or(Saved::Several { rules }, |rule| Saved::One(rule.into()));
        Ok(context.written(saved))
    }
}
