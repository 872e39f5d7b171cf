//! What each agent has been told and holds, and the words in which it is told more.

mod agent;
mod asker;
mod briefing;
mod event;
mod file_note;
mod key;
mod note;
mod outcomes;
mod refusal;
mod slips;

pub(crate) use agent::Agent;
pub(crate) use asker::Asker;
pub(crate) use briefing::{Briefing, describe_occasion};
pub(crate) use event::{Event, Observed, ToolPlace};
pub(crate) use file_note::file_note;
pub(crate) use key::SessionKey;
pub(crate) use outcomes::{Attempt, Fetch, Judgement, VoiceFreshness};
pub(crate) use refusal::SendRefusal;
pub(crate) use slips::{REPLY_LABEL, rewrite_request};
