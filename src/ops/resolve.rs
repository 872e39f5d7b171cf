//! Handing a voice to an agent, which from then on holds it.

use std::fmt::Write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::ProbeArguments;
use super::context::{Context, Operation};
use super::views::{BriefAtom, VoiceConflictView};
use crate::model::{Direction, Probe, Result, limits};
use crate::rules::draft::VoiceConflict;
use crate::rules::session::{Fetch, SessionKey};
use crate::rules::voice::{TEXT_LIMIT, Voice, render, ties};
use crate::text::{one_line, shorten};

pub(crate) const ASK_WAITING: &str =
    "A question for the user is waiting. When the task is done, call get_voice_ask.\n";
const TIES_LISTED: usize = 100;
const CONFLICTS_IN_TEXT: usize = 10;

/// Fetch how the user wants this written, and follow it. Call it before your first reply (give only model: your model name or "unknown"), and before drafting anything for someone else, a commit or a document (give audience, act and language). Give situation if one holds. format json has the atoms' ids.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct GetResolvedVoice {
    #[serde(flatten)]
    pub axes: ProbeArguments,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ResolvedVoice {
    pub layers: Vec<LayerView>,
    pub ties: Vec<Tie>,
    pub conflicts: Vec<VoiceConflictView>,
    pub ask_waiting: bool,
    pub warnings: Vec<String>,
    /// All of it, as the agent reads it.
    #[serde(skip)]
    pub text: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct LayerView {
    pub group: String,
    /// Whose it is, and when it applies.
    #[serde(default)]
    pub label: String,
    /// None for a group that is only included.
    pub register: Option<String>,
    /// It comes from the repository's `.voix.toml`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub team: bool,
    pub atoms: Vec<BriefAtom>,
    pub examples: Vec<String>,
}

/// The winner comes first in each.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Tie {
    pub registers: [String; 2],
    pub groups: [String; 2],
}

impl Operation for GetResolvedVoice {
    const NAME: &str = "get_resolved_voice";
    type Output = ResolvedVoice;

    async fn run(self, context: &Context) -> Result<ResolvedVoice> {
        let (probe, warnings) = self.axes.probe(&context.world(), context.profile)?;
        let (voice, conflicts) = resolve(context, context.agent.complete(probe)).await?;
        if let Some(key) = &context.caller.session {
            hand_over(context, key, &voice).await?;
        }
        let ask_waiting = context.is_ask_waiting(voice.guesses.clone()).await?;
        Ok(ResolvedVoice::new(
            context,
            &voice,
            &conflicts,
            ask_waiting,
            warnings,
        ))
    }
}

pub(super) async fn resolve(
    context: &Context,
    probe: Probe,
) -> Result<(Voice, Vec<VoiceConflict>)> {
    let mut voice = context
        .actors()
        .resolver
        .voice(context.profile, probe)
        .await?;
    if let Some(team) = context.team_voice(&voice.probe) {
        team.add_to(&mut voice);
    }
    let has_ties = ties(&voice.matches).next().is_some();
    let conflicts = if has_ties {
        context.actors().analyst.conflicts_in(voice.clone()).await?
    } else {
        Vec::new()
    };
    Ok((voice, conflicts))
}

async fn hand_over(context: &Context, key: &SessionKey, voice: &Voice) -> Result<()> {
    let (actors, probe) = (context.actors(), &voice.probe);
    let mut voices = Vec::new();
    let mut outdated = actors
        .resolver
        .freshness(context.profile, context.agent.clone())
        .await?
        .changed_situations;
    if probe.direction == Direction::AgentToUser {
        let everyday = Probe::everyday(probe.language.clone(), probe.model.clone());
        let fingerprint = match everyday == *probe {
            true => voice.fingerprint(),
            false => actors
                .resolver
                .voice(context.profile, everyday.clone())
                .await?
                .fingerprint(),
        };
        voices.push((everyday, fingerprint));
    } else {
        outdated.retain(|slug| probe.situation.as_ref() == Some(slug));
    }
    voices.extend(
        probe
            .situation
            .is_some()
            .then(|| (probe.clone(), voice.fingerprint())),
    );
    let atoms = voice.atoms().map(|atom| atom.fingerprint()).collect();
    actors
        .sessions
        .fetched(
            key.clone(),
            Fetch {
                probe: probe.clone(),
                voices,
                atoms,
                outdated,
            },
        )
        .await
}

impl ResolvedVoice {
    pub(super) fn new(
        context: &Context,
        voice: &Voice,
        conflicts: &[VoiceConflict],
        ask_waiting: bool,
        warnings: Vec<String>,
    ) -> Self {
        let world = context.world();
        let layers = voice.layers.iter().map(|layer| LayerView {
            group: layer.group.slug.clone(),
            team: layer.is_teams(),
            label: world.group_label(context.profile, &layer.group),
            register: layer
                .register
                .as_ref()
                .map(|register| register.slug.clone()),
            atoms: layer
                .atoms
                .iter()
                .map(|atom| BriefAtom::new(atom))
                .collect(),
            examples: layer.group.examples.clone(),
        });
        let ties = ties(&voice.matches).take(TIES_LISTED).map(|(a, b)| Tie {
            registers: [a.slug.clone(), b.slug.clone()],
            groups: [world.group_slug(a.group), world.group_slug(b.group)],
        });
        let conflicts = conflicts
            .iter()
            .map(|conflict| VoiceConflictView::new(&world, conflict))
            .collect();
        let mut resolved = Self {
            layers: layers.collect(),
            ties: ties.collect(),
            conflicts,
            ask_waiting,
            warnings,
            text: String::new(),
        };
        let remarks = resolved.remarks();
        let audience = voice.probe.audience.filter(|_| !voice.is_empty());
        let whose = audience
            .map(|id| format!("For {}. ", one_line(&world.contact_name(id))))
            .unwrap_or_default();
        resolved.text = whose
            + &render(
                voice,
                TEXT_LIMIT.saturating_sub(remarks.len() + limits::NAME * 2),
                |group| world.layer_heading(context.profile, group),
            )
            + &remarks;
        resolved
    }

    fn remarks(&self) -> String {
        let mut text = String::new();
        for VoiceConflictView { winner, loser } in self.conflicts.iter().take(CONFLICTS_IN_TEXT) {
            let (wins, loses) = (shorten(&winner.text, 200), shorten(&loser.text, 200));
            _ = writeln!(
                text,
                "Conflict: \"{wins}\" ({}) wins over \"{loses}\" ({}).",
                winner.register, loser.register
            );
        }
        if !self.conflicts.is_empty() {
            text.push_str(
                "Those registers tie. Ask the user which should win, and raise its priority with update_register.\n",
            );
        }
        for warning in &self.warnings {
            _ = writeln!(text, "Warning: {warning}");
        }
        if self.ask_waiting {
            text.push_str(ASK_WAITING);
        }
        if text.is_empty() {
            text
        } else {
            format!("\n{text}")
        }
    }
}
