//! One file for each family of checks that a sentence can ask for.

mod banned;
mod commit_format;
mod families;
mod features;
mod language;
mod limits;
mod literal;
mod required;
mod sections;
mod word_lists;

use super::order::{Force, Order};
use super::sentence::Sentence;
use super::styles::StyleCue;
use crate::model::{Act, Check};

pub(super) use commit_format::any_type;
pub(super) use language::language_checks;
pub(super) use literal::is_inflection;

/// A check that a rule's wording asks for.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ReadCheck {
    pub check: Check,
    /// Otherwise the wording leaves room for a draft that breaks it, so it only warns.
    pub is_firm: bool,
    /// The acts that its own clause names, in a rule whose clauses name different ones.
    pub acts: Vec<Act>,
}

fn held(force: Force, checks: impl IntoIterator<Item = Check>) -> Vec<ReadCheck> {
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
    fn gives(&self, force: Force, checks: impl IntoIterator<Item = Check>) -> Vec<ReadCheck> {
        self.holds(force.min(self.force), checks)
    }

    /// These checks with this force, for the order's acts.
    fn holds(&self, force: Force, checks: impl IntoIterator<Item = Check>) -> Vec<ReadCheck> {
        let mut found = held(force, checks);
        found
            .iter_mut()
            .for_each(|read| read.acts.clone_from(&self.acts));
        found
    }
}

/// All that one sentence asks for but a language, which only the whole rule can tell.
pub(super) fn sentence_checks(sentence: &Sentence) -> Vec<ReadCheck> {
    let forms = [commit_format::checks(sentence), sections::checks(sentence)].concat();
    // Beside these, what the rule quotes is the name of a part, and no wording.
    let is_about_form = sentence.has_style(&StyleCue::CommitScope)
        || forms.iter().any(|read| {
            matches!(
                read.check,
                Check::ForbidSection(_)
                    | Check::RequireSection(_)
                    | Check::CommitTypes(_)
                    | Check::RequireSubjectPattern(_)
                    | Check::ConventionalCommit
                    | Check::CommitScopes(_)
                    | Check::RequireTrailer(_)
            )
        });
    let mut found = Vec::new();
    for order in &sentence.orders {
        found.extend(features::checks(order, sentence));
        found.extend(limits::checks(order, sentence));
        if !is_about_form {
            found.extend(banned::checks(order, sentence));
            found.extend(required::checks(order, sentence));
        }
    }
    if is_about_form {
        found.retain(|read| read.check != Check::NoHeadings);
    } else {
        found.extend(word_lists::checks(sentence));
    }
    [found, families::checks(sentence), forms].concat()
}
