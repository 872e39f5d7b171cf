//! Brings in an export's contacts, with their traits and summaries.

use super::pending::Edit;
use super::restore_entry::{named, within};
use super::traits::NewTrait;
use crate::model::id::ContactId;
use crate::model::{Contact, ContactKind, KeyKind, Result, Trait};
use crate::rules::world::ExportedContact;
use std::collections::BTreeMap;

pub(super) type Contacts<'a> = BTreeMap<&'a str, ContactId>;

impl Edit {
    pub(super) fn restore_contacts<'a>(
        &mut self,
        exported: &'a [ExportedContact],
    ) -> Result<Contacts<'a>> {
        let mut contacts = Contacts::new();
        // Names come before aliases, since one contact's alias may be another's name.
        for entry in exported {
            contacts.insert(&entry.name, within(&entry.name, self.contact_like(entry))?);
        }
        for entry in exported {
            let mut contact = Contact::clone(self.find_contact(
                self.profile,
                "file",
                &contacts[entry.name.as_str()].to_string(),
            )?);
            contact.aliases.extend(entry.aliases.iter().cloned());
            contact.handles.extend(entry.handles.iter().cloned());
            for group in &entry.member_of {
                contact.member_of.push(named(&contacts, "contact", group)?);
            }
            within(
                &entry.name,
                self.save_contact(contact.clone())
                    .and_then(|_| self.restore_persona(&contact, entry)),
            )?;
        }
        Ok(contacts)
    }

    pub(super) fn contact_like(&mut self, entry: &ExportedContact) -> Result<ContactId> {
        if entry.kind == ContactKind::User {
            let user = Contact::clone(self.user(self.profile)?);
            let name = if user.name == super::profiles::USER_NAME {
                entry.name.clone()
            } else {
                user.name.clone()
            };
            return self.save_contact(Contact { name, ..user });
        }
        let blank = self.blank_contact(entry.kind, &entry.name);
        let by_handle = entry
            .handles
            .iter()
            .find_map(|handle| self.holder_of(&blank, handle, &[KeyKind::Handle]));
        match by_handle
            .or_else(|| self.holder_of(&blank, &entry.name, &[KeyKind::Name, KeyKind::Alias]))
        {
            Some(known) => Ok(known.id),
            None => self.save_contact(blank),
        }
    }

    pub(super) fn restore_persona(
        &mut self,
        contact: &Contact,
        entry: &ExportedContact,
    ) -> Result<()> {
        let find = |edit: &mut Self, content: &str| {
            edit.trait_saying(contact, content).map(|fact| fact.id)
        };
        for fact in &entry.traits {
            if find(self, &fact.content).is_some() {
                continue;
            }
            let (pinned, sensitive) = (Some(fact.pinned), Some(fact.sensitive));
            let id = self.add_trait(
                contact,
                NewTrait {
                    content: fact.content.clone(),
                    status: fact.status,
                    pinned,
                    sensitive,
                    global: fact.global,
                },
            )?;
            if let Some(added) = self.traits.get(&id).map(|added| Trait::clone(added)) {
                self.put(Trait {
                    restated: fact.restated,
                    earlier: fact.earlier.clone(),
                    ..added
                });
            }
            for (other, state) in &fact.clashes {
                if let Some(other) = find(self, other).filter(|other| *other != id) {
                    self.set_clash(other, id, *state);
                }
            }
        }
        match &entry.summary {
            Some(summary) if !self.summaries.contains_key(&contact.id) => {
                self.write_summary(contact, summary)
            }
            _ => Ok(()),
        }
    }
}
