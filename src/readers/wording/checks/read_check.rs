//! A check as it was read, with how firmly the wording holds to it.

use crate::model::{Act, Check};
use crate::readers::wording::order::{Force, Order};

/// A check that a rule's wording asks for.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ReadCheck {
    pub check: Check,
    /// Otherwise the wording leaves room for a draft that breaks it, so it only warns.
    pub is_firm: bool,
    /// The acts that its own clause names, in a rule whose clauses name different ones.
    pub acts: Vec<Act>,
}

pub(super) fn held(force: Force, checks: impl IntoIterator<Item = Check>) -> Vec<ReadCheck> {
    let read = |check| ReadCheck {
        check,
        is_firm: force == Force::Firm,
        acts: Vec::new(),
    };
    checks
        .into_iter()
        .filter(|_| force > Force::Void)
        .map(read)
        .collect()
}

impl Order {
    /// These checks, held no more firmly than `force` or than the order itself.
    pub(super) fn gives(
        &self,
        force: Force,
        checks: impl IntoIterator<Item = Check>,
    ) -> Vec<ReadCheck> {
        self.holds(force.min(self.force), checks)
    }

    /// These checks with this force, for the order's acts.
    pub(super) fn holds(
        &self,
        force: Force,
        checks: impl IntoIterator<Item = Check>,
    ) -> Vec<ReadCheck> {
        let mut found = held(force, checks);
        found
            .iter_mut()
            .for_each(|read| read.acts.clone_from(&self.acts));
        found
    }
}
