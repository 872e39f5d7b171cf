//! `import`, `export` and `backup`.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::learn::describe_proposals;
use super::terminal::{EncodingFlag, LONG_TIMEOUT, Output, inert, print, spinner, to_json};
use crate::doors::client::Client;
use crate::model::{CommandRefusal, Error, Proposal, Result, limits, refuse};
use crate::ops::Written;
use crate::ops::disk::in_home;
use crate::ops::learn::Propose;
use crate::ops::sharing::ExportRules;
use crate::ops::transfer::{BackUp, ExportVoice, ImportContacts, ImportExport};
use crate::readers::learn::{self, included_files};
use crate::rules::edit::{CardsImported, PossibleDuplicate, Restored};
use crate::rules::world;
use crate::text::{counted, one_line};

#[derive(Args)]
pub(crate) struct Import {
    /// Contacts (vCard, CSV, Slack's users.json, .mailmap), rules in Markdown (CLAUDE.md, a style guide) or an export
    file: PathBuf,
    /// Show what would be added, and save nothing
    #[arg(long)]
    dry_run: bool,
    /// Make the rules of a guide apply in every profile
    #[arg(long)]
    global: bool,
    /// Keep an export's global rules to this profile
    #[arg(long, conflicts_with = "global")]
    here: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
}

/// A report, with the encoding in which its file was read.
#[derive(Serialize)]
struct FromFile<'a, T> {
    #[serde(flatten)]
    report: &'a T,
    encoding: &'static str,
}

impl Import {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let Self {
            ref file,
            dry_run,
            global,
            here,
            encoding,
        } = self;
        client.timeout = LONG_TIMEOUT;
        let progress = spinner("Importing");
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let ending = if dry_run {
            "\nThis was a dry run: nothing was saved."
        } else {
            ""
        };
        let decoded = encoding.read(file, limits::IMPORT)?;
        let encoding = decoded.encoding.name();
        match learn::read_import(&name, &decoded.text)? {
            learn::Import::Contacts { cards, skipped } => {
                let mut imported = client.run(&ImportContacts { cards, dry_run })?;
                imported.result.skipped.splice(..0, skipped);
                drop(progress);
                output.show(
                    &FromFile {
                        report: &imported,
                        encoding,
                    },
                    |_| describe_cards(&imported) + ending,
                );
            }
            learn::Import::Rules(mut proposals) => {
                let mut seen = BTreeSet::from_iter(file.canonicalize());
                proposals.extend(included_rules(
                    file,
                    &decoded.text,
                    self.encoding,
                    &mut seen,
                ));
                let filed = client.run(&Propose {
                    proposals,
                    dry_run,
                    global,
                })?;
                drop(progress);
                output.show(
                    &FromFile {
                        report: &filed,
                        encoding,
                    },
                    |_| describe_proposals(&filed, dry_run),
                );
            }
            learn::Import::Export(text) => {
                let mut export = world::Export::parse(&text)?;
                export
                    .registers
                    .iter_mut()
                    .for_each(|register| register.global &= !here);
                let restored = client.run(&ImportExport { export, dry_run })?;
                drop(progress);
                output.show(
                    &FromFile {
                        report: &restored,
                        encoding,
                    },
                    |_| describe_restored(&restored, dry_run) + ending,
                );
            }
        }
        Ok(())
    }
}

/// The rules of the files that a guide takes in with `@path`, at any depth.
fn included_rules(
    guide: &Path,
    text: &str,
    encoding: EncodingFlag,
    seen: &mut BTreeSet<PathBuf>,
) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for name in included_files(text) {
        let path = guide.with_file_name(in_home(name.into()).unwrap_or_else(|| name.into()));
        if path.canonicalize().is_ok_and(|real| !seen.insert(real)) {
            continue;
        }
        let read = encoding.read(&path, limits::IMPORT);
        match read.and_then(|file| Ok((learn::read_import(name, &file.text)?, file.text))) {
            Ok((learn::Import::Rules(own), text)) => {
                proposals.extend(own);
                proposals.extend(included_rules(&path, &text, encoding, seen));
            }
            Ok(_) => {}
            Err(error) => {
                _ = writeln!(
                    io::stderr(),
                    "{}",
                    inert(&format!("voix: left out @{name}: {error}"))
                )
            }
        }
    }
    proposals
}

