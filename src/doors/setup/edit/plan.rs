//! Every change to one target, gathered in memory. A dry run shows it, and a real run applies it.

use std::fs;
use std::path::{Path, PathBuf};

use similar::TextDiff;

use super::backup;
use super::disk::{self, Access, BOM, Staged};
use super::receipt::{self, Receipt};
use crate::doors::setup::change::{Action, Change};
use crate::doors::setup::fault::{Fault, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Add,
    Remove,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Another program's file, which voix edits and backs up.
    Settings,
    /// A file in the user's repository, beside which a backup would be clutter.
    Shared,
    /// A file that voix alone writes.
    Own,
    /// The same, but executable.
    Script,
}

struct Edit {
    path: PathBuf,
    kind: Kind,
    before: Option<String>,
    after: Option<String>,
}

pub(crate) struct Plan {
    /// What the user should know about this run.
    pub notes: Vec<String>,
    pub(super) direction: Direction,
    pub(super) receipt: Receipt,
    /// Removing with no receipt, as when the settings were copied from another machine.
    pub(super) guessing: bool,
    receipt_path: PathBuf,
    moves: Vec<(PathBuf, PathBuf)>,
    edits: Vec<Edit>,
}

impl Plan {
    pub(crate) fn new(folder: &Path, direction: Direction) -> Result<Self> {
        let receipt_path = folder.join(receipt::FILE_NAME);
        let receipt = Receipt::load(&receipt_path)?;
        Ok(Self {
            notes: Vec::new(),
            direction,
            guessing: direction == Direction::Remove && receipt.is_none(),
            receipt: receipt.unwrap_or_default(),
            receipt_path,
            moves: Vec::new(),
            edits: Vec::new(),
        })
    }

    /// A settings file as the plan would leave it so far.
    pub(crate) fn settings(&mut self, path: &Path) -> Result<String> {
        let text = self
            .edit(path, Kind::Settings)?
            .after
            .as_deref()
            .unwrap_or_default();
        Ok(text.trim_start_matches(BOM).to_owned())
    }

    /// Replaces a settings file's text. One that setup created goes once nothing is left in it.
    pub(crate) fn set_settings(&mut self, path: &Path, text: &str) -> Result<()> {
        let is_ours = self.receipt.files.contains(path) && !path.is_symlink();
        let edit = self.edit(path, Kind::Settings)?;
        let had_bom = edit
            .before
            .as_ref()
            .is_some_and(|before| before.starts_with(BOM));
        let bom = if had_bom { BOM } else { "" };
        let is_spent = is_ours && matches!(text.trim(), "" | "{}");
        edit.after = (!is_spent).then(|| format!("{bom}{text}"));
        Ok(())
    }

    /// Writes a whole file, or deletes it when there is no content.
    pub(crate) fn put(&mut self, path: &Path, kind: Kind, content: Option<String>) -> Result<()> {
        self.edit(path, kind)?.after = content;
        Ok(())
    }

    /// Renames a file, before anything is written.
    pub(crate) fn rename(&mut self, from: &Path, to: &Path) {
        self.moves.push((from.to_owned(), to.to_owned()));
    }

    fn edit(&mut self, path: &Path, kind: Kind) -> Result<&mut Edit> {
        if let Some(index) = self.edits.iter().position(|edit| edit.path == path) {
            return Ok(&mut self.edits[index]);
        }
        let is_moved = self.moves.iter().any(|(from, _)| from == path);
        let before = if is_moved { None } else { disk::read(path)? };
        let index = self.edits.len();
        self.edits.push(Edit {
            path: path.to_owned(),
            kind,
            after: before.clone(),
            before,
        });
        Ok(&mut self.edits[index])
    }

    pub(crate) fn changes(&self) -> Vec<Change> {
        let moves = self.moves.iter().map(|(from, to)| Change {
            path: from.clone(),
            action: Action::Move { to: to.clone() },
            backup: None,
            diff: None,
        });
        let edits = self.edits.iter().filter(|edit| edit.before != edit.after);
        moves.chain(edits.map(Edit::describe)).collect()
    }

