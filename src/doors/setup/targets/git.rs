//! The repository around the working directory. Git itself says where its hooks are, which covers
//! `core.hooksPath`, worktrees and submodules.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::process::Command;

use super::wiring::Wiring;
use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::launch::Launch;
use crate::doors::setup::parts::GitHook;

pub(crate) fn wiring(launch: &Launch) -> Result<Wiring> {
    let folder = ask_git(&["--git-common-dir"])?;
    let hooks = ask_git(&["--git-path", "hooks"])?;
    let mut next_steps =
        vec!["Commit messages are now checked; `git commit --no-verify` skips that.".to_owned()];
    if !hooks.starts_with(&folder) {
        next_steps.push(format!(
            "core.hooksPath is {}: other repositories may share it, or this one track it.",
            hooks.display()
        ));
    }
    let hook = GitHook {
        path: hooks.join("commit-msg"),
        launch: launch.clone(),
    };
    Ok(Wiring {
        folder,
        parts: vec![Box::new(hook)],
        next_steps,
        ..Wiring::default()
    })
}

fn ask_git(question: &[&str]) -> Result<PathBuf> {
    let output = Command::new("git")
        .args(["rev-parse", "--path-format=absolute"])
        .args(question)
        .output()
        .map_err(|error| Fault::new(format!("cannot run git: {error}"), "Install git"))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(Fault::new(
            format!("git says: {}", said.trim().trim_start_matches("fatal: ")),
            "Run `voix setup git` inside the repository",
        ));
    }
    let answer = output
        .stdout
        .strip_suffix(b"\n")
        .unwrap_or(output.stdout.as_slice());
    let path = PathBuf::from(OsStr::from_bytes(answer));
    // An older git echoes the option that it does not know.
    if !path.is_absolute() {
        return Err(Fault::new(
            "this git is too old",
            "Upgrade to git 2.31 or later",
        ));
    }
    Ok(path)
}
