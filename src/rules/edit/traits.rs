//! A contact has each trait once, and every change looks for contradictions again.

use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use super::pending::Edit;
use crate::model::id::{ContactId, TraitId};
use crate::model::{
    Clash, ClashState, Contact, ContactKind, PeopleRefusal, Result, Status, Tally, Trait, limits,
    refuse,
};
use crate::readers::meaning::{Claims, Subject};
use crate::rules::world::RecordKind;
use crate::text::sameness_key;

const NEIGHBORS: usize = 5;
/// Hundreds of traits that all contradict would otherwise make a clash for every pair.
const CLASHES_A_TRAIT: usize = 8;
/// Traits that arrive together bring their own clashes, and comparing every pair would be quadratic.
const COMPARED_IN_ONE_WRITE: usize = 32;

#[derive(Debug, Clone)]
pub(crate) struct NewTrait {
    pub content: String,
    pub status: Status,
    pub pinned: Option<bool>,
    pub sensitive: Option<bool>,
    pub global: bool,
}

#[derive(Debug, Default)]
pub(crate) struct TraitChange {
    pub content: Option<String>,
    pub status: Option<Status>,
    pub pinned: Option<bool>,
    pub sensitive: Option<bool>,
}

impl Edit {
    pub(crate) fn add_trait(&mut self, contact: &Contact, new: NewTrait) -> Result<TraitId> {
        let content = limits::text("content", &new.content, limits::CLAIM)?;
        if new.global && contact.kind != ContactKind::User {
            refuse!(
                "global",
                PeopleRefusal::GlobalTraitOfColleague {
                    name: contact.label()
                }
            );
        }
        let mut fact = match self.trait_saying(contact, &content) {
            Some(known) => Trait {
                restated: known.restated.saturating_add(1),
                ..Trait::clone(&known)
            },
            None => self.blank_trait(contact.id, content, new.status),
        };
        if new.global && !fact.is_global() {
            // Its earlier wordings were said in this profile alone.
            (fact.owner, fact.earlier) = (Trait::EVERYWHERE, Vec::new());
        }
        // A guess never takes back what the user said.
        let status = Some(new.status.min(fact.status));
        self.update_trait(
            fact,
            TraitChange {
                content: None,
                status,
                pinned: new.pinned,
                sensitive: new.sensitive,
            },
        )
    }

    pub(super) fn trait_saying(&mut self, contact: &Contact, content: &str) -> Option<Arc<Trait>> {
        let (world, key) = (self.world.clone(), sameness_key(content));
        world
            .all_traits(contact)
            .find(|fact| self.has_key(fact, &key))
            .cloned()
    }

    fn has_key(&mut self, fact: &Arc<Trait>, key: &str) -> bool {
        let read = || (fact.clone(), sameness_key(&fact.content));
        let known = self.keys.entry(fact.id).or_insert_with(read);
        if !Arc::ptr_eq(&known.0, fact) {
            *known = read();
        }
        known.1 == key
    }

    pub(crate) fn blank_trait(
        &mut self,
        owner: ContactId,
        content: String,
        status: Status,
    ) -> Trait {
        Trait {
            id: self.new_id(),
            owner,
            content,
            status,
            at: self.now,
            pinned: false,
            sensitive: false,
            restated: 0,
            earlier: Vec::new(),
        }
    }

    /// Returns the trait that holds the text afterwards: this one, or the one that it merged into.
    pub(crate) fn update_trait(&mut self, mut fact: Trait, change: TraitChange) -> Result<TraitId> {
        let status = change.status.unwrap_or(fact.status);
        if status == Status::Declined {
            refuse!("status", PeopleRefusal::DeclinedTrait);
        }
        let content = limits::text(
            "content",
            change.content.as_deref().unwrap_or(&fact.content),
            limits::CLAIM,
        )?;
        fact.revise(content, status, self.now);
        fact.pinned = change.pinned.unwrap_or(fact.pinned);
        fact.sensitive = change.sensitive.unwrap_or(fact.sensitive);
        Ok(self.save_trait(fact))
    }

    pub(super) fn save_trait(&mut self, mut fact: Trait) -> TraitId {
        let key = sameness_key(&fact.content);
        let twins: Vec<_> = self
            .peers_of(&fact)
            .into_iter()
            .filter(|peer| self.has_key(peer, &key))
            .collect();
        if let Some(twin) = twins
            .first()
            .filter(|twin| twin.is_global() || !fact.is_global())
        {
            return self.absorb_trait(Trait::clone(twin), &fact);
        }
        // A trait made global stands for its copies in every profile.
        fact.sensitive |= twins.iter().any(|twin| twin.sensitive);
        twins.iter().for_each(|twin| self.delete_trait(twin));
        let before = self.traits.get(&fact.id).cloned();
        let is_reworded = before
            .as_ref()
            .is_none_or(|before| sameness_key(&before.content) != key);
        if is_reworded {
            self.drop_clashes(fact.id);
        }
        if before.as_ref().is_none_or(|before| {
            (&before.content, before.status, before.owner)
                != (&fact.content, fact.status, fact.owner)
        }) {
            self.count_change(fact.owner);
        }
        self.put(fact.clone());
        if is_reworded || before.is_some_and(|before| before.owner != fact.owner) {
            self.detect_clashes(&fact);
        }
        fact.id
    }

    /// Merges `other` into `kept`, which keeps its wording and gains the other's weight and history.
    pub(crate) fn absorb_trait(&mut self, mut kept: Trait, other: &Trait) -> TraitId {
        // Other profiles must neither lose a global trait nor see the words of a local one.
        if other.is_global() && !kept.is_global() {
            return self.absorb_trait(other.clone(), &kept);
        }
        kept.revise(
            kept.content.clone(),
            kept.status.min(other.status),
            self.now,
        );
        kept.restated = kept
            .restated
            .saturating_add(other.restated)
            .saturating_add(1);
        self.supersede_trait(kept, other)
    }

