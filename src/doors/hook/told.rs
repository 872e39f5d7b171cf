//! Which sessions have been told of a fault. The server may be the fault, so this is kept in files.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use crate::doors::client::Home;
use crate::text::fingerprint;

const MOST_KEPT: usize = 500;

/// True once for each session.
pub(super) fn is_first_fault(home: Option<&Home>, session: &str) -> bool {
    let name = format!(
        "{:016x}",
        fingerprint([
            session,
            &home
                .map(|home| home.path().to_string_lossy())
                .unwrap_or_default()
        ])
    );
    // The data folder may be the fault as well.
    let folders = [
        home.map(|home| home.path().join("told")),
        Some(std::env::temp_dir().join("voix-told")),
    ];
    let claim = |folder: PathBuf| {
        if fs::read_dir(&folder).is_ok_and(|marks| marks.count() > MOST_KEPT) {
            _ = fs::remove_dir_all(&folder);
        }
        _ = fs::create_dir(&folder);
        match File::create_new(folder.join(&name)) {
            Ok(_) => Some(true),
            Err(error) => (error.kind() == ErrorKind::AlreadyExists).then_some(false),
        }
    };
    folders
        .into_iter()
        .flatten()
        .find_map(claim)
        .unwrap_or(true)
}
