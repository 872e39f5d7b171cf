//! Which question is due in which session.

use std::sync::Arc;

use actix::{Actor, AsyncContext, Context};
use jiff::Timestamp;
use tokio::sync::watch;

use super::handle::{Handle, messages};
use super::session_cache::{FLUSH_INTERVAL, SessionCache};
use super::store::Store;
use crate::model::id::{AtomId, ProfileId};
use crate::rules::session::{Asker, SessionKey};
use crate::rules::world::World;
use crate::store::{CheckLog, SessionTable};

#[derive(Debug, Clone)]
pub(crate) enum AskerKey {
    Session(SessionKey),
    /// Calls that name no session share one for each profile.
    Anonymous(ProfileId),
}

impl AskerKey {
    fn row(&self) -> String {
        match self {
            Self::Session(key) => format!("session {key}"),
            Self::Anonymous(profile) => profile.to_string(),
        }
    }
}

pub(crate) struct Asks {
    askers: SessionCache<Asker>,
    world: watch::Receiver<Arc<World>>,
    store: Handle<Store>,
}

impl Actor for Asks {
    type Context = Context<Self>;

    fn started(&mut self, context: &mut Context<Self>) {
        context.run_interval(FLUSH_INTERVAL, |asks, _| asks.flush());
    }
}

messages! { Asks:
    Mattered = mattered(key: AskerKey, guesses: Vec<AtomId>) -> bool;
    Prompted = prompted(key: AskerKey, profile: ProfileId, guesses: Vec<AtomId>) -> bool;
    Due = due(key: AskerKey, profile: ProfileId) -> Vec<AtomId>;
    Asked = asked(key: AskerKey) -> ();
    Flush = flush() -> ();
}

impl Asks {
    pub(super) fn new(
        stored: Vec<(String, String)>,
        world: watch::Receiver<Arc<World>>,
        store: Handle<Store>,
    ) -> Self {
        Self {
            askers: SessionCache::load(stored),
            world,
            store,
        }
    }

    /// Notes that these guesses would have mattered, and says whether one of them may be asked now.
    fn mattered(&mut self, key: AskerKey, mut guesses: Vec<AtomId>) -> bool {
        let world = self.world.borrow().clone();
        guesses.retain(|guess| world.is_unasked(*guess));
        if guesses.is_empty() {
            return false;
        }
        let asker = self.askers.change(&key.row(), Asker::default);
        asker.mattered.retain(|guess| world.is_unasked(*guess));
        asker.mattered.extend(guesses);
        asker.is_due(Timestamp::now())
    }

    /// Counts a prompt whose everyday voice has these guesses, and says whether any question is due.
    fn prompted(&mut self, key: AskerKey, profile: ProfileId, guesses: Vec<AtomId>) -> bool {
        if self
            .askers
            .get(&key.row())
            .is_some_and(|asker| !asker.is_due(Timestamp::now()))
        {
            self.askers
                .change(&key.row(), Asker::default)
                .count_prompt();
        }
        self.mattered(key.clone(), guesses) || !self.due(key, profile).is_empty()
    }

    /// The guesses that may be asked now, oldest first.
    fn due(&self, key: AskerKey, profile: ProfileId) -> Vec<AtomId> {
        let world = self.world.borrow().clone();
        let asker = self
            .askers
            .get(&key.row())
            .filter(|asker| asker.is_due(Timestamp::now()));
        let is_open = |guess: &AtomId| {
            world.is_unasked(*guess)
                && world
                    .atoms
                    .get(guess)
                    .is_some_and(|atom| world.concerns(profile, atom))
        };
        asker
            .iter()
            .flat_map(|asker| &asker.mattered)
            .copied()
            .filter(is_open)
            .collect()
    }

    fn asked(&mut self, key: AskerKey) {
        let asker = self.askers.change(&key.row(), Asker::default);
        match key {
            AskerKey::Session(_) => asker.wait_for_prompts(),
            AskerKey::Anonymous(_) => asker.wait_for_time(Timestamp::now()),
        }
        self.flush();
    }

    fn flush(&mut self) {
        self.store.save_behind(
            SessionTable::Asks,
            self.askers.take_unsaved(Timestamp::now()),
            CheckLog::default(),
        );
    }
}
