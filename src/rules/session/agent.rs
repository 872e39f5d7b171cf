//! One agent's state. It is stored, so it holds ids and fingerprints and never a prompt or a draft.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::event::{Event, Observed};
use super::outcomes::{Attempt, Fetch, Judgement, VoiceFreshness, VoiceState};
use super::slips::Slips;
use crate::model::id::{ContactId, ProfileId};
use crate::model::{Act, Direction, Language, Level, Probe};
use crate::rules::voice::Voice;
use crate::text::fingerprint;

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
pub(crate) struct Agent {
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
    /// It has fetched a voice, and so has had its chance to name its model.
    pub has_fetched: bool,
    /// Everyday and situation voices, the latest last.
    voices: Vec<Held>,
    atoms: BTreeSet<u64>,
    personas: BTreeMap<ContactId, u64>,
    /// Broken drafts in a row, by act and recipients.
    strikes: BTreeMap<u64, u8>,
    /// The sends that were last refused, by act and recipients, and whether for a warning.
    refused: BTreeMap<u64, bool>,
    /// The person last fetched for each act since the last prompt, until a message goes to them.
    fetched_for: BTreeMap<Act, ContactId>,
    pub slips: Slips,
    /// When it first called one of voix's tools since the last prompt.
    calling_since: Option<Timestamp>,
    /// The last journal entry that its user was shown.
    announced: i64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Held {
    probe: Probe,
    fingerprint: u64,
}

impl Agent {
    /// A subagent starts from its session's profile, language and model, and holds nothing.
    pub(crate) fn child_of(parent: &Self) -> Self {
        Self {
            profile: parent.profile,
            language: parent.language.clone(),
            model: parent.model.clone(),
            ..Self::default()
        }
    }

    /// Returns how many of the user's traits are due.
    pub(crate) fn note_event(
        &mut self,
        event: &Event,
        profile: ProfileId,
        observed: Observed,
    ) -> usize {
        let Observed { model, language } = observed;
        let is_known = self.profile.replace(profile).is_some();
        self.model = model.or(self.model.take());
        match event {
            Event::Start { resumed: true } if is_known => 0,
            Event::Start { .. } => {
                self.forget();
                TRAITS_AT_START
            }
            Event::Compacted => {
                self.forget();
                TRAITS_IN_REMINDER
            }
            Event::Prompt(_) => {
                if language.is_some() && language != self.prompt_language {
                    (self.language, self.prompt_language) = (language.clone(), language);
                }
                self.situation = None;
                self.strikes.clear();
                self.refused.clear();
                self.fetched_for.clear();
                (self.slips.is_rewrite_asked, self.calling_since) = (false, None);
                self.prompts = self.prompts.wrapping_add(1);
                if self.prompts.is_multiple_of(PROMPTS_BETWEEN_REMINDERS) {
                    TRAITS_IN_REMINDER
                } else {
                    0
                }
            }
            Event::Activity => {
                self.calling_since.get_or_insert_with(Timestamp::now);
                0
            }
            Event::SubagentStart
            | Event::Tool(..)
            | Event::ToolDone(..)
            | Event::OwnToolDone
            | Event::Reply { .. } => 0,
        }
    }

    fn forget(&mut self) {
        (self.prompts, self.has_fetched) = (0, false);
        self.voices.clear();
        self.atoms.clear();
        self.personas.clear();
    }

    pub(crate) fn everyday(&self) -> Probe {
        Probe::everyday(self.language.clone(), self.model.clone())
    }

    /// Gives a probe the model, and for a reply the language, that it leaves out.
    pub(crate) fn complete(&self, mut probe: Probe) -> Probe {
        probe.model = probe.model.or_else(|| self.model.clone());
        if probe.direction == Direction::AgentToUser {
            probe.language = probe.language.or_else(|| self.language.clone());
        }
        probe
    }

    pub(crate) fn fetched(&mut self, fetch: Fetch) {
        self.fetched_for
            .extend(fetch.probe.act.zip(fetch.probe.audience));
        self.has_fetched = true;
        self.model = fetch.probe.model;
        if fetch.probe.direction == Direction::AgentToUser {
            self.language = fetch.probe.language;
        }
        self.situation = fetch.probe.situation.or(self.situation.take());
        self.voices.retain(|held| {
            held.probe
                .situation
                .as_ref()
                .is_none_or(|slug| !fetch.outdated.contains(slug))
        });
        for (probe, fingerprint) in fetch.voices {
            self.voices.retain(|held| held.probe != probe);
            self.voices.push(Held { probe, fingerprint });
        }
        self.voices
            .drain(..self.voices.len().saturating_sub(VOICES_KEPT));
        self.give(fetch.atoms);
    }

    fn give(&mut self, atoms: impl IntoIterator<Item = u64>) {
        if self.atoms.len() > ATOMS_KEPT {
            self.atoms.clear();
        }
        self.atoms.extend(atoms);
    }

