//! One claim on how to write, and the groups that claims sit in.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::check::{Check, Level};
use super::id::{AtomId, GroupId, ProfileId};
use crate::text::{fingerprint, keywords, one_line};

keywords! {
    pub(crate) enum Facet {
        Tone = "tone",
        Mechanical = "mechanical",
        Structure = "structure",
        Other = "other",
    }
}

keywords! {
    pub(crate) enum Status {
        Verified = "verified",
        Unverified = "unverified",
        Declined = "declined",
    }
}

/// One state of an atom or a trait.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Revision {
    pub text: String,
    pub status: Status,
    #[cfg_attr(test, schemars(with = "String"))]
    pub at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Atom {
    pub id: AtomId,
    pub text: String,
    pub status: Status,
    #[cfg_attr(test, schemars(with = "String"))]
    pub at: Timestamp,
    pub facet: Facet,
    /// Never empty.
    pub groups: BTreeSet<GroupId>,
    /// None leaves them to be read from the wording, afresh by each version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_checks: Option<Vec<Check>>,
    /// Overrides the level of each of its checks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Orders atoms by when the user last stated them; in one layer the later wins.
    pub stated_order: u64,
    /// The profile that it was said in. The same words said in another are another atom.
    pub origin: ProfileId,
    /// It may name colleagues, so each profile sees only its own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub evidence: BTreeMap<ProfileId, Evidence>,
    /// Earlier revisions, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Revision>,
}

/// What one profile has seen of a rule.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Evidence {
    /// Why it was guessed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
    /// A few words that break it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breaks: Option<String>,
    /// A few words that obey it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keeps: Option<String>,
}

impl Evidence {
    pub(crate) fn texts(&self) -> impl Iterator<Item = &String> {
        [&self.context, &self.breaks, &self.keeps]
            .into_iter()
            .flatten()
    }

    /// Fills what this leaves out from `other`.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            context: self.context.or(other.context),
            breaks: self.breaks.or(other.breaks),
            keeps: self.keeps.or(other.keeps),
        }
    }
}

impl Atom {
    pub(crate) fn evidence_in(&self, profile: ProfileId) -> Evidence {
        self.evidence.get(&profile).cloned().unwrap_or_default()
    }

    /// Its text on one line, marked if it is the team's.
    pub(crate) fn quoted(&self) -> String {
        let mark = if self.id.is_teams() {
            " (the team's rule)"
        } else {
            ""
        };
        format!("\"{}\"{mark}", one_line(&self.text))
    }

    fn current(&self) -> Revision {
        Revision {
            text: self.text.clone(),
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

    pub(crate) fn revise(&mut self, text: String, status: Status, now: Timestamp) {
        if (&text, status) != (&self.text, self.status) {
            self.earlier.push(self.current());
            (self.text, self.status, self.at) = (text, status, now);
        }
    }

    /// Changes whenever an agent that was given this atom would need it again.
    pub(crate) fn fingerprint(&self) -> u64 {
        fingerprint([self.text.as_str()])
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Group {
    pub id: GroupId,
    pub slug: String,
    pub name: String,
    pub includes: Vec<GroupId>,
    /// Real messages, kept byte for byte.
    pub examples: Vec<String>,
}
