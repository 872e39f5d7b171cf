//! Whether the condition that an atom states is already bound by a register that reaches it.

use serde::{Deserialize, Serialize};

use super::Atom;
use crate::id::{AtomId, DismissalId, ProfileId};
use crate::meaning::Condition;
use crate::world::World;

/// A suggestion that the user does not want to see again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dismissal {
    pub id: DismissalId,
    pub profile: ProfileId,
    pub atom: AtomId,
    pub condition: Condition,
}

pub fn is_covered(world: &World, profile: ProfileId, atom: &Atom, condition: &Condition) -> bool {
    let mut reaching = world.registers_reaching(atom.groups.iter().copied());
    reaching.retain(|register| register.scope.includes(profile));
    reaching.iter().any(|register| match condition {
        Condition::Audience(contact) => register.axes.audience == Some(*contact),
        Condition::Act(act) => register.axes.act == Some(*act),
        Condition::Language(language) => register.axes.language.as_ref().is_some_and(|bound| language.covers(bound)),
    })
}
