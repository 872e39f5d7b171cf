//! The commands and the flags that they share.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};

use super::{
    check, config, demo, learn, lint, profile, rules, service, setup, stats, transfer, voice,
};
use crate::doors::hook::Harness;

const EXAMPLES: &str = "\
Examples:
  voix setup                                            wire up every agent found
  voix add \"no em dashes\" --global                      a rule for everything, everywhere
  voix add \"no small talk\" --to Marie --act slack_post  a rule for one occasion
  voix learn git && voix review                         rules from your own commits

Exit codes: 0, 1 for a refusal or a finding, 2 for wrong usage or a fault.";

/// Makes your AI agent write the way you do
#[derive(Parser)]
#[command(name = "voix", version, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print JSON
    #[arg(long, global = true, help_heading = "Global options")]
    pub json: bool,
    /// The profile to use, instead of this git repository's
    #[arg(
        long,
        global = true,
        env = "VOIX_PROFILE",
        value_name = "NAME",
        help_heading = "Global options"
    )]
    pub profile: Option<String>,
    /// The data folder [default: VOIX_HOME, or ~/.local/share/voix]
    #[arg(
        long,
        global = true,
        value_name = "FOLDER",
        help_heading = "Global options"
    )]
    pub home: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Wire voix into your agents, or into this repository's commits
    Setup(setup::Setup),
    /// Remember a rule on how to write
    Add(voice::Add),
    /// List the rules that can apply here
    List(rules::List),
    /// Delete a rule
    Rm(rules::Remove),
    /// Show the voice for an occasion, as an agent gets it
    Show(voice::Show),
    /// Check a draft against the voice for an occasion
    Check(check::CheckCommand),
    /// Check a repository's files or commits against its .voix.toml
    Lint(lint::Lint),
    /// Give your agent the team's rules, from this repository's .voix.toml
    Trust(rules::TrustCommand),
    /// Show how often your agent kept each rule at the first try
    Stats(stats::StatsCommand),
    /// Show or change a setting
    Config(config::Config),
    /// Propose rules from your own commits or sent mail
    Learn(learn::Learn),
    /// Answer pending questions, one key each
    Review,
    /// Take back this profile's latest change
    Undo,
    /// Put back the change that was last taken back
    Redo,
    /// Open the dashboard
    Ui(service::Ui),
    /// Open the dashboard on a throwaway store with sample data
    Demo(demo::Demo),
    /// Import contacts, writing rules or an export
    Import(transfer::Import),
    /// Print this profile's voice as JSON, for a team or as Markdown
    Export(transfer::Export),
    /// Copy the whole store, even while the server runs
    Backup(transfer::Backup),
    /// List, link, rename and delete profiles
    Profile(profile::Profile),
    /// Check the store, the server and each agent, and say how to fix what is wrong
    Doctor,
    /// Run the server in the foreground; other commands start it by themselves
    Serve(service::Serve),
    /// Show whether the server runs, and its addresses
    Status,
    /// Stop the server, and wait until it has exited
    Stop,
    /// Call any MCP tool
    Call(service::Call),
    /// Speak MCP on standard input and output
    Mcp,
    /// Answer one harness event from standard input; always exits 0
    Hook {
        #[arg(long, default_value = "claude-code", value_parser = PossibleValuesParser::new(Harness::ALL.iter().map(|harness| harness.as_str())))]
        harness: String,
    },
    /// Print a completion script for your shell
    Completions { shell: clap_complete::Shell },
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_flags_do_not_clash() {
        super::Arguments::command().debug_assert();
    }
}
