//! The table of kinds of file, and a user's additions to it.

use serde::Deserialize;

use super::prose::ProseFormat;
use super::syntax::Syntax;
use crate::model::Act;
use crate::text::{TomlFault, parse_toml};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FileTable {
    skip: Vec<String>,
    release_notes: Vec<String>,
    prose: Vec<ProseEntry>,
    source: Vec<Syntax>,
    /// The table to try for a file that this one does not name.
    #[serde(skip)]
    fallback: Option<Box<Self>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProseEntry {
    markup: ProseFormat,
    globs: Vec<String>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum FileKind<'a> {
    Prose(ProseFormat, Act),
    Source(&'a Syntax),
}

fn any_matches(globs: &[String], path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    // Most globs end in an extension, whose last letter rules them out at once.
    let may_match = |glob: &&String| {
        glob.bytes()
            .last()
            .is_none_or(|last| !last.is_ascii_alphanumeric() || path.bytes().last() == Some(last))
    };
    globs
        .iter()
        .filter(may_match)
        .any(|glob| fast_glob::glob_match(glob, if glob.contains('/') { path } else { name }))
}

impl FileTable {
    pub(crate) fn built_in() -> Result<Self, TomlFault> {
        parse_toml(include_str!("../../../data/files.toml"))
    }

    /// Adds the entries of a user's `files.toml`, which are tried before those already known.
    pub(crate) fn extended_with(self, user_toml: &str) -> Result<Self, TomlFault> {
        Ok(Self {
            fallback: Some(Box::new(self)),
            ..parse_toml(user_toml)?
        })
    }

    /// Takes a path from the root of its project. Nothing for a file that is not read.
    pub(crate) fn kind_of(&self, path: &str) -> Option<FileKind<'_>> {
        let tables = || std::iter::successors(Some(self), |table| table.fallback.as_deref());
        for table in tables().take_while(|table| !any_matches(&table.skip, path)) {
            if let Some(syntax) = table
                .source
                .iter()
                .find(|entry| any_matches(&entry.globs, path))
            {
                return Some(FileKind::Source(syntax));
            } else if let Some(entry) = table
                .prose
                .iter()
                .find(|entry| any_matches(&entry.globs, path))
            {
                let paths = [path, &path.to_lowercase()];
                let is_note = tables().any(|table| {
                    paths
                        .iter()
                        .any(|path| any_matches(&table.release_notes, path))
                });
                return Some(FileKind::Prose(
                    entry.markup,
                    if is_note {
                        Act::ReleaseNote
                    } else {
                        Act::DocWrite
                    },
                ));
            }
        }
        None
    }
}
