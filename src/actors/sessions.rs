//! What each agent holds, and how many prompts it has had.

use std::sync::Arc;

use actix::{Actor, AsyncContext, Context};
use jiff::Timestamp;

use super::Handle;
use super::handle::messages;
use super::ledger::{FLUSH_INTERVAL, Ledger};
use super::store::Store;
use crate::id::{ContactId, ProfileId};
use crate::session::{Agent, Arrival, Fetch, Judgement, SessionKey};
use crate::store::{RefusedSend, Shelf};

pub struct Sessions {
    agents: Ledger<Agent>,
    refused: Vec<RefusedSend>,
    store: Handle<Store>,
}

impl Actor for Sessions {
    type Context = Context<Self>;

    fn started(&mut self, context: &mut Context<Self>) {
        context.run_interval(FLUSH_INTERVAL, |sessions, _| sessions.flush());
    }
}

messages! { Sessions:
    FindAgent = agent(key: SessionKey) -> Arc<Agent>;
    Arrive = arrive(key: SessionKey, arrival: Arrival, profile: ProfileId, model: Option<String>) -> (Arc<Agent>, usize);
    Fetched = fetched(key: SessionKey, fetch: Fetch) -> ();
    HoldPersona = hold_persona(key: SessionKey, contact: ContactId, fingerprint: u64) -> ();
    Judge = judge(key: SessionKey, target: u64, broken: Vec<RefusedSend>, atoms: Vec<u64>) -> Judgement;
    Flush = flush() -> ();
}

impl Sessions {
    pub(super) fn new(stored: Vec<(String, String)>, store: Handle<Store>) -> Self {
        Self { agents: Ledger::load(stored), refused: Vec::new(), store }
    }

    /// An agent not seen before holds nothing.
    fn agent(&self, key: SessionKey) -> Arc<Agent> {
        self.agents.get(key.as_str()).cloned().unwrap_or_else(|| Arc::new(self.newcomer(&key)))
    }

    fn newcomer(&self, key: &SessionKey) -> Agent {
        let parent = key.parent().and_then(|parent| self.agents.get(parent.as_str()));
        parent.map(|parent| Agent::child_of(parent)).unwrap_or_default()
    }

    fn change(&mut self, key: &SessionKey) -> &mut Agent {
        let fresh = self.newcomer(key);
        self.agents.change(key.as_str(), || fresh)
    }

    /// The agent after the event, and how many of the user's traits it is due.
    fn arrive(
        &mut self,
        key: SessionKey,
        arrival: Arrival,
        profile: ProfileId,
        model: Option<String>,
    ) -> (Arc<Agent>, usize) {
        let traits_due = self.change(&key).arrive(arrival, profile, model);
        (self.agent(key), traits_due)
    }

    fn fetched(&mut self, key: SessionKey, fetch: Fetch) {
        self.change(&key).fetched(fetch);
        // A fetch is rare and is what a crash would cost, so it does not wait for the timer.
        self.flush();
    }

    fn hold_persona(&mut self, key: SessionKey, contact: ContactId, fingerprint: u64) {
        self.change(&key).hold_persona(contact, fingerprint);
    }

    fn judge(&mut self, key: SessionKey, target: u64, broken: Vec<RefusedSend>, atoms: Vec<u64>) -> Judgement {
        let judgement = self.change(&key).judge(target, !broken.is_empty(), atoms);
        if judgement != Judgement::AskUser {
            self.refused.extend(broken);
        }
        judgement
    }

    fn flush(&mut self) {
        self.store.save_behind(
            Shelf::Sessions,
            self.agents.take_unsaved(Timestamp::now()),
            std::mem::take(&mut self.refused),
        );
    }
}
