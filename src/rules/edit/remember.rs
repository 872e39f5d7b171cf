//! Files an atom under an occasion, making the register and the group that it needs.

use serde::{Deserialize, Serialize};

use super::atoms::{AtomChange, AtomDetails, NewAtom};
use super::pending::Edit;
use crate::model::id::{AtomId, GroupId, RegisterId};
use crate::model::{
    Atom, Axes, Check, Condition, Error, Evidence, Probe, Proposal, Register, Result, Scope,
    Status, VoiceRefusal, limits, refuse,
};
use crate::readers::mentions::NameIndex;
use crate::readers::proof::checks_of;
use crate::readers::wording::read_checks;
use crate::rules::voice::{Voice, is_covered, stated_conditions};
use crate::text::shorten;

#[derive(Clone)]
pub(crate) struct Occasion {
    pub axes: Axes,
    pub when: Option<String>,
    pub scope: Scope,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Filed {
    pub atom: AtomId,
    pub group: GroupId,
    pub register: Option<RegisterId>,
}

impl Edit {
    pub(crate) fn remember(&mut self, new: NewAtom, occasion: Occasion) -> Result<Filed> {
        let mut register = self.register_for(&occasion)?;
        register.when = occasion.when.or(register.when);
        let group = match self.group_holding(&new, register.group) {
            Some(group) => group,
            None => self.own_group(&mut register)?,
        };
        let register = Some(self.save_register(register)?);
        Ok(Filed {
            atom: self.add_atom(new, &[group])?,
            group,
            register,
        })
    }

    /// Revises an atom, and makes it apply on the occasion too if one is given.
    pub(crate) fn replace(
        &mut self,
        mut atom: Atom,
        new: NewAtom,
        occasion: Occasion,
    ) -> Result<Filed> {
        if atom.status != Status::Unverified && new.status == Status::Unverified {
            refuse!("replaces", VoiceRefusal::GuessReplacesRule);
        }
        let reaching = self.registers_reaching(atom.groups.iter().copied());
        let mut here = reaching
            .into_iter()
            .filter(|register| register.scope.includes(self.profile))
            .cloned();
        let is_placed = occasion.axes != Axes::default() || occasion.scope == Scope::Global;
        let known = here.find(|register| {
            !is_placed
                || (register.axes == occasion.axes && occasion.scope.is_within(&register.scope))
        });
        let register = match known {
            Some(register) => Some(Register {
                when: occasion.when.or(register.when.clone()),
                ..Register::clone(&register)
            }),
            None if is_placed => {
                let register = self.own_register(occasion)?;
                // Without the words that said when, the atom stays only where a register says it for them.
                let moved = self.conditions_dropped(&atom.text, &new.text, &register);
                atom.groups.retain(|group| {
                    moved
                        .iter()
                        .all(|lost| is_covered(self, self.profile, [*group], lost))
                });
                atom.groups.insert(register.group);
                Some(register)
            }
            None => None,
        };
        let group = register
            .iter()
            .map(|register| register.group)
            .chain(atom.groups.iter().copied())
            .next();
        let register = register
            .map(|register| self.save_register(register))
            .transpose()?;
        let NewAtom {
            text,
            status,
            details,
        } = new;
        let atom = self.update_atom(
            atom,
            AtomChange {
                text: Some(text),
                status: Some(status),
                details,
            },
        )?;
        Ok(Filed {
            atom,
            group: group
                .ok_or_else(|| Error::fault("an atom has lost its groups; run `voix doctor`"))?,
            register,
        })
    }

    fn conditions_dropped(&self, before: &str, after: &str, register: &Register) -> Vec<Condition> {
        let mut names = NameIndex::default();
        register
            .axes
            .audience
            .and_then(|id| self.contacts.get(&id))
            .into_iter()
            .for_each(|contact| names.add(contact));
        let conditions = |text| {
            stated_conditions(&names, text)
                .into_iter()
                .map(|stated| stated.condition)
        };
        let kept: Vec<Condition> = conditions(after).collect();
        conditions(before)
            .filter(|condition| !kept.contains(condition))
            .collect()
    }

