//! The check of commit messages, in the files of a hook manager. They may be shared, so they hold no
//! path of this machine.

use std::path::{Path, PathBuf};

use super::part::{Found, Part};
use crate::doors::setup::edit::plan::{Kind, Plan};
use crate::doors::setup::edit::read_text;
use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::launch::NAME;

/// Only a finding stops the commit, and a machine without voix is left alone.
fn portable_check(message_file: &str) -> String {
    format!(
        "! command -v voix >/dev/null || voix check --git-message {message_file} || [ $? -ne 1 ] || exit 1"
    )
}

/// One line of a tracked shell script. It comes first, so the script's own exit code still stands.
pub(crate) struct HookLine {
    pub path: PathBuf,
}

const NEW_SCRIPT: &str = "#!/bin/sh\n";

impl Part for HookLine {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        let (script, line) = (read_text(&self.path)?, portable_check("\"$1\""));
        if script.contains(&line) {
            return Ok(());
        }
        let script = if script.is_empty() {
            NEW_SCRIPT
        } else {
            &script
        };
        let (first, rest) = script.split_once('\n').unwrap_or((script, ""));
        let added = if first.starts_with("#!") {
            format!("{first}\n{line}\n{rest}")
        } else {
            format!("{line}\n{script}")
        };
        plan.put(
            &self.path,
            if self.path.exists() {
                Kind::Shared
            } else {
                Kind::Script
            },
            Some(added),
        )
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        remove_text(plan, &self.path, &format!("{}\n", portable_check("\"$1\"")))
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let is_there = read_text(&self.path)?.contains(&portable_check("\"$1\""));
        Ok(Some(Found::with_program(
            "hook",
            &self.path,
            is_there.then(|| NAME.to_owned()),
        )))
    }
}

fn remove_text(plan: &mut Plan, path: &Path, added: &str) -> Result<()> {
    let text = read_text(path)?;
    if !text.contains(added) {
        return Ok(());
    }
    plan.put(
        path,
        Kind::Shared,
        Some(text.replace(added, "")).filter(|left| !left.is_empty() && left != NEW_SCRIPT),
    )
}

/// A command in the user's own `lefthook-local.yml`, which lefthook merges with the team's file.
pub(crate) struct LefthookJob {
    pub path: PathBuf,
}

fn job() -> String {
    format!(
        "commit-msg:\n  commands:\n    voix:\n      run: '{}'\n",
        portable_check("{1}")
    )
}

impl Part for LefthookJob {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        let text = read_text(&self.path)?;
        if text.contains("voix check --git-message") {
            return Ok(());
        } else if text.lines().any(|line| line.starts_with("commit-msg:")) {
            let remedy = format!("Add a command there that runs `{}`", portable_check("{1}"));
            return Err(Fault::new(
                format!("{} already has a commit-msg section", self.path.display()),
                remedy,
            ));
        }
        let gap = if text.is_empty() || text.ends_with('\n') {
            ""
        } else {
            "\n"
        };
        plan.put(
            &self.path,
            Kind::Shared,
            Some(format!("{text}{gap}{}", job())),
        )
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        remove_text(plan, &self.path, &job())
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let is_there = read_text(&self.path)?.contains("voix check --git-message");
        Ok(Some(Found::with_program(
            "lefthook command",
            &self.path,
            is_there.then(|| NAME.to_owned()),
        )))
    }
}
