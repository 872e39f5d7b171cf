//! Who made a write, and how a retry of it is known.

use serde::{Deserialize, Serialize};

use crate::text::keywords;

keywords! {
    pub(crate) enum Author {
        Agent = "agent",
        Dashboard = "dashboard",
        CommandLine = "command_line",
    }
}

/// Identifies a request across retries.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub request: String,
    pub is_retry: bool,
}
