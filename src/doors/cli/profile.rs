//! `profile`.

use clap::{Args, Subcommand};

use super::terminal::{LONG_TIMEOUT, Output, inert};
use crate::doors::client::Client;
use crate::model::Result;
use crate::ops::Place;
use crate::ops::profiles::{DeleteProfile, LinkProfile, ListProfiles, Profiles, RenameProfile};
use crate::text::counted;

#[derive(Args)]
pub(crate) struct Profile {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// List the profiles, and mark this folder's (the default)
    List,
    /// Put this repository in a profile, to share its colleagues and voices; the profile is made if it is new
    Link { name: String },
    /// Rename a profile; with one name, this folder's
    Rename {
        name: String,
        new_name: Option<String>,
    },
    /// Erase a profile's contacts, traits and own registers, for good; atoms and groups stay
    Delete {
        name: String,
        /// Needed unless it is empty
        #[arg(long)]
        force: bool,
    },
}

impl Profile {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        match self.action.unwrap_or(Action::List) {
            Action::List => output.show(&client.run(&ListProfiles {})?, list),
            Action::Link { name } => {
                let folder = std::mem::replace(&mut client.caller.place, Place::named(Some(name)))
                    .folder
                    .unwrap_or_default();
                output.show(&client.run(&LinkProfile { folder })?, |linked| {
                    let kept = linked.left.as_ref().map(|left| {
                        format!(
                            "\nIts voices and contacts stay in {left}. To bring them along:\n  \
                             voix export --with-people --profile {} > voix.json && voix import voix.json",
                            shlex::try_quote(left).unwrap_or_default()
                        )
                    });
                    inert(&format!("This repository is now in profile {}.{}", linked.profile, kept.unwrap_or_default()))
                });
            }
            Action::Rename { name, new_name } => {
                let rename = match new_name {
                    Some(new_name) => RenameProfile {
                        profile: name,
                        name: new_name,
                    },
                    None => RenameProfile {
                        profile: client.run(&ListProfiles {})?.current,
                        name,
                    },
                };
                output.show(&client.run(&rename)?, |renamed| {
                    inert(&format!(
                        "Renamed {} to {}.",
                        rename.profile, renamed.profile
                    ))
                });
            }
            Action::Delete { name, force } => {
                client.timeout = LONG_TIMEOUT;
                output.show(
                    &client.run(&DeleteProfile {
                        profile: name,
                        force,
                    })?,
                    |deleted| inert(&format!("Deleted {}.", deleted.profile)),
                );
            }
        }
        Ok(())
    }
}

fn list(Profiles { current, profiles }: &Profiles) -> String {
    let width = profiles
        .iter()
        .map(|profile| profile.name.chars().count())
        .max()
        .unwrap_or(0);
    let lines = profiles.iter().map(|profile| {
        let folders: Vec<String> = profile
            .repositories
            .iter()
            .map(|folder| folder.display().to_string())
            .collect();
        let mark = if profile.name == *current { '*' } else { ' ' };
        format!(
            "{mark} {:width$}  {:14} {}",
            profile.name,
            counted(profile.registers, "register"),
            folders.join(", ")
        )
        .trim_end()
        .to_owned()
    });
    inert(&lines.collect::<Vec<_>>().join("\n"))
}
