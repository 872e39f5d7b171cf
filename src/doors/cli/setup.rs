//! `setup`.

use clap::Args;

use super::terminal::{Exit, Output};
use crate::doors::client::Client;
use crate::doors::setup::{self, Options, Target, snippets};
use crate::model::Result;

#[derive(Args)]
pub(crate) struct Setup {
    /// What to wire up [default: every harness found]. --profile pins Claude Desktop's
    #[arg(value_name = "TARGET")]
    targets: Vec<Target>,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Take out exactly what setup put in
    #[arg(long)]
    remove: bool,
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
        let report = setup::run(
            &Options {
                targets,
                dry_run,
                remove,
                profile,
            },
            &client.home,
        );
        output.show(&report, ToString::to_string);
        Ok(if report.failed() {
            Exit::Finding
        } else {
            Exit::Success
        })
    }
}
