//! A project, and the repositories that belong to it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::id::{AtomId, ContactId, ProfileId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Profile {
    pub id: ProfileId,
    pub name: String,
    pub user: ContactId,
    pub checkouts: Vec<Checkout>,
}

impl Profile {
    /// The profile of work outside any repository.
    pub(crate) const DEFAULT: &str = "default";
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Checkout {
    /// The mark left in the repository's git folder, which moves with it.
    pub mark: String,
    /// The git folder, where it was last seen.
    pub git_folder: PathBuf,
    /// A fingerprint of its first remote's URL, which may hold a credential.
    pub remote: Option<u64>,
}

/// Records that a guess was put to the user, which happens once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Offer {
    pub id: AtomId,
}
