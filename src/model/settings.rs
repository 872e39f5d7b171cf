//! What the user has chosen with `voix config`, for every profile.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::id::{SettingsId, TrustId};
use crate::text::keywords;

keywords! {
    /// What happens to a reply that breaks a check.
    pub(crate) enum ReplyMode {
        Remind = "remind",
        Rewrite = "rewrite",
        Off = "off",
    }
}

keywords! {
    pub(crate) enum Switch {
        On = "on",
        Off = "off",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Settings {
    pub id: SettingsId,
    pub replies: ReplyMode,
    pub files: Switch,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            id: 0.into(),
            replies: ReplyMode::Remind,
            files: Switch::On,
        }
    }
}

keywords! {
    /// Where an agent's text is checked.
    pub(crate) enum Surface {
        Send = "send",
        Reply = "reply",
        File = "file",
    }
}

/// The user's consent to the `.voix.toml` of one repository.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Trust {
    pub id: TrustId,
    /// The repository's mark.
    pub mark: String,
    /// A fingerprint of each rule as it stood when the user trusted it; none if they have not.
    pub trusted: Option<BTreeSet<u64>>,
    /// Fingerprints of what the user has been told about the file.
    pub told: BTreeSet<u64>,
}