fn describe_cards(
    Written {
        result, profile, ..
    }: &Written<CardsImported>,
) -> String {
    let mut text = String::new();
    for skipped in &result.skipped {
        _ = writeln!(text, "Skipped {}: {}", skipped.origin, skipped.reason);
    }
    for PossibleDuplicate { added, known } in &result.possible_duplicates {
        _ = writeln!(
            text,
            "{added} may be the {known} you already have. If so, merge them on {known}'s page in `voix ui`."
        );
    }
    let CardsImported {
        added,
        updated,
        unchanged,
        skipped,
        ..
    } = result;
    inert(&format!(
        "{text}Contacts in profile {profile}: {added} added, {updated} updated, {unchanged} unchanged, {} skipped.",
        skipped.len()
    ))
}

fn describe_restored(
    Written {
        result, profile, ..
    }: &Written<Restored>,
    dry_run: bool,
) -> String {
    let Restored {
        atoms,
        registers,
        contacts,
        traits,
        ref made_global,
        ..
    } = *result;
    let mut text = String::new();
    if !made_global.is_empty() {
        text +=
            "These rules apply in every profile; to keep them to this one, import with --here:\n";
        made_global
            .iter()
            .for_each(|rule| _ = writeln!(text, "  {}", one_line(rule)));
    }
    let counts = [
        (atoms, "rule"),
        (registers, "occasion"),
        (contacts, "contact"),
        (traits, "trait"),
    ];
    inert(&format!(
        "{text}{} to profile {profile}: {}.",
        if dry_run { "Would add" } else { "Added" },
        counts.map(|(count, noun)| counted(count, noun)).join(", ")
    ))
}

#[derive(Args)]
pub(crate) struct Export {
    /// Include contacts, their traits and voices, evidence and history
    #[arg(long)]
    with_people: bool,
    /// Print this project's own rules on commits, pull requests and docs as a .voix.toml
    #[arg(long, conflicts_with_all = ["with_people", "markdown"])]
    team: bool,
    /// Print the voice, without people, for an AGENTS.md
    #[arg(long, conflicts_with = "with_people")]
    markdown: bool,
}

impl Export {
    pub(crate) fn run(self, client: &mut Client) -> Result<()> {
        client.timeout = LONG_TIMEOUT;
        print(&match (self.team, self.markdown) {
            (true, _) => {
                let file = client.run(&ExportRules::Team)?;
                if !file.contains("[[rule]]") {
                    eprintln!(
                        "voix: this project has no rule of its own on commits, pull requests or docs; add one with `voix add`"
                    );
                }
                inert(&file)
            }
            (_, true) => inert(&client.run(&ExportRules::Markdown)?),
            _ => to_json(&client.run(&ExportVoice {
                with_people: self.with_people,
            })?),
        });
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct Backup {
    /// Where to write the copy. To restore it, run `voix stop` and put it in the data folder as voix.db
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Backup {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let destination = std::path::absolute(&self.file).map_err(Error::fault)?;
        let folder = destination
            .parent()
            .and_then(|folder| folder.canonicalize().ok());
        let is_live = destination
            .file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with("voix.db"));
        if is_live && folder.is_some() && folder == client.home.path().canonicalize().ok() {
            refuse!("file", CommandRefusal::BackupOverStore);
        } else if destination.exists() && !self.force {
            refuse!(
                "file",
                CommandRefusal::FileExists {
                    path: destination.display().to_string()
                }
            );
        }
        client.timeout = LONG_TIMEOUT;
        client.run(&BackUp {
            destination: destination.clone(),
        })?;
        output.show(&json!({ "backup": destination }), |_| {
            format!("Copied the store to {}.", destination.display())
        });
        Ok(())
    }
}
