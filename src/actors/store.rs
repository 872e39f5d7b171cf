//! The only writer. It edits a copy of the world, commits it, and only then lets anyone see it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, AsyncContext, Context, Handler, Message, Recipient};
use jiff::Timestamp;
use tokio::sync::watch;

use super::changed::Changed;
use super::handle::{Handle, guarded, messages};
use crate::model::id::ProfileId;
use crate::model::{Author, Error, InputRefusal, Receipt, Result, refuse};
use crate::rules::edit::Edit;
use crate::rules::world::{Change, RecordKind, World, profiles_reached};
use crate::store::{
    CheckLog, CountRow, Database, Entry, RefusedSend, SessionRows, SessionTable, Signature,
};

/// Makes its changes and returns its result as JSON, which is kept for a retry.
type Work = Box<dyn FnOnce(&mut Edit) -> Result<String> + Send>;

pub(crate) struct Write {
    pub profile: ProfileId,
    /// None for a write that the user did not ask for and cannot undo, such as a new profile.
    pub author: Option<Author>,
    pub operation: &'static str,
    pub receipt: Option<Receipt>,
    pub expects: Option<Expectation>,
    pub undoes: Option<i64>,
    pub is_dry_run: bool,
    /// Past this the caller has been told that it failed, so it must not be applied.
    pub deadline: Option<Timestamp>,
    pub work: Work,
}

pub(crate) struct Applied {
    pub result: String,
    pub world: Arc<World>,
    /// Kept for a dry run alone.
    pub changes: Vec<Change>,
    /// The other profiles that it changed something for.
    pub reached: BTreeSet<ProfileId>,
    /// Erased text is still in a file, and will go as soon as it can.
    pub left_traces: bool,
}

/// How often an unfinished erasure is tried again.
const SCRUB_INTERVAL: Duration = Duration::from_millis(500);

/// The version that a record had when the writer last saw it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Expectation {
    pub key: (RecordKind, u64),
    pub version: u64,
}

pub(crate) struct Store {
    /// None once closed.
    database: Option<Database>,
    world: watch::Sender<Arc<World>>,
    subscribers: Vec<Recipient<Changed>>,
    has_traces: bool,
}

impl Actor for Store {
    type Context = Context<Self>;

    /// A crash or a reader may have kept the last erasure from finishing.
    fn started(&mut self, context: &mut Context<Self>) {
        self.scrub();
        context.run_interval(SCRUB_INTERVAL, |store, _| {
            if store.has_traces {
                store.scrub();
            }
        });
    }
}