    /// Files a guess, unless the voice for that occasion already enforces it.
    pub(crate) fn propose(
        &mut self,
        proposal: Proposal,
        occasion: Occasion,
    ) -> Result<Option<AtomId>> {
        let in_scope = self
            .registers_in(self.profile)
            .filter(|register| occasion.scope.is_within(&register.scope));
        let voice = Voice::resolve(self, in_scope, Probe::new(occasion.axes.clone()));
        let enforced: Vec<_> = voice.atoms().flat_map(|atom| checks_of(atom)).collect();
        let is_enforced = |check: &Check| enforced.contains(check);
        if !proposal.checks.is_empty() && proposal.checks.iter().all(is_enforced) {
            return Ok(None);
        }
        // Checks that the wording gives anyway are left to follow it through later edits.
        let checks = Some(proposal.checks).filter(|checks| *checks != read_checks(&proposal.text));
        let context = Some(shorten(&proposal.evidence, limits::CLAIM));
        let evidence = Evidence {
            context,
            ..Evidence::default()
        };
        let details = AtomDetails {
            facet: Some(proposal.facet),
            checks,
            level: proposal.level,
            evidence,
        };
        let new = NewAtom {
            text: proposal.text,
            status: Status::Unverified,
            details,
        };
        let id = self.remember(new, occasion)?.atom;
        Ok(self
            .atoms
            .get(&id)
            .filter(|atom| atom.status == Status::Unverified)
            .map(|atom| atom.id))
    }

    /// The register, not saved yet, whose group applies on this occasion alone.
    pub(super) fn own_register(&mut self, occasion: Occasion) -> Result<Register> {
        let mut register = self.register_for(&occasion)?;
        register.when = occasion.when.or(register.when);
        self.own_group(&mut register)?;
        Ok(register)
    }

    /// The register with exactly these axes and this scope, or else a new one, not saved yet, on a new group.
    fn register_for(&mut self, occasion: &Occasion) -> Result<Register> {
        let same = self
            .registers
            .values()
            .filter(|register| register.axes == occasion.axes && register.scope == occasion.scope);
        // Of several, the one that ranks highest: a correction should win.
        if let Some(register) =
            same.min_by_key(|register| (-i64::from(register.priority), register.group))
        {
            return Ok(Register::clone(register));
        }
        let group = self.new_group_for(&occasion.axes, Vec::new())?;
        Ok(Register {
            scope: occasion.scope.clone(),
            ..self.blank_register(group, occasion.axes.clone())
        })
    }

    fn new_group_for(&mut self, axes: &Axes, includes: Vec<GroupId>) -> Result<GroupId> {
        let mut group = self.blank_group(&self.free_group_slug(&self.shareable_slug_for(axes)));
        group.includes = includes;
        self.save_group(group)
    }

    /// Where the text already stands, so that saying it again makes no new group.
    fn group_holding(&self, new: &NewAtom, group: GroupId) -> Option<GroupId> {
        let is_guess = new.status == Status::Unverified;
        let reached = if is_guess {
            self.with_includes([group])
        } else {
            [group].into()
        };
        let known = self
            .atoms_saying(&new.text)
            .filter(|atom| is_guess || atom.status == new.status);
        known
            .flat_map(|atom| atom.groups.intersection(&reached))
            .copied()
            .next()
    }

    /// If the register's group applies elsewhere too, gives the register a new one that includes it.
    fn own_group(&mut self, register: &mut Register) -> Result<GroupId> {
        if self
            .registers_reaching([register.group])
            .iter()
            .any(|other| other.id != register.id)
        {
            register.group = self.new_group_for(&register.axes, vec![register.group])?;
        }
        Ok(register.group)
    }
}
