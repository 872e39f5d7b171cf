//! Walks over includes, registers and memberships.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::index::{Link, contact_key, text_key};
use super::tables::World;
use crate::model::id::{AtomId, ContactId, GroupId, ProfileId};
use crate::model::{
    Atom, Contact, ContactKind, Dismissal, Group, Register, Scope, Status, Steps, lookup_key,
};
use crate::text::{fingerprint, sameness_key};

/// Everything reachable from `starts`, with the fewest steps to each.
fn spread<N: Ord + Copy>(
    starts: impl IntoIterator<Item = N>,
    next: impl Fn(N) -> Vec<N>,
) -> BTreeMap<N, usize> {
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
pub(crate) fn longest_chain<N: Ord + Copy>(start: N, next: impl Fn(N) -> Vec<N>) -> Option<usize> {
    let mut level = BTreeSet::from([start]);
    for depth in 0..=crate::model::limits::DEPTH {
        level = level.into_iter().flat_map(&next).collect();
        if level.contains(&start) {
            return None;
        } else if level.is_empty() {
            return Some(depth);
        }
    }
    Some(crate::model::limits::DEPTH + 1)
}

impl World {
    pub(crate) fn atoms_in(&self, group: GroupId) -> impl Iterator<Item = &Arc<Atom>> {
        self.linked(&self.atoms, Link::AtomsInGroup, group.into())
    }

    /// The atoms that say the same as `text` and are one profile's own, or sit in one of `groups`.
    pub(crate) fn twins<'a>(
        &'a self,
        text: &str,
        owner: ProfileId,
        groups: &BTreeSet<GroupId>,
    ) -> Vec<&'a Arc<Atom>> {
        let is_twin = |atom: &&Arc<Atom>| atom.origin == owner || !atom.groups.is_disjoint(groups);
        self.atoms_saying(text).filter(is_twin).collect()
    }

    /// In every profile.
    pub(crate) fn atoms_saying(&self, text: &str) -> impl Iterator<Item = &Arc<Atom>> + use<'_> {
        let key = sameness_key(text);
        self.linked(&self.atoms, Link::AtomsWithText, text_key(text))
            .filter(move |atom| sameness_key(&atom.text) == key)
    }

    /// Unverified atoms that concern a profile, oldest first.
    pub(crate) fn guesses_in(&self, profile: ProfileId) -> impl Iterator<Item = &Arc<Atom>> {
        self.linked(&self.atoms, Link::Guesses, 0)
            .filter(move |atom| self.concerns(profile, atom))
    }

    /// Whether a profile applies an atom, or made it and no profile applies it yet.
    pub(crate) fn concerns(&self, profile: ProfileId, atom: &Atom) -> bool {
        let reaching = self.registers_reaching(atom.groups.iter().copied());
        reaching
            .iter()
            .any(|register| register.scope.includes(profile))
            || (reaching.is_empty() && atom.origin == profile)
    }

    /// A guess that has not been put to the user yet.
    pub(crate) fn is_unasked(&self, id: AtomId) -> bool {
        self.atoms
            .get(&id)
            .is_some_and(|atom| atom.status == Status::Unverified)
            && !self.offers.contains_key(&id)
    }

    pub(crate) fn dismissals_of(&self, atom: AtomId) -> impl Iterator<Item = &Arc<Dismissal>> {
        self.linked(&self.dismissals, Link::DismissalsOfAtom, atom.into())
    }

    pub(crate) fn includers_of(&self, group: GroupId) -> impl Iterator<Item = &Arc<Group>> {
        self.linked(&self.groups, Link::Includers, group.into())
    }

    pub(crate) fn includes_of(&self, group: GroupId) -> Vec<GroupId> {
        self.groups
            .get(&group)
            .map(|group| group.includes.clone())
            .unwrap_or_default()
    }

    /// These groups and all that they include, at any depth.
    pub(crate) fn with_includes(
        &self,
        groups: impl IntoIterator<Item = GroupId>,
    ) -> BTreeSet<GroupId> {
        spread(groups, |group| self.includes_of(group))
            .into_keys()
            .collect()
    }

    /// Whether a group, or one that it includes, has a verified atom or an example.
    pub(crate) fn has_content(&self, group: GroupId) -> bool {
        let has_own = |id: GroupId| {
            self.atoms_in(id)
                .any(|atom| atom.status == Status::Verified)
                || self
                    .groups
                    .get(&id)
                    .is_some_and(|group| !group.examples.is_empty())
        };
        has_own(group) || self.with_includes([group]).into_iter().any(has_own)
    }

    pub(crate) fn registers_in(&self, profile: ProfileId) -> impl Iterator<Item = &Arc<Register>> {
        self.registers
            .values()
            .filter(move |register| register.scope.includes(profile))
    }

    pub(crate) fn registers_with_slug(
        &self,
        profile: ProfileId,
        slug: &str,
    ) -> impl Iterator<Item = &Arc<Register>> {
        let hashed = self.linked(
            &self.registers,
            Link::RegistersWithSlug,
            fingerprint([slug]),
        );
        hashed.filter(move |register| register.slug == slug && register.scope.includes(profile))
    }

    /// The profiles in which one of these groups applies.
    pub(crate) fn profiles_applying(
        &self,
        groups: impl IntoIterator<Item = GroupId>,
    ) -> BTreeSet<ProfileId> {
        self.registers_reaching(groups)
            .into_iter()
            .flat_map(|register| self.profiles_in(&register.scope))
            .collect()
    }

    pub(crate) fn profiles_in(&self, scope: &Scope) -> Vec<ProfileId> {
        match scope {
            Scope::Global => self.profiles.keys().copied().collect(),
            Scope::Profiles(profiles) => profiles.iter().copied().collect(),
        }
    }

    /// In every profile.
    pub(crate) fn registers_of(&self, group: GroupId) -> impl Iterator<Item = &Arc<Register>> {
        self.linked(&self.registers, Link::RegistersOfGroup, group.into())
    }

    /// The registers, in every profile, that lead to one of these groups directly or through includes.
    pub(crate) fn registers_reaching(
        &self,
        groups: impl IntoIterator<Item = GroupId>,
    ) -> Vec<&Arc<Register>> {
        let above = spread(groups, |group| {
            self.includers_of(group)
                .map(|includer| includer.id)
                .collect()
        });
        above
            .into_keys()
            .flat_map(|group| self.registers_of(group))
            .collect()
    }

    pub(crate) fn registers_for(
        &self,
        audience: ContactId,
    ) -> impl Iterator<Item = &Arc<Register>> {
        self.linked(&self.registers, Link::RegistersOfAudience, audience.into())
    }

    pub(crate) fn contacts_in(&self, profile: ProfileId) -> impl Iterator<Item = &Arc<Contact>> {
        self.linked(&self.contacts, Link::ContactsInProfile, profile.into())
    }

    pub(crate) fn members_of(&self, group: ContactId) -> impl Iterator<Item = &Arc<Contact>> {
        self.linked(&self.contacts, Link::Members, group.into())
    }

    pub(crate) fn memberships_of(&self, contact: ContactId) -> Vec<ContactId> {
        self.contacts
            .get(&contact)
            .map(|contact| contact.member_of.clone())
            .unwrap_or_default()
    }

    pub(crate) fn members_at_any_depth(&self, group: ContactId) -> Vec<ContactId> {
        spread([group], |group| {
            self.members_of(group).map(|member| member.id).collect()
        })
        .into_keys()
        .collect()
    }

    pub(crate) fn steps_from(&self, contact: ContactId) -> Steps {
        spread([contact], |contact| {
            [self.memberships_of(contact), self.domain_groups_of(contact)].concat()
        })
    }

    /// The groups whose `@domain` handle covers one of a contact's addresses.
    fn domain_groups_of(&self, contact: ContactId) -> Vec<ContactId> {
        let Some(contact) = self.contacts.get(&contact) else {
            return Vec::new();
        };
        contact
            .handles
            .iter()
            .filter_map(|handle| self.domain_group(contact.profile, handle))
            .map(|group| group.id)
            .collect()
    }

    /// The group of everyone at this address's domain, or at the nearest domain above it.
    pub(crate) fn domain_group(&self, profile: ProfileId, address: &str) -> Option<&Arc<Contact>> {
        let (_, host) = address
            .split_once('@')
            .filter(|(user, _)| !user.is_empty())?;
        let domains = std::iter::successors(Some(host), |host| Some(host.split_once('.')?.1));
        domains
            .filter(|domain| domain.contains('.'))
            .find_map(|domain| {
                let key = lookup_key(domain);
                let is_domain =
                    |handle: &String| handle.starts_with('@') && lookup_key(handle) == key;
                let mut holders = self.linked(
                    &self.contacts,
                    Link::ContactsWithKey,
                    contact_key(profile, &key),
                );
                holders.find(|holder| {
                    holder.profile == profile
                        && holder.kind == ContactKind::Group
                        && holder.handles.iter().any(is_domain)
                })
            })
    }
}
