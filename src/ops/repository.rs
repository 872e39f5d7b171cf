//! Finds the git repository around a folder by reading its files: running git would cost more than a hook may.

use std::fs;
use std::path::{Path, PathBuf};

use crate::model::Checkout;
use crate::text::fingerprint;

/// A random mark kept in the git folder, by which a repository is known again after it is moved.
const MARK_FILE: &str = "voix-id";

#[derive(Debug, Clone)]
pub(super) struct Repository {
    /// Shared by all its worktrees.
    pub git_folder: PathBuf,
    /// That of its main folder.
    pub name: String,
    /// The top of the checkout that it was found from.
    pub root: PathBuf,
}

fn first_line(path: &Path) -> Option<String> {
    Some(
        fs::read_to_string(path)
            .ok()?
            .lines()
            .next()?
            .trim()
            .to_owned(),
    )
    .filter(|line| !line.is_empty())
}

pub(super) fn mark_in(git_folder: &Path) -> Option<String> {
    first_line(&git_folder.join(MARK_FILE))
}

impl Repository {
    pub(crate) fn around(folder: &Path) -> Option<Self> {
        folder.canonicalize().ok()?.ancestors().find_map(Self::at)
    }

    fn at(folder: &Path) -> Option<Self> {
        let mut own = folder.join(".git");
        if !own.metadata().ok()?.is_dir() {
            own = folder.join(first_line(&own)?.strip_prefix("gitdir:")?.trim());
        }
        own.join("HEAD").symlink_metadata().ok()?;
        let shared = first_line(&own.join("commondir")).map(|path| own.join(path));
        let git_folder = shared.as_ref().unwrap_or(&own).canonicalize().ok()?;
        let name_of = |path: &Path| {
            path.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        let name = match name_of(&git_folder) {
            _ if shared.is_none() => name_of(folder),
            hidden if hidden.starts_with('.') => name_of(git_folder.parent()?),
            bare => bare.trim_end_matches(".git").to_owned(),
        };
        Some(Self {
            git_folder,
            name,
            root: folder.to_owned(),
        })
    }

    /// The repository that lists this one as a submodule.
    pub(crate) fn superproject(&self) -> Option<Self> {
        let parent = Self::around(self.root.parent()?)?;
        let inside = self.root.strip_prefix(&parent.root).ok()?;
        let modules = fs::read_to_string(parent.root.join(".gitmodules")).ok()?;
        let mut settings = modules.lines().filter_map(|line| line.split_once('='));
        let is_listed = settings.any(|(key, path)| {
            key.trim() == "path" && Path::new(path.trim().trim_matches('"')) == inside
        });
        is_listed.then_some(parent)
    }

    /// Its mark, or for a repository that has none and takes none, one made from its path.
    pub(crate) fn mark(&self) -> String {
        mark_in(&self.git_folder).unwrap_or_else(|| format!("path:{}", self.git_folder.display()))
    }

    /// Tries to leave this mark, or a new one.
    pub(crate) fn leave_mark(&self, mark: Option<&str>) {
        let fresh = || getrandom::u64().ok().map(|number| format!("{number:016x}"));
        if let Some(mark) = mark.map(str::to_owned).or_else(fresh) {
            _ = fs::write(self.git_folder.join(MARK_FILE), mark + "\n");
        }
    }

    pub(crate) fn checkout(&self) -> Checkout {
        let config = fs::read_to_string(self.git_folder.join("config")).unwrap_or_default();
        let remotes = config
            .lines()
            .skip_while(|line| !line.starts_with("[remote"));
        let url = remotes
            .filter_map(|line| line.split_once('='))
            .find(|(key, _)| key.trim() == "url");
        Checkout {
            mark: self.mark(),
            git_folder: self.git_folder.clone(),
            remote: url.map(|(_, url)| fingerprint([url.trim()])),
        }
    }
}
