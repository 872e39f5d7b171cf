//! Arguments that several operations share, and reading them into the core's types.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::id::{ContactId, ProfileId};
use crate::model::{
    Act, Axes, Check, CheckKind, ContactKind, Direction, Error, Evidence, Facet, InputRefusal,
    Language, Level, Probe, Result, VoiceRefusal, limits, refuse,
};
use crate::rules::edit::AtomDetails;
use crate::rules::world::World;
use crate::text::{one_line, slugify};

// The six axes as typed. A blank one is unbound.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct AxisArguments {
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

pub(super) const LINK_ADVICE: &str = "Contacts stay in their own project. If this one has the same colleagues as \
    another, the user can join the two with `voix profile link`.";

/// Leaves `bound` alone if the argument is absent, and unbinds it if it is blank.
fn bind<T>(
    bound: &mut Option<T>,
    argument: &str,
    text: &Option<String>,
    read: impl FnOnce(&str) -> Result<T, InputRefusal>,
) -> Result<()> {
    if let Some(text) = text {
        let text = limits::optional_text(argument, Some(text), limits::NAME)?;
        *bound = text
            .map(|text| read(&text))
            .transpose()
            .map_err(|remedy| Error::refused(argument, remedy))?;
    }
    Ok(())
}

impl AxisArguments {
    pub(super) fn audience(&self) -> Option<&str> {
        self.audience
            .as_deref()
            .map(str::trim)
            .filter(|name| !name.is_empty())
    }

    /// `axes` with each argument that was given; `audience` is the contact that [`Self::audience`] names.
    pub(super) fn over(&self, mut axes: Axes, audience: Option<ContactId>) -> Result<Axes> {
        bind(&mut axes.direction, "direction", &self.direction, |text| {
            Ok(text.parse()?)
        })?;
        bind(&mut axes.act, "act", &self.act, |text| Ok(text.parse()?))?;
        // Agents say that they have no language in words that look like codes.
        let is_none = |text: &str| {
            ["any", "all", "auto", "none", "unknown"].contains(&text.trim().to_lowercase().as_str())
        };
        let language = self
            .language
            .clone()
            .map(|text| if is_none(&text) { String::new() } else { text });
        bind(&mut axes.language, "language", &language, |text| {
            Language::parse(text).ok_or(InputRefusal::UnknownLanguage)
        })?;
        bind(&mut axes.situation, "situation", &self.situation, |text| {
            Some(slugify(text))
                .filter(|slug| !slug.is_empty())
                .ok_or(InputRefusal::NoLetter)
        })?;
        bind(&mut axes.model, "model", &self.model, |text| {
            Ok(text.to_lowercase())
        })?;
        // An agent that does not know its own name passes `unknown` everywhere; binding that would match nothing.
        axes.model = axes.model.as_deref().and_then(Probe::model_name);
        if self.audience.is_some() {
            axes.audience = audience;
        }
        Ok(axes)
    }

