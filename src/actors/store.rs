//! The only writer. It edits a copy of the world, commits it, and only then lets anyone see it.

use std::path::PathBuf;
use std::sync::Arc;

use actix::{Actor, Context, Handler, Message, Recipient};
use jiff::Timestamp;
use tokio::sync::watch;

use super::handle::{guarded, messages};
use super::{Changed, Handle};
use crate::error::{Error, Result};
use crate::id::ProfileId;
use crate::refuse;
use crate::store::{Author, Database, Entry, Receipt, RefusedSend, SessionRows, Shelf, Signature};
use crate::world::{Edit, RecordKind, World};

/// Makes its changes and returns its result as JSON, which is kept for a retry.
type Work = Box<dyn FnOnce(&mut Edit) -> Result<String> + Send>;

pub struct Write {
    pub profile: ProfileId,
    /// None for a write that the user did not ask for and cannot undo, such as a new profile.
    pub author: Option<Author>,
    pub operation: &'static str,
    pub receipt: Option<Receipt>,
    pub expects: Option<Expectation>,
    pub undoes: Option<i64>,
    pub is_dry_run: bool,
    pub work: Work,
}

/// The version that a record had when the writer last saw it.
#[derive(Debug, Clone, Copy)]
pub struct Expectation {
    pub key: (RecordKind, u64),
    pub version: u64,
}

pub struct Store {
    /// None once closed.
    database: Option<Database>,
    world: watch::Sender<Arc<World>>,
    subscribers: Vec<Recipient<Changed>>,
}

impl Actor for Store {
    type Context = Context<Self>;
}

messages! { Store:
    Apply = apply(write: Write) -> Result<(String, Arc<World>)>;
    FindEntry = entry(profile: ProfileId, id: i64) -> Result<Option<Entry>>;
    Entries = entries(profile: ProfileId, offset: u32, limit: u32) -> Result<(Vec<Entry>, usize)>;
    RefusedSends = refused_sends(profile: ProfileId) -> Result<Vec<RefusedSend>>;
    BackUp = back_up(destination: PathBuf) -> Result<()>;
    Verify = verify() -> Result<()>;
    Close = close() -> ();
}

impl Store {
    pub(super) fn new(
        database: Database,
        world: watch::Sender<Arc<World>>,
        subscribers: Vec<Recipient<Changed>>,
    ) -> Self {
        Self { database: Some(database), world, subscribers }
    }

    fn database(&mut self) -> Result<&mut Database> {
        self.database.as_mut().ok_or_else(|| Error::fault("the server is stopping; try again"))
    }

    /// The write's result, and the world that it left.
    fn apply(&mut self, write: Write) -> Result<(String, Arc<World>)> {
        let Write { profile, author, operation, receipt, expects, undoes, is_dry_run, work } = write;
        let before = self.world.borrow().clone();
        if let Some(Receipt { request, is_retry: true }) = &receipt
            && let Some(result) = self.database()?.result_of(request)?
        {
            return Ok((result, before));
        }
        if expects.is_some_and(|expected| before.version(expected.key) != expected.version) {
            refuse!("version", "this was changed after the page was loaded; look at it again before saving");
        } else if author.is_some() {
            before.profile(profile)?;
        }
        let at = Timestamp::now();
        let mut edit = Edit::new(World::clone(&before), profile, at);
        let result = work(&mut edit)?;
        let outcome = edit.finish();
        if is_dry_run || outcome.changes.is_empty() {
            return Ok((result, Arc::new(outcome.world)));
        }
        let request = receipt.map(|receipt| receipt.request);
        let signature =
            author.map(|author| Signature { at, profile, author, operation, request, result: result.clone(), undoes });
        self.database()?.commit(&outcome, signature.as_ref())?;

        let changed = Changed { world: Arc::new(outcome.world), changes: outcome.changes.into() };
        self.subscribers.iter().for_each(|subscriber| subscriber.do_send(changed.clone()));
        self.world.send_replace(changed.world.clone());
        if !outcome.erasures.is_empty() {
            let scrubbed = self.database()?.scrub();
            scrubbed.map_err(|error| {
                Error::fault(format!("erased, but traces may remain in the store's files: {error}"))
            })?;
        }
        Ok((result, changed.world))
    }

    fn entry(&mut self, profile: ProfileId, id: i64) -> Result<Option<Entry>> {
        self.database()?.entry(profile, id)
    }

    fn entries(&mut self, profile: ProfileId, offset: u32, limit: u32) -> Result<(Vec<Entry>, usize)> {
        self.database()?.entries(profile, offset, limit)
    }

    fn refused_sends(&mut self, profile: ProfileId) -> Result<Vec<RefusedSend>> {
        self.database()?.refused_sends(profile)
    }

    fn back_up(&mut self, destination: PathBuf) -> Result<()> {
        self.database()?.back_up(&destination)
    }

    /// The file is sound, and holds exactly what memory does.
    fn verify(&mut self) -> Result<()> {
        self.database()?.check_integrity()?;
        let mut stored = self.database()?.load()?;
        let memory = self.world.borrow().clone();
        stored.last_id = memory.last_id;
        if stored == *memory {
            Ok(())
        } else {
            Err(Error::fault("voix.db was changed behind the server's back; run `voix stop`"))
        }
    }

    fn close(&mut self) {
        self.database = None;
    }
}

struct SaveBehind(Shelf, SessionRows, Vec<RefusedSend>);

impl Message for SaveBehind {
    type Result = ();
}

impl Handler<SaveBehind> for Store {
    type Result = ();

    fn handle(&mut self, SaveBehind(shelf, rows, refused): SaveBehind, _: &mut Context<Self>) {
        match guarded(|| self.database()?.save_sessions(shelf, &rows, &refused)).flatten() {
            // An open Activity page lists refused sends.
            Ok(()) if !refused.is_empty() => self.world.send_modify(|_| {}),
            Ok(()) => {}
            Err(error) => tracing::warn!("session state was not saved: {error}"),
        }
    }
}

impl Handle<Store> {
    pub(super) fn save_behind(&self, shelf: Shelf, rows: SessionRows, refused: Vec<RefusedSend>) {
        if !rows.is_empty() || !refused.is_empty() {
            self.0.do_send(SaveBehind(shelf, rows, refused));
        }
    }
}
