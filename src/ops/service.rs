//! What every operation shares: the actors, and the tables read at start-up.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use tokio::sync::watch;

use crate::actors::Actors;
use crate::model::{Error, Result};
use crate::readers::sends::Senders;
use crate::rules::world::World;

#[derive(Clone)]
pub(crate) struct Service {
    pub(super) actors: Arc<Actors>,
    senders: Arc<SenderTable>,
}

struct SenderTable {
    /// The user's `senders.toml`.
    own: Option<String>,
    /// With what is wrong with the user's file, which then counts for nothing.
    loaded: OnceLock<(Result<Senders>, Option<String>)>,
}

impl Service {
    /// Needs a running actix system.
    pub(crate) fn start(store: &Path, own_senders: Option<String>) -> Result<Self> {
        let senders = Arc::new(SenderTable {
            own: own_senders,
            loaded: OnceLock::new(),
        });
        // Lexicons and tables load while the store does, so that neither waits for the other.
        let warmed = senders.clone();
        std::thread::spawn(move || {
            for fault in data_faults(&warmed) {
                tracing::warn!("{fault}");
            }
        });
        Ok(Self {
            actors: Arc::new(Actors::start(store)?),
            senders,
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
        self.senders.load().0.as_ref().map_err(Error::clone)
    }

    /// What is wrong with the lexicons and the table of senders.
    pub(super) fn data_faults(&self) -> Vec<String> {
        data_faults(&self.senders)
    }
}

impl SenderTable {
    fn load(&self) -> &(Result<Senders>, Option<String>) {
        let built_in = || Senders::built_in().map_err(Error::fault);
        self.loaded.get_or_init(|| {
            match self
                .own
                .as_deref()
                .map(|own| Senders::built_in()?.extended_with(own))
            {
                None => (built_in(), None),
                Some(Ok(senders)) => (Ok(senders), None),
                Some(Err(error)) => (built_in(), Some(format!("senders.toml: {error}"))),
            }
        })
    }
}

fn data_faults(senders: &SenderTable) -> Vec<String> {
    crate::readers::lexicon_faults()
        .into_iter()
        .chain(senders.load().1.clone())
        .collect()
}
