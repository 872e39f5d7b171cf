//! What an agent's state is told of a fetch or a send, and what it answers.

use crate::model::id::ContactId;
use crate::model::{Level, Probe};
use crate::rules::voice::Voice;
use std::collections::BTreeSet;

/// What a `get_resolved_voice` call handed over.
pub(crate) struct Fetch {
    pub probe: Probe,
    /// The voices that now count as held, with their fingerprints.
    pub voices: Vec<(Probe, u64)>,
    pub atoms: Vec<u64>,
    /// Situations whose change the agent need not be told of again.
    pub outdated: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum VoiceState {
    NotFetched,
    Current,
    Changed,
}

pub(crate) struct VoiceFreshness {
    pub everyday: Voice,
    /// None when there is nothing to say.
    pub state: Option<VoiceState>,
    pub changed_situations: Vec<String>,
}

/// One try at a send.
pub(crate) struct Attempt {
    /// A fingerprint of its act and recipients.
    pub target: u64,
    /// The level of its worst finding.
    pub worst: Option<Level>,
    /// The fingerprints of the atoms of its voice.
    pub atoms: Vec<u64>,
    pub recipients: Vec<ContactId>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Pass,
    /// With the fingerprints of the atoms that the refusal must carry.
    Refuse(BTreeSet<u64>),
    AskUser,
}