    pub(crate) fn apply(mut self) -> Result<()> {
        self.edits.retain(|edit| edit.before != edit.after);
        let mut new_folders = Vec::new();
        for edit in self.edits.iter().filter(|edit| edit.before.is_none()) {
            self.receipt.files.insert(edit.path.clone());
            new_folders.extend(disk::missing_folders(&edit.path));
        }
        self.receipt.folders.extend(new_folders.iter().cloned());

        if let Err(fault) = self.write() {
            disk::remove_empty_folders(new_folders);
            return Err(fault);
        }
        if self.direction == Direction::Remove && self.receipt_path.exists() {
            delete(&self.receipt_path)?;
        }
        disk::remove_empty_folders(self.receipt.folders.into_iter().collect());
        Ok(())
    }

    /// Whatever is likely to fail happens while staging, before any real file is touched.
    fn write(&self) -> Result<()> {
        let mut staged = Vec::new();
        if self.direction == Direction::Add && !self.edits.is_empty() {
            let receipt = self.receipt.to_text(&self.receipt_path)?;
            staged.push(Staged::new(
                &self.receipt_path,
                &receipt,
                Access::Mode(0o600),
            )?);
        }
        for edit in &self.edits {
            edit.stage(&mut staged)?;
        }
        for edit in self.edits.iter().filter(|edit| edit.kind == Kind::Settings) {
            // A running harness rewrites its own settings, and its change must not be lost.
            if disk::read(&edit.path)? != edit.before {
                let problem = format!("{} changed while setup ran", edit.path.display());
                return Err(Fault::new(problem, "Run `voix setup` again"));
            }
        }
        for (from, to) in &self.moves {
            fs::rename(from, to).map_err(|error| Fault::io("move", from, &error))?;
        }
        staged.into_iter().try_for_each(Staged::commit)?;
        let mut deleted = self.edits.iter().filter(|edit| edit.after.is_none());
        deleted.try_for_each(|edit| delete(&edit.path))
    }
}

fn delete(path: &Path) -> Result<()> {
    fs::remove_file(path).map_err(|error| Fault::io("delete", path, &error))
}

impl Edit {
    fn backup(&self) -> Option<PathBuf> {
        let before = self.before.as_deref()?;
        let is_needed = self.kind == Kind::Settings && self.after.is_some();
        is_needed.then(|| backup::place_for(&self.path, before))
    }

    fn describe(&self) -> Change {
        let action = match (&self.before, &self.after) {
            (None, _) => Action::Create,
            (_, None) => Action::Delete,
            _ => Action::Update,
        };
        let diff = (self.kind != Kind::Own).then(|| self.diff());
        Change {
            path: self.path.clone(),
            action,
            backup: self.backup(),
            diff,
        }
    }

    fn diff(&self) -> String {
        let before = self.before.as_deref().unwrap_or_default();
        let after = self.after.as_deref().unwrap_or_default();
        let lines = TextDiff::from_lines(before, after);
        // Little context, because the lines nearby may hold other servers' keys.
        let mut unified = lines.unified_diff();
        unified.context_radius(1).missing_newline_hint(false);
        unified.to_string()
    }

    fn stage(&self, staged: &mut Vec<Staged>) -> Result<()> {
        let Some(after) = &self.after else {
            return Ok(());
        };
        // A rename would get past a read-only mode, which somebody set on purpose.
        let is_locked = self
            .path
            .metadata()
            .is_ok_and(|file| file.permissions().readonly());
        if is_locked && self.before.is_some() {
            let problem = format!("{} is read-only", self.path.display());
            return Err(Fault::new(
                problem,
                "Make it writable, or copy in what `--dry-run` shows",
            ));
        }
        if let (Some(backup), Some(before)) = (self.backup(), &self.before) {
            staged.push(Staged::new(&backup, before, Access::Like(&self.path))?);
        }
        let access = match (self.kind, &self.before) {
            (Kind::Script, _) => Access::Mode(0o755),
            (_, Some(_)) => Access::Like(&self.path),
            (Kind::Own | Kind::Shared, None) => Access::Mode(0o644),
            (Kind::Settings, None) => Access::Mode(0o600),
        };
        // A link in a new script's place is about to be moved aside, target and all.
        let destination = if self.kind == Kind::Script && self.before.is_none() {
            self.path.clone()
        } else {
            disk::follow_links(&self.path)
        };
        staged.push(Staged::new(&destination, after, access)?);
        Ok(())
    }
}
