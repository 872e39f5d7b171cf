//! A rule that voix has inferred, with its evidence and the "when" that belongs on its register.

use serde::{Deserialize, Serialize};

use super::atom::Facet;
use super::axes::{Act, Language};
use super::check::{Check, Level};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Proposal {
    /// Shared by all profiles once saved, so it never names a recipient.
    pub text: String,
    pub evidence: String,
    pub checks: Vec<Check>,
    /// Set where the checks may not be meant for every text that they would reach.
    #[serde(default)]
    pub level: Option<Level>,
    pub facet: Facet,
    pub act: Option<Act>,
    pub language: Option<Language>,
    pub audience: Option<Recipient>,
    /// In words.
    pub situation: Option<String>,
    #[serde(default)]
    pub paths: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recipient {
    pub name: String,
    pub address: String,
}

impl Proposal {
    pub(crate) fn new(text: &str, facet: Facet, check: Option<Check>, evidence: &str) -> Self {
        Self {
            text: text.to_owned(),
            evidence: evidence.to_owned(),
            checks: check.into_iter().collect(),
            level: None,
            facet,
            act: None,
            language: None,
            audience: None,
            situation: None,
            paths: Vec::new(),
        }
    }
}
