//! Files an atom under an occasion, making the register and the group that it needs.

use serde::{Deserialize, Serialize};

use super::{Edit, NewAtom};
use crate::error::Result;
use crate::id::{AtomId, GroupId, RegisterId};
use crate::voice::{Axes, Register, Scope, Status};

pub struct Occasion {
    pub axes: Axes,
    pub when: Option<String>,
    pub scope: Scope,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Filed {
    pub atom: AtomId,
    pub group: GroupId,
    pub register: Option<RegisterId>,
}

impl Edit {
    pub fn remember(&mut self, new: NewAtom, occasion: Occasion) -> Result<Filed> {
        let mut register = self.register_for(&occasion)?;
        register.when = occasion.when.or(register.when);
        let group = match self.group_holding(&new, register.group) {
            Some(group) => group,
            None => self.own_group(&mut register)?,
        };
        let register = Some(self.save_register(register)?);
        Ok(Filed { atom: self.add_atom(new, &[group])?, group, register })
    }

    /// The group for atoms that apply on this occasion alone.
    pub fn group_for(&mut self, occasion: &Occasion) -> Result<GroupId> {
        let mut register = self.register_for(occasion)?;
        let group = self.own_group(&mut register)?;
        self.save_register(register)?;
        Ok(group)
    }

    /// The register with exactly these axes and this scope, or else a new one, not saved yet, on a new group.
    fn register_for(&mut self, occasion: &Occasion) -> Result<Register> {
        let same = self.registers.values().filter(|register| register.axes == occasion.axes && register.scope == occasion.scope);
        // Of several, the one that ranks highest: a correction should win.
        if let Some(register) = same.min_by_key(|register| (-i64::from(register.priority), register.group)) {
            return Ok(Register::clone(register));
        }
        let group = self.new_group_for(&occasion.axes, Vec::new())?;
        Ok(Register { scope: occasion.scope.clone(), ..self.blank_register(group, occasion.axes.clone()) })
    }

    fn new_group_for(&mut self, axes: &Axes, includes: Vec<GroupId>) -> Result<GroupId> {
        let mut group = self.blank_group(&self.free_group_slug(&self.slug_for(axes)));
        group.includes = includes;
        self.save_group(group)
    }

    /// Where the text already stands, so that saying it again makes no new group.
    fn group_holding(&self, new: &NewAtom, group: GroupId) -> Option<GroupId> {
        let is_guess = new.status == Status::Unverified;
        let reached = if is_guess { self.with_includes([group]) } else { [group].into() };
        let known = self.atoms_saying(&new.text).filter(|atom| is_guess || atom.status == new.status);
        known.flat_map(|atom| atom.groups.intersection(&reached)).copied().next()
    }

    /// If the register's group applies elsewhere too, gives the register a new one that includes it.
    fn own_group(&mut self, register: &mut Register) -> Result<GroupId> {
        if self.registers_reaching([register.group]).iter().any(|other| other.id != register.id) {
            register.group = self.new_group_for(&register.axes, vec![register.group])?;
        }
        Ok(register.group)
    }
}
