//! What each agent has been told and holds, and the words in which it is told more.

mod agent;
mod asker;
mod briefing;
mod key;
mod note;
mod refusal;

pub use agent::{Agent, Arrival, Fetch, Judgement, Standing, VoiceState};
pub use asker::Asker;
pub use briefing::{Briefing, describe_occasion};
pub use key::SessionKey;
pub use refusal::Refusal;
