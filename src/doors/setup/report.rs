//! What setup did, as data for `--json` and as text for a person.

use std::fmt;

use serde::Serialize;

use super::change::{Action, Change};
use super::fault::Fault;
use super::options::Options;
use super::targets::Target;

#[derive(Debug, Serialize)]
pub(crate) struct Report {
    dry_run: bool,
    remove: bool,
    pub(super) targets: Vec<Outcome>,
    /// A failure that belongs to no one target.
    pub(super) error: Option<Fault>,
}

#[derive(Debug, Serialize)]
pub(super) struct Outcome {
    pub target: Target,
    pub changes: Vec<Change>,
    pub next_steps: Vec<String>,
    pub error: Option<Fault>,
}

impl Report {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            dry_run: options.dry_run,
            remove: options.remove,
            targets: Vec::new(),
            error: None,
        }
    }

    pub(crate) fn failed(&self) -> bool {
        self.error.is_some() || self.targets.iter().any(|outcome| outcome.error.is_some())
    }

    fn headline(&self, outcome: &Outcome) -> &'static str {
        if outcome.error.is_some() {
            return "failed";
        }
        match (outcome.changes.is_empty(), self.dry_run, self.remove) {
            (true, _, true) => "nothing to remove",
            (true, _, false) => "already set up, nothing to change",
            (false, true, true) => "would be removed",
            (false, true, false) => "would be set up",
            (false, false, true) => "removed",
            (false, false, false) => "set up",
        }
    }
}

impl Outcome {
    pub(crate) fn failed(target: Target, fault: Fault) -> Self {
        Self {
            target,
            changes: Vec::new(),
            next_steps: Vec::new(),
            error: Some(fault),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(error) = &self.error {
            return writeln!(f, "error: {error}");
        }
        if self.targets.is_empty() {
            return writeln!(
                f,
                "No agent harness was found, so there is nothing to remove."
            );
        }
        for outcome in self
            .targets
            .iter()
            .filter(|outcome| !outcome.changes.is_empty())
        {
            for change in &outcome.changes {
                write!(f, "{change}")?;
            }
            writeln!(f)?;
        }
        // The verdicts come last, where a long diff cannot scroll them away.
        for outcome in &self.targets {
            writeln!(f, "{}: {}", outcome.target, self.headline(outcome))?;
            if let Some(error) = &outcome.error {
                writeln!(f, "  error: {error}")?;
            }
            for step in &outcome.next_steps {
                writeln!(f, "  {step}")?;
            }
        }
        if self.dry_run {
            writeln!(f, "This was a dry run: nothing was written.")?;
        }
        Ok(())
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.display();
        match &self.action {
            Action::Create => writeln!(f, "create {path}")?,
            Action::Update => writeln!(f, "update {path}")?,
            Action::Delete => writeln!(f, "delete {path}")?,
            Action::Move { to } => writeln!(f, "move {path} to {}", to.display())?,
        }
        if let Some(backup) = &self.backup {
            writeln!(f, "  backup: {}", backup.display())?;
        }
        for line in self.diff.iter().flat_map(|diff| diff.lines()) {
            writeln!(f, "  {line}")?;
        }
        Ok(())
    }
}
