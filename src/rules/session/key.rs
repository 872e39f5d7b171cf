//! Names one agent: a harness's session id, plus `/` and an agent id in a subagent.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::limits;
use crate::text::shorten;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SessionKey(String);

impl SessionKey {
    /// Nothing for a blank. The key is spelt out in notes, so it is kept to one short line.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Some(shorten(text, limits::NAME))
            .filter(|key| !key.is_empty())
            .map(Self)
    }

    /// Stands for a session in a note that is only shown.
    pub(crate) fn example() -> Self {
        Self("example".to_owned())
    }

    pub(crate) fn subagent(&self, agent: &str) -> Self {
        Self::parse(&format!("{}/{agent}", self.0)).unwrap_or_else(|| self.clone())
    }

    /// The main agent's key, for a subagent.
    pub(crate) fn parent(&self) -> Option<Self> {
        self.0
            .rsplit_once('/')
            .map(|(session, _)| Self(session.to_owned()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for SessionKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
