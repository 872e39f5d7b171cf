//! What an imported file holds.

use serde::{Deserialize, Serialize};

use crate::model::Proposal;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Import {
    Contacts {
        cards: Vec<Card>,
        skipped: Vec<Skipped>,
    },
    Rules(Vec<Proposal>),
    /// The text of a `voix export`.
    Export(String),
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub name: String,
    pub aliases: Vec<String>,
    pub handles: Vec<String>,
    /// Its place in the file: "row 4".
    pub origin: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Skipped {
    pub origin: String,
    pub reason: String,
}
