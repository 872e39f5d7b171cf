//! Arguments that several operations share, and reading them into the core's types.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::draft::{Check, CheckKind};
use crate::error::{Error, Result};
use crate::id::{ContactId, ProfileId};
use crate::people::ContactKind;
use crate::text::slugify;
use crate::voice::{Act, Axes, Direction, Language, Probe};
use crate::world::World;
use crate::{limits, refuse};

// The six axes as typed. A blank one is unbound.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct AxisArguments {
    /// Follows from act; agent_to_user is your own replies
    #[schemars(with = "Option<Direction>")]
    pub direction: Option<String>,
    /// A contact's name, alias or handle
    pub audience: Option<String>,
    #[schemars(with = "Option<Act>")]
    pub act: Option<String>,
    /// Such as fr
    pub language: Option<String>,
    /// A slug such as incident
    pub situation: Option<String>,
    pub model: Option<String>,
}

/// Leaves `bound` alone if the argument is absent, and unbinds it if it is blank.
fn bind<T>(
    bound: &mut Option<T>,
    argument: &str,
    text: &Option<String>,
    read: impl FnOnce(&str) -> Result<T, String>,
) -> Result<()> {
    if let Some(text) = text {
        let text = limits::optional_text(argument, Some(text), limits::NAME)?;
        *bound = text.map(|text| read(&text)).transpose().map_err(|remedy| Error::refused(argument, remedy))?;
    }
    Ok(())
}

impl AxisArguments {
    pub(super) fn audience(&self) -> Option<&str> {
        self.audience.as_deref().map(str::trim).filter(|name| !name.is_empty())
    }

    /// `axes` with each argument that was given; `audience` is the contact that [`Self::audience`] names.
    pub(super) fn over(&self, mut axes: Axes, audience: Option<ContactId>) -> Result<Axes> {
        bind(&mut axes.direction, "direction", &self.direction, Direction::from_str)?;
        bind(&mut axes.act, "act", &self.act, Act::from_str)?;
        // Agents say that they have no language in words that look like codes.
        let is_none =
            |text: &str| ["any", "all", "auto", "none", "unknown"].contains(&text.trim().to_lowercase().as_str());
        let language = self.language.clone().map(|text| if is_none(&text) { String::new() } else { text });
        bind(&mut axes.language, "language", &language, |text| {
            Language::parse(text)
                .ok_or_else(|| "is no language that voix knows by name; give its code, such as fr or pt-br".into())
        })?;
        bind(&mut axes.situation, "situation", &self.situation, |text| {
            Some(slugify(text))
                .filter(|slug| !slug.is_empty())
                .ok_or_else(|| "needs a letter or a digit, as in \"incident\"".into())
        })?;
        bind(&mut axes.model, "model", &self.model, |text| Ok(text.to_lowercase()))?;
        // An agent that does not know its own name passes `unknown` everywhere; binding that would match nothing.
        axes.model = axes.model.as_deref().and_then(Probe::model_name);
        if self.audience.is_some() {
            axes.audience = audience;
        }
        Ok(axes)
    }

    /// An unknown audience resolves as none, with a warning.
    pub(super) fn probe(&self, world: &World, profile: ProfileId) -> Result<(Probe, Vec<String>)> {
        limits::within("audience", self.audience().unwrap_or_default(), limits::NAME)?;
        let contact =
            self.audience().map(|name| world.lookup_contact(profile, "audience", name)).transpose()?.flatten();
        let colleague = contact.filter(|contact| contact.kind != ContactKind::User);
        let mut axes = self.over(Axes::default(), colleague.map(|contact| contact.id))?;
        let mut warnings = Vec::new();
        if let Some(name) = self.audience().filter(|_| contact.is_none()) {
            warnings.push(format!("Resolved with no audience: {}.", world.no_such_contact(profile, name)));
            axes.direction = axes.likely_direction().or(Some(Direction::UserToColleague));
        }
        Ok((Probe::new(axes), warnings))
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct CheckArgument {
    pub kind: CheckKind,
    pub value: Option<String>,
}

pub(super) fn checks(given: Option<Vec<CheckArgument>>) -> Result<Option<Vec<Check>>> {
    if given.as_ref().is_some_and(|checks| checks.len() > limits::CHECKS) {
        refuse!("checks", "is over the limit of {} for one atom; split the atom", limits::CHECKS);
    }
    let read = |check: &CheckArgument| {
        Check::parse(check.kind, check.value.as_deref()).map_err(|remedy| Error::refused("checks", remedy))
    };
    given.map(|checks| checks.iter().map(read).collect()).transpose()
}

/// A list that was given replaces the list, or adds to it.
pub(super) fn update_list<T>(list: &mut Vec<T>, given: Option<Vec<T>>, append: Option<bool>) {
    match given {
        Some(given) if append == Some(true) => list.extend(given),
        Some(given) => *list = given,
        None => {}
    }
}

/// Looks up each name of a list that was given.
pub(super) fn find_each<T>(names: Option<Vec<String>>, find: impl Fn(&str) -> Result<T>) -> Result<Option<Vec<T>>> {
    names.map(|names| names.iter().map(|name| find(name)).collect()).transpose()
}
