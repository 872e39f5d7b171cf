//! The commit-msg hook. A hook already there may be in any language, so it is never edited: it
//! moves aside, ours runs it first, and removal moves it back.

use std::fs;
use std::path::{Path, PathBuf};

use super::own_file::MARK;
use super::part::{Found, Part, State};
use crate::doors::setup::edit::plan::{Kind, Plan};
use crate::doors::setup::fault::{Fault, Result};
use crate::doors::setup::launch::{HOME_VARIABLE, Launch, is_executable, shell_line};

const KEPT_SUFFIX: &str = ".before-voix";
const PROGRAM_PREFIX: &str = "voix=";

pub(crate) struct GitHook {
    pub path: PathBuf,
    pub launch: Launch,
}

impl Part for GitHook {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        let kept = self.kept();
        let mut earlier_hook = text_of(&kept);
        if exists(&self.path) && !self.is_installed() {
            // Hook managers write their hook again over ours; a second, different one is a puzzle.
            if exists(&kept) && fs::read(&kept).ok() != fs::read(&self.path).ok() {
                return Err(Fault::new(
                    format!("both {} and {} exist", self.path.display(), kept.display()),
                    "Keep the hook you want as commit-msg, delete the other, and run setup again",
                ));
            }
            earlier_hook = text_of(&self.path);
            plan.rename(&self.path, &kept);
            plan.notes.push(format!(
                "Your own hook moves to {}, and still runs first.",
                kept.display()
            ));
        }
        let script = self.script(&earlier_hook)?;
        plan.put(&self.path, Kind::Script, Some(script))
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        if !self.is_installed() {
            return Ok(());
        }
        if exists(&self.kept()) {
            plan.rename(&self.kept(), &self.path);
            return Ok(());
        }
        plan.put(&self.path, Kind::Script, None)
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let program = text_of(&self.path)
            .lines()
            .find_map(|line| shlex::split(line.strip_prefix(PROGRAM_PREFIX)?)?.pop())
            .filter(|_| self.is_installed());
        let mut found = Found::with_program("hook", &self.path, program);
        if found.state == State::Complete && !is_executable(&self.path) {
            let problem = format!("git skips {}, as it is not executable", self.path.display());
            return Err(Fault::new(problem, "Run `chmod +x` on it"));
        }
        if found.state == State::Absent && exists(&self.kept()) {
            found.state = State::Incomplete;
        }
        Ok(Some(found))
    }
}

impl GitHook {
    fn kept(&self) -> PathBuf {
        // pre-commit and lefthook rename this hook, and leave the kept one as it is.
        self.path.with_file_name(format!("commit-msg{KEPT_SUFFIX}"))
    }

    fn is_installed(&self) -> bool {
        text_of(&self.path).contains(MARK)
    }

    fn script(&self, earlier_hook: &str) -> Result<String> {
        let program = shell_line(std::slice::from_ref(&self.launch.program))?;
        let home = match &self.launch.home {
            Some(home) => format!(
                "{HOME_VARIABLE}={} ",
                shell_line(std::slice::from_ref(home))?
            ),
            None => String::new(),
        };
        let run_earlier = match shell_that_needs_its_name(earlier_hook) {
            Some(shell) => format!(r#"{shell} -c '. "$0{KEPT_SUFFIX}"' "$hook" "$@""#),
            None => format!(r#""$hook{KEPT_SUFFIX}" "$@""#),
        };
        Ok(format!(
            r#"#!/bin/sh
# {MARK}
# To undo: voix setup git --remove
hook="${{0%/*}}/commit-msg"
if [ -x "$hook{KEPT_SUFFIX}" ]; then
  {run_earlier} || exit
fi
{PROGRAM_PREFIX}{program}
[ -x "$voix" ] || exit 0
# Only a finding (1) stops the commit. A fault in voix never does.
status=0
{home}"$voix" check --git-message "$1" || status=$?
[ "$status" -ne 1 ]
"#
        ))
    }
}

/// The interpreter of a shell hook that reads its own name, as Husky's does to choose what to run.
/// Such a hook is sourced, so that `$0` is still `commit-msg`.
fn shell_that_needs_its_name(script: &str) -> Option<&str> {
    let interpreter = script.lines().next()?.strip_prefix("#!")?.trim();
    let is_shell = interpreter
        .split(['/', ' '])
        .any(|word| matches!(word, "sh" | "bash" | "dash"));
    let reads_name = script.contains("$0") || script.contains("${0");
    // A script that tests BASH_SOURCE would notice being sourced, and do nothing.
    (is_shell && reads_name && !script.contains("BASH_SOURCE")).then_some(interpreter)
}

/// True of a dangling link too.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Lossy, since a hook may be a compiled program.
fn text_of(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}
