//! The files and commits that `lint` reads, and how it writes a file back.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::io::Write;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use ignore::WalkBuilder;
use tempfile::NamedTempFile;

use crate::doors::cli::git::{git, git_bytes};
use crate::doors::cli::terminal::unreadable;
use crate::model::{Error, Result};
use crate::text::{Decoded, shorten};

/// The files at or under these paths that git does not ignore, as paths from `root`, in order.
pub(crate) fn files_under(root: &Path, paths: &[PathBuf]) -> Result<Vec<String>> {
    let real = |path: &PathBuf| {
        path.canonicalize()
            .map_err(|error| unreadable(path, &error))
    };
    let starts = if paths.is_empty() {
        vec![root.to_owned()]
    } else {
        paths.iter().map(real).collect::<Result<_>>()?
    };
    let mut files = BTreeSet::new();
    // Git ignores no file that it tracks, whatever its lists say.
    let forced = git(
        root,
        "paths",
        &[
            "ls-files",
            "-z",
            "--cached",
            "--ignored",
            "--exclude-standard",
        ],
    )
    .unwrap_or_default();
    for start in starts {
        let is_under = |path: &&str| {
            root.join(path).starts_with(&start)
                && root
                    .join(path)
                    .symlink_metadata()
                    .is_ok_and(|file| file.is_file())
        };
        files.extend(
            forced
                .split_terminator('\0')
                .filter(is_under)
                .map(str::to_owned),
        );
        let mut walk = WalkBuilder::new(&start);
        // The user's own ignore list would give each machine another result.
        walk.hidden(false)
            .ignore(false)
            .git_global(false)
            .require_git(root.join(".git").exists());
        // A submodule has rules of its own.
        walk.filter_entry(|entry| {
            entry.file_name() != ".git"
                && !(entry.file_type().is_some_and(|kind| kind.is_dir())
                    && entry.path().join(".git").exists())
        });
        for entry in walk.build() {
            let entry = entry.map_err(Error::fault)?;
            let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
            files.extend(
                path.to_str()
                    .filter(|_| entry.file_type().is_some_and(|kind| kind.is_file()))
                    .map(str::to_owned),
            );
        }
    }
    Ok(files.into_iter().collect())
}

/// A shallow clone is the usual reason why git does not know a revision.
fn in_history(error: Error, revision: &str) -> Error {
    match error {
        Error::Refused { argument, .. } => Error::fault(format!(
            "`{argument}`: git finds no \"{}\" here; check its name, and in CI fetch the whole history (fetch-depth: 0)",
            shorten(revision, 80)
        )),
        fault => fault,
    }
}

/// Each commit's short hash and message, newest first.
pub(crate) fn commits_in(root: &Path, range: &str) -> Result<Vec<(String, String)>> {
    let options = [
        "log",
        "--no-merges",
        "--no-show-signature",
        "--encoding=UTF-8",
        "-z",
        "--format=%h %B",
        "--end-of-options",
        range,
        "--",
    ];
    let log = git(root, "--commits", &options).map_err(|error| in_history(error, range))?;
    let commits = log
        .split_terminator('\0')
        .filter_map(|commit| commit.split_once(' '));
    Ok(commits
        .map(|(hash, message)| (hash.to_owned(), message.trim_end().to_owned()))
        .collect())
}

/// What has changed in the work tree since it parted from a revision.
pub(crate) struct Since<'a> {
    root: &'a Path,
    base: String,
    /// Each changed file's path, with the one that it had then.
    changed: HashMap<String, String>,
}

impl<'a> Since<'a> {
    pub(crate) fn new(root: &'a Path, revision: &str) -> Result<Self> {
        let ask = |arguments: &[&str]| git(root, "--since", arguments);
        let commit = ask(&[
            "rev-parse",
            "--verify",
            "--end-of-options",
            &format!("{revision}^{{commit}}"),
        ])
        .map_err(|error| in_history(error, revision))?;
        // A shallow clone may lack the commit at which the two parted.
        let base = ask(&["merge-base", commit.trim(), "HEAD"])
            .unwrap_or(commit)
            .trim()
            .to_owned();
        let untracked = ask(&["ls-files", "-z", "--others", "--exclude-standard"])?;
        let mut changed: HashMap<_, _> = untracked
            .split_terminator('\0')
            .map(|path| (path.to_owned(), path.to_owned()))
            .collect();
        let statuses = ask(&["diff", "--name-status", "-z", "--find-renames", &base, "--"])?;
        let mut fields = statuses.split_terminator('\0');
        while let (Some(status), Some(old)) = (fields.next(), fields.next()) {
            let new = if status.starts_with(['R', 'C']) {
                fields.next().unwrap_or(old)
            } else {
                old
            };
            changed.insert(new.to_owned(), old.to_owned());
        }
        Ok(Self {
            root,
            base,
            changed,
        })
    }

    pub(crate) fn has_changed(&self, path: &str) -> bool {
        self.changed.contains_key(path)
    }

    /// Empty for a file that was not there.
    pub(crate) fn content_of(&self, path: &str) -> Vec<u8> {
        let old = self.changed.get(path).map_or(path, String::as_str);
        git_bytes(
            self.root,
            "--since",
            &["cat-file", "blob", &format!("{}:{old}", self.base)],
        )
        .unwrap_or_default()
    }
}

/// Replaces a file in one step, in its own encoding. False if that would change any other byte.
pub(crate) fn rewrite_file(
    path: &Path,
    bytes: &[u8],
    decoded: &Decoded,
    text: &str,
) -> Result<bool> {
    let mark = &bytes[..Encoding::for_bom(bytes).map_or(0, |(_, length)| length)];
    let encode = |text: &str| match decoded.encoding.name() {
        "UTF-16LE" => Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        "UTF-16BE" => Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        _ => Some(decoded.encoding.encode(text))
            .filter(|(.., is_lossy)| !is_lossy)
            .map(|(bytes, ..)| bytes.into_owned()),
    };
    let is_reversible =
        encode(&decoded.text).is_some_and(|again: Vec<u8>| again == bytes[mark.len()..]);
    let Some(content) = encode(text).filter(|_| is_reversible) else {
        return Ok(false);
    };
    let replace = || -> io::Result<()> {
        let mut staged = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        staged.write_all(&[mark, &content].concat())?;
        staged
            .as_file()
            .set_permissions(path.metadata()?.permissions())?;
        staged.as_file().sync_all()?;
        staged.persist(path).map(drop).map_err(|error| error.error)
    };
    replace()
        .map(|()| true)
        .map_err(|error| Error::fault(format!("cannot write {}: {error}", path.display())))
}
