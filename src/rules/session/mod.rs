//! What each agent has been told and holds, and the words in which it is told more.

mod agent;
mod asker;
mod briefing;
mod event;
mod key;
mod note;
mod refusal;

pub(crate) use agent::{Agent, Attempt, Fetch, Judgement, VoiceFreshness};
pub(crate) use asker::Asker;
pub(crate) use briefing::{Briefing, describe_occasion};
pub(crate) use event::{Event, Observed};
pub(crate) use key::SessionKey;
pub(crate) use refusal::SendRefusal;
