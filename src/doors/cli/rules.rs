//! `list`, `rm` and `trust`.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use clap::Args;
use console::style;
use serde_json::json;

use super::terminal::{LONG_TIMEOUT, Output, inert};
use crate::doors::client::Client;
use crate::model::{CommandRefusal, Result, Status, refuse};
use crate::ops::atoms::DeleteAtom;
use crate::ops::listing::{ListRules, ListedRule, RuleList};
use crate::ops::team::TrustTeam;
use crate::readers::team_file::TEAM_FILE;
use crate::text::{one_line, shorten};

#[derive(Args)]
pub(crate) struct List {
    /// Words to find in a rule, or in when it applies
    query: Vec<String>,
}

impl List {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        client.timeout = LONG_TIMEOUT;
        output.show(
            &client.run(&ListRules {
                query: self.query.join(" "),
            })?,
            |RuleList { rules, warnings }| {
                let mut by_occasion: BTreeMap<_, String> = BTreeMap::new();
                for ListedRule {
                    id,
                    text,
                    status,
                    applies,
                    enforced,
                    team,
                } in rules
                {
                    let heading = applies.join("; ")
                        + if *team {
                            " (the team's, from .voix.toml)"
                        } else {
                            ""
                        };
                    let id = if *team {
                        String::new()
                    } else {
                        format!("  [{id}]")
                    };
                    let detail = match status {
                        Status::Unverified => "a guess that waits for `voix review`".to_owned(),
                        _ if enforced.starts_with("nothing") => {
                            "given to the agent, and not checked".to_owned()
                        }
                        _ => format!("enforced: {}", one_line(enforced)),
                    };
                    let lines = by_occasion
                        .entry((*team, !heading.starts_with("always"), heading))
                        .or_default();
                    _ = writeln!(lines, "  {}{id}\n      {detail}", one_line(text));
                }
                let sections = by_occasion.iter().map(|((.., heading), lines)| {
                    format!("{}\n{}", style(inert(heading)).bold(), inert(lines))
                });
                let nothing = if self.query.is_empty() {
                    "No rule applies here yet. `voix add` saves one."
                } else {
                    "No rule matches."
                };
                let notes = rules
                    .is_empty()
                    .then_some(nothing)
                    .into_iter()
                    .chain(warnings.iter().map(String::as_str));
                sections
                    .chain(notes.map(inert))
                    .collect::<Vec<_>>()
                    .join("\n")
            },
        );
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct Remove {
    /// As `voix list` shows it
    id: String,
}

/// A user may give a rule's number alone.
pub(super) fn full_id(id: String) -> String {
    if id.parse::<u64>().is_ok() {
        format!("atom_{id}")
    } else {
        id
    }
}

impl Remove {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let id = full_id(self.id);
        let rules = client
            .run(&ListRules {
                query: String::new(),
            })?
            .rules;
        let Some(rule) = rules.iter().find(|rule| rule.id.to_string() == id) else {
            refuse!(
                "id",
                CommandRefusal::NotListed {
                    id: shorten(&id, 80)
                }
            );
        };
        output.show(&client.run(&DeleteAtom { id })?, |deleted| {
            inert(&format!(
                "Deleted \"{}\". `voix undo` brings it back.\n{}",
                rule.text,
                deleted.warnings.join("\n")
            ))
        });
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct TrustCommand {
    /// Stop applying it
    #[arg(long)]
    revoke: bool,
}

impl TrustCommand {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let team = client.run(&TrustTeam {
            revoke: self.revoke,
            seen: None,
        })?;
        let Some(team) = team.filter(|team| team.trusted) else {
            output.show(&json!({ "trusted": false }), |_| {
                format!("Your agent no longer gets this repository's {TEAM_FILE}.")
            });
            return Ok(());
        };
        output.show(&team, |team| {
            let rules = team
                .rules
                .iter()
                .map(|rule| format!("  {}\n      {}\n", one_line(&rule.text), rule.applies));
            inert(&format!(
                "Your agent now gets these rules of {}:\n{}`voix trust --revoke` takes that back.",
                team.path.display(),
                rules.collect::<String>()
            ))
        });
        Ok(())
    }
}
