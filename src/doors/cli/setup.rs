//! `setup`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;

use super::terminal::{Exit, Output};
use crate::doors::client::Client;
use crate::doors::setup::{self, Options, Target, snippets};
use crate::model::Result;
use crate::ops::profiles::ListProfiles;

#[derive(Args)]
pub(crate) struct Setup {
    /// What to wire up [default: every harness found]. --profile pins Claude Desktop's
    #[arg(value_name = "TARGET")]
    targets: Vec<Target>,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Take out exactly what setup put in; with no target, uninstall everything and keep the data
    #[arg(long)]
    remove: bool,
    /// Have the agent ask before it saves a rule or a fact
    #[arg(long, conflicts_with = "remove")]
    ask_before_writes: bool,
    /// Print the settings for any other MCP client
    #[arg(long, conflicts_with = "remove")]
    print: bool,
}

impl Setup {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<Exit> {
        let Self {
            targets,
            dry_run,
            remove,
            ask_before_writes,
            print,
        } = self;
        let profile = client.caller.place.profile.clone();
        if print {
            let url = client.running_status()?.mcp_url.unwrap_or_default();
            output.show(
                &snippets(&url, &client.home, profile.as_deref()),
                ToString::to_string,
            );
            return Ok(Exit::Success);
        }
        let is_uninstall = remove && targets.is_empty();
        if targets.contains(&Target::Git) && !remove && !dry_run {
            // The server then knows this repository, so an uninstall can find its hook.
            client.caller.place.profile = None;
            _ = client.running_status();
        }
        let repositories = if is_uninstall {
            known_repositories(client)
        } else {
            Vec::new()
        };
        let report = setup::run(
            &Options {
                targets,
                dry_run,
                remove,
                ask_before_writes,
                repositories,
                profile,
            },
            &client.home,
        );
        let mut ending = String::new();
        if is_uninstall && !dry_run {
            client.stop()?;
            ending = format!(
                "The server is stopped. Your rules and contacts stay in {}; delete that folder to erase them.",
                client.home.path().display()
            );
        }
        output.show(&report, |report| format!("{report}{ending}"));
        Ok(if report.failed() {
            Exit::Finding
        } else {
            Exit::Success
        })
    }
}

fn known_repositories(client: &mut Client) -> Vec<PathBuf> {
    let listed = client
        .home
        .store()
        .exists()
        .then(|| client.run(&ListProfiles {}).ok())
        .flatten();
    let known = listed
        .into_iter()
        .flat_map(|listed| listed.profiles)
        .flat_map(|profile| profile.repositories);
    known
        .chain(std::env::current_dir())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}
