//! What an operation is, and the replies that many share.

use serde::{Deserialize, Serialize};

/// The reply to a write, which always names the profile.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Written<T> {
    #[serde(flatten)]
    pub result: T,
    pub profile: String,
    /// Among others, the other profiles that the write reached.
    #[serde(default)]
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Deleted {
    pub deleted: String,
}
