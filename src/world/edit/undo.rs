//! Puts records back as they were, unless something newer stands on them.

use super::Edit;
use crate::error::{Error, Result};
use crate::people::KeyKind;
use crate::refuse;
use crate::text::sameness_key;
use crate::voice::Scope;
use crate::world::{Change, Record, RecordKind};

impl Edit {
    pub fn undo(&mut self, changes: &[Change]) -> Result<()> {
        for change in changes {
            let key = change.record().key();
            if self.record(key).as_ref() != change.after() {
                refuse!("change", "something it touched has changed since; undo the later change first");
            }
            match change.before() {
                Some(record) => self.put_record(record.clone()),
                None => self.remove(key.0, key.1),
            }
        }
        for change in changes {
            self.follow_up(change);
        }
        let is_sound = |change: &Change| match change.before() {
            Some(restored) => self.stands(restored),
            None => !self.is_needed(change.record()),
        };
        if changes.iter().all(is_sound) {
            return Ok(());
        }
        Err(Error::refused("change", "a later change depends on it or took its place; undo that one first"))
    }

    /// Redoes what follows from a record rather than being part of it.
    fn follow_up(&mut self, change: &Change) {
        match (change.before(), change.record()) {
            (None, Record::Atom(atom)) => self.delete_atom(atom.id),
            (None, Record::Trait(fact)) => {
                self.drop_clashes(fact.id);
                if fact.is_global() || self.contacts.contains_key(&fact.owner) {
                    self.count_change(fact.owner);
                }
            }
            (None, Record::Contact(contact)) => self.remove(RecordKind::Tally, contact.id),
            (Some(Record::Trait(fact)), _) => {
                self.count_change(fact.owner);
                self.detect_clashes(fact);
            }
            _ => {}
        }
    }

    /// Whether everything that a record refers to exists, and nothing else holds its name.
    pub fn stands(&self, record: &Record) -> bool {
        let has_group = |id| self.groups.contains_key(id);
        let has_contact = |id| self.contacts.contains_key(id);
        let has_profile = |id| self.profiles.contains_key(id);
        match record {
            Record::Atom(atom) => {
                let mut twins = self.atoms_saying(&atom.text).filter(|twin| twin.id != atom.id);
                atom.groups.iter().all(has_group)
                    && twins.all(|twin| twin.status != atom.status && twin.groups.is_disjoint(&atom.groups))
            }
            Record::Group(group) => {
                let is_unique = self.groups.values().all(|other| other.id == group.id || other.slug != group.slug);
                is_unique && group.includes.iter().all(has_group) && self.check_includes(group.id).is_ok()
            }
            Record::Register(register) => {
                let is_in_scope = match &register.scope {
                    Scope::Global => true,
                    Scope::Profiles(profiles) => profiles.iter().all(has_profile),
                };
                is_in_scope && has_group(&register.group) && register.axes.audience.iter().all(has_contact)
            }
            Record::Contact(contact) => {
                has_profile(&contact.profile)
                    && contact.member_of.iter().all(has_contact)
                    && self.holder_of(contact, &contact.name, &[KeyKind::Name]).is_none()
                    && self.check_contact(contact).is_ok()
            }
            Record::Trait(fact) => {
                let is_unique =
                    self.peers_of(fact).iter().all(|peer| sameness_key(&peer.content) != sameness_key(&fact.content));
                is_unique && (fact.is_global() || has_contact(&fact.owner))
            }
            Record::Clash(clash) => clash.traits.iter().all(|side| self.traits.contains_key(side)),
            Record::Summary(summary) => has_contact(&summary.id),
            Record::Dismissal(dismissal) => self.atoms.contains_key(&dismissal.atom),
            Record::Profile(profile) => {
                has_contact(&profile.user)
                    && self.profiles.values().all(|other| other.id == profile.id || other.name != profile.name)
            }
            Record::Tally(_) | Record::Offer(_) => true,
        }
    }

    /// Whether something still refers to a record that was just removed.
    fn is_needed(&self, record: &Record) -> bool {
        match record {
            Record::Group(group) => {
                self.atoms_in(group.id).next().is_some()
                    || self.registers_of(group.id).next().is_some()
                    || self.includers_of(group.id).next().is_some()
            }
            Record::Contact(contact) => {
                self.traits_owned_by(contact.id).next().is_some()
                    || self.registers_for(contact.id).next().is_some()
                    || self.members_of(contact.id).next().is_some()
                    || self.summaries.contains_key(&contact.id)
            }
            Record::Profile(profile) => {
                let is_scoped = self.registers_in(profile.id).any(|register| register.scope != Scope::Global);
                is_scoped || self.contacts_in(profile.id).next().is_some()
            }
            _ => false,
        }
    }
}
