//! Erasing a contact: the one write that cannot be undone, because nothing of them may remain.

use std::collections::BTreeSet;

use super::Edit;
use crate::error::Result;
use crate::id::{ContactId, GroupId, ProfileId};
use crate::meaning::Condition;
use crate::people::{Contact, ContactKind, lookup_key};
use crate::refuse;
use crate::text::{Document, fold};
use crate::voice::Atom;
use crate::world::{Change, Record, RecordKind, Stored, World};

/// Who was erased, so that the journal can be cleared of them too.
#[derive(Debug, Clone)]
pub struct Erasure {
    profile: ProfileId,
    ids: BTreeSet<ContactId>,
    /// Folded names, aliases, handles and first name.
    keys: Vec<String>,
    /// Groups that applied to them alone, whose evidence came from writing to them even if it names nobody.
    own_groups: BTreeSet<GroupId>,
}

impl Erasure {
    fn of(world: &World, contact: &Contact) -> Self {
        let ids = contact.absorbed.iter().copied().chain([contact.id]).collect();
        let keys = contact.keys().map(|(_, key)| key.into()).chain(contact.former_keys.iter().cloned());
        let keys = keys.filter(|_| contact.kind != ContactKind::User).collect();
        let mut own_groups = world.with_includes(world.registers_for(contact.id).map(|register| register.group));
        own_groups.retain(|group| {
            let here = world.registers_reaching([*group]).into_iter();
            here.filter(|register| register.scope.includes(contact.profile))
                .all(|register| register.axes.audience == Some(contact.id))
        });
        Self { profile: contact.profile, ids, keys, own_groups }
    }

    /// Takes in an earlier record of the same person, such as one whose creation was undone.
    pub fn adopt(&mut self, record: &Record, exists: impl Fn(ContactId) -> bool) {
        if let Record::Contact(contact) = record
            && contact.profile == self.profile
            && !exists(contact.id)
            && self.keys.iter().any(|key| *key == lookup_key(&contact.name))
        {
            self.ids.insert(contact.id);
        }
    }

    /// A journalled change as it would read had this contact never existed, so that it can still be undone.
    pub fn clear(&self, change: &Change) -> Option<Change> {
        let without_memberships = |record: &Record| match record {
            Record::Contact(member) => {
                let member_of = member.member_of.iter().copied().filter(|group| !self.ids.contains(group)).collect();
                Contact { member_of, ..Contact::clone(member) }.into_record()
            }
            other => other.clone(),
        };
        let cleared =
            Change::between(change.before().map(without_memberships), change.after().map(without_memberships));
        cleared.filter(|change| !change.sides().any(|record| self.concerns(record)))
    }

    fn concerns(&self, record: &Record) -> bool {
        match record {
            Record::Contact(contact) => self.ids.contains(&contact.id),
            Record::Trait(fact) => self.ids.contains(&fact.owner),
            Record::Summary(summary) => self.ids.contains(&summary.id),
            Record::Register(register) => register.axes.audience.is_some_and(|audience| self.ids.contains(&audience)),
            Record::Atom(atom) => self.is_in_evidence_of(atom),
            _ => false,
        }
    }

    fn is_in_evidence_of(&self, atom: &Atom) -> bool {
        atom.contexts.get(&self.profile).is_some_and(|context| {
            let folded = fold(context);
            let document = Document::new(&folded);
            !self.own_groups.is_disjoint(&atom.groups) || self.keys.iter().any(|key| !document.find(key).is_empty())
        })
    }
}

impl Edit {
    pub fn delete_contact(&mut self, contact: &Contact, force: bool) -> Result<()> {
        let registers: Vec<&str> = self.registers_for(contact.id).map(|register| register.slug.as_str()).collect();
        if contact.kind == ContactKind::User {
            refuse!("subject", "the user cannot be deleted; delete their traits with fact_delete");
        } else if !force && !registers.is_empty() {
            refuse!(
                "force",
                "{} is the audience of {}; pass force: true to delete those registers too",
                contact.label(),
                registers.join(", ")
            );
        }
        self.erase(contact);
        Ok(())
    }

    pub(super) fn erase(&mut self, contact: &Contact) {
        let (id, erasure) = (contact.id, Erasure::of(self, contact));
        let before = self.world.clone();
        before.registers_for(id).for_each(|register| self.delete_register(register.id));
        before.traits_owned_by(id).for_each(|fact| self.delete_trait(fact));
        for member in before.members_of(id) {
            let member_of = member.member_of.iter().copied().filter(|group| *group != id).collect();
            self.put(Contact { member_of, ..Contact::clone(member) });
        }
        for atom in before.atoms.values().filter(|atom| erasure.is_in_evidence_of(atom)) {
            let mut atom = Atom::clone(atom);
            atom.contexts.remove(&contact.profile);
            self.put(atom);
        }
        for dismissal in before.dismissals.values().filter(|dismissal| dismissal.condition == Condition::Audience(id)) {
            self.remove(RecordKind::Dismissal, dismissal.id);
        }
        for kind in [RecordKind::Summary, RecordKind::Tally, RecordKind::Contact] {
            self.remove(kind, id);
        }
        self.erasures.push(erasure);
    }
}