    /// An unknown audience resolves as none, with a warning.
    fn probe(&self, world: &World, profile: ProfileId) -> Result<(Probe, Vec<String>)> {
        limits::within(
            "audience",
            self.audience().unwrap_or_default(),
            limits::NAME,
        )?;
        let contact = self
            .audience()
            .map(|name| world.lookup_contact(profile, "audience", name))
            .transpose()?
            .flatten()
            .or_else(|| world.domain_group(profile, self.audience()?));
        let colleague = contact.filter(|contact| contact.kind != ContactKind::User);
        let mut axes = self.over(Axes::default(), colleague.map(|contact| contact.id))?;
        let mut warnings = Vec::new();
        if let Some(name) = self.audience().filter(|_| contact.is_none()) {
            warnings.push(format!(
                "Resolved with no audience: {}.",
                world.no_such_contact(profile, name)
            ));
            warnings.extend(
                world
                    .may_share_colleagues(profile)
                    .then(|| LINK_ADVICE.to_owned()),
            );
            axes.direction = axes.likely_direction().or(Some(Direction::UserToColleague));
        }
        Ok((Probe::new(axes), warnings))
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub(crate) struct CheckArgument {
    pub kind: CheckKind,
    pub value: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
}

impl From<&Check> for CheckArgument {
    fn from(check: &Check) -> Self {
        Self {
            kind: check.kind(),
            value: check.value(),
            fix: check.fix(),
        }
    }
}

impl From<Vec<CheckArgument>> for CheckArguments {
    fn from(checks: Vec<CheckArgument>) -> Self {
        Self {
            checks: Some(checks),
            ..Self::default()
        }
    }
}

// What every write of an atom may say about its checks.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct CheckArguments {
    pub checks: Option<Vec<CheckArgument>>,
    /// A few words that break it, from the corrected draft
    pub breaks: Option<String>,
    /// Similar words that obey it
    pub keeps: Option<String>,
    pub level: Option<Level>,
}

impl CheckArguments {
    pub(super) fn details(
        self,
        facet: Option<Facet>,
        context: Option<String>,
    ) -> Result<AtomDetails> {
        let evidence = Evidence {
            context,
            breaks: self.breaks,
            keeps: self.keeps,
        };
        Ok(AtomDetails {
            facet,
            checks: checks(self.checks)?,
            level: self.level,
            evidence,
        })
    }
}

/// Globs from the root of the repository, each once.
pub(super) fn paths(given: &[String]) -> Result<Vec<String>> {
    let mut globs = Vec::new();
    for glob in given.iter().filter(|glob| !glob.trim().is_empty()) {
        let glob = limits::text("paths", &one_line(glob), limits::NAME)?;
        if fast_glob::validate(&glob).is_err() {
            refuse!("paths", InputRefusal::BadGlob { glob });
        }
        globs.push(from_root(&glob));
    }
    globs.sort();
    globs.dedup();
    Ok(globs)
}

fn from_root(path: &str) -> String {
    path.trim()
        .trim_start_matches("./")
        .trim_start_matches('/')
        .to_owned()
}

// The occasion for which a voice is wanted.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ProbeArguments {
    #[serde(flatten)]
    pub axes: AxisArguments,
    /// A file, from the repository's root
    pub path: Option<String>,
}

impl ProbeArguments {
    /// A file with no act given is a document.
    pub(super) fn probe(&self, world: &World, profile: ProfileId) -> Result<(Probe, Vec<String>)> {
        let path = limits::optional_text("path", self.path.as_deref(), limits::CLAIM)?
            .map(|path| from_root(&path));
        let mut axes = self.axes.clone();
        if path.is_some() && axes.direction.is_none() {
            axes.act.get_or_insert_with(|| Act::DocWrite.to_string());
        }
        let (probe, warnings) = axes.probe(world, profile)?;
        Ok((Probe { path, ..probe }, warnings))
    }
}

impl From<AxisArguments> for ProbeArguments {
    fn from(axes: AxisArguments) -> Self {
        Self { axes, path: None }
    }
}

pub(crate) fn checks(given: Option<Vec<CheckArgument>>) -> Result<Option<Vec<Check>>> {
    if given
        .as_ref()
        .is_some_and(|checks| checks.len() > limits::CHECKS)
    {
        refuse!(
            "checks",
            VoiceRefusal::TooManyChecks {
                limit: limits::CHECKS
            }
        );
    }
    let read = |check: &CheckArgument| {
        Check::parse(check.kind, check.value.as_deref(), check.fix.as_deref())
            .map_err(|remedy| Error::refused("checks", remedy))
    };
    given
        .map(|checks| checks.iter().map(read).collect())
        .transpose()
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
pub(super) fn find_each<T>(
    names: Option<Vec<String>>,
    find: impl Fn(&str) -> Result<T>,
) -> Result<Option<Vec<T>>> {
    names
        .map(|names| names.iter().map(|name| find(name)).collect())
        .transpose()
}
