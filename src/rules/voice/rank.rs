//! Orders the registers that match a probe.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::model::{Probe, Register, Steps};

#[derive(Debug, Clone)]
pub(crate) struct Match {
    pub register: Arc<Register>,
    /// How far its audience is from the probe's; none for a register with no audience.
    pub steps: Option<usize>,
}

impl Match {
    pub(crate) fn is_situational(&self) -> bool {
        self.register.axes.situation.is_some()
    }
}

/// Highest first.
pub(crate) fn rank<'a>(
    registers: impl IntoIterator<Item = &'a Arc<Register>>,
    probe: &Probe,
    steps: &Steps,
) -> Vec<Match> {
    let mut matching: Vec<_> = registers
        .into_iter()
        .filter(|register| probe.mismatch(&register.axes, steps).is_none())
        .collect();
    matching.sort_by_key(|register| {
        let axes = &register.axes;
        (
            axes.situation.is_none(),
            Reverse(axes.specificity()),
            Reverse(register.priority),
            register.group,
            register.id,
        )
    });
    let mut ranked: Vec<Match> = Vec::with_capacity(matching.len());
    for register in matching {
        let found = Match {
            register: register.clone(),
            steps: register
                .axes
                .audience
                .and_then(|audience| steps.get(&audience).copied()),
        };
        // A person's voice beats their group's, whatever the axis counts, but never leaves its tier.
        let is_farther = |placed: &Match| {
            placed.is_situational() == found.is_situational() && placed.steps > found.steps
        };
        let above = found.steps.and_then(|_| ranked.iter().position(is_farther));
        ranked.insert(above.unwrap_or(ranked.len()), found);
    }
    ranked
}
