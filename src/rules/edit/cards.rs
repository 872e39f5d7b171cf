//! Merges imported contacts into a profile: by handle first, then by name where that cannot confuse two people.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::pending::Edit;
use crate::model::id::ContactId;
use crate::model::{
    Contact, ContactKind, Error, KeyKind, PeopleRefusal, Recipient, Refusal, Result, limits,
    lookup_key, refuse,
};
use crate::readers::learn::{Card, Skipped};
use crate::text::slugify;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct CardsImported {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    pub skipped: Vec<Skipped>,
    pub possible_duplicates: Vec<PossibleDuplicate>,
}

/// Someone added, whose first name is all that an earlier contact was known by.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PossibleDuplicate {
    pub added: String,
    pub known: String,
}

fn has_address(handles: &[String]) -> bool {
    handles
        .iter()
        .any(|handle| handle.find('@').is_some_and(|at| at > 0))
}

/// Whether a name has a word, or the start of one, in common with a contact's. Two full names
/// need more than a first name or a surname in common.
fn may_be_named(contact: &Contact, name: &str) -> bool {
    let words = |name: &str| {
        slugify(name)
            .split('-')
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let theirs = words(name);
    contact.kind == ContactKind::User
        || contact.names().map(words).any(|ours| {
            let is_shared = |word: &&String| {
                theirs
                    .iter()
                    .any(|other| other.starts_with(*word) || word.starts_with(other))
            };
            ours.iter().filter(is_shared).count() >= ours.len().min(theirs.len()).min(2)
        })
}

impl Edit {
    pub(crate) fn import_cards(&mut self, cards: Vec<Card>) -> CardsImported {
        let mut report = CardsImported::default();
        let mut in_this_file = BTreeSet::new();
        for mut card in cards {
            let origin = card.origin.clone();
            self.tell_from_namesake(&mut card, &in_this_file);
            match self.contact_for(card) {
                Ok(contact) => {
                    in_this_file.insert(contact.id);
                    let (id, before) = (contact.id, self.contacts.get(&contact.id).cloned());
                    match self.save_contact(contact) {
                        Ok(_) if before.is_none() => {
                            report.added += 1;
                            report
                                .possible_duplicates
                                .extend(self.possible_duplicate(id, &in_this_file));
                        }
                        Ok(_) if before.as_ref() == self.contacts.get(&id) => report.unchanged += 1,
                        Ok(_) => report.updated += 1,
                        Err(error) => report.skipped.push(skipped(origin, error)),
                    }
                }
                Err(error) => report.skipped.push(skipped(origin, error)),
            }
        }
        report
    }

    /// Sends to the new address would miss the voice kept for the bare first name. Only the user can say if the two are one.
    fn possible_duplicate(
        &self,
        id: ContactId,
        in_this_file: &BTreeSet<ContactId>,
    ) -> Option<PossibleDuplicate> {
        let added = self.contacts.get(&id)?;
        let known = self.keyed(added.first_name()?, KeyKind::Name).next()?;
        (known.kind == ContactKind::Person && !in_this_file.contains(&known.id)).then(|| {
            PossibleDuplicate {
                added: added.name.clone(),
                known: known.name.clone(),
            }
        })
    }

    /// Two entries of one file with one name and no handle in common are two people.
    fn tell_from_namesake(&self, card: &mut Card, in_this_file: &BTreeSet<ContactId>) {
        let is_known = card
            .handles
            .iter()
            .any(|handle| self.keyed(handle, KeyKind::Handle).next().is_some());
        let namesake = self
            .namesake(&card.name)
            .filter(|other| in_this_file.contains(&other.id));
        if let Some(handle) = card.handles.first()
            && namesake.is_some_and(|other| !is_known && !other.handles.is_empty())
        {
            card.name = format!("{} ({handle})", card.name);
        }
    }

    fn namesake(&self, name: &str) -> Option<&Contact> {
        self.keyed(name, KeyKind::Name)
            .chain(self.keyed(name, KeyKind::Alias))
            .next()
    }

    fn keyed(&self, text: &str, kind: KeyKind) -> impl Iterator<Item = &Contact> + use<'_> {
        let key = lookup_key(text);
        let found = self
            .contacts_keyed(self.profile, text)
            .into_iter()
            .map(|(_, contact)| &**contact);
        found.filter(move |contact| contact.keys().any(|theirs| theirs == (kind, key.clone())))
    }

    /// The contact that a card describes, with the card's names and handles added, not saved yet.
    fn contact_for(&mut self, card: Card) -> Result<Contact> {
        let holders: BTreeSet<ContactId> = card
            .handles
            .iter()
            .flat_map(|handle| self.keyed(handle, KeyKind::Handle))
            .map(|contact| contact.id)
            .collect();
        if holders.len() > 1 {
            let names: Vec<String> = holders.iter().map(|id| self.contact_name(*id)).collect();
            refuse!(
                "handles",
                PeopleRefusal::HandlesOfSeveral {
                    names: names.join(", ")
                }
            );
        }
        let by_handle = holders
            .first()
            .and_then(|id| self.contacts.get(id))
            .map(|contact| &**contact);
        let namesake = self.namesake(&card.name);
        if let (None, Some(namesake)) = (by_handle, namesake)
            && has_address(&namesake.handles)
            && has_address(&card.handles)
        {
            refuse!(
                "name",
                PeopleRefusal::KnownWithOtherAddress {
                    name: namesake.name.clone()
                }
            );
        }
        // One address under two unrelated names is a shared one, whatever the file says.
        if let Some(holder) = by_handle.filter(|holder| !may_be_named(holder, &card.name)) {
            let is_theirs = |handle: &&String| self.keyed(handle, KeyKind::Handle).next().is_some();
            let handle = card
                .handles
                .iter()
                .find(is_theirs)
                .cloned()
                .unwrap_or_default();
            refuse!(
                "handles",
                PeopleRefusal::HandleTaken {
                    handle,
                    holder: holder.label()
                }
            );
        }
        let is_name_free = namesake.is_none();
        let known = by_handle.or(namesake).cloned();
        let is_new_alias = known.is_some() && is_name_free;
        let mut contact =
            known.unwrap_or_else(|| self.blank_contact(ContactKind::Person, &card.name));
        contact.aliases.extend(
            card.aliases
                .into_iter()
                .chain(is_new_alias.then_some(card.name)),
        );
        contact.handles.extend(card.handles);
        Ok(contact)
    }

    /// The contact who has this address, added if need be.
    pub(crate) fn correspondent(&mut self, recipient: &Recipient) -> Result<ContactId> {
        let Recipient { name, address } = recipient;
        let card = |name: &str| Card {
            name: crate::text::shorten(name, limits::NAME),
            aliases: Vec::new(),
            handles: vec![address.clone()],
            origin: String::new(),
        };
        if let Some(known) = self.keyed(address, KeyKind::Handle).next() {
            return Ok(known.id);
        }
        let named = if name.trim().is_empty() {
            address
        } else {
            name
        };
        let contact = self
            .contact_for(card(named))
            .or_else(|_| self.contact_for(card(&format!("{name} ({address})"))))?;
        self.save_contact(contact)
    }
}

fn skipped(origin: String, error: Error) -> Skipped {
    let reason = match error {
        Error::Refused {
            argument,
            refusal: Refusal::Input(refusal),
        } => format!("{argument} {refusal}"),
        Error::Refused { refusal, .. } => refusal.to_string(),
        Error::Fault(message) => message,
    };
    Skipped { origin, reason }
}
