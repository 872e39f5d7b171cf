//! Conditions that a rule states in its own words, and suggestions about them that the user has dismissed.

use serde::{Deserialize, Serialize};

use super::axes::{Act, Language};
use super::id::{AtomId, ContactId, DismissalId, ProfileId};

/// A suggestion that the user does not want to see again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Dismissal {
    pub id: DismissalId,
    pub profile: ProfileId,
    pub atom: AtomId,
    pub condition: Condition,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Condition {
    Audience(ContactId),
    Act(Act),
    Language(Language),
}
