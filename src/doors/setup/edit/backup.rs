//! Backups sit beside the file, numbered, and are never overwritten: the first stays pristine.

use std::fs;
use std::path::{Path, PathBuf};

fn name(path: &Path, number: usize) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(".voix-backup");
    if number > 1 {
        name.push(format!(".{number}"));
    }
    name.into()
}

/// The backups of a file, oldest first.
pub(crate) fn existing(path: &Path) -> Vec<PathBuf> {
    let names = (1..).map(|number| name(path, number));
    names
        .take_while(|backup| backup.symlink_metadata().is_ok())
        .collect()
}

/// Where this content belongs: in the backup that already holds it, or else a new one.
pub(crate) fn place_for(path: &Path, content: &str) -> PathBuf {
    let backups = existing(path);
    let next = name(path, backups.len() + 1);
    let same = |backup: &PathBuf| fs::read(backup).is_ok_and(|bytes| bytes == content.as_bytes());
    backups.into_iter().find(same).unwrap_or(next)
}
