//! What every operation shares: the actors, and the tables read at start-up.

use std::fmt::Display;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use ignore::gitignore::Gitignore;
use tokio::sync::watch;

use super::parsed_files::ParsedFiles;
use crate::readers::team_file::{TeamFault, TeamFile};

pub(super) type ParsedTeamFile = std::result::Result<Arc<TeamFile>, TeamFault>;
use crate::actors::Actors;
use crate::model::{Error, Result};
use crate::readers::files::FileTable;
use crate::readers::sends::Senders;
use crate::rules::world::World;

#[derive(Clone)]
pub(crate) struct Service {
    pub(super) actors: Arc<Actors>,
    tables: Arc<Tables>,
    pub(super) team_files: Arc<ParsedFiles<ParsedTeamFile>>,
    pub(super) ignore_files: Arc<ParsedFiles<Gitignore>>,
}

/// The texts of a user's own tables.
#[derive(Default)]
pub(crate) struct OwnTables {
    pub senders: Option<String>,
    pub files: Option<String>,
}

/// Each with what is wrong with the user's file, which then counts for nothing.
#[derive(Default)]
struct Tables {
    own: OwnTables,
    senders: OnceLock<(Result<Senders>, Option<String>)>,
    files: OnceLock<(Result<FileTable>, Option<String>)>,
}

impl Service {
    /// Needs a running actix system.
    pub(crate) fn start(store: &Path, own: OwnTables) -> Result<Self> {
        let tables = Arc::new(Tables {
            own,
            ..Tables::default()
        });
        // Lexicons and tables load while the store does, so that neither waits for the other.
        let warmed = tables.clone();
        std::thread::spawn(move || {
            warmed
                .faults(crate::readers::everyday_lexicon_faults())
                .iter()
                .for_each(|fault| tracing::warn!("{fault}"))
        });
        Ok(Self {
            actors: Arc::new(Actors::start(store)?),
            tables,
            team_files: Arc::default(),
            ignore_files: Arc::default(),
        })
    }

    pub(crate) async fn stop(&self) -> Result<()> {
        self.actors.stop().await
    }

    /// Wakes after each change that a page could show.
    pub(crate) fn changes(&self) -> watch::Receiver<Arc<World>> {
        let mut changes = self.actors.world.clone();
        changes.mark_unchanged();
        changes
    }

    pub(crate) fn has_profile(&self, name: &str) -> bool {
        self.world().profile_named(name).is_some()
    }

    pub(super) fn world(&self) -> Arc<World> {
        self.actors.world.borrow().clone()
    }

    pub(super) fn senders(&self) -> Result<&Senders> {
        self.tables.senders().0.as_ref().map_err(Error::clone)
    }

    pub(super) fn file_table(&self) -> Result<&FileTable> {
        self.tables.files().0.as_ref().map_err(Error::clone)
    }

    /// What is wrong with the lexicons and the tables.
    pub(super) fn data_faults(&self) -> Vec<String> {
        self.tables.faults(crate::readers::lexicon_faults())
    }
}

fn load<T, E: Display>(
    name: &str,
    own: Option<&str>,
    built_in: fn() -> Result<T, E>,
    extend: fn(T, &str) -> Result<T, E>,
) -> (Result<T>, Option<String>) {
    match own.map(|own| extend(built_in()?, own)) {
        Some(Ok(table)) => (Ok(table), None),
        other => (
            built_in().map_err(Error::fault),
            other
                .and_then(Result::err)
                .map(|error| format!("{name}: {error}")),
        ),
    }
}

impl Tables {
    fn senders(&self) -> &(Result<Senders>, Option<String>) {
        self.senders.get_or_init(|| {
            load(
                "senders.toml",
                self.own.senders.as_deref(),
                Senders::built_in,
                Senders::extended_with,
            )
        })
    }

    fn files(&self) -> &(Result<FileTable>, Option<String>) {
        self.files.get_or_init(|| {
            load(
                "files.toml",
                self.own.files.as_deref(),
                FileTable::built_in,
                FileTable::extended_with,
            )
        })
    }

    /// What is wrong with the tables, after these faults of the lexicons.
    fn faults(&self, of_lexicons: Vec<String>) -> Vec<String> {
        of_lexicons
            .into_iter()
            .chain(self.senders().1.clone())
            .chain(self.files().1.clone())
            .collect()
    }
}
