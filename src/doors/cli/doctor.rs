//! `doctor`: tries each part for real, and gives the fix for each fault.

use std::fmt::Write;
use std::net::TcpStream;

use console::style;
use serde::Serialize;

use super::terminal::{Exit, LONG_TIMEOUT, Output, inert};
use crate::doors::client::Client;
use crate::doors::setup::{self, Diagnosis};
use crate::ops::team::ShowTeam;
use crate::ops::transfer::Verify;

const FAULTS_SHOWN: usize = 5;

#[derive(Serialize)]
struct Report {
    ok: bool,
    profile: Option<String>,
    checks: Vec<Diagnosis>,
    /// From the last week of the log, the latest last.
    recent_faults: Vec<String>,
}

fn passed(subject: &str, detail: String) -> Diagnosis {
    Diagnosis {
        subject: subject.to_owned(),
        ok: true,
        detail,
        fix: None,
    }
}

fn failed(subject: &str, detail: String, fix: &str) -> Diagnosis {
    Diagnosis {
        subject: subject.to_owned(),
        ok: false,
        detail,
        fix: Some(fix.to_owned()),
    }
}

pub(crate) fn run(client: &mut Client, output: Output) -> Exit {
    let recent_faults = client.home.recent_faults();
    let recent_faults = recent_faults[recent_faults.len().saturating_sub(FAULTS_SHOWN)..].to_vec();
    let (mut checks, mut profile) = (Vec::new(), None);
    match client.running_status() {
        Ok(status) => {
            checks.push(passed(
                "server",
                format!(
                    "version {}, pid {}",
                    status.version,
                    status.pid.unwrap_or_default()
                ),
            ));
            checks.extend(status.ui_url.as_deref().and_then(unreachable_dashboard));
            profile = status.profile;
            checks.extend(examine_store(client));
        }
        Err(error) => checks.push(failed(
            "server",
            error.to_string(),
            "Do as it says, then run `voix doctor` again",
        )),
    }
    let is_serving = checks
        .iter()
        .all(|check| check.ok || matches!(check.subject.as_str(), "data file" | "dashboard"));
    checks.extend(is_serving.then(|| faulty_team_file(client)).flatten());
    checks.extend(setup::diagnose(&client.home));
    let report = Report {
        ok: checks.iter().all(|check| check.ok),
        profile,
        checks,
        recent_faults,
    };
    output.show(&report, describe);
    match (report.ok, is_serving) {
        (true, _) => Exit::Success,
        (false, true) => Exit::Finding,
        (false, false) => {
            // Scripts look for a fault's cause on standard error, as with every other command.
            report
                .checks
                .iter()
                .filter(|check| !check.ok)
                .take(1)
                .for_each(|check| eprintln!("voix: {}", inert(&check.detail)));
            Exit::Fault
        }
    }
}

/// A server that was started inside a sandbox listens in that sandbox's own network.
fn unreachable_dashboard(url: &str) -> Option<Diagnosis> {
    let address = url.strip_prefix("http://")?.split('/').next()?;
    let error = TcpStream::connect(address).err()?;
    Some(failed(
        "dashboard",
        format!("{address} cannot be reached from here: {error}"),
        "Run `voix stop`, then `voix ui` from your own terminal",
    ))
}

fn faulty_team_file(client: &mut Client) -> Option<Diagnosis> {
    let team = client.run(&ShowTeam).ok()??;
    let detail = format!("{}, {}", team.path.display(), team.fault?);
    Some(failed(
        "team's file",
        detail,
        "Its rules do not apply until you correct it",
    ))
}

fn examine_store(client: &mut Client) -> Vec<Diagnosis> {
    client.timeout = LONG_TIMEOUT;
    match client.run(&Verify {}) {
        Ok(faults) => {
            let fix = "Correct or remove that file in the data folder, then run `voix stop`";
            let sound = passed(
                "store",
                format!("{} is sound", client.home.store().display()),
            );
            [sound]
                .into_iter()
                .chain(
                    faults
                        .into_iter()
                        .map(|fault| failed("data file", fault, fix)),
                )
                .collect()
        }
        Err(error) => vec![failed(
            "store",
            error.to_string(),
            "Run `voix stop`, then do as it says",
        )],
    }
}

fn describe(report: &Report) -> String {
    let mut text = String::new();
    for Diagnosis {
        subject,
        ok,
        detail,
        fix,
    } in &report.checks
    {
        let mark = if *ok {
            style("ok  ").green()
        } else {
            style("FAIL").red().bold()
        };
        _ = writeln!(text, "{mark}  {subject:<15} {}", inert(detail));
        if let Some(fix) = fix {
            _ = writeln!(text, "{:22}{}", "", inert(fix));
        }
    }
    if let Some(profile) = &report.profile {
        _ = writeln!(text, "\nThis folder's profile is {profile}.");
    }
    if !report.recent_faults.is_empty() {
        _ = writeln!(
            text,
            "\nRecent faults:\n  {}",
            report.recent_faults.join("\n  ")
        );
    }
    text
}
