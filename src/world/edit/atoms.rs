//! A text exists once for each status, and has one status in any one group.

use std::collections::{BTreeMap, BTreeSet};

use super::Edit;
use crate::draft::{Check, read_checks};
use crate::error::Result;
use crate::id::{AtomId, GroupId};
use crate::meaning::Condition;
use crate::voice::{Atom, Dismissal, Facet, Status};
use crate::world::{Offer, RecordKind};
use crate::{limits, refuse};

#[derive(Debug, Clone)]
pub struct NewAtom {
    pub text: String,
    pub status: Status,
    pub facet: Option<Facet>,
    pub context: Option<String>,
    /// None reads them from the wording.
    pub checks: Option<Vec<Check>>,
}

#[derive(Debug, Default)]
pub struct AtomChange {
    pub text: Option<String>,
    pub status: Option<Status>,
    pub facet: Option<Facet>,
    pub context: Option<String>,
    pub checks: Option<Vec<Check>>,
}

impl Edit {
    /// Returns the atom that holds the text afterwards, which may be one that already did.
    pub fn add_atom(&mut self, new: NewAtom, groups: &[GroupId]) -> Result<AtomId> {
        let text = limits::text("text", &new.text, limits::CLAIM)?;
        let mut groups: BTreeSet<GroupId> = groups.iter().copied().collect();
        if groups.is_empty() {
            refuse!("groups", "is empty; name at least one group, or use remember_voice");
        }
        if let Some(settled) = self.drop_settled_groups(&text, new.status, &mut groups) {
            return Ok(settled);
        }
        // A guess that this call settles in all its groups becomes the atom, and keeps its history.
        let outgrown =
            self.atoms_saying(&text).filter(|atom| atom.groups.is_subset(&groups)).min_by_key(|atom| atom.status);
        let mut atom = match self.atom_saying(&text, new.status).or(outgrown) {
            Some(existing) => Atom::clone(existing),
            None => self.blank_atom(text.clone(), new.status),
        };
        atom.groups.extend(&groups);
        if atom.status != new.status {
            // The user said these words, and never saw the checks that came with the guess.
            atom.reread_checks();
        }
        let change = AtomChange {
            status: Some(new.status),
            facet: new.facet,
            context: new.context,
            checks: new.checks,
            text: None,
        };
        self.apply(&mut atom, change)?;
        // Said again after its opposite, it is once more the user's last word.
        if new.status == Status::Verified
            && groups.iter().any(|group| self.atoms_in(*group).any(|other| other.stated_order > atom.stated_order))
        {
            atom.stated_order = self.next_number();
        }
        Ok(self.save_atom(atom))
    }

    /// A guess says nothing where the user has spoken. Returns the user's atom if that leaves no group.
    fn drop_settled_groups(&self, text: &str, status: Status, groups: &mut BTreeSet<GroupId>) -> Option<AtomId> {
        let outranks =
            |atom: &Atom| status != Status::Verified && atom.status != status && atom.status != Status::Unverified;
        let settled: Vec<_> =
            self.atoms_saying(text).filter(|atom| outranks(atom) && !atom.groups.is_disjoint(groups)).collect();
        groups.retain(|group| settled.iter().all(|atom| !atom.groups.contains(group)));
        settled.iter().min_by_key(|atom| atom.status).filter(|_| groups.is_empty()).map(|atom| atom.id)
    }

    fn blank_atom(&mut self, text: String, status: Status) -> Atom {
        let id: AtomId = self.new_id();
        let checks = read_checks(&text);
        Atom {
            id,
            text,
            status,
            at: self.now,
            facet: if checks.is_empty() { Facet::Other } else { Facet::Mechanical },
            groups: BTreeSet::new(),
            checks,
            checks_given: false,
            stated_order: id.into(),
            origin: self.profile,
            contexts: BTreeMap::new(),
            earlier: Vec::new(),
        }
    }

