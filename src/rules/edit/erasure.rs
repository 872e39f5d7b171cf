//! What belongs to erased contacts, so that records and the journal can both be cleared of it.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use crate::model::id::{AtomId, ContactId, GroupId, ProfileId, TraitId};
use crate::model::{Atom, Condition, Contact, ContactKind, Group, Register, Trait};
use crate::readers::proof::checks_of;
use crate::rules::world::{Change, Record, Stored, World};
use crate::text::fold;

#[derive(Debug, Clone)]
pub(crate) struct Erasure {
    pub profile: ProfileId,
    pub ids: BTreeSet<ContactId>,
    /// Their names, aliases and handles, as [`words_of`] gives them.
    keys: HashSet<String>,
    /// The most words that a key has.
    longest_key: usize,
    /// Groups that applied to them alone.
    pub groups: BTreeSet<GroupId>,
    /// Traits that were ever theirs, and their summaries: a merge may have lent them to another.
    traits: BTreeSet<TraitId>,
    summaries: Vec<String>,
    pub atoms: BTreeSet<AtomId>,
}

fn words_of(text: &str) -> Vec<String> {
    fold(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

impl Erasure {
    pub(super) fn of(world: &World, profile: ProfileId, contacts: &[&Contact]) -> Self {
        let ids = contacts
            .iter()
            .flat_map(|contact| contact.absorbed.iter().copied().chain([contact.id]));
        let (keys, groups, traits, summaries, atoms) = Default::default();
        let mut erasure = Self {
            profile,
            ids: ids.collect(),
            keys,
            longest_key: 0,
            groups,
            traits,
            summaries,
            atoms,
        };
        for contact in contacts
            .iter()
            .filter(|contact| contact.kind != ContactKind::User)
        {
            erasure.add_keys(world, contact);
        }
        let theirs = contacts
            .iter()
            .flat_map(|contact| world.registers_for(contact.id));
        let mut groups = world.with_includes(theirs.map(|register| register.group));
        groups.retain(|group| erasure.serves_only_them(world, *group));
        erasure.groups = groups;
        erasure
    }

    fn serves_only_them(&self, world: &World, group: GroupId) -> bool {
        let is_theirs = |register: &&Arc<Register>| {
            register
                .axes
                .audience
                .is_some_and(|id| self.ids.contains(&id))
        };
        world.registers_reaching([group]).iter().all(is_theirs)
    }

    /// A first name or an alias that someone who stays also has names nobody in particular.
    fn add_keys(&mut self, world: &World, contact: &Contact) {
        let keys = contact
            .keys()
            .map(|(_, key)| key.to_string())
            .chain(contact.former_keys.iter().cloned());
        for key in keys {
            if world
                .contacts_keyed(self.profile, &key)
                .iter()
                .all(|(_, holder)| self.ids.contains(&holder.id))
            {
                let words = words_of(&key);
                self.longest_key = self.longest_key.max(words.len());
                self.keys.insert(words.join(" "));
            }
        }
    }

    pub(crate) fn is_named_in(&self, text: &str) -> bool {
        let words = words_of(text);
        (1..=self.longest_key).any(|size| {
            words
                .windows(size)
                .any(|run| self.keys.contains(&run.join(" ")))
        })
    }

    /// Learns from the journal of an earlier record of the same person, such as one whose creation
    /// was undone. `world` is the one after the erasure.
    pub(crate) fn adopt(&mut self, record: &Record, world: &World) {
        if let Record::Contact(contact) = record
            && contact.profile == self.profile
            && !world.contacts.contains_key(&contact.id)
            && self.keys.contains(&words_of(&contact.name).join(" "))
        {
            self.ids.insert(contact.id);
            self.add_keys(world, contact);
        }
    }

    /// Learns from the journal of what was once theirs.
    pub(crate) fn trace(&mut self, record: &Record, world: &World) {
        match record {
            Record::Trait(fact) if self.ids.contains(&fact.owner) => {
                _ = self.traits.insert(fact.id)
            }
            Record::Summary(summary)
                if self.ids.contains(&summary.id) && !summary.text.is_empty() =>
            {
                self.summaries.push(summary.text.clone());
            }
            Record::Register(register)
                if self.is_theirs(record) && !world.groups.contains_key(&register.group) =>
            {
                self.groups.insert(register.group);
            }
            _ => {}
        }
    }

    /// A journalled change as it would read had they never existed, so that it can still be undone.
    pub(crate) fn clear(&self, change: &Change) -> Option<Change> {
        let cleared = |record: &Record| self.without_them(record).unwrap_or_else(|| record.clone());
        let change = Change::between(change.before().map(cleared), change.after().map(cleared))?;
        let tells_of_them =
            |record: &Record| self.is_theirs(record) || self.text_naming_them(record).is_some();
        let is_clear = !change.sides().any(tells_of_them);
        is_clear.then_some(change)
    }

    fn is_theirs(&self, record: &Record) -> bool {
        match record {
            Record::Contact(contact) => contact
                .absorbed
                .iter()
                .chain([&contact.id])
                .any(|id| self.ids.contains(id)),
            Record::Trait(fact) => self.ids.contains(&fact.owner) || self.traits.contains(&fact.id),
            Record::Clash(clash) => clash.traits.iter().any(|side| self.traits.contains(side)),
            Record::Summary(summary) => {
                self.ids.contains(&summary.id)
                    || self
                        .summaries
                        .iter()
                        .any(|text| summary.text.contains(text))
            }
            Record::Register(register) => {
                self.groups.contains(&register.group)
                    || register
                        .axes
                        .audience
                        .is_some_and(|id| self.ids.contains(&id))
            }
            Record::Group(group) => self.groups.contains(&group.id),
            Record::Atom(atom) => atom.groups.is_empty() || self.atoms.contains(&atom.id),
            Record::Dismissal(dismissal) => {
                matches!(dismissal.condition, Condition::Audience(id) if self.ids.contains(&id))
            }
            Record::Profile(_)
            | Record::Tally(_)
            | Record::Offer(_)
            | Record::Settings(_)
            | Record::Trust(_) => false,
        }
    }

    /// A record that stays, without its links to them and without them in its history and evidence.
    pub(crate) fn without_them(&self, record: &Record) -> Option<Record> {
        let cleared = match record {
            Record::Contact(contact) if contact.profile == self.profile => {
                let mut contact = Contact::clone(contact);
                contact.member_of.retain(|group| !self.ids.contains(group));
                contact.former_keys.retain(|key| !self.is_named_in(key));
                contact.into_record()
            }
            Record::Group(group)
                if group
                    .includes
                    .iter()
                    .any(|included| self.groups.contains(included)) =>
            {
                let mut group = Group::clone(group);
                group
                    .includes
                    .retain(|included| !self.groups.contains(included));
                group.into_record()
            }
            Record::Trait(fact) if !fact.earlier.is_empty() => {
                let mut fact = Trait::clone(fact);
                fact.earlier
                    .retain(|revision| !self.is_named_in(&revision.text));
                fact.into_record()
            }
            Record::Atom(atom) => self.atom_without_them(Atom::clone(atom)).into_record(),
            _ => return None,
        };
        (cleared != *record).then_some(cleared)
    }

    fn atom_without_them(&self, mut atom: Atom) -> Atom {
        // Evidence for a group of theirs came from writing to them, even if it names nobody.
        let was_theirs = !self.groups.is_disjoint(&atom.groups);
        atom.groups.retain(|group| !self.groups.contains(group));
        if atom.origin == self.profile {
            atom.earlier
                .retain(|revision| !self.is_named_in(&revision.text));
        }
        if was_theirs
            || atom
                .evidence_in(self.profile)
                .texts()
                .any(|text| self.is_named_in(text))
        {
            let enforced = checks_of(&atom);
            atom.evidence.remove(&self.profile);
            // A check that the erased `keeps` had ruled out stays out.
            if checks_of(&atom) != enforced {
                atom.given_checks = Some(enforced);
            }
        }
        atom
    }

    /// The words of a record that name them.
    pub(crate) fn text_naming_them<'a>(&self, record: &'a Record) -> Option<&'a str> {
        let others: Vec<&String> = match record {
            Record::Group(group) => group.examples.iter().chain([&group.slug]).collect(),
            Record::Register(register) => {
                [&register.name, &register.when, &register.axes.situation]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Record::Contact(contact) if contact.profile != self.profile => return None,
            Record::Contact(contact) => contact.aliases.iter().chain(&contact.handles).collect(),
            Record::Profile(_) => return None,
            _ => Vec::new(),
        };
        record
            .words()
            .into_iter()
            .chain(others.into_iter().map(String::as_str))
            .find(|text| self.is_named_in(text))
    }
}
