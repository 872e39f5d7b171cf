//! Where hooks hold an agent to an atom.

use std::sync::Arc;

use super::in_force::Enforcement;
use super::rule::Rule;
use crate::model::id::ProfileId;
use crate::model::{Act, Atom, Axes, Check, Probe, ReplyMode, Surface, Switch};
use crate::readers::checks::Reach;
use crate::rules::world::World;

/// The surfaces on which at least one of `checks` runs, under the registers of one profile.
pub(crate) fn surfaces(world: &World, profile: ProfileId, rule: &Arc<Rule>) -> Vec<Surface> {
    let mut registers = world.registers_reaching(rule.atom.groups.iter().copied());
    registers.retain(|register| register.scope.includes(profile) && !rule.checks().is_empty());
    let settings = world.settings();
    let reaches = |surface: Surface, act: Act| {
        registers.iter().any(|register| {
            let axes = &register.axes;
            let is_file = surface == Surface::File;
            let fits =
                admits(axes, act, is_file) && (axes.audience.is_none() || surface == Surface::Send);
            let probe = Probe::new(Axes {
                act: Some(act),
                direction: None,
                ..axes.clone()
            });
            let is_read =
                |check: &&Check| check.reach() != Reach::Subject || surface == Surface::Send;
            fits && {
                let alone =
                    Enforcement::of_one(rule.clone(), probe, axes.is_targeted(is_file), is_file);
                alone
                    .statuses()
                    .any(|(_, check, lifted)| lifted.is_none() && is_read(&check))
            }
        })
    };
    let mut sent = Act::ALL
        .iter()
        .filter(|act| !matches!(act, Act::ChatReply | Act::CodeComment));
    let found = [
        sent.any(|act| reaches(Surface::Send, *act))
            .then_some(Surface::Send),
        (settings.replies != ReplyMode::Off && reaches(Surface::Reply, Act::ChatReply))
            .then_some(Surface::Reply),
        (settings.files == Switch::On
            && Act::ALL
                .iter()
                .any(|act| act.is_file() && reaches(Surface::File, *act)))
        .then_some(Surface::File),
    ];
    found.into_iter().flatten().collect()
}

/// Whether an atom under a register with these axes is meant for the text of an act. A general
/// "50 words at most" is not meant for a README, nor "no emoji on Slack" for a commit.
pub(crate) fn is_meant_for(atom: &Arc<Atom>, axes: &Axes, act: Act) -> bool {
    let rule = Arc::new(Rule::new(atom.clone()));
    let probe = Probe::new(Axes {
        act: Some(act),
        language: axes.language.clone().or_else(|| rule.stated_language()),
        ..Axes::default()
    });
    let fits = admits(axes, act, act.is_file());
    fits && !Enforcement::of_one(rule, probe, axes.is_targeted(act.is_file()), act.is_file())
        .is_for_other_text(atom.id)
}

/// Whether a register's act, direction and paths leave room for a text of this act.
fn admits(axes: &Axes, act: Act, is_file: bool) -> bool {
    axes.act.is_none_or(|own| own == act)
        && axes
            .direction
            .is_none_or(|own| own == act.usual_direction())
        && (axes.paths.is_empty() || is_file)
}
