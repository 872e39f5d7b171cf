//! Why each register won, lost, was lifted or did not match. Nobody holds a voice for having had it explained.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::arguments::ProbeArguments;
use super::context::{Context, Operation};
use super::resolve::{ResolvedVoice, resolve};
use super::views::RegisterView;
use crate::model::id::AtomId;
use crate::model::{Act, Axis, Check, Direction, Register, Result};
use crate::rules::draft::Lifted;
use crate::rules::voice::{Match, Voice};
use crate::text::keywords;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct ExplainVoice {
    pub axes: ProbeArguments,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Explanation {
    #[serde(flatten)]
    pub voice: ResolvedVoice,
    /// What the agent is sent.
    pub text: String,
    /// The direction and act that the probe came to.
    pub direction: Direction,
    pub act: Option<Act>,
    /// Highest first.
    pub ranked: Vec<Ranked>,
    pub unmatched: Vec<Unmatched>,
    pub checks: Vec<CheckStatus>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Ranked {
    pub register: RegisterView,
    /// Why it beats the next one; none for the last.
    pub beats_next: Option<Reason>,
    /// A higher register already gave its group a layer.
    pub is_redundant: bool,
}

keywords! {
    pub(crate) enum Reason {
        Situation = "situation",
        NearerAudience = "nearer_audience",
        MoreAxes = "more_axes",
        Priority = "priority",
        Older = "older",
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Unmatched {
    pub register: RegisterView,
    /// The first axis on which it fails.
    pub axis: Axis,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct CheckStatus {
    /// The atom's text.
    pub rule: String,
    pub check: Check,
    pub in_force: bool,
    /// The text of the atom that suspends it. Without one, a check not in force is meant for another kind of text.
    pub lifted_by: Option<String>,
}

impl CheckStatus {
    pub(super) fn new(
        voice: &Voice,
        (atom, check, lifted): (AtomId, &Check, Option<Lifted>),
    ) -> Self {
        let text_of = |id| {
            voice
                .atoms()
                .find(|atom| atom.id == id)
                .map(|atom| atom.text.clone())
        };
        Self {
            rule: text_of(atom).unwrap_or_default(),
            check: check.clone(),
            in_force: lifted.is_none(),
            lifted_by: if let Some(Lifted::By(other)) = lifted {
                text_of(other)
            } else {
                None
            },
        }
    }
}

fn reason(upper: &Match, lower: &Match) -> Reason {
    let (a, b) = (&upper.register, &lower.register);
    let order = |register: &Register| {
        (
            register.axes.specificity(),
            register.priority,
            Reverse(register.group),
        )
    };
    if upper.is_situational() != lower.is_situational() {
        Reason::Situation
    } else if upper
        .steps
        .zip(lower.steps)
        .is_some_and(|(near, far)| near < far)
        || order(a) < order(b)
    {
        Reason::NearerAudience
    } else if a.axes.specificity() != b.axes.specificity() {
        Reason::MoreAxes
    } else if a.priority != b.priority {
        Reason::Priority
    } else {
        Reason::Older
    }
}

impl Operation for ExplainVoice {
    const NAME: &str = "explain_voice";
    type Output = Explanation;

    async fn run(self, context: &Context) -> Result<Explanation> {
        let world = context.world();
        let (probe, warnings) = self.axes.probe(&world, context.profile)?;
        let (voice, conflicts) = resolve(context, probe.clone()).await?;
        let (_, enforcement) = context.enforce(probe.clone()).await?;

        let matches = &voice.matches;
        let ranked = matches.iter().enumerate().map(|(index, found)| Ranked {
            register: RegisterView::new(&world, &found.register),
            beats_next: matches.get(index + 1).map(|next| reason(found, next)),
            is_redundant: matches[..index]
                .iter()
                .any(|higher| higher.register.group == found.register.group),
        });
        let steps = probe
            .audience
            .map(|audience| world.steps_from(audience))
            .unwrap_or_default();
        let unmatched = world.registers_in(context.profile).filter_map(|register| {
            Some(Unmatched {
                axis: probe.mismatch(&register.axes, &steps)?,
                register: RegisterView::new(&world, register),
            })
        });
        let checks = enforcement
            .statuses()
            .map(|status| CheckStatus::new(&voice, status));
        let resolved = ResolvedVoice::new(context, &voice, &conflicts, false, warnings);
        Ok(Explanation {
            text: resolved.text.clone(),
            voice: resolved,
            direction: probe.direction,
            act: probe.act,
            ranked: ranked.collect(),
            unmatched: unmatched.collect(),
            checks: checks.collect(),
        })
    }
}
