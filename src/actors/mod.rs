//! Each actor owns one kind of state and calls the plain code.
//!
//! The store and the linter have threads of their own, so that neither a disk nor a long pass stalls a hook.
//! The store sends `Changed` before it publishes a world or answers a write, and mailboxes keep their order:
//! whoever has seen a write finds every actor up to date with it.

mod asks;
mod handle;
mod ledger;
mod linter;
mod mentions;
mod resolver;
mod sessions;
mod store;

use std::path::Path;
use std::sync::Arc;

use actix::{Actor, Arbiter, Context, Message};
use tokio::sync::watch;

pub use asks::AskerKey;
use handle::Handle;
pub use store::{Expectation, Write};

use crate::error::Result;
use crate::store::{Database, Shelf};
use crate::world::{Change, World};

/// One committed write.
#[derive(Clone)]
struct Changed {
    world: Arc<World>,
    changes: Arc<[Change]>,
}

impl Message for Changed {
    type Result = ();
}

pub struct Actors {
    pub store: Handle<store::Store>,
    pub sessions: Handle<sessions::Sessions>,
    pub mentions: Handle<mentions::Mentions>,
    pub resolver: Handle<resolver::Resolver>,
    pub asks: Handle<asks::Asks>,
    pub linter: Handle<linter::Linter>,
    /// The world as of the last write.
    pub world: watch::Receiver<Arc<World>>,
}

impl Actors {
    /// Opens the store and starts every actor. Needs a running actix system.
    pub fn start(path: &Path) -> Result<Self> {
        let database = Database::open(path)?;
        let loaded = Arc::new(database.load()?);
        let (agents, askers) = (database.sessions(Shelf::Sessions)?, database.sessions(Shelf::Asks)?);
        let (publisher, world) = watch::channel(loaded.clone());

        let mentions = Handle(mentions::Mentions::new(loaded.clone()).start());
        let resolver = Handle(resolver::Resolver::new(loaded.clone()).start());
        let linter = linter::Linter::new(loaded, mentions.clone());
        let linter = Handle(Actor::start_in_arbiter(&Arbiter::new().handle(), |_: &mut Context<_>| linter));
        let subscribers =
            vec![mentions.0.clone().recipient(), resolver.0.clone().recipient(), linter.0.clone().recipient()];
        let store = store::Store::new(database, publisher, subscribers);
        let store = Handle(Actor::start_in_arbiter(&Arbiter::new().handle(), |_: &mut Context<_>| store));
        let sessions = Handle(sessions::Sessions::new(agents, store.clone()).start());
        let asks = Handle(asks::Asks::new(askers, world.clone(), store.clone()).start());
        Ok(Self { store, sessions, mentions, resolver, asks, linter, world })
    }

    /// Saves what is written behind, and closes the store.
    pub async fn stop(&self) -> Result<()> {
        self.sessions.flush().await?;
        self.asks.flush().await?;
        self.store.close().await
    }
}
