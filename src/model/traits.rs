//! Short facts about one contact, the contradictions between them, and the summary of them.

use std::cmp::Reverse;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::atom::{Revision, Status};
use super::id::{ClashId, ContactId, TraitId};
use crate::text::fingerprint;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Trait {
    pub id: TraitId,
    /// [`Trait::EVERYWHERE`] for one of the user's that holds in every profile.
    pub owner: ContactId,
    pub content: String,
    /// Verified or unverified.
    pub status: Status,
    #[cfg_attr(test, schemars(with = "String"))]
    pub at: Timestamp,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pinned: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sensitive: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub restated: u32,
    /// Earlier revisions, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: Vec<Revision>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Trait {
    pub(crate) const EVERYWHERE: ContactId = ContactId::NONE;

    pub(crate) fn is_global(&self) -> bool {
        self.owner == Self::EVERYWHERE
    }

    fn current(&self) -> Revision {
        Revision {
            text: self.content.clone(),
            status: self.status,
            at: self.at,
        }
    }

    /// Every revision, the current one last.
    pub(crate) fn history(&self) -> Vec<Revision> {
        self.earlier
            .iter()
            .cloned()
            .chain([self.current()])
            .collect()
    }

    pub(crate) fn revise(&mut self, content: String, status: Status, now: Timestamp) {
        if (&content, status) != (&self.content, self.status) {
            self.earlier.push(self.current());
            (self.content, self.status, self.at) = (content, status, now);
        }
    }

    /// Sorts the top traits first: pinned, verified, most often restated, newest.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        Reverse((
            self.pinned,
            self.status == Status::Verified,
            self.restated,
            self.id,
        ))
    }
}

/// Changes when an agent that holds these traits would need them again.
pub(crate) fn persona_fingerprint(traits: &[Arc<Trait>]) -> u64 {
    let each = traits.iter().map(|fact| {
        fingerprint([fact.content.as_str(), fact.status.as_str()]) ^ u64::from(fact.sensitive)
    });
    each.fold(0, u64::wrapping_add)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClashState {
    Open,
    /// The user said that both hold; the pair is never flagged again.
    Compatible,
}

/// Two traits found or said to contradict.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Clash {
    pub id: ClashId,
    pub traits: [TraitId; 2],
    pub state: ClashState,
}

/// Open clashes that share traits, as the user sees them. It bears the id of its oldest clash.
#[derive(Debug, Clone)]
pub(crate) struct Conflict {
    pub id: ClashId,
    pub subject: ContactId,
    pub clashes: Vec<Arc<Clash>>,
    pub traits: Vec<Arc<Trait>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Summary {
    pub id: ContactId,
    pub text: String,
    /// The contact's tally when this was written.
    pub written_after: u64,
}

/// How many times a contact's traits have changed. It only grows, so undo leaves it alone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Tally {
    pub id: ContactId,
    pub changes: u64,
}
