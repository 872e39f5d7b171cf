//! One agent's state. It is stored, so it holds ids and fingerprints and never a prompt or a draft.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::id::{ContactId, ProfileId};
use crate::text::fingerprint;
use crate::voice::{Direction, Language, Probe, Voice};

const TRAITS_AT_START: usize = 25;
const TRAITS_IN_REMINDER: usize = 5;
const PROMPTS_BETWEEN_REMINDERS: u32 = 20;
/// The broken draft that is put to the user instead of being refused again.
const LAST_STRIKE: u8 = 3;
/// Bounds on one agent's state. Forgetting costs one more fetch.
const VOICES_KEPT: usize = 32;
const ATOMS_KEPT: usize = 50_000;
const PERSONAS_KEPT: usize = 1_000;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Agent {
    /// Fixed by its session's first hook event.
    pub profile: Option<ProfileId>,
    pub language: Option<Language>,
    /// The prompts' own language: while it stays the same, one that the agent named stands.
    prompt_language: Option<Language>,
    pub model: Option<String>,
    /// The situation last fetched since the last prompt.
    pub situation: Option<String>,
    /// Since the start or the last compaction.
    prompts: u32,
    /// Everyday and situation voices, the latest last.
    voices: Vec<Held>,
    atoms: BTreeSet<u64>,
    personas: BTreeMap<ContactId, u64>,
    /// Broken drafts in a row, by act and recipients.
    strikes: BTreeMap<u64, u8>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Held {
    probe: Probe,
    fingerprint: u64,
}

#[derive(Debug, Clone)]
pub enum Arrival {
    Start {
        resumed: bool,
    },
    Compacted,
    Prompt {
        language: Option<Language>,
    },
    /// Any other sign of life.
    Activity,
}

/// What a `get_resolved_voice` call handed over.
pub struct Fetch {
    pub probe: Probe,
    /// The voices that now count as held, with their fingerprints.
    pub voices: Vec<(Probe, u64)>,
    pub atoms: Vec<u64>,
    /// Situations whose change the agent need not be told of again.
    pub outdated: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum VoiceState {
    NotFetched,
    Current,
    Changed,
}

pub struct Standing {
    pub everyday: Voice,
    /// None when there is nothing to say.
    pub state: Option<VoiceState>,
    pub changed_situations: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Judgement {
    Pass,
    /// With the fingerprints of the atoms that the refusal must carry.
    Refuse(BTreeSet<u64>),
    AskUser,
}

impl Agent {
    /// A subagent starts from its session's profile, language and model, and holds nothing.
    pub fn child_of(parent: &Self) -> Self {
        Self {
            profile: parent.profile,
            language: parent.language.clone(),
            model: parent.model.clone(),
            ..Self::default()
        }
    }

    /// Returns how many of the user's traits are due.
    pub fn arrive(&mut self, arrival: Arrival, profile: ProfileId, model: Option<String>) -> usize {
        let is_known = self.profile.replace(profile).is_some();
        self.model = model.or(self.model.take());
        match arrival {
            Arrival::Start { resumed: true } if is_known => 0,
            Arrival::Start { .. } => {
                self.forget();
                TRAITS_AT_START
            }
            Arrival::Compacted => {
                self.forget();
                TRAITS_IN_REMINDER
            }
            Arrival::Prompt { language } => {
                if language.is_some() && language != self.prompt_language {
                    (self.language, self.prompt_language) = (language.clone(), language);
                }
                self.situation = None;
                self.strikes.clear();
                self.prompts = self.prompts.wrapping_add(1);
                if self.prompts.is_multiple_of(PROMPTS_BETWEEN_REMINDERS) { TRAITS_IN_REMINDER } else { 0 }
            }
            Arrival::Activity => 0,
        }
    }

    fn forget(&mut self) {
        self.prompts = 0;
        self.voices.clear();
        self.atoms.clear();
        self.personas.clear();
    }

    pub fn everyday(&self) -> Probe {
        Probe::everyday(self.language.clone(), self.model.clone())
    }

    /// Gives a probe the model, and for a reply the language, that it leaves out.
    pub fn complete(&self, mut probe: Probe) -> Probe {
        probe.model = probe.model.or_else(|| self.model.clone());
        if probe.direction == Direction::AgentToUser {
            probe.language = probe.language.or_else(|| self.language.clone());
        }
        probe
    }

    pub fn fetched(&mut self, fetch: Fetch) {
        self.model = fetch.probe.model;
        if fetch.probe.direction == Direction::AgentToUser {
            self.language = fetch.probe.language;
        }
        self.situation = fetch.probe.situation.or(self.situation.take());
        self.voices.retain(|held| held.probe.situation.as_ref().is_none_or(|slug| !fetch.outdated.contains(slug)));
        for (probe, fingerprint) in fetch.voices {
            self.voices.retain(|held| held.probe != probe);
            self.voices.push(Held { probe, fingerprint });
        }
        self.voices.drain(..self.voices.len().saturating_sub(VOICES_KEPT));
        self.give(fetch.atoms);
    }

    fn give(&mut self, atoms: impl IntoIterator<Item = u64>) {
        if self.atoms.len() > ATOMS_KEPT {
            self.atoms.clear();
        }
        self.atoms.extend(atoms);
    }

    /// Compares what the agent holds with what `resolve` gives now.
    pub fn standing(&self, resolve: impl Fn(Probe) -> Voice) -> Standing {
        let everyday = resolve(self.everyday());
        let now = everyday.fingerprint();
        let is_stale = |held: &Held| resolve(held.probe.clone()).fingerprint() != held.fingerprint;
        // Fetched in this language, or before any was known.
        let is_this_voice = |held: &Held| held.probe.language.is_none() || held.probe.language == self.language;
        let (situations, replies): (Vec<&Held>, Vec<&Held>) =
            self.voices.iter().partition(|held| held.probe.situation.is_some());
        let state = match replies.iter().find(|held| held.probe == everyday.probe) {
            Some(held) if held.fingerprint == now => VoiceState::Current,
            Some(_) => VoiceState::Changed,
            // Another language or model often leads to the very same atoms.
            None if !everyday.is_empty() && replies.iter().any(|held| held.fingerprint == now) => VoiceState::Current,
            None if replies.last().is_some_and(|held| is_this_voice(held) && is_stale(held)) => VoiceState::Changed,
            None => VoiceState::NotFetched,
        };
        let holds_a_situation = situations.iter().any(|held| held.fingerprint != fingerprint([]));
        let is_worth_saying =
            !everyday.is_empty() || state == VoiceState::Changed || (state == VoiceState::Current && holds_a_situation);
        let changed: BTreeSet<_> = situations
            .into_iter()
            .filter(|held| is_stale(held))
            .filter_map(|held| held.probe.situation.clone())
            .collect();
        Standing {
            everyday,
            state: is_worth_saying.then_some(state),
            changed_situations: changed.into_iter().collect(),
        }
    }

    pub fn hold_persona(&mut self, contact: ContactId, fingerprint: u64) {
        if self.personas.len() >= PERSONAS_KEPT {
            self.personas.pop_first();
        }
        self.personas.insert(contact, fingerprint);
    }

    pub fn holds_persona(&self, contact: ContactId, fingerprint: u64) -> bool {
        self.personas.get(&contact) == Some(&fingerprint)
    }

    /// Decides on a send to `target` whose voice has these atoms. A refusal counts as giving them.
    pub fn judge(&mut self, target: u64, is_broken: bool, atoms: Vec<u64>) -> Judgement {
        let strikes = self.strikes.remove(&target).unwrap_or(0) + 1;
        if is_broken && strikes >= LAST_STRIKE {
            return Judgement::AskUser;
        } else if is_broken {
            self.strikes.insert(target, strikes);
        }
        let missing: BTreeSet<u64> = atoms.iter().copied().filter(|atom| !self.atoms.contains(atom)).collect();
        self.give(atoms);
        if is_broken || !missing.is_empty() { Judgement::Refuse(missing) } else { Judgement::Pass }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prompt(agent: &mut Agent, language: Option<&str>) -> usize {
        agent.arrive(Arrival::Prompt { language: language.map(Language::from_code) }, 1.into(), None)
    }

    #[test]
    fn a_named_language_stands_until_the_prompts_change_theirs() {
        let mut agent = Agent::default();
        prompt(&mut agent, Some("en"));
        let probe = Probe::everyday(Some(Language::from_code("de")), None);
        agent.fetched(Fetch { probe, voices: Vec::new(), atoms: Vec::new(), outdated: Vec::new() });
        for (detected, expected) in [(Some("en"), "de"), (None, "de"), (Some("fr"), "fr"), (None, "fr")] {
            prompt(&mut agent, detected);
            assert_eq!(agent.language, Some(Language::from_code(expected)));
        }
    }

    #[test]
    fn strikes_are_counted_for_each_target_and_reset() {
        let mut agent = Agent::default();
        let mut asks = |target, is_broken| agent.judge(target, is_broken, Vec::new()) == Judgement::AskUser;
        let sends = [(1, true), (2, true), (1, true), (1, true), (1, true), (1, false), (1, true), (1, true)];
        let asked: Vec<bool> = sends.into_iter().map(|(target, is_broken)| asks(target, is_broken)).collect();
        assert_eq!(asked, [false, false, false, true, false, false, false, false]);
    }
}