messages! { Store:
    Apply = apply(write: Write) -> Result<Applied>;
    ResultOf = result_of(request: String) -> Result<Option<String>>;
    FindEntry = entry(profile: ProfileId, id: i64) -> Result<Option<Entry>>;
    Entries = entries(profile: ProfileId, offset: u32, limit: u32) -> Result<(Vec<Entry>, usize)>;
    RefusedSends = refused_sends(profile: ProfileId) -> Result<Vec<RefusedSend>>;
    Counts = counts(profile: ProfileId, days: u32) -> Result<Vec<CountRow>>;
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
        Self {
            database: Some(database),
            world,
            subscribers,
            has_traces: false,
        }
    }

    fn scrub(&mut self) {
        let scrubbed = self.database().and_then(Database::scrub);
        if let Err(error) = &scrubbed
            && !self.has_traces
        {
            tracing::warn!("an erasure could not be finished yet: {error}");
        }
        self.has_traces = scrubbed != Ok(true);
    }

    fn database(&mut self) -> Result<&mut Database> {
        self.database
            .as_mut()
            .ok_or_else(|| Error::fault("the server is stopping; try again"))
    }

    fn apply(&mut self, write: Write) -> Result<Applied> {
        let Write {
            profile,
            author,
            operation,
            receipt,
            expects,
            undoes,
            is_dry_run,
            deadline,
            work,
        } = write;
        let before = self.world.borrow().clone();
        if let Some(Receipt {
            request,
            is_retry: true,
        }) = &receipt
            && let Some(result) = self.database()?.result_of(request)?
        {
            return Ok(Applied {
                result,
                world: before,
                changes: Vec::new(),
                reached: BTreeSet::new(),
                left_traces: false,
            });
        }
        if expects.is_some_and(|expected| before.version(expected.key) != expected.version) {
            refuse!("version", InputRefusal::Outdated);
        } else if author.is_some() {
            before.profile(profile)?;
        }
        let at = Timestamp::now();
        let mut edit = Edit::new(World::clone(&before), profile, at);
        let result = work(&mut edit)?;
        let outcome = edit.finish();
        let mut reached = profiles_reached([&before, &outcome.world], &outcome.changes);
        reached.remove(&profile);
        if is_dry_run || outcome.changes.is_empty() {
            return Ok(Applied {
                result,
                world: Arc::new(outcome.world),
                changes: outcome.changes,
                reached,
                left_traces: false,
            });
        } else if deadline.is_some_and(|deadline| Timestamp::now() > deadline) {
            return Err(Error::fault(
                "the server took too long, and changed nothing; try again",
            ));
        }
        let request = receipt.map(|receipt| receipt.request);
        let signature = author.map(|author| Signature {
            at,
            profile,
            author,
            operation,
            request,
            result: result.clone(),
            undoes,
            reached: reached.clone(),
        });
        self.database()?.commit(&outcome, signature.as_ref())?;

        let changed = Changed {
            world: Arc::new(outcome.world),
            changes: outcome.changes.into(),
        };
        self.subscribers
            .iter()
            .for_each(|subscriber| subscriber.do_send(changed.clone()));
        self.world.send_replace(changed.world.clone());
        let has_erased = !outcome.erasures.is_empty();
        if has_erased {
            self.scrub();
        }
        Ok(Applied {
            result,
            world: changed.world,
            changes: Vec::new(),
            reached,
            left_traces: has_erased && self.has_traces,
        })
    }

    fn result_of(&mut self, request: String) -> Result<Option<String>> {
        self.database()?.result_of(&request)
    }

    fn entry(&mut self, profile: ProfileId, id: i64) -> Result<Option<Entry>> {
        self.database()?.entry(profile, id)
    }

    fn entries(
        &mut self,
        profile: ProfileId,
        offset: u32,
        limit: u32,
    ) -> Result<(Vec<Entry>, usize)> {
        self.database()?.entries(profile, offset, limit)
    }

    fn refused_sends(&mut self, profile: ProfileId) -> Result<Vec<RefusedSend>> {
        self.database()?.refused_sends(profile)
    }

    fn counts(&mut self, profile: ProfileId, days: u32) -> Result<Vec<CountRow>> {
        self.database()?.counts(profile, days)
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
            Err(Error::fault(
                "voix.db was changed behind the server's back; run `voix stop`",
            ))
        }
    }

    fn close(&mut self) {
        self.database = None;
    }
}

struct SaveBehind(SessionTable, SessionRows, CheckLog);

impl Message for SaveBehind {
    type Result = ();
}

impl Handler<SaveBehind> for Store {
    type Result = ();

    fn handle(&mut self, SaveBehind(table, rows, log): SaveBehind, _: &mut Context<Self>) {
        match guarded(|| self.database()?.save_sessions(table, &rows, &log)).flatten() {
            // An open page may list refused sends, or counts.
            Ok(()) if !log.is_empty() => self.world.send_modify(|_| {}),
            Ok(()) => {}
            Err(error) => tracing::warn!("session state was not saved: {error}"),
        }
    }
}

impl Handle<Store> {
    pub(super) fn save_behind(&self, table: SessionTable, rows: SessionRows, log: CheckLog) {
        if !rows.is_empty() || !log.is_empty() {
            self.0.do_send(SaveBehind(table, rows, log));
        }
    }
}
