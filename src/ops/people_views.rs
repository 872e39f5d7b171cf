//! Contacts, traits and their conflicts, as one profile may see them.

use crate::model::id::{ClashId, ContactId, TraitId};
use crate::model::{Conflict, Contact, ContactKind, Revision, Status, Trait};
use crate::rules::world::World;
use serde::{Deserialize, Serialize, Serializer};
use std::sync::Arc;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct SubjectView {
    pub id: ContactId,
    pub name: String,
    pub kind: ContactKind,
    pub aliases: Vec<String>,
    pub handles: Vec<String>,
    pub member_of: Vec<String>,
}

impl SubjectView {
    pub(super) fn new(world: &World, contact: &Contact) -> Self {
        let Contact {
            id,
            name,
            kind,
            aliases,
            handles,
            member_of,
            ..
        } = contact.clone();
        Self {
            id,
            name,
            kind,
            aliases,
            handles,
            member_of: member_of
                .into_iter()
                .map(|group| world.contact_name(group))
                .collect(),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct TraitView {
    pub id: TraitId,
    pub content: String,
    pub status: Status,
    pub pinned: bool,
    pub sensitive: bool,
    pub global: bool,
    pub history: Vec<Revision>,
}

impl TraitView {
    pub(super) fn new(fact: &Trait) -> Self {
        Self {
            id: fact.id,
            content: fact.content.clone(),
            status: fact.status,
            pinned: fact.pinned,
            sensitive: fact.sensitive,
            global: fact.is_global(),
            history: fact.history(),
        }
    }

    /// For a result that is mostly read as prose, which needs no copy of each history.
    pub(super) fn serialize_each<S: Serializer>(
        traits: &[Arc<Trait>],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(traits.iter().map(|fact| Self::new(fact)))
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct SummaryView {
    /// Empty until one is written.
    pub text: String,
    pub changes_since: u64,
    pub stale: bool,
}

impl SummaryView {
    pub(super) fn new(world: &World, contact: &Contact) -> Self {
        let changes_since = world.changes_since_summary(contact);
        let text = world
            .summaries
            .get(&contact.id)
            .map(|summary| summary.text.clone())
            .unwrap_or_default();
        Self {
            text,
            changes_since,
            stale: changes_since > 0,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct ConflictView {
    pub id: ClashId,
    pub subject: String,
    pub subject_id: ContactId,
    pub traits: Vec<TraitView>,
}

impl ConflictView {
    pub(super) fn new(world: &World, conflict: &Conflict) -> Self {
        let traits = conflict
            .traits
            .iter()
            .map(|fact| TraitView::new(fact))
            .collect();
        Self {
            id: conflict.id,
            subject: world.contact_name(conflict.subject),
            subject_id: conflict.subject,
            traits,
        }
    }
}
