//! What setup had to create. An empty list or an allowed tool looks the same whoever wrote it, so
//! only this record lets removal tell ours from the user's. It lives in the target's own folder,
//! where it is found whatever `VOIX_HOME` is at the time.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk;
use crate::doors::setup::fault::{Fault, Result};

pub(crate) const FILE_NAME: &str = ".voix-setup.json";

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Receipt {
    pub folders: BTreeSet<PathBuf>,
    pub files: BTreeSet<PathBuf>,
    /// For each JSON file, the key paths of the containers and list items that were added.
    pub settings: BTreeMap<PathBuf, BTreeSet<String>>,
}

impl Receipt {
    /// A damaged receipt counts as none: it must not stand in the way of setup or removal.
    pub(crate) fn load(path: &Path) -> Result<Option<Self>> {
        Ok(disk::read(path)?.and_then(|text| serde_json::from_str(&text).ok()))
    }

    pub(crate) fn to_text(&self, path: &Path) -> Result<String> {
        let text =
            serde_json::to_string_pretty(self).map_err(|error| Fault::content(path, error))?;
        Ok(text + "\n")
    }
}
