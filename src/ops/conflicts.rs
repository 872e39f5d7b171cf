//! Listing conflicts, and settling those between traits.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::context::{Context, Operation};
use super::facts::{FactReport, Touched, report};
use super::replies::Written;
use super::views::VoiceConflictView;
use crate::model::id::ClashId;
use crate::model::{PeopleRefusal, Result, refuse};
use crate::ops::people_views::ConflictView;
use crate::rules::edit::Settlement;
use crate::text::keywords;

/// List open contradictions between traits, and between tied voices.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ListConflicts {}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Conflicts {
    pub conflicts: Vec<ConflictView>,
    pub voice_conflicts: Vec<VoiceConflictView>,
}

impl Operation for ListConflicts {
    const NAME: &str = "list_conflicts";
    type Output = Conflicts;

    async fn run(self, context: &Context) -> Result<Conflicts> {
        let between_voices = context.actors().analyst.conflicts(context.profile).await?;
        let world = context.world();
        Ok(Conflicts {
            conflicts: world
                .conflicts_in(context.profile)
                .iter()
                .map(|conflict| ConflictView::new(&world, conflict))
                .collect(),
            voice_conflicts: between_voices
                .iter()
                .map(|conflict| VoiceConflictView::new(&world, conflict))
                .collect(),
        })
    }
}

keywords! {
    pub(crate) enum ConflictOutcome {
        Promoted = "promoted",
        RetiredAll = "retired_all",
        Corrected = "corrected",
        Compatible = "compatible",
    }
}

/// Settle a trait conflict as the user says: keep winner (promoted), drop all, replace them with correction (corrected), or keep all (compatible).
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ResolveConflict {
    pub id: String,
    pub outcome: ConflictOutcome,
    /// A trait's id
    pub winner: Option<String>,
    pub correction: Option<String>,
}

impl Operation for ResolveConflict {
    const NAME: &str = "resolve_conflict";
    type Output = Written<FactReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let settled = context.write(move |edit| {
            let clash = self
                .id
                .parse::<ClashId>()
                .ok()
                .and_then(|id| edit.clashes.get(&id));
            let conflict = clash.and_then(|clash| {
                edit.conflict_of(edit.profile, clash.traits[0])
                    .filter(|conflict| conflict.clashes.contains(clash))
            });
            let Some(conflict) = conflict else {
                refuse!("id", PeopleRefusal::NoOpenConflict)
            };
            let settlement = match (self.outcome, self.winner, self.correction) {
                (ConflictOutcome::Promoted, Some(winner), _) => {
                    Settlement::Promote(edit.find_trait(edit.profile, "winner", &winner)?.id)
                }
                (ConflictOutcome::Promoted, None, _) => {
                    refuse!("winner", PeopleRefusal::NoWinner)
                }
                (ConflictOutcome::Corrected, _, Some(correction)) => {
                    Settlement::Correct(correction)
                }
                (ConflictOutcome::Corrected, _, None) => {
                    refuse!("correction", PeopleRefusal::NoCorrection)
                }
                (ConflictOutcome::RetiredAll, ..) => Settlement::RetireAll,
                (ConflictOutcome::Compatible, ..) => Settlement::KeepAll,
            };
            edit.settle(&conflict, settlement)?;
            Ok(Touched::new(edit, conflict.subject, None))
        });
        report(context, settled.await?)
    }
}
