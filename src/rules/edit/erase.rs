//! Erasing a contact: the one write that cannot be undone, because nothing of them may remain.

use serde::{Deserialize, Serialize};

use super::erasure::Erasure;
use super::pending::Edit;
use crate::model::id::ProfileId;
use crate::model::{Condition, Contact, ContactKind, PeopleRefusal, Result, limits, refuse};
use crate::rules::world::{Record, RecordKind};
use crate::text::shorten;

/// Text that stays because it belongs to something else, and that names an erased contact.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct StillNamed {
    /// The kind of record, by the name of its table.
    pub kind: String,
    pub text: String,
}

impl Edit {
    pub(crate) fn delete_contact(
        &mut self,
        contact: &Contact,
        force: bool,
    ) -> Result<Vec<StillNamed>> {
        let registers: Vec<&str> = self
            .registers_for(contact.id)
            .map(|register| register.slug.as_str())
            .collect();
        if contact.kind == ContactKind::User {
            refuse!("subject", PeopleRefusal::EraseUser);
        } else if !force && !registers.is_empty() {
            refuse!(
                "force",
                PeopleRefusal::IsAudience {
                    name: contact.label(),
                    registers: registers.join(", ")
                }
            );
        }
        self.erase(contact.profile, &[contact]);
        let Some(erasure) = self.erasures.last() else {
            return Ok(Vec::new());
        };
        let named = |record: Record| {
            let text = shorten(erasure.text_naming_them(&record)?, limits::NAME);
            Some(StillNamed {
                kind: record.key().0.table().to_owned(),
                text,
            })
        };
        Ok(self
            .records_seen_by(contact.profile)
            .into_iter()
            .filter_map(named)
            .collect())
    }

    /// The records with text that a profile can read.
    fn records_seen_by(&self, profile: ProfileId) -> Vec<Record> {
        let mut records = Vec::new();
        for contact in self.contacts_in(profile) {
            records.push(Record::Contact(contact.clone()));
            records.extend(self.all_traits(contact).cloned().map(Record::Trait));
            records.extend(
                self.summaries
                    .get(&contact.id)
                    .cloned()
                    .map(Record::Summary),
            );
        }
        records.extend(self.registers_in(profile).cloned().map(Record::Register));
        records.extend(self.groups.values().cloned().map(Record::Group));
        records.extend(self.atoms.values().cloned().map(Record::Atom));
        records
    }

    /// Takes all the contacts at once, since each erasure reads the whole store.
    pub(super) fn erase(&mut self, profile: ProfileId, contacts: &[&Contact]) {
        let mut erasure = Erasure::of(self, profile, contacts);
        let before = self.world.clone();
        for contact in contacts {
            before
                .registers_for(contact.id)
                .for_each(|register| self.delete_register(register.id));
            before
                .traits_owned_by(contact.id)
                .for_each(|fact| self.delete_trait(fact));
            for kind in [RecordKind::Summary, RecordKind::Tally, RecordKind::Contact] {
                self.remove(kind, contact.id);
            }
        }
        erasure
            .groups
            .iter()
            .for_each(|group| self.remove(RecordKind::Group, *group));
        for dismissal in before.dismissals.values() {
            if matches!(dismissal.condition, Condition::Audience(id) if erasure.ids.contains(&id)) {
                self.remove(RecordKind::Dismissal, dismissal.id);
            }
        }
        for record in self.records_seen_by(profile) {
            match erasure.without_them(&record) {
                Some(Record::Atom(atom)) if atom.groups.is_empty() => {
                    erasure.atoms.insert(atom.id);
                    self.delete_atom(atom.id);
                }
                Some(cleared) => self.put_record(cleared),
                None => {}
            }
        }
        self.erasures.push(erasure);
    }
}
