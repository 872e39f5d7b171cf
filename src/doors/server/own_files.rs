//! What the user has added in the data folder, read once at start-up.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::doors::client::Home;
use crate::ops::OwnTables;
use crate::text::decode;

fn read(path: &Path) -> Option<String> {
    fs::read(path).ok().map(|bytes| decode(&bytes, None).text)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect()
}

pub(super) fn tables(home: &Home) -> OwnTables {
    OwnTables {
        senders: read(&home.path().join("senders.toml")),
        files: read(&home.path().join("files.toml")),
    }
}

/// Each TOML file in `lexicons/` or in one of its language folders, by its path there.
pub(super) fn lexicons(home: &Home) -> BTreeMap<String, String> {
    let root = home.path().join("lexicons");
    let files = entries(&root).into_iter().flat_map(|entry| {
        if entry.is_dir() {
            entries(&entry)
        } else {
            vec![entry]
        }
    });
    let lexicons = files.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension == "toml")
    });
    lexicons
        .filter_map(|path| {
            Some((
                path.strip_prefix(&root).ok()?.to_str()?.to_owned(),
                read(&path)?,
            ))
        })
        .collect()
}
