//! Walks over includes, registers and memberships.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::World;
use super::index::{Link, text_key};
use crate::id::{AtomId, ContactId, GroupId, ProfileId};
use crate::people::Contact;
use crate::text::sameness_key;
use crate::voice::{Atom, Dismissal, Group, Register, Status, Steps};

/// Everything reachable from `starts`, with the fewest steps to each.
fn spread<N: Ord + Copy>(starts: impl IntoIterator<Item = N>, next: impl Fn(N) -> Vec<N>) -> BTreeMap<N, usize> {
    let mut queue: VecDeque<(N, usize)> = starts.into_iter().map(|start| (start, 0)).collect();
    let mut seen = BTreeMap::new();
    while let Some((node, steps)) = queue.pop_front() {
        if let std::collections::btree_map::Entry::Vacant(entry) = seen.entry(node) {
            entry.insert(steps);
            queue.extend(next(node).into_iter().map(|other| (other, steps + 1)));
        }
    }
    seen
}

/// The length of the longest chain from `start`, or nothing if one leads back to it.
pub(super) fn longest_chain<N: Ord + Copy>(start: N, next: impl Fn(N) -> Vec<N>) -> Option<usize> {
    let mut level = BTreeSet::from([start]);
    for depth in 0..=crate::limits::DEPTH {
        level = level.into_iter().flat_map(&next).collect();
        if level.contains(&start) {
            return None;
        } else if level.is_empty() {
            return Some(depth);
        }
    }
    Some(crate::limits::DEPTH + 1)
}

impl World {
    pub fn atoms_in(&self, group: GroupId) -> impl Iterator<Item = &Arc<Atom>> {
        self.linked(&self.atoms, Link::AtomsInGroup, group.into())
    }

    /// The one atom of this status that says the same as `text`.
    pub fn atom_saying(&self, text: &str, status: Status) -> Option<&Arc<Atom>> {
        self.atoms_saying(text).find(|atom| atom.status == status)
    }

    pub(super) fn atoms_saying(&self, text: &str) -> impl Iterator<Item = &Arc<Atom>> + use<'_> {
        let key = sameness_key(text);
        self.linked(&self.atoms, Link::AtomsWithText, text_key(text))
            .filter(move |atom| sameness_key(&atom.text) == key)
    }

    /// Unverified atoms that concern a profile, oldest first.
    pub fn guesses_in(&self, profile: ProfileId) -> impl Iterator<Item = &Arc<Atom>> {
        self.linked(&self.atoms, Link::Guesses, 0).filter(move |atom| self.concerns(profile, atom))
    }

    /// Whether a profile applies an atom, or made it and no profile applies it yet.
    pub fn concerns(&self, profile: ProfileId, atom: &Atom) -> bool {
        let reaching = self.registers_reaching(atom.groups.iter().copied());
        reaching.iter().any(|register| register.scope.includes(profile))
            || (reaching.is_empty() && atom.origin == profile)
    }

    /// A guess that has not been put to the user yet.
    pub fn is_unasked(&self, id: AtomId) -> bool {
        self.atoms.get(&id).is_some_and(|atom| atom.status == Status::Unverified) && !self.offers.contains_key(&id)
    }

    pub fn dismissals_of(&self, atom: AtomId) -> impl Iterator<Item = &Arc<Dismissal>> {
        self.linked(&self.dismissals, Link::DismissalsOfAtom, atom.into())
    }

    pub fn includers_of(&self, group: GroupId) -> impl Iterator<Item = &Arc<Group>> {
        self.linked(&self.groups, Link::Includers, group.into())
    }

    pub(super) fn includes_of(&self, group: GroupId) -> Vec<GroupId> {
        self.groups.get(&group).map(|group| group.includes.clone()).unwrap_or_default()
    }

    /// These groups and all that they include, at any depth.
    pub fn with_includes(&self, groups: impl IntoIterator<Item = GroupId>) -> BTreeSet<GroupId> {
        spread(groups, |group| self.includes_of(group)).into_keys().collect()
    }

    /// Whether a group, or one that it includes, has a verified atom or an example.
    pub fn has_content(&self, group: GroupId) -> bool {
        let has_own = |id: GroupId| {
            self.atoms_in(id).any(|atom| atom.status == Status::Verified)
                || self.groups.get(&id).is_some_and(|group| !group.examples.is_empty())
        };
        has_own(group) || self.with_includes([group]).into_iter().any(has_own)
    }

    pub fn registers_in(&self, profile: ProfileId) -> impl Iterator<Item = &Arc<Register>> {
        self.registers.values().filter(move |register| register.scope.includes(profile))
    }

    /// In every profile.
    pub fn registers_of(&self, group: GroupId) -> impl Iterator<Item = &Arc<Register>> {
        self.linked(&self.registers, Link::RegistersOfGroup, group.into())
    }

    /// The registers, in every profile, that lead to one of these groups directly or through includes.
    pub fn registers_reaching(&self, groups: impl IntoIterator<Item = GroupId>) -> Vec<&Arc<Register>> {
        let above = spread(groups, |group| self.includers_of(group).map(|includer| includer.id).collect());
        above.into_keys().flat_map(|group| self.registers_of(group)).collect()
    }

    pub fn registers_for(&self, audience: ContactId) -> impl Iterator<Item = &Arc<Register>> {
        self.linked(&self.registers, Link::RegistersOfAudience, audience.into())
    }

    pub fn contacts_in(&self, profile: ProfileId) -> impl Iterator<Item = &Arc<Contact>> {
        self.linked(&self.contacts, Link::ContactsInProfile, profile.into())
    }

    pub fn members_of(&self, group: ContactId) -> impl Iterator<Item = &Arc<Contact>> {
        self.linked(&self.contacts, Link::Members, group.into())
    }

    pub(super) fn memberships_of(&self, contact: ContactId) -> Vec<ContactId> {
        self.contacts.get(&contact).map(|contact| contact.member_of.clone()).unwrap_or_default()
    }

    pub fn members_at_any_depth(&self, group: ContactId) -> Vec<ContactId> {
        spread([group], |group| self.members_of(group).map(|member| member.id).collect()).into_keys().collect()
    }

    pub fn steps_from(&self, contact: ContactId) -> Steps {
        spread([contact], |contact| self.memberships_of(contact))
    }
}
