//! Reading and atomic writing. A write is staged first, so that several can succeed or fail as one.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::doors::setup::fault::{Fault, Result};

pub(crate) const BOM: &str = "\u{feff}";
const MAX_LINKS: usize = 40;

/// The file exactly as it is, or nothing if there is none.
pub(crate) fn read(path: &Path) -> Result<Option<String>> {
    // Reading a named pipe or a device could block for ever.
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return Err(Fault::content(path, "it is not a regular file"));
    }
    match fs::read(path).map(String::from_utf8) {
        Ok(Ok(text)) => Ok(Some(text)),
        Ok(Err(_)) => Err(Fault::content(path, "it is not UTF-8 text")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Fault::io("read", path, &error)),
    }
}

/// The text to parse: without a byte order mark, and empty if there is no file.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(read(path)?
        .unwrap_or_default()
        .trim_start_matches(BOM)
        .to_owned())
}

/// Where a path leads. Unlike `canonicalize`, this follows a link to a file yet to be made.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}

/// The folders that writing this file would create, deepest first.
pub(crate) fn missing_folders(file: &Path) -> Vec<PathBuf> {
    let missing = file
        .ancestors()
        .skip(1)
        .take_while(|folder| folder.symlink_metadata().is_err());
    missing.map(Path::to_owned).collect()
}

/// Removes those of the folders that are empty, deepest first.
pub(crate) fn remove_empty_folders(mut folders: Vec<PathBuf>) {
    folders.sort();
    for folder in folders.iter().rev() {
        // This fails on a folder that still holds something, which is the test we want.
        let _ = fs::remove_dir(folder);
    }
}

/// Whose permissions a written file gets.
#[derive(Clone, Copy)]
pub(crate) enum Access<'a> {
    /// The mode and owner of an existing file.
    Like(&'a Path),
    Mode(u32),
}

/// New content, complete on disk beside its destination. Dropping it leaves no trace.
pub(crate) struct Staged {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Staged {
    pub(crate) fn new(destination: &Path, content: &str, access: Access<'_>) -> Result<Self> {
        let file = write_beside(destination, content, access)
            .map_err(|error| Fault::io("write", destination, &error))?;
        Ok(Self {
            file,
            destination: destination.to_owned(),
        })
    }

    pub(crate) fn commit(self) -> Result<()> {
        match self.file.persist(&self.destination) {
            Ok(_) => Ok(()),
            Err(failure) => Err(Fault::io("write", &self.destination, &failure.error)),
        }
    }
}

fn write_beside(path: &Path, content: &str, access: Access<'_>) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new()
        .prefix(".voix-")
        .tempfile_in(folder)?;
    file.write_all(content.as_bytes())?;
    let permissions = match access {
        Access::Mode(mode) => Permissions::from_mode(mode),
        Access::Like(model) => {
            let model = model.metadata()?;
            // This matters under sudo, and is refused, harmlessly, to anyone else.
            let _ = fchown(file.as_file(), Some(model.uid()), Some(model.gid()));
            model.permissions()
        }
    };
    file.as_file().set_permissions(permissions)?;
    file.as_file().sync_all()?;
    Ok(file)
}
