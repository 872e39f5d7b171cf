//! What one profile knows of a contact: traits, the conflicts that withhold some, and the summary's age.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::index::Link;
use super::tables::World;
use crate::model::id::{ContactId, ProfileId, TraitId};
use crate::model::{Clash, ClashState, Conflict, Contact, ContactKind, Trait};

fn owners(contact: &Contact) -> impl Iterator<Item = ContactId> + use<> {
    [contact.id]
        .into_iter()
        .chain((contact.kind == ContactKind::User).then_some(Trait::EVERYWHERE))
}

impl World {
    pub(crate) fn traits_owned_by(&self, owner: ContactId) -> impl Iterator<Item = &Arc<Trait>> {
        self.linked(&self.traits, Link::TraitsOfOwner, owner.into())
    }

    /// Withheld ones included; for the user, global ones too.
    pub(crate) fn all_traits(
        &self,
        contact: &Contact,
    ) -> impl Iterator<Item = &Arc<Trait>> + use<'_> {
        owners(contact).flat_map(|owner| self.traits_owned_by(owner))
    }

    /// The traits that may be delivered, top ones first.
    pub(crate) fn standing_traits(&self, contact: &Contact) -> Vec<Arc<Trait>> {
        self.standing_and_withheld(contact).0
    }

    pub(crate) fn standing_and_withheld(
        &self,
        contact: &Contact,
    ) -> (Vec<Arc<Trait>>, Vec<Arc<Trait>>) {
        let stands =
            |fact: &Arc<Trait>| self.open_clashes(contact.profile, fact.id).next().is_none();
        let (mut standing, withheld): (Vec<_>, _) =
            self.all_traits(contact).cloned().partition(stands);
        standing.sort_by_key(|fact| fact.rank());
        (standing, withheld)
    }

    pub(crate) fn sensitive_traits(&self, profile: ProfileId) -> impl Iterator<Item = &Arc<Trait>> {
        self.linked(&self.traits, Link::SensitiveTraits, 0)
            .filter(move |fact| self.subject_of(profile, fact).is_some())
    }

    /// Whom a trait is about, if this profile may see it.
    pub(crate) fn subject_of(&self, profile: ProfileId, fact: &Trait) -> Option<&Arc<Contact>> {
        let owner = if fact.is_global() {
            self.profiles.get(&profile)?.user
        } else {
            fact.owner
        };
        self.contacts
            .get(&owner)
            .filter(|contact| contact.profile == profile)
    }

    pub(crate) fn clashes_of(&self, fact: TraitId) -> impl Iterator<Item = &Arc<Clash>> {
        self.linked(&self.clashes, Link::ClashesOfTrait, fact.into())
    }

    /// A global trait may clash with another profile's, which this one must not learn of.
    fn open_clashes(&self, profile: ProfileId, fact: TraitId) -> impl Iterator<Item = &Arc<Clash>> {
        let is_visible = move |side: &TraitId| {
            self.traits
                .get(side)
                .is_some_and(|fact| self.subject_of(profile, fact).is_some())
        };
        self.clashes_of(fact).filter(move |clash| {
            clash.state == ClashState::Open && clash.traits.iter().all(is_visible)
        })
    }

    /// The open conflict that a trait is part of.
    pub(crate) fn conflict_of(&self, profile: ProfileId, fact: TraitId) -> Option<Conflict> {
        let (mut traits, mut clashes) = (BTreeSet::new(), BTreeMap::new());
        let mut unvisited = vec![fact];
        while let Some(side) = unvisited.pop() {
            if traits.insert(side) {
                for clash in self.open_clashes(profile, side) {
                    clashes.insert(clash.id, clash.clone());
                    unvisited.extend(clash.traits);
                }
            }
        }
        Some(Conflict {
            id: *clashes.keys().next()?,
            subject: self.subject_of(profile, self.traits.get(&fact)?)?.id,
            clashes: clashes.into_values().collect(),
            traits: traits
                .iter()
                .filter_map(|id| self.traits.get(id).cloned())
                .collect(),
        })
    }

    /// How many open conflicts these traits are in.
    pub(crate) fn count_conflicts(&self, profile: ProfileId, traits: &[Arc<Trait>]) -> usize {
        let mut seen = BTreeSet::new();
        let opens_one = |fact: &&Arc<Trait>| {
            let conflict = (!seen.contains(&fact.id))
                .then(|| self.conflict_of(profile, fact.id))
                .flatten();
            conflict
                .map(|conflict| seen.extend(conflict.traits.iter().map(|side| side.id)))
                .is_some()
        };
        traits.iter().filter(opens_one).count()
    }

    /// Oldest first.
    pub(crate) fn conflicts_in(&self, profile: ProfileId) -> Vec<Conflict> {
        let mut seen = BTreeSet::new();
        let mut conflicts = Vec::new();
        for clash in self
            .clashes
            .values()
            .filter(|clash| clash.state == ClashState::Open)
        {
            if let Some(conflict) = Some(clash.traits[0])
                .filter(|side| !seen.contains(side))
                .and_then(|side| self.conflict_of(profile, side))
            {
                seen.extend(conflict.traits.iter().map(|fact| fact.id));
                conflicts.push(conflict);
            }
        }
        conflicts
    }

    pub(crate) fn tally(&self, contact: &Contact) -> u64 {
        owners(contact)
            .filter_map(|owner| self.tallies.get(&owner))
            .map(|tally| tally.changes)
            .sum()
    }

    pub(crate) fn changes_since_summary(&self, contact: &Contact) -> u64 {
        self.tally(contact).saturating_sub(
            self.summaries
                .get(&contact.id)
                .map_or(0, |summary| summary.written_after),
        )
    }
}
