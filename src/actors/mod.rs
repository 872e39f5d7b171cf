//! Each actor owns one kind of state and calls the plain code.
//!
//! The store, the analyst and the linter have threads of their own, so that neither a disk nor a long pass stalls a hook.
//! The store sends `Changed` before it publishes a world or answers a write, and mailboxes keep their order:
//! whoever has seen a write finds every actor up to date with it.

mod asks;
mod changed;
mod handle;
mod linter;
mod mentions;
mod resolver;
mod session_cache;
mod sessions;
mod store;

use std::path::Path;
use std::sync::Arc;

use actix::{Actor, Arbiter, Context};
use tokio::sync::watch;

use crate::model::Result;
use crate::rules::world::World;
use crate::store::{Database, SessionTable};
use handle::Handle;

pub(crate) use asks::AskerKey;
pub(crate) use store::{Applied, Expectation, Write};

pub(crate) struct Actors {
    pub store: Handle<store::Store>,
    pub sessions: Handle<sessions::Sessions>,
    pub mentions: Handle<mentions::Mentions>,
    pub resolver: Handle<resolver::Resolver>,
    /// A second resolver, on its own thread, for comparing rules with each other, which can be long.
    pub analyst: Handle<resolver::Resolver>,
    pub asks: Handle<asks::Asks>,
    pub linter: Handle<linter::Linter>,
    /// The world as of the last write.
    pub world: watch::Receiver<Arc<World>>,
}

impl Actors {
    /// Opens the store and starts every actor. Needs a running actix system.
    pub(crate) fn start(path: &Path) -> Result<Self> {
        let database = Database::open(path)?;
        let loaded = Arc::new(database.load()?);
        let (agents, askers) = (
            database.sessions(SessionTable::Sessions)?,
            database.sessions(SessionTable::Asks)?,
        );
        let (publisher, world) = watch::channel(loaded.clone());

        let mentions = Handle(mentions::Mentions::new(loaded.clone()).start());
        let resolver = Handle(resolver::Resolver::new(loaded.clone()).start());
        let analyst = resolver::Resolver::new(loaded.clone());
        let analyst = Handle(Actor::start_in_arbiter(
            &Arbiter::new().handle(),
            |_: &mut Context<_>| analyst,
        ));
        let linter = linter::Linter::new(loaded, mentions.clone());
        let linter = Handle(Actor::start_in_arbiter(
            &Arbiter::new().handle(),
            |_: &mut Context<_>| linter,
        ));
        let subscribers = vec![
            mentions.0.clone().recipient(),
            resolver.0.clone().recipient(),
            analyst.0.clone().recipient(),
            linter.0.clone().recipient(),
        ];
        let store = store::Store::new(database, publisher, subscribers);
        let store = Handle(Actor::start_in_arbiter(
            &Arbiter::new().handle(),
            |_: &mut Context<_>| store,
        ));
        let sessions = Handle(sessions::Sessions::new(agents, store.clone()).start());
        let asks = Handle(asks::Asks::new(askers, world.clone(), store.clone()).start());
        Ok(Self {
            store,
            sessions,
            mentions,
            resolver,
            analyst,
            asks,
            linter,
            world,
        })
    }

    /// Saves what is written behind, and closes the store.
    pub(crate) async fn stop(&self) -> Result<()> {
        self.sessions.flush().await?;
        self.asks.flush().await?;
        self.store.close().await
    }
}
