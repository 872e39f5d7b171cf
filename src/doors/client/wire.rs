//! What crosses the socket. A request is three chunks (version, header, arguments), and a reply is a tag and one
//! chunk; a chunk is a big-endian `u32` length and that many bytes. Every version must keep this framing, since
//! it is how an old server learns to make way for a new binary.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::ops::Caller;

pub(crate) const DONE: u8 = 0;
/// The chunk is an [`crate::model::Error`].
pub(crate) const FAILED: u8 = 1;
/// The server is older than the client, and is leaving.
pub(crate) const MAKING_WAY: u8 = 2;

/// Tests of upgrades run one debug build as two versions.
pub(crate) static VERSION: LazyLock<String> = LazyLock::new(|| {
    let pretended = cfg!(debug_assertions)
        .then(|| std::env::var("VOIX_TEST_VERSION").ok())
        .flatten();
    pretended.unwrap_or_else(|| env!("CARGO_PKG_VERSION").to_owned())
});

pub(crate) fn is_newer(version: &str, than: &str) -> bool {
    semver::Version::parse(version)
        .is_ok_and(|version| semver::Version::parse(than).is_ok_and(|than| version > than))
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    pub caller: Caller,
    pub call: Call,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Call {
    /// An MCP tool; the reply is its text.
    Tool(String),
    /// An MCP tool whose writes are not saved; the reply lists the other profiles that they would change.
    Rehearsal(String),
    /// The reply is an address of the dashboard that works once.
    OneTimeUrl,
    /// A typed operation; the reply is its output as JSON.
    Operation(String),
    Status,
    Stop,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Status {
    pub running: bool,
    pub pid: Option<u32>,
    /// The server's, or this binary's when none runs.
    pub version: String,
    pub profile: Option<String>,
    pub ui_url: Option<String>,
    pub mcp_url: Option<String>,
}

pub(crate) fn push_chunk(frame: &mut Vec<u8>, chunk: &[u8]) {
    frame.extend(u32::try_from(chunk.len()).unwrap_or(u32::MAX).to_be_bytes());
    frame.extend(chunk);
}
