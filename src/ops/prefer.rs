//! Settling a conflict between two voices in favour of one.

use super::context::{Context, Operation, run_blocking};
use super::views::VoiceConflictView;
use crate::model::{Register, Result};
use crate::rules::draft::{CompiledRules, conflicts_between};
use std::sync::Arc;

/// Settles a tie by raising one register's priority above the other's.
#[derive(Debug)]
pub(crate) struct PreferRegister {
    pub winner: String,
    pub loser: String,
}

impl Operation for PreferRegister {
    const NAME: &str = "prefer_register";
    /// Every conflict whose outcome this decides, each with the preferred register's side first.
    type Output = Vec<VoiceConflictView>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let (world, profile) = (context.world(), context.profile);
        let winner = world.find_register(profile, &self.winner)?.clone();
        let priority = winner.priority.max(
            world
                .find_register(profile, &self.loser)?
                .priority
                .saturating_add(1),
        );
        // A priority outranks every register below it, and ties with those that earlier choices raised as far.
        let passed = world.registers_in(profile).filter(|other| {
            other.id != winner.id && (winner.priority..=priority).contains(&other.priority)
        });
        let levelled: Vec<_> = passed
            .map(|other| {
                Arc::new(Register {
                    priority: winner.priority,
                    ..Register::clone(other)
                })
            })
            .collect();
        let (before, preferred) = (world.clone(), winner.clone());
        let find = move || {
            let mut rules = CompiledRules::default();
            let pairs = levelled.into_iter().map(|other| [preferred.clone(), other]);
            pairs
                .flat_map(|pair| conflicts_between(&before, &pair, &mut rules))
                .collect::<Vec<_>>()
        };
        let mut decided = run_blocking(find).await?;
        for conflict in decided
            .iter_mut()
            .filter(|conflict| conflict.loser.register.id == winner.id)
        {
            std::mem::swap(&mut conflict.winner, &mut conflict.loser);
        }
        context
            .write(move |edit| {
                edit.save_register(Register {
                    priority,
                    ..Register::clone(edit.find_register(profile, &self.winner)?)
                })
            })
            .await?;
        Ok(decided
            .iter()
            .map(|conflict| VoiceConflictView::new(&world, conflict))
            .collect())
    }
}
