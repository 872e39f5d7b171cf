//! `.voix.toml`, the rules that a team keeps in its repository.

mod fault;
#[cfg(test)]
mod tests;
mod written;

use std::sync::Arc;

pub(crate) use fault::{Problem, TeamFault};

use crate::model::{Act, Atom, Axes, Evidence, Probe, Steps};
use crate::text::one_line;

pub(crate) const TEAM_FILE: &str = ".voix.toml";

/// The acts that are about a repository, to which a team's rules are confined.
pub(crate) const TEAM_ACTS: [Act; 7] = [
    Act::CommitMessage,
    Act::PrCreate,
    Act::PrReview,
    Act::IssueComment,
    Act::ReleaseNote,
    Act::DocWrite,
    Act::CodeComment,
];

#[derive(Debug, Default)]
pub(crate) struct TeamFile {
    pub ignore: Vec<String>,
    pub rules: Vec<TeamRule>,
}

#[derive(Debug, Clone)]
pub(crate) struct TeamRule {
    /// It is in no store.
    pub atom: Arc<Atom>,
    /// Empty for every act of [`TEAM_ACTS`].
    pub acts: Vec<Act>,
    /// Its language and paths.
    pub axes: Axes,
    pub line: usize,
    /// Changes with anything that the rule says.
    pub fingerprint: u64,
}

impl TeamRule {
    pub(crate) fn matches(&self, probe: &Probe) -> bool {
        let acts = if self.acts.is_empty() {
            &TEAM_ACTS[..]
        } else {
            &self.acts
        };
        probe.act.is_some_and(|act| acts.contains(&act))
            && probe.mismatch(&self.axes, &Steps::new()).is_none()
    }

    pub(crate) fn evidence(&self) -> Evidence {
        self.atom
            .evidence
            .values()
            .next()
            .cloned()
            .unwrap_or_default()
    }

    /// When it applies, in words.
    pub(crate) fn occasion(&self) -> String {
        let acts = self
            .acts
            .iter()
            .map(|act| act.as_str())
            .collect::<Vec<_>>()
            .join(" or ");
        let parts = [
            Some(if acts.is_empty() {
                if self.axes.paths.is_empty() {
                    "all text of the repository"
                } else {
                    "prose and comments"
                }
                .to_owned()
            } else {
                acts
            }),
            self.axes
                .language
                .as_ref()
                .map(|language| format!("in {language}")),
            (!self.axes.paths.is_empty())
                .then(|| format!("files {}", one_line(&self.axes.paths.join(" or ")))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
