//! Finds the files of mail at a path: a mailbox, a Maildir, or a folder of `.eml` files.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use crate::readers::learn::is_unsent_folder;

/// In order. Drafts and deleted mail are left out.
pub(crate) fn mail_files(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let mut walk = WalkBuilder::new(path);
    walk.standard_filters(false).sort_by_file_name(Ord::cmp);
    // A Maildir names its subfolders `.INBOX.Drafts`, and Apple Mail `Drafts.mbox`.
    walk.filter_entry(|entry| {
        !entry.path().is_dir()
            || !entry
                .file_name()
                .to_string_lossy()
                .split('.')
                .filter(|part| !part.is_empty())
                .any(is_unsent_folder)
    });
    walk.build()
        .flatten()
        .map(ignore::DirEntry::into_path)
        .filter(|path| path.is_file() && is_mail(path))
        .collect()
}

fn is_mail(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let in_maildir = path
        .parent()
        .is_some_and(|folder| folder.ends_with("cur") || folder.ends_with("new"));
    // A Maildir flags drafts and trashed mail at the end of the name.
    let is_unsent = name
        .rsplit_once("2,")
        .is_some_and(|(_, flags)| flags.contains(['D', 'T']));
    let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    if in_maildir {
        !is_unsent
    } else {
        ending == "eml" || ending == "mbox"
    }
}