    fn apply(&mut self, atom: &mut Atom, change: AtomChange) -> Result<()> {
        let text = change
            .text
            .map(|text| limits::text("text", &text, limits::CLAIM))
            .transpose()?
            .unwrap_or_else(|| atom.text.clone());
        let status = change.status.unwrap_or(atom.status);
        if let Some(checks) = change.checks {
            (atom.checks, atom.checks_given) = (checks, true);
        } else if text != atom.text && !atom.checks_given {
            atom.checks = read_checks(&text);
        }
        if text != atom.text || status != atom.status {
            atom.stated_order = self.next_number();
        }
        atom.revise(text, status, self.now);
        atom.facet = change.facet.unwrap_or(atom.facet);
        let context = limits::optional_text("context", change.context.as_deref(), limits::CLAIM)?;
        atom.contexts.extend(context.map(|context| (self.profile, context)));
        Ok(())
    }

    /// Returns the atom that holds the text afterwards: this one, or the one that it merged into.
    pub fn update_atom(&mut self, mut atom: Atom, change: AtomChange) -> Result<AtomId> {
        self.apply(&mut atom, change)?;
        Ok(self.save_atom(atom))
    }

    /// Saves an atom, merging it into its twin of the same status and settling its other twins in its groups.
    pub fn save_atom(&mut self, mut atom: Atom) -> AtomId {
        let twins: Vec<Atom> =
            self.atoms_saying(&atom.text).filter(|twin| twin.id != atom.id).map(|twin| Atom::clone(twin)).collect();
        if let Some(twin) = twins.iter().find(|twin| twin.status == atom.status) {
            let was_a_guess = self.atoms.get(&atom.id).is_some_and(|before| before.status != atom.status);
            // An accepted guess must not change what its twin already enforces elsewhere.
            atom.checks_given &= !was_a_guess || twin.checks.is_empty();
            self.delete_atom(atom.id);
            atom = merged(twin.clone(), atom);
        }
        for mut twin in twins.into_iter().filter(|twin| twin.status != atom.status) {
            if atom.status == Status::Unverified || (atom.status, twin.status) == (Status::Declined, Status::Verified) {
                atom.groups.retain(|group| !twin.groups.contains(group));
                if atom.groups.is_empty() {
                    self.delete_atom(atom.id);
                    return twin.id;
                }
            } else {
                twin.groups.retain(|group| !atom.groups.contains(group));
                self.put_or_delete(twin);
            }
        }
        let id = atom.id;
        self.put(atom);
        id
    }

    pub(super) fn put_or_delete(&mut self, atom: Atom) {
        if atom.groups.is_empty() { self.delete_atom(atom.id) } else { self.put(atom) }
    }

    pub fn delete_atom(&mut self, id: AtomId) {
        for dismissal in self.dismissals_of(id).map(|dismissal| dismissal.id).collect::<Vec<_>>() {
            self.remove(RecordKind::Dismissal, dismissal);
        }
        self.remove(RecordKind::Offer, id);
        self.remove(RecordKind::Atom, id);
    }

    pub fn unbind_atom(&mut self, mut atom: Atom, group: GroupId) -> Result<()> {
        if atom.groups.remove(&group) && atom.groups.is_empty() {
            refuse!("group", "is the atom's last group; bind it to another first, or use delete_voice_atom");
        }
        self.put(atom);
        Ok(())
    }

    pub fn mark_offered(&mut self, id: AtomId) {
        self.put(Offer { id });
    }

    pub fn dismiss(&mut self, atom: AtomId, condition: Condition) {
        let profile = self.profile;
        if !self.dismissals_of(atom).any(|known| known.profile == profile && known.condition == condition) {
            let id = self.new_id();
            self.put(Dismissal { id, profile, atom, condition });
        }
    }
}

fn merged(mut kept: Atom, other: Atom) -> Atom {
    kept.groups.extend(other.groups);
    kept.stated_order = kept.stated_order.max(other.stated_order);
    for (profile, context) in other.contexts {
        kept.contexts.entry(profile).or_insert(context);
    }
    kept.earlier.extend(other.earlier);
    kept.earlier.sort_by_key(|revision| revision.at);
    if other.checks_given && !kept.checks_given {
        (kept.checks, kept.checks_given) = (other.checks, true);
    }
    kept
}
