//! Puts records back as they were, unless something newer stands on them.

use std::sync::Arc;

use super::pending::Edit;
use crate::model::{Atom, Contact, Error, KeyKind, Register, Result, Scope, UndoRefusal, refuse};
use crate::rules::world::{Change, Record, RecordKind};
use crate::text::{sameness_key, shorten};

/// Saying a rule again only moves it in the order of rules, which is no obstacle to an undo.
fn is_unchanged(now: Option<&Record>, then: Option<&Record>) -> bool {
    match (now, then) {
        (Some(Record::Atom(now)), Some(Record::Atom(then))) => {
            Atom {
                stated_order: then.stated_order,
                ..Atom::clone(now)
            } == **then
        }
        _ => now == then,
    }
}

impl Edit {
    pub(crate) fn undo(&mut self, changes: &[Change]) -> Result<()> {
        for change in changes {
            let key = change.record().key();
            if !is_unchanged(self.record(key).as_ref(), change.after()) {
                refuse!(
                    "change",
                    UndoRefusal::ChangedSince {
                        record: change.record().label()
                    }
                );
            }
            match change.before() {
                Some(record) => self.put_record(record.clone()),
                None => self.remove(key.0, key.1),
            }
        }
        for change in changes {
            self.follow_up(change);
        }
        let obstacle = changes.iter().find_map(|change| match change.before() {
            Some(restored) => (!self.stands(restored)).then(|| restored.label()),
            None => self.user_of(change.record()),
        });
        obstacle.map_or(Ok(()), |record| {
            Err(Error::refused("change", UndoRefusal::Needed { record }))
        })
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
    pub(crate) fn stands(&self, record: &Record) -> bool {
        let has_group = |id| self.groups.contains_key(id);
        let has_contact = |id| self.contacts.contains_key(id);
        let has_profile = |id| self.profiles.contains_key(id);
        match record {
            Record::Atom(atom) => {
                let mut twins = self
                    .twins(&atom.text, atom.origin, &atom.groups)
                    .into_iter()
                    .filter(|twin| twin.id != atom.id);
                atom.groups.iter().all(has_group)
                    && twins.all(|twin| {
                        twin.status != atom.status && twin.groups.is_disjoint(&atom.groups)
                    })
            }
            Record::Group(group) => {
                let is_unique = self
                    .groups_with_slug(&group.slug)
                    .all(|other| other.id == group.id);
                is_unique
                    && group.includes.iter().all(has_group)
                    && self.check_includes(group.id).is_ok()
            }
            Record::Register(register) => {
                let is_in_scope = match &register.scope {
                    Scope::Global => true,
                    Scope::Profiles(profiles) => profiles.iter().all(has_profile),
                };
                is_in_scope
                    && has_group(&register.group)
                    && register.axes.audience.iter().all(has_contact)
            }
            Record::Contact(contact) => {
                has_profile(&contact.profile)
                    && contact.member_of.iter().all(has_contact)
                    && self
                        .holder_of(contact, &contact.name, &[KeyKind::Name])
                        .is_none()
                    && self.check_contact(contact).is_ok()
            }
            Record::Trait(fact) => {
                let is_unique = self
                    .peers_of(fact)
                    .iter()
                    .all(|peer| sameness_key(&peer.content) != sameness_key(&fact.content));
                is_unique && (fact.is_global() || has_contact(&fact.owner))
            }
            Record::Clash(clash) => clash
                .traits
                .iter()
                .all(|side| self.traits.contains_key(side)),
            Record::Summary(summary) => has_contact(&summary.id),
            Record::Dismissal(dismissal) => self.atoms.contains_key(&dismissal.atom),
            Record::Profile(profile) => {
                has_contact(&profile.user)
                    && self
                        .profiles
                        .values()
                        .all(|other| other.id == profile.id || other.name != profile.name)
            }
            Record::Tally(_) | Record::Offer(_) | Record::Settings(_) | Record::Trust(_) => true,
        }
    }

    /// The label of something that still refers to a record that was just removed.
    fn user_of(&self, record: &Record) -> Option<String> {
        let register = |register: &Arc<Register>| register.slug.clone();
        let contact = |contact: &Arc<Contact>| contact.name.clone();
        match record {
            Record::Group(group) => (self
                .atoms_in(group.id)
                .next()
                .map(|atom| shorten(&atom.text, 80)))
            .or_else(|| self.registers_of(group.id).next().map(register))
            .or_else(|| {
                self.includers_of(group.id)
                    .next()
                    .map(|other| other.slug.clone())
            }),
            Record::Contact(gone) => (self
                .traits_owned_by(gone.id)
                .next()
                .map(|fact| shorten(&fact.content, 80)))
            .or_else(|| self.registers_for(gone.id).next().map(register))
            .or_else(|| self.members_of(gone.id).next().map(contact))
            .or_else(|| {
                self.summaries
                    .get(&gone.id)
                    .map(|summary| shorten(&summary.text, 80))
            }),
            Record::Profile(profile) => {
                let own = self
                    .registers_in(profile.id)
                    .find(|register| register.scope != Scope::Global);
                own.map(register)
                    .or_else(|| self.contacts_in(profile.id).next().map(contact))
            }
            _ => None,
        }
    }
}
