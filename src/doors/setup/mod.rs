//! Wires voix into other programs, and takes it out again.
//!
//! A target (`targets`) is a list of parts (`parts`): hooks, a server entry, a skill. Each part can
//! add itself to a plan, remove itself, and say what is installed. Nothing reaches the disk until a
//! target's whole plan is made (`edit`), so one bad file leaves all of that target's files alone.

mod change;
mod doctor;
mod edit;
mod fault;
mod launch;
mod options;
mod parts;
mod probe;
mod report;
mod snippets;
mod targets;

use crate::doors::client::Home;
use edit::plan::{Direction, Plan};
use fault::{Fault, Result};
use launch::Launch;
use report::{Outcome, Report};
use targets::Wiring;

pub(crate) use doctor::{Diagnosis, diagnose};
pub(crate) use options::Options;
pub(crate) use snippets::snippets;
pub(crate) use targets::Target;

/// Sets up or removes each target. One that fails does not stop the others.
pub(crate) fn run(options: &Options, home: &Home) -> Report {
    let mut report = Report::new(options);
    for target in chosen(options) {
        let wiring = Launch::current(home).and_then(|launch| {
            target.wiring(
                &launch,
                options.profile.as_deref(),
                options.ask_before_writes,
            )
        });
        report.targets.push(
            wire(target, wiring, options).unwrap_or_else(|fault| Outcome::failed(target, fault)),
        );
    }
    // A folder that is no repository any more has no hook to take out.
    let hooked = options
        .repositories
        .iter()
        .filter_map(|folder| targets::git_wiring(&Launch::from_path(), folder).ok());
    for wiring in hooked {
        let outcome = wire(Target::Git, Ok(wiring), options)
            .unwrap_or_else(|fault| Outcome::failed(Target::Git, fault));
        report
            .targets
            .extend((outcome.error.is_some() || !outcome.changes.is_empty()).then_some(outcome));
    }
    if report.targets.is_empty() && !options.remove {
        report.error = Some(Fault::new(
            "no agent harness was found",
            "Name one, as in `voix setup claude-code`, or run `voix setup --print` for any other MCP client",
        ));
    }
    report
}

fn chosen(options: &Options) -> Vec<Target> {
    let wanted = |target: &Target| {
        if options.targets.is_empty() {
            target.is_found()
        } else {
            options.targets.contains(target)
        }
    };
    Target::ALL.into_iter().filter(wanted).collect()
}

fn wire(target: Target, wiring: Result<Wiring>, options: &Options) -> Result<Outcome> {
    let wiring = wiring?;
    let direction = if options.remove {
        Direction::Remove
    } else {
        Direction::Add
    };
    let mut plan = Plan::new(&wiring.folder, direction)?;
    for part in &wiring.superseded {
        part.remove(&mut plan)?;
    }
    for part in &wiring.parts {
        match direction {
            Direction::Add => part.add(&mut plan)?,
            Direction::Remove => part.remove(&mut plan)?,
        }
    }

    let changes = plan.changes();
    let mut next_steps = std::mem::take(&mut plan.notes);
    if direction == Direction::Add {
        next_steps.extend(wiring.hooks_off.map(|fault| fault.to_string()));
        if !changes.is_empty() {
            next_steps.extend(wiring.next_steps);
        }
        next_steps.extend(wiring.awaited);
    }
    if !options.dry_run {
        plan.apply()?;
    }
    Ok(Outcome {
        target,
        changes,
        next_steps,
        error: None,
    })
}