    /// Compares what the agent holds with what `resolve` gives now.
    pub(crate) fn freshness(&self, resolve: impl Fn(Probe) -> Voice) -> VoiceFreshness {
        let everyday = resolve(self.everyday());
        let now = everyday.fingerprint();
        let is_stale = |held: &Held| resolve(held.probe.clone()).fingerprint() != held.fingerprint;
        // Fetched in this language, or before any was known.
        let is_this_voice =
            |held: &Held| held.probe.language.is_none() || held.probe.language == self.language;
        let (situations, replies): (Vec<&Held>, Vec<&Held>) = self
            .voices
            .iter()
            .partition(|held| held.probe.situation.is_some());
        let state = match replies.iter().find(|held| held.probe == everyday.probe) {
            Some(held) if held.fingerprint == now => VoiceState::Current,
            Some(_) => VoiceState::Changed,
            // Another language or model often leads to the very same atoms.
            None if !everyday.is_empty() && replies.iter().any(|held| held.fingerprint == now) => {
                VoiceState::Current
            }
            None if replies
                .last()
                .is_some_and(|held| is_this_voice(held) && is_stale(held)) =>
            {
                VoiceState::Changed
            }
            None => VoiceState::NotFetched,
        };
        let holds_a_situation = situations
            .iter()
            .any(|held| held.fingerprint != fingerprint([]));
        let is_worth_saying = !everyday.is_empty()
            || state == VoiceState::Changed
            || (state == VoiceState::Current && holds_a_situation);
        let changed: BTreeSet<_> = situations
            .into_iter()
            .filter(|held| is_stale(held))
            .filter_map(|held| held.probe.situation.clone())
            .collect();
        VoiceFreshness {
            everyday,
            state: is_worth_saying.then_some(state),
            changed_situations: changed.into_iter().collect(),
        }
    }

    pub(crate) fn hold_persona(&mut self, contact: ContactId, fingerprint: u64) {
        if self.personas.len() >= PERSONAS_KEPT {
            self.personas.pop_first();
        }
        self.personas.insert(contact, fingerprint);
    }

    pub(crate) fn holds_persona(&self, contact: ContactId, fingerprint: u64) -> bool {
        self.personas.get(&contact) == Some(&fingerprint)
    }

    pub(crate) fn person_fetched_for(&self, act: Act) -> Option<ContactId> {
        self.fetched_for.get(&act).copied()
    }

    /// Those of these journal entries that are its own and that its user has not been shown, and now has.
    pub(crate) fn take_unannounced(&mut self, mut entries: Vec<(i64, Timestamp)>) -> Vec<i64> {
        let since = self.calling_since.map(|since| since.as_second());
        entries.retain(|(id, at)| {
            *id > self.announced && since.is_some_and(|since| at.as_second() >= since)
        });
        self.announced = entries
            .iter()
            .map(|(id, _)| *id)
            .fold(self.announced, i64::max);
        entries.into_iter().map(|(id, _)| id).collect()
    }

    pub(crate) fn is_first_try(&self, target: u64) -> bool {
        !self.refused.contains_key(&target)
    }

    /// Decides on a send. A refusal counts as giving the atoms of its voice.
    pub(crate) fn judge(
        &mut self,
        Attempt {
            target,
            worst,
            atoms,
            recipients,
        }: Attempt,
    ) -> Judgement {
        let strikes = self.strikes.remove(&target).unwrap_or(0) + 1;
        let was_warned = self.refused.remove(&target) == Some(true);
        let is_broken = worst == Some(Level::Error);
        if is_broken && strikes >= LAST_STRIKE {
            return Judgement::AskUser;
        } else if is_broken {
            self.strikes.insert(target, strikes);
        }
        let missing = self.take_unseen(atoms);
        if is_broken || !missing.is_empty() || (worst.is_some() && !was_warned) {
            self.refused
                .insert(target, was_warned || worst == Some(Level::Warning));
            return Judgement::Refuse(missing);
        }
        self.fetched_for
            .retain(|_, person| !recipients.contains(person));
        Judgement::Pass
    }

    /// Those of these atoms that it had not been given, and now has.
    pub(crate) fn take_unseen(&mut self, atoms: Vec<u64>) -> BTreeSet<u64> {
        let missing = atoms
            .iter()
            .copied()
            .filter(|atom| !self.atoms.contains(atom))
            .collect();
        self.give(atoms);
        missing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prompt(agent: &mut Agent, language: Option<&str>) -> usize {
        agent.note_event(
            &Event::Prompt(String::new()),
            1.into(),
            Observed {
                model: None,
                language: language.map(Language::from_code),
            },
        )
    }

    #[test]
    fn a_named_language_stands_until_the_prompts_change_theirs() {
        let mut agent = Agent::default();
        prompt(&mut agent, Some("en"));
        let probe = Probe::everyday(Some(Language::from_code("de")), None);
        agent.fetched(Fetch {
            probe,
            voices: Vec::new(),
            atoms: Vec::new(),
            outdated: Vec::new(),
        });
        for (detected, expected) in [
            (Some("en"), "de"),
            (None, "de"),
            (Some("fr"), "fr"),
            (None, "fr"),
        ] {
            prompt(&mut agent, detected);
            assert_eq!(agent.language, Some(Language::from_code(expected)));
        }
    }

    #[test]
    fn strikes_are_counted_for_each_target_and_reset() {
        let mut agent = Agent::default();
        let mut asks = |target, is_broken: bool| {
            let worst = is_broken.then_some(Level::Error);
            agent.judge(Attempt {
                target,
                worst,
                atoms: Vec::new(),
                recipients: Vec::new(),
            }) == Judgement::AskUser
        };
        let sends = [
            (1, true),
            (2, true),
            (1, true),
            (1, true),
            (1, true),
            (1, false),
            (1, true),
            (1, true),
        ];
        let asked: Vec<bool> = sends
            .into_iter()
            .map(|(target, is_broken)| asks(target, is_broken))
            .collect();
        assert_eq!(
            asked,
            [false, false, false, true, false, false, false, false]
        );
    }
}
