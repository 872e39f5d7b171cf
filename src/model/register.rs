//! When a group applies, and in which profiles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::axes::{Act, Direction, Language};
use super::id::{ContactId, GroupId, ProfileId, RegisterId};

/// An axis left unbound means any.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Axes {
    pub direction: Option<Direction>,
    pub audience: Option<ContactId>,
    pub act: Option<Act>,
    pub language: Option<Language>,
    pub situation: Option<String>,
    /// A lower-case glob.
    pub model: Option<String>,
    /// Globs from the root of the repository.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub paths: Vec<String>,
}

impl Axes {
    pub(crate) fn specificity(&self) -> usize {
        let Self {
            direction,
            audience,
            act,
            language,
            situation,
            model,
            paths,
        } = self;
        let bound = [
            direction.is_some(),
            audience.is_some(),
            act.is_some(),
            language.is_some(),
            situation.is_some(),
            model.is_some(),
            !paths.is_empty(),
        ];
        bound.into_iter().filter(|bound| *bound).count()
    }

    /// The direction that is bound, or else that the act implies.
    pub(crate) fn likely_direction(&self) -> Option<Direction> {
        self.direction.or(self.act.map(Act::usual_direction))
    }

    /// Whether it was made for one kind of text, so that checks on a whole message are meant for it.
    pub(crate) fn is_targeted(&self, is_for_file: bool) -> bool {
        self.act.is_some() || !self.paths.is_empty() || (self.direction.is_some() && !is_for_file)
    }

    pub(crate) fn could_apply_outward(&self) -> bool {
        self.likely_direction() != Some(Direction::AgentToUser)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scope {
    /// Every profile, future ones too.
    Global,
    Profiles(BTreeSet<ProfileId>),
}

impl Scope {
    pub(crate) fn only(profile: ProfileId) -> Self {
        Self::Profiles(BTreeSet::from([profile]))
    }

    pub(crate) fn is_within(&self, other: &Self) -> bool {
        match self {
            Self::Global => *other == Self::Global,
            Self::Profiles(profiles) => profiles.iter().all(|profile| other.includes(*profile)),
        }
    }

    pub(crate) fn includes(&self, profile: ProfileId) -> bool {
        match self {
            Self::Global => true,
            Self::Profiles(profiles) => profiles.contains(&profile),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Register {
    pub id: RegisterId,
    pub slug: String,
    pub name: Option<String>,
    pub group: GroupId,
    pub axes: Axes,
    /// Says in words when the situation holds.
    pub when: Option<String>,
    pub priority: i32,
    pub scope: Scope,
}
