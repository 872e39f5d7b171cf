//! One claim on how to write, and the groups that claims sit in.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::draft::{Check, read_checks};
use crate::id::{AtomId, GroupId, ProfileId};
use crate::text::fingerprint;

crate::keywords! {
    pub enum Facet {
        Tone = "tone",
        Mechanical = "mechanical",
        Structure = "structure",
        Other = "other",
    }
}

crate::keywords! {
    pub enum Status {
        Verified = "verified",
        Unverified = "unverified",
        Declined = "declined",
    }
}

/// One state of an atom or a trait.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Revision {
    pub text: String,
    pub status: Status,
    pub at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Atom {
    pub id: AtomId,
    pub text: String,
    pub status: Status,
    pub at: Timestamp,
    pub facet: Facet,
    /// Never empty.
    pub groups: BTreeSet<GroupId>,
    pub checks: Vec<Check>,
    /// The checks were given rather than read from the wording.
    pub checks_given: bool,
    /// Orders atoms by when the user last stated them; in one layer the later wins.
    pub stated_order: u64,
    pub origin: ProfileId,
    /// The evidence for a guess. It may name colleagues, so each profile sees only its own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub contexts: BTreeMap<ProfileId, String>,
    /// Earlier revisions, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Revision>,
}

impl Atom {
    fn current(&self) -> Revision {
        Revision { text: self.text.clone(), status: self.status, at: self.at }
    }

    /// Every revision, the current one last.
    pub fn history(&self) -> Vec<Revision> {
        self.earlier.iter().cloned().chain([self.current()]).collect()
    }

    pub fn revise(&mut self, text: String, status: Status, now: Timestamp) {
        if (&text, status) != (&self.text, self.status) {
            self.earlier.push(self.current());
            (self.text, self.status, self.at) = (text, status, now);
        }
    }

    /// Drops checks that were given, so that they follow the wording again.
    pub fn reread_checks(&mut self) {
        (self.checks, self.checks_given) = (read_checks(&self.text), false);
    }

    /// Changes whenever an agent that was given this atom would need it again.
    pub fn fingerprint(&self) -> u64 {
        fingerprint([self.text.as_str()])
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub id: GroupId,
    pub slug: String,
    pub name: String,
    pub includes: Vec<GroupId>,
    /// Real messages, kept byte for byte.
    pub examples: Vec<String>,
}