    /// Puts `kept` in the place of `other`. It keeps its own status, since it says something else.
    pub(crate) fn supersede_trait(&mut self, mut kept: Trait, other: &Trait) -> TraitId {
        self.delete_trait(other);
        if other.is_global() || !kept.is_global() {
            kept.earlier.extend(other.history());
            kept.earlier.sort_by_key(|revision| revision.at);
        }
        kept.pinned |= other.pinned;
        kept.sensitive |= other.sensitive;
        let id = kept.id;
        self.put(kept);
        id
    }

    pub(crate) fn delete_trait(&mut self, fact: &Trait) {
        self.drop_clashes(fact.id);
        self.remove(RecordKind::Trait, fact.id);
        self.count_change(fact.owner);
    }

    pub(super) fn move_traits(&mut self, source: ContactId, target: ContactId) {
        for fact in self.traits_owned_by(source).cloned().collect::<Vec<_>>() {
            self.save_trait(Trait {
                owner: target,
                ..Trait::clone(&fact)
            });
        }
        self.remove(RecordKind::Tally, source);
    }

    /// The other traits that are about the same contact, in any profile.
    pub(super) fn peers_of(&self, fact: &Trait) -> Vec<Arc<Trait>> {
        let mut peers: Vec<_> = match self.contacts.get(&fact.owner) {
            Some(contact) => self.all_traits(contact).cloned().collect(),
            None => {
                let owners = self
                    .profiles
                    .values()
                    .map(|profile| profile.user)
                    .chain([Trait::EVERYWHERE]);
                owners
                    .flat_map(|owner| self.traits_owned_by(owner))
                    .cloned()
                    .collect()
            }
        };
        peers.retain(|peer| peer.id != fact.id);
        peers.sort_by_key(|peer| !peer.is_global());
        peers
    }

    fn claims_of(&mut self, fact: &Trait) -> Rc<Claims> {
        if let Some(known) = self.claims.get(&fact.content) {
            return known.clone();
        }
        let claims = Rc::new(Claims::read(&fact.content, Subject::Trait));
        self.claims.insert(fact.content.clone(), claims.clone());
        claims
    }

    /// The contact's other traits on the same matter, the closest first.
    pub(crate) fn neighbors(&mut self, contact: ContactId, fact: TraitId) -> Vec<TraitId> {
        let Some((contact, fact)) = self
            .contacts
            .get(&contact)
            .cloned()
            .zip(self.traits.get(&fact).cloned())
        else {
            return Vec::new();
        };
        let claims = self.claims_of(&fact);
        let others = self
            .standing_traits(&contact)
            .into_iter()
            .filter(|other| other.id != fact.id);
        let mut related: Vec<_> = others
            .map(|other| (claims.shared_terms(&self.claims_of(&other)), other.id))
            .collect();
        related.sort_by_key(|(shared, _)| Reverse(*shared));
        related
            .into_iter()
            .filter(|(shared, _)| *shared > 0)
            .take(NEIGHBORS)
            .map(|(_, id)| id)
            .collect()
    }

    pub(super) fn detect_clashes(&mut self, fact: &Trait) {
        let claims = self.claims_of(fact);
        let mut opened = 0;
        let (together, earlier): (Vec<_>, Vec<_>) = self
            .peers_of(fact)
            .into_iter()
            .partition(|peer| peer.at == self.now);
        let latest = together.len().saturating_sub(COMPARED_IN_ONE_WRITE);
        for peer in earlier.into_iter().chain(together.into_iter().skip(latest)) {
            if claims.contradict(&self.claims_of(&peer), Subject::Trait)
                && self.clash_between(fact.id, peer.id).is_none()
            {
                // Past a few, one that is already withheld needs no further link.
                if opened < CLASHES_A_TRAIT
                    || self
                        .clashes_of(peer.id)
                        .all(|clash| clash.state != ClashState::Open)
                {
                    self.set_clash(peer.id, fact.id, ClashState::Open);
                }
                opened += 1;
            }
        }
    }

    /// Whether two traits contradict and the user has not said that both hold.
    pub(super) fn are_at_odds(&mut self, a: &Trait, b: &Trait) -> bool {
        match self.clash_between(a.id, b.id) {
            Some(clash) => clash.state == ClashState::Open,
            None => {
                a.id != b.id
                    && self
                        .claims_of(a)
                        .contradict(&self.claims_of(b), Subject::Trait)
            }
        }
    }

    fn clash_between(&self, a: TraitId, b: TraitId) -> Option<&Arc<Clash>> {
        self.clashes_of(a).find(|clash| clash.traits.contains(&b))
    }

    pub(crate) fn set_clash(&mut self, a: TraitId, b: TraitId, state: ClashState) {
        let known = self
            .clash_between(a, b)
            .map(|clash| (clash.id, clash.traits));
        let (id, traits) = known.unwrap_or_else(|| (self.new_id(), [a, b]));
        self.put(Clash { id, traits, state });
    }

    pub(super) fn drop_clashes(&mut self, fact: TraitId) {
        for clash in self
            .clashes_of(fact)
            .map(|clash| clash.id)
            .collect::<Vec<_>>()
        {
            self.remove(RecordKind::Clash, clash);
        }
    }

    pub(super) fn count_change(&mut self, owner: ContactId) {
        let changes = self.tallies.get(&owner).map_or(0, |tally| tally.changes) + 1;
        self.put(Tally { id: owner, changes });
    }
}
