//! `import`, `export` and `backup`.

use std::fmt::Write;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::learn::describe_proposals;
use super::terminal::{LONG_PATIENCE, Output, inert, print, read_limited, spinner};
use crate::daemon::Client;
use crate::error::{Error, Result};
use crate::ops::Written;
use crate::ops::learn::Propose;
use crate::ops::porting::{BackUp, ExportVoice, ImportContacts, ImportExport};
use crate::text::counted;
use crate::world::{self, CardsImported, PossibleDuplicate, Restored};
use crate::{learn, limits, refuse};

#[derive(Args)]
pub struct Import {
    /// Contacts (vCard, CSV, Slack's users.json, .mailmap), rules in Markdown (CLAUDE.md, a style guide) or an export
    file: PathBuf,
    /// Show what would be added, and save nothing
    #[arg(long)]
    dry_run: bool,
}

impl Import {
    pub fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let Self { file, dry_run } = self;
        client.patience = LONG_PATIENCE;
        let progress = spinner("Importing");
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let ending = if dry_run { "\nThis was a dry run: nothing was saved." } else { "" };
        match learn::read_import(&name, &read_limited(&file, limits::IMPORT)?)? {
            learn::Import::Contacts { cards, skipped } => {
                let mut imported = client.run(&ImportContacts { cards, dry_run })?;
                imported.result.skipped.splice(..0, skipped);
                drop(progress);
                output.show(&imported, |imported| describe_cards(imported) + ending);
            }
            learn::Import::Rules(proposals) => {
                let filed = client.run(&Propose { proposals, dry_run })?;
                drop(progress);
                output.show(&filed, |filed| describe_proposals(filed, dry_run));
            }
            learn::Import::Export(text) => {
                let restored = client.run(&ImportExport { export: world::Export::parse(&text)?, dry_run })?;
                drop(progress);
                output.show(&restored, |restored| describe_restored(restored) + ending);
            }
        }
        Ok(())
    }
}

fn describe_cards(Written { result, profile }: &Written<CardsImported>) -> String {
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
    let CardsImported { added, updated, unchanged, skipped, .. } = result;
    inert(&format!(
        "{text}Contacts in profile {profile}: {added} added, {updated} updated, {unchanged} unchanged, {} skipped.",
        skipped.len()
    ))
}

fn describe_restored(Written { result, profile }: &Written<Restored>) -> String {
    let Restored { groups, atoms, registers, contacts, traits } = *result;
    let counts =
        [(atoms, "atom"), (groups, "group"), (registers, "register"), (contacts, "contact"), (traits, "trait")];
    inert(&format!("Added to profile {profile}: {}.", counts.map(|(count, noun)| counted(count, noun)).join(", ")))
}

#[derive(Args)]
pub struct Export {
    /// Include contacts, their traits and voices, evidence and history
    #[arg(long)]
    with_people: bool,
}

impl Export {
    pub fn run(self, client: &mut Client) -> Result<()> {
        client.patience = LONG_PATIENCE;
        print(
            &serde_json::to_string_pretty(&client.run(&ExportVoice { with_people: self.with_people })?)
                .map_err(Error::fault)?,
        );
        Ok(())
    }
}

#[derive(Args)]
pub struct Backup {
    /// Where to write the copy. To restore it, run `voix stop` and put it in the data folder as voix.db
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Backup {
    pub fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let destination = std::path::absolute(&self.file).map_err(Error::fault)?;
        let folder = destination.parent().and_then(|folder| folder.canonicalize().ok());
        let is_live = destination.file_name().is_some_and(|name| name.to_string_lossy().starts_with("voix.db"));
        if is_live && folder.is_some() && folder == client.home.path().canonicalize().ok() {
            refuse!("file", "is the store itself; name a file elsewhere");
        } else if destination.exists() && !self.force {
            refuse!("file", "{} exists; name another, or pass --force to replace it", destination.display());
        }
        client.patience = LONG_PATIENCE;
        client.run(&BackUp { destination: destination.clone() })?;
        output.show(&json!({ "backup": destination }), |_| format!("Copied the store to {}.", destination.display()));
        Ok(())
    }
}
