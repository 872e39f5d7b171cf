//! The harness half of `voix doctor`: what is wired, and whether it works when run.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use super::fault::{Fault, Result};
use super::launch::{self, Launch, NAME};
use super::parts::{Found, Part, State};
use super::probe;
use super::targets::{Target, Wiring};
use crate::doors::client::Home;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Diagnosis {
    pub subject: String,
    pub ok: bool,
    pub detail: String,
    pub fix: Option<String>,
}

enum Health {
    NotWired,
    Working {
        detail: String,
        awaited: Option<String>,
    },
}

/// One diagnosis for each harness found, and one for this repository's git hook if it has ours.
pub(crate) fn diagnose(home: &Home) -> Vec<Diagnosis> {
    let mut diagnoses = Vec::new();
    for target in Target::ALL {
        let is_git = target == Target::Git;
        if !is_git && !target.is_found() {
            continue;
        }
        let wiring = Launch::current(home).and_then(|launch| target.wiring(&launch, None, false));
        let outside_a_repository = is_git && wiring.is_err();
        let (ok, detail, fix) = match wiring.and_then(|wiring| examine(target, wiring)) {
            Ok(Health::Working { detail, awaited }) => (true, detail, awaited),
            Ok(Health::NotWired) if is_git => continue,
            Ok(Health::NotWired) => (
                true,
                "found, not set up".to_owned(),
                Some(run_setup(target)),
            ),
            Err(_) if outside_a_repository => continue,
            Err(fault) => (false, fault.problem, Some(fault.remedy)),
        };
        diagnoses.push(Diagnosis {
            subject: target.to_string(),
            ok,
            detail,
            fix,
        });
    }
    diagnoses
}

fn examine(target: Target, wiring: Wiring) -> Result<Health> {
    let found = inspect(&wiring.parts)?;
    let is_absent = |part: &Found| part.state == State::Absent;
    let broken = |problem: String| Fault::new(problem, run_setup(target));
    let leftover = inspect(&wiring.superseded)?
        .into_iter()
        .find(|part| !is_absent(part));
    match (leftover, found.iter().all(is_absent), target == Target::Git) {
        (Some(part), true, true) => {
            return Err(broken(format!(
                "a hook manager has displaced voix's {}",
                part.name
            )));
        }
        (_, true, _) => return Ok(Health::NotWired),
        // Git runs no displaced hook, so one that is left over doubles nothing.
        (Some(part), false, false) => {
            return Err(broken(format!("doubled by the voix plugin: {}", part.name)));
        }
        _ => {}
    }
    for part in &found {
        match part.state {
            State::Complete => {}
            State::Absent => return Err(broken(format!("missing: {}", part.name))),
            State::Incomplete => {
                return Err(broken(format!(
                    "incomplete, or set up by an earlier version: {}",
                    part.name
                )));
            }
            State::Doubled => return Err(broken(format!("doubled: {}", part.name))),
        }
        for program in &part.programs {
            check_program(target, program)?;
        }
    }
    if let Some(fault) = wiring.hooks_off {
        return Err(fault);
    }

    let hooks: BTreeSet<&String> = found.iter().flat_map(|part| &part.hooks).collect();
    for hook in &hooks {
        // A hook waits only briefly for the server, so the first run may do no more than start it.
        if let Some(reason) = probe::failure(hook).and_then(|_| probe::failure(hook)) {
            return Err(Fault::new(
                format!("the hook `{hook}` did not reach the server: {reason}"),
                format!("Fix any fault in the store or server, then run `voix setup {target}`"),
            ));
        }
    }
    let names: Vec<&str> = found.iter().map(|part| part.name.as_str()).collect();
    let proof = if hooks.is_empty() {
        ""
    } else {
        "; the hook reached the server"
    };
    Ok(Health::Working {
        detail: format!("{}{proof}", names.join(", ")),
        awaited: wiring.awaited,
    })
}

fn inspect(parts: &[Box<dyn Part>]) -> Result<Vec<Found>> {
    parts
        .iter()
        .filter_map(|part| part.inspect().transpose())
        .collect()
}

fn check_program(target: Target, program: &str) -> Result<()> {
    if program.contains('/') {
        if !launch::is_executable(Path::new(program)) {
            let problem = format!("the recorded program {program} is missing or not executable");
            return Err(Fault::new(problem, run_setup(target)));
        }
    } else if launch::on_path(program).is_empty() {
        let remedy = format!("Add the folder that holds {NAME} to PATH");
        return Err(Fault::new(format!("`{program}` is not on PATH"), remedy));
    }
    Ok(())
}

fn run_setup(target: Target) -> String {
    format!("Run `voix setup {target}`")
}
