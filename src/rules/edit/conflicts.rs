//! The four ways to settle a conflict between traits.

use super::pending::Edit;
use super::traits::TraitChange;
use crate::model::id::TraitId;
use crate::model::{ClashState, Conflict, PeopleRefusal, Result, Status, Trait, limits, refuse};

pub(crate) enum Settlement {
    Promote(TraitId),
    RetireAll,
    Correct(String),
    KeepAll,
}

impl Edit {
    pub(crate) fn settle(&mut self, conflict: &Conflict, settlement: Settlement) -> Result<()> {
        match settlement {
            Settlement::Promote(id) => {
                let Some(winner) = conflict.traits.iter().find(|fact| fact.id == id) else {
                    refuse!("winner", PeopleRefusal::NotInConflict);
                };
                // A trait that only clashed with a loser stands again.
                let losers: Vec<_> = conflict
                    .traits
                    .iter()
                    .filter(|fact| self.are_at_odds(winner, fact))
                    .collect();
                losers.into_iter().for_each(|fact| self.delete_trait(fact));
                self.update_trait(
                    Trait::clone(winner),
                    TraitChange {
                        status: Some(Status::Verified),
                        ..TraitChange::default()
                    },
                )?;
            }
            Settlement::RetireAll => conflict
                .traits
                .iter()
                .for_each(|fact| self.delete_trait(fact)),
            Settlement::Correct(correction) => {
                let content = limits::text("correction", &correction, limits::CLAIM)?;
                let owner = if conflict.traits.iter().all(|fact| fact.is_global()) {
                    Trait::EVERYWHERE
                } else {
                    conflict.subject
                };
                let mut corrected = self.blank_trait(owner, content, Status::Verified);
                for fact in &conflict.traits {
                    corrected.earlier.extend(fact.history());
                    corrected.pinned |= fact.pinned;
                    corrected.sensitive |= fact.sensitive;
                    self.delete_trait(fact);
                }
                corrected.earlier.sort_by_key(|revision| revision.at);
                self.save_trait(corrected);
            }
            Settlement::KeepAll => {
                self.count_change(conflict.subject);
                for clash in &conflict.clashes {
                    self.set_clash(clash.traits[0], clash.traits[1], ClashState::Compatible);
                }
            }
        }
        Ok(())
    }
}
