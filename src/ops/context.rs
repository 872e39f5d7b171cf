//! Who is calling, from which profile, and the one way in which an operation writes.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Author, Operation, Place, Receipt, Service, Written};
use crate::actors::{Actors, AskerKey, Expectation, Write};
use crate::error::{Error, Result};
use crate::id::{AtomId, ProfileId};
use crate::session::{Agent, SessionKey};
use crate::world::{Edit, RecordKind, World};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Caller {
    pub author: Author,
    pub place: Place,
    pub session: Option<SessionKey>,
    pub receipt: Option<Receipt>,
}

impl Caller {
    pub fn new(author: Author, place: Place) -> Self {
        Self { author, place, session: None, receipt: None }
    }
}

#[derive(Clone)]
pub struct Context {
    pub(super) service: Service,
    pub(super) caller: Caller,
    pub(super) profile: ProfileId,
    /// The caller's session as it stood when the call came in; blank without one.
    pub(super) agent: Arc<Agent>,
    operation: &'static str,
    expects: Option<Expectation>,
}

impl Service {
    /// A call takes its session's profile when that is known, else that of its place, made on first use.
    pub async fn enter(&self, caller: Caller) -> Result<Context> {
        let agent = match &caller.session {
            Some(key) => self.actors.sessions.agent(key.clone()).await?,
            None => Arc::default(),
        };
        let profile = match agent.profile.filter(|profile| self.world().profiles.contains_key(profile)) {
            Some(profile) => profile,
            None => self.profile_at(&caller.place).await?,
        };
        Ok(Context { service: self.clone(), caller, profile, agent, operation: "", expects: None })
    }
}

impl Context {
    /// A panic costs this one request.
    pub async fn run<O: Operation>(&self, operation: O) -> Result<O::Output> {
        let context = Self { operation: O::NAME, ..self.clone() };
        AssertUnwindSafe(operation.run(&context)).catch_unwind().await.unwrap_or_else(|_| Err(Error::panicked()))
    }

    pub fn profile_name(&self) -> String {
        self.world().profile(self.profile).map(|profile| profile.name.clone()).unwrap_or_default()
    }

    /// For a form to carry, and to give back to [`Self::expecting`].
    pub fn version(&self, kind: RecordKind, id: impl Into<u64>) -> u64 {
        self.world().version((kind, id.into()))
    }

    /// A context whose writes are refused, naming `version`, if the record has changed since it had that version.
    pub fn expecting(&self, kind: RecordKind, id: impl Into<u64>, version: u64) -> Self {
        Self { expects: Some(Expectation { key: (kind, id.into()), version }), ..self.clone() }
    }

    pub(super) fn actors(&self) -> &Actors {
        &self.service.actors
    }

    pub(super) fn world(&self) -> Arc<World> {
        self.service.world()
    }

    pub(super) fn written<T>(&self, result: T) -> Written<T> {
        Written { result, profile: self.profile_name() }
    }

    /// All or nothing, durable, and applied once however often it is retried. Also returns the world that it left.
    pub(super) async fn write<T: Serialize + DeserializeOwned>(
        &self,
        work: impl FnOnce(&mut Edit) -> Result<T> + Send + 'static,
    ) -> Result<(T, Arc<World>)> {
        self.write_with(|_| {}, work).await
    }

    pub(super) async fn write_with<T: Serialize + DeserializeOwned>(
        &self,
        adjust: impl FnOnce(&mut Write),
        work: impl FnOnce(&mut Edit) -> Result<T> + Send + 'static,
    ) -> Result<(T, Arc<World>)> {
        let mut write = Write {
            profile: self.profile,
            author: Some(self.caller.author),
            operation: self.operation,
            receipt: self.caller.receipt.clone(),
            expects: self.expects,
            undoes: None,
            is_dry_run: false,
            work: Box::new(|edit| serde_json::to_string(&work(edit)?).map_err(Error::fault)),
        };
        adjust(&mut write);
        let (result, world) = self.actors().store.apply(write).await??;
        Ok((serde_json::from_str(&result).map_err(Error::fault)?, world))
    }

    /// Nobody is asked through a subagent, and trying things in the dashboard makes no question due.
    pub(super) fn asker(&self) -> Option<AskerKey> {
        match &self.caller.session {
            Some(key) => key.parent().is_none().then(|| AskerKey::Session(key.clone())),
            None => (self.caller.author != Author::Dashboard).then_some(AskerKey::Anonymous(self.profile)),
        }
    }

    /// Records that these guesses would have mattered, and says whether one is waiting to be asked.
    pub(super) async fn is_ask_waiting(&self, guesses: Vec<AtomId>) -> Result<bool> {
        match self.asker().filter(|_| !guesses.is_empty()) {
            Some(asker) => self.actors().asks.mattered(asker, guesses).await,
            None => Ok(false),
        }
    }
}

/// Runs long work on another thread, so that hooks are answered meanwhile.
pub(super) async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Error::panicked())
}
