//! One event of a harness, and what the agent is told in return.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::context::aside;
use super::gate::last_check;
use super::{Context, Operation};
use crate::actors::AskerKey;
use crate::error::{Error, Result};
use crate::id::ContactId;
use crate::limits;
use crate::meaning::asks_to_write;
use crate::outbound::ToolCall;
use crate::people::{NameIndex, find_mentions};
use crate::session::{Agent, Arrival, Briefing, SessionKey};
use crate::text::{Document, detect_prompt_language};
use crate::voice::{Language, Probe};

/// Bytes of a prompt that is read on another thread, so that other hooks do not wait for it.
const LONG_PROMPT: usize = 16 << 10;

#[derive(Debug, Serialize, Deserialize)]
pub struct HookEvent {
    pub model: Option<String>,
    pub moment: Moment,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Moment {
    Start {
        resumed: bool,
    },
    Compacted,
    SubagentStart,
    Prompt(String),
    /// With the folder that a relative path starts from.
    Tool(ToolCall, Option<PathBuf>),
    /// Says only that the session exists, and perhaps its model.
    Activity,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Nothing,
    /// For the agent's context.
    Note(String),
    /// Stops the tool, with a reason for the agent.
    Deny(String),
    /// Leaves the tool to the user's decision.
    Ask(String),
    /// For the user; the event goes through.
    Warn(String),
}

impl Answer {
    pub fn over_limit(what: &str, limit: &str) -> Self {
        Self::Warn(format!("voix let this {what} through unread: it is over the limit of {limit}."))
    }

    fn note(text: String) -> Self {
        if text.is_empty() { Self::Nothing } else { Self::Note(text) }
    }
}

impl Operation for HookEvent {
    const NAME: &str = "hook";
    type Output = Answer;

    async fn run(self, context: &Context) -> Result<Answer> {
        let key = context.caller.session.as_ref().ok_or_else(|| Error::refused("session", "an event needs one"))?;
        let model = self.model.as_deref().and_then(Probe::model_name);
        let arrive = |arrival| context.actors().sessions.arrive(key.clone(), arrival, context.profile, model);
        let ((agent, traits_due), occasion) = match self.moment {
            Moment::Start { resumed } => (arrive(Arrival::Start { resumed }).await?, Occasion::Start),
            Moment::Compacted => (arrive(Arrival::Compacted).await?, Occasion::Start),
            Moment::SubagentStart => (arrive(Arrival::Activity).await?, Occasion::SubagentStart),
            Moment::Prompt(text) if text.len() > limits::DRAFT => {
                return arrive(Arrival::Prompt { language: None }).await.map(|_| Answer::over_limit("prompt", "1 MiB"));
            }
            Moment::Prompt(text) => {
                let prompt = Prompt::read(context, text).await?;
                (arrive(Arrival::Prompt { language: prompt.language.clone() }).await?, Occasion::Prompt(prompt))
            }
            Moment::Tool(call, folder) => {
                let (agent, _) = arrive(Arrival::Activity).await?;
                return last_check(context, key, &agent, &call, folder.as_deref()).await;
            }
            Moment::Activity => return arrive(Arrival::Activity).await.map(|_| Answer::Nothing),
        };
        brief(context, key, agent, traits_due, occasion).await.map(Answer::note)
    }
}

/// The note that a prompt would get in a new session. It changes nothing.
#[derive(Debug, Serialize, Deserialize)]
pub struct PreviewNote {
    pub prompt: String,
    pub model: Option<String>,
}

impl Operation for PreviewNote {
    const NAME: &str = "preview_note";
    type Output = String;

    async fn run(self, context: &Context) -> Result<String> {
        limits::draft("prompt", &self.prompt)?;
        let prompt = Prompt::read(context, self.prompt).await?;
        let (mut agent, model) = (Agent::default(), self.model.as_deref().and_then(Probe::model_name));
        let traits_due = agent.arrive(Arrival::Prompt { language: prompt.language.clone() }, context.profile, model);
        brief(context, &SessionKey::example(), Arc::new(agent), traits_due, Occasion::Prompt(prompt)).await
    }
}

enum Occasion {
    /// Of a session, or after a compaction.
    Start,
    SubagentStart,
    Prompt(Prompt),
}

/// All that is taken from a prompt.
struct Prompt {
    language: Option<Language>,
    /// Each contact once, in the order of the text.
    named: Vec<ContactId>,
    asks_to_write: bool,
}

impl Prompt {
    async fn read(context: &Context, text: String) -> Result<Self> {
        let names = context.actors().mentions.names(context.profile).await?;
        if text.len() < LONG_PROMPT {
            Ok(Self::of(&text, &names))
        } else {
            aside(move || Self::of(&text, &names)).await
        }
    }

    fn of(text: &str, names: &NameIndex) -> Self {
        let document = Document::new(text);
        let mentions = find_mentions(names, &document);
        let mut seen = HashSet::new();
        Self {
            language: detect_prompt_language(&document).map(Language::from_code),
            named: mentions.iter().map(|mention| mention.contact).filter(|contact| seen.insert(*contact)).collect(),
            asks_to_write: asks_to_write(&document, &mentions),
        }
    }
}

async fn brief(
    context: &Context,
    key: &SessionKey,
    agent: Arc<Agent>,
    traits_due: usize,
    occasion: Occasion,
) -> Result<String> {
    let actors = context.actors();
    let standing = actors.resolver.standing(context.profile, agent.clone()).await?;
    let registers = actors.resolver.deliverable(context.profile).await?;
    let world = context.world();
    let mut briefing = Briefing::new(&world, &agent, key);
    briefing.user(world.user(context.profile)?.id, traits_due);
    briefing.voice(&standing);
    match occasion {
        Occasion::Start => {}
        Occasion::SubagentStart => briefing.writing(&registers, &[]),
        Occasion::Prompt(prompt) => {
            briefing.situations(&registers);
            briefing.people(&prompt.named);
            if prompt.asks_to_write {
                briefing.writing(&registers, &prompt.named);
            }
            if let Some(asker @ AskerKey::Session(_)) = context.asker()
                && actors.asks.prompted(asker, context.profile, standing.everyday.guesses.clone()).await?
            {
                briefing.question();
            }
        }
    }
    Ok(briefing.finish())
}
