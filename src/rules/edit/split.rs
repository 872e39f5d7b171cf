//! Moves the conditions that an atom states out of its text and onto registers.

use std::collections::BTreeSet;

use super::atoms::AtomChange;
use super::pending::Edit;
use super::remember::Occasion;
use crate::model::id::AtomId;
use crate::model::{Atom, Axes, Condition, Result, Scope, Status};

/// Conditions on one axis are alternatives; those on different axes all hold.
fn narrowed(axes: &Axes, conditions: &[Condition]) -> Vec<Axes> {
    let mut all = vec![axes.clone()];
    let mut sorted = conditions.to_vec();
    sorted.sort();
    for alternatives in
        sorted.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b))
    {
        let bind = |axes: &Axes, condition: &Condition| match condition.clone() {
            Condition::Audience(contact) => Axes {
                audience: Some(contact),
                direction: None,
                ..axes.clone()
            },
            Condition::Act(act) => Axes {
                act: Some(act),
                direction: None,
                ..axes.clone()
            },
            Condition::Language(language) => Axes {
                language: Some(language),
                ..axes.clone()
            },
        };
        all = all
            .iter()
            .flat_map(|axes| alternatives.iter().map(|condition| bind(axes, condition)))
            .collect();
    }
    all
}

impl Edit {
    /// Verifies an atom, and adds it to a group for each of these occasions.
    pub(crate) fn move_atom(&mut self, mut atom: Atom, occasions: Vec<Occasion>) -> Result<AtomId> {
        for occasion in occasions {
            let register = self.own_register(occasion)?;
            atom.groups.insert(register.group);
            self.save_register(register)?;
        }
        self.update_atom(
            atom,
            AtomChange {
                status: Some(Status::Verified),
                ..AtomChange::default()
            },
        )
    }

    /// The atom comes to say `text`, and to apply where it did, but only when the conditions hold.
    pub(crate) fn split(
        &mut self,
        mut atom: Atom,
        text: String,
        conditions: &[Condition],
    ) -> Result<AtomId> {
        let own = Scope::only(self.profile);
        let names_someone = conditions
            .iter()
            .any(|condition| matches!(condition, Condition::Audience(_)));
        let mut reaching = self.registers_reaching(atom.groups.iter().copied());
        // A contact exists in this profile alone.
        reaching.retain(|register| !names_someone || register.scope.includes(self.profile));
        let mut bases: Vec<_> = reaching
            .iter()
            .map(|register| {
                (
                    register.axes.clone(),
                    register.when.clone(),
                    register.scope.clone(),
                )
            })
            .collect();
        if bases.is_empty() {
            bases.push((Axes::default(), None, own.clone()));
        }
        let mut groups = BTreeSet::new();
        for (base, when, scope) in bases {
            for axes in narrowed(&base, conditions) {
                let scope = if names_someone {
                    own.clone()
                } else {
                    scope.clone()
                };
                let register = self.own_register(Occasion {
                    axes,
                    when: when.clone(),
                    scope,
                })?;
                groups.insert(register.group);
                self.save_register(register)?;
            }
        }
        atom.groups = groups;
        self.update_atom(
            atom,
            AtomChange {
                text: Some(text),
                ..AtomChange::default()
            },
        )
    }
}
