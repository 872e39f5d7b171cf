//! What each agent holds, and how many prompts it has had.

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;

use actix::{Actor, AsyncContext, Context};
use jiff::Timestamp;

use super::handle::{Handle, messages};
use super::session_cache::{FLUSH_INTERVAL, SessionCache};
use super::store::Store;
use crate::model::id::{ContactId, ProfileId};
use crate::rules::draft::Review;
use crate::rules::session::{Agent, Attempt, Event, Fetch, Judgement, Observed, SessionKey};
use crate::store::{CheckLog, Count, RefusedSend, SessionTable};

pub(crate) struct Sessions {
    agents: SessionCache<Agent>,
    log: CheckLog,
    /// What files held before a tool wrote them, the latest last. It is never stored.
    earlier_texts: VecDeque<(SessionKey, PathBuf, String)>,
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
    NoteEvent = note_event(key: SessionKey, event: Arc<Event>, profile: ProfileId, observed: Observed)
         -> (Arc<Agent>, usize);
    Fetched = fetched(key: SessionKey, fetch: Fetch) -> ();
    HoldPersona = hold_persona(key: SessionKey, contact: ContactId, fingerprint: u64) -> ();
    Judge = judge(key: SessionKey, attempt: Attempt, broken: Vec<RefusedSend>, count: Count) -> Judgement;
    NoteReply = note_reply(key: SessionKey, review: Arc<Review>, count: Count, wants_rewrite: bool) -> bool;
    SwapText = swap_text(key: SessionKey, path: PathBuf, text: String) -> Option<String>;
    NoteFile = note_file(key: SessionKey, atoms: Vec<u64>, count: Count) -> BTreeSet<u64>;
    TakeUnannounced = take_unannounced(key: SessionKey, entries: Vec<(i64, Timestamp)>) -> Vec<i64>;
    Flush = flush() -> ();
}

impl Sessions {
    pub(super) fn new(stored: Vec<(String, String)>, store: Handle<Store>) -> Self {
        Self {
            agents: SessionCache::load(stored),
            log: CheckLog::default(),
            earlier_texts: VecDeque::new(),
            store,
        }
    }

    /// An agent not seen before holds nothing.
    fn agent(&self, key: SessionKey) -> Arc<Agent> {
        self.agents
            .get(key.as_str())
            .cloned()
            .unwrap_or_else(|| Arc::new(self.newcomer(&key)))
    }

    fn newcomer(&self, key: &SessionKey) -> Agent {
        let parent = key
            .parent()
            .and_then(|parent| self.agents.get(parent.as_str()));
        parent
            .map(|parent| Agent::child_of(parent))
            .unwrap_or_default()
    }

    fn change(&mut self, key: &SessionKey) -> &mut Agent {
        let fresh = self.newcomer(key);
        self.agents.change(key.as_str(), || fresh)
    }

    /// The agent after the event, and how many of the user's traits it is due.
    fn note_event(
        &mut self,
        key: SessionKey,
        event: Arc<Event>,
        profile: ProfileId,
        observed: Observed,
    ) -> (Arc<Agent>, usize) {
        let traits_due = self.change(&key).note_event(&event, profile, observed);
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

    fn judge(
        &mut self,
        key: SessionKey,
        attempt: Attempt,
        broken: Vec<RefusedSend>,
        count: Count,
    ) -> Judgement {
        let agent = self.change(&key);
        let is_first_try = agent.is_first_try(attempt.target);
        let judgement = agent.judge(attempt);
        self.log.counts.extend(is_first_try.then_some(count));
        if matches!(judgement, Judgement::Refuse(_)) {
            self.log.refused.extend(broken);
        }
        judgement
    }

    /// Whether the reply is to be asked for again, which happens once a turn at most.
    fn note_reply(
        &mut self,
        key: SessionKey,
        review: Arc<Review>,
        count: Count,
        wants_rewrite: bool,
    ) -> bool {
        let slips = &mut self.change(&key).slips;
        if slips.is_rewrite_asked {
            return false;
        }
        slips.note_reply(&review);
        if wants_rewrite {
            slips.note_rewrite();
        }
        self.log
            .counts
            .extend((!count.checked.is_empty()).then_some(count));
        wants_rewrite
    }

    /// Keeps a file's text, and gives back the one that was kept before.
    fn swap_text(&mut self, key: SessionKey, path: PathBuf, text: String) -> Option<String> {
        const MOST_BYTES: usize = 8 << 20;
        const MOST_FILES: usize = 256;
        let texts = &mut self.earlier_texts;
        let earlier = texts
            .iter()
            .position(|known| (&known.0, &known.1) == (&key, &path))
            .and_then(|at| texts.remove(at));
        texts.push_back((key, path, text));
        while texts.len() > MOST_FILES
            || texts.iter().map(|(.., text)| text.len()).sum::<usize>() > MOST_BYTES
        {
            texts.pop_front();
        }
        earlier.map(|(.., text)| text)
    }

    /// Those of these atoms that the agent had not been given.
    fn note_file(&mut self, key: SessionKey, atoms: Vec<u64>, count: Count) -> BTreeSet<u64> {
        self.log
            .counts
            .extend((!count.checked.is_empty()).then_some(count));
        self.change(&key).take_unseen(atoms)
    }

    fn take_unannounced(&mut self, key: SessionKey, entries: Vec<(i64, Timestamp)>) -> Vec<i64> {
        self.change(&key).take_unannounced(entries)
    }

    fn flush(&mut self) {
        self.store.save_behind(
            SessionTable::Sessions,
            self.agents.take_unsaved(Timestamp::now()),
            std::mem::take(&mut self.log),
        );
    }
}
