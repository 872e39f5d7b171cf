//! Adding, changing and deleting traits. Every write returns the summary and asks for a rewrite.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::context::{Context, Operation};
use super::replies::Written;
use crate::model::id::{ContactId, TraitId};
use crate::model::{ClashState, PeopleRefusal, Result, Status, Trait, refuse};
use crate::ops::people_views::ConflictView;
use crate::ops::people_views::SummaryView;
use crate::ops::people_views::TraitView;
use crate::rules::edit::{Edit, NewTrait, TraitChange};
use crate::rules::world::World;
use crate::text::keywords;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FactReport {
    pub subject: String,
    /// None when the write left no trait.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fact: Option<TraitView>,
    pub summary: SummaryView,
    /// Traits on the same matter.
    pub neighbors: Vec<TraitView>,
    pub conflict: Option<ConflictView>,
    pub advice: Vec<String>,
}

/// Whom a write was about, and the trait that it left.
#[derive(Serialize, Deserialize)]
pub(super) struct Touched {
    contact: ContactId,
    fact: Option<TraitId>,
    neighbors: Vec<TraitId>,
}

impl Touched {
    pub(crate) fn new(edit: &mut Edit, contact: ContactId, fact: Option<TraitId>) -> Self {
        Self {
            contact,
            fact,
            neighbors: fact
                .map(|fact| edit.neighbors(contact, fact))
                .unwrap_or_default(),
        }
    }
}

pub(super) fn report(
    context: &Context,
    (
        Touched {
            contact,
            fact,
            neighbors,
        },
        world,
    ): (Touched, Arc<World>),
) -> Result<Written<FactReport>> {
    let contact = world.find_contact(context.profile, "subject", &contact.to_string())?;
    let fact = fact.and_then(|id| world.traits.get(&id));
    let conflict = fact.and_then(|fact| world.conflict_of(context.profile, fact.id));
    let neighbors: Vec<_> = neighbors
        .iter()
        .filter_map(|id| world.traits.get(id))
        .map(|fact| TraitView::new(fact))
        .collect();
    let summary = SummaryView::new(&world, contact);
    let advice = [
        (
            conflict.is_some(),
            "These traits contradict, and are withheld. Ask the user which is true, then call resolve_conflict.",
        ),
        (
            !neighbors.is_empty(),
            "If a neighbor says the same, is now out of date or disagrees, call fact_resolve.",
        ),
        (
            summary.stale,
            "Rewrite the summary in this turn with update_persona_summary.",
        ),
    ];
    Ok(context.written(FactReport {
        subject: contact.name.clone(),
        fact: fact.map(|fact| TraitView::new(fact)),
        summary,
        neighbors,
        conflict: conflict.map(|conflict| ConflictView::new(&world, &conflict)),
        advice: advice
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, advice)| advice.to_owned())
            .collect(),
    }))
}

fn find(edit: &Edit, argument: &str, id: &str) -> Result<(ContactId, Trait)> {
    let fact = edit.find_trait(edit.profile, argument, id)?;
    Ok((
        edit.subject_of(edit.profile, fact)
            .map_or(fact.owner, |contact| contact.id),
        Trait::clone(fact),
    ))
}

/// Save one short, lasting fact that the user tells you about a colleague, or with no subject about themselves. A new subject is added as a person. How to write to someone is voice, not a fact. Give their new summary in the same call.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct AddFact {
    pub content: String,
    pub subject: Option<String>,
    /// unverified if you inferred it
    #[schemars(extend("enum" = ["verified", "unverified"]))]
    pub status: Option<Status>,
    /// Always among the top traits
    pub pinned: Option<bool>,
    /// Must not be repeated in a message
    pub sensitive: Option<bool>,
    /// Replaces their summary: a few sentences on all that is known
    pub summary: Option<String>,
    /// The user's own, in every profile
    pub global: Option<bool>,
}

impl Operation for AddFact {
    const NAME: &str = "fact_add";
    type Output = Written<FactReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let Self {
            content,
            subject,
            status,
            pinned,
            sensitive,
            summary,
            global,
        } = self;
        let new = NewTrait {
            content,
            status: status.unwrap_or(Status::Verified),
            pinned,
            sensitive,
            global: global == Some(true),
        };
        let added = context.write(move |edit| {
            let subject = subject.filter(|name| !name.trim().is_empty());
            let id = subject
                .map(|name| edit.contact_or_new_person("subject", &name))
                .transpose()?;
            let contact = edit
                .find_subject(edit.profile, id.map(|id| id.to_string()).as_deref())?
                .clone();
            let fact = edit.add_trait(&contact, new)?;
            if let Some(summary) = summary.filter(|text| !text.trim().is_empty()) {
                edit.write_summary(&contact, &summary)?;
            }
            Ok(Touched::new(edit, contact.id, Some(fact)))
        });
        report(context, added.await?)
    }
}

/// Change a trait. History is kept.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct UpdateFact {
    pub id: String,
    pub content: Option<String>,
    #[schemars(extend("enum" = ["verified", "unverified"]))]
    pub status: Option<Status>,
    pub pinned: Option<bool>,
    pub sensitive: Option<bool>,
}

impl Operation for UpdateFact {
    const NAME: &str = "fact_update";
    type Output = Written<FactReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let Self {
            id,
            content,
            status,
            pinned,
            sensitive,
        } = self;
        let updated = context.write(move |edit| {
            let (contact, fact) = find(edit, "id", &id)?;
            let fact = edit.update_trait(
                fact,
                TraitChange {
                    content,
                    status,
                    pinned,
                    sensitive,
                },
            )?;
            Ok(Touched::new(edit, contact, Some(fact)))
        });
        report(context, updated.await?)
    }
}

/// Delete a trait that is wrong or no longer true.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct DeleteFact {
    pub id: String,
}

impl Operation for DeleteFact {
    const NAME: &str = "fact_delete";
    type Output = Written<FactReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let deleted = context.write(move |edit| {
            let (contact, fact) = find(edit, "id", &self.id)?;
            edit.delete_trait(&fact);
            Ok(Touched::new(edit, contact, None))
        });
        report(context, deleted.await?)
    }
}

keywords! {
    pub(crate) enum Relation {
        Duplicate = "duplicate",
        Supersedes = "supersedes",
        Conflicts = "conflicts",
    }
}

/// Relate two traits of one contact: id is merged into other (duplicate), replaces it (supersedes), or contradicts it (conflicts).
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ResolveFact {
    pub id: String,
    pub other: String,
    pub verdict: Relation,
}

impl Operation for ResolveFact {
    const NAME: &str = "fact_resolve";
    type Output = Written<FactReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let resolved = context.write(move |edit| {
            let ((contact, fact), (theirs, other)) = (
                find(edit, "id", &self.id)?,
                find(edit, "other", &self.other)?,
            );
            if contact != theirs || fact.id == other.id {
                refuse!("other", PeopleRefusal::NotSameContact);
            }
            let id = fact.id;
            let left = match self.verdict {
                Relation::Duplicate => edit.absorb_trait(other, &fact),
                Relation::Supersedes => edit.supersede_trait(fact, &other),
                Relation::Conflicts => {
                    edit.set_clash(other.id, id, ClashState::Open);
                    id
                }
            };
            Ok(Touched::new(edit, contact, Some(left)))
        });
        report(context, resolved.await?)
    }
}
