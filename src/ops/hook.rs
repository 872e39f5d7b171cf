//! One event of a harness, and what the agent is told in return.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::context::{Context, Operation, run_blocking};
use super::gate::last_check;
use crate::actors::AskerKey;
use crate::model::id::ContactId;
use crate::model::{CommandRefusal, Error, Language, Probe, Result, limits};
use crate::readers::meaning::asks_to_write;
use crate::readers::mentions::{NameIndex, find_mentions};
use crate::rules::session::{Agent, Briefing, Event, Observed, SessionKey};
use crate::text::{Document, detect_prompt_language};

/// Bytes of a prompt that is read on another thread, so that other hooks do not wait for it.
const LONG_PROMPT: usize = 16 << 10;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct HookEvent {
    pub model: Option<String>,
    #[serde(alias = "moment")]
    pub event: Event,
}

impl Operation for HookEvent {
    const NAME: &str = "hook";
    type Output = Answer;

    async fn run(self, context: &Context) -> Result<Answer> {
        let key = context
            .caller
            .session
            .as_ref()
            .ok_or_else(|| Error::refused("session", CommandRefusal::NoSession))?;
        let model = self.model.as_deref().and_then(Probe::model_name);
        let prompt = match &self.event {
            Event::Prompt(text) if text.len() <= limits::DRAFT => {
                Some(Prompt::read(context, text.clone()).await?)
            }
            _ => None,
        };
        let observed = Observed {
            model,
            language: prompt.as_ref().and_then(|prompt| prompt.language.clone()),
        };
        let event = Arc::new(self.event);
        let sessions = &context.actors().sessions;
        let (agent, traits_due) = sessions
            .note_event(key.clone(), event.clone(), context.profile, observed)
            .await?;
        match &*event {
            Event::Prompt(_) if prompt.is_none() => Ok(Answer::over_limit("prompt", "1 MiB")),
            Event::Tool(call, folder) => {
                last_check(context, key, &agent, call, folder.as_deref()).await
            }
            Event::Activity => Ok(Answer::Nothing),
            event => brief(context, key, agent, traits_due, event, prompt)
                .await
                .map(Answer::note),
        }
    }
}

/// The note that a prompt would get in a new session. It changes nothing.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PreviewNote {
    pub prompt: String,
    pub model: Option<String>,
}

impl Operation for PreviewNote {
    const NAME: &str = "preview_note";
    type Output = String;

    async fn run(self, context: &Context) -> Result<String> {
        limits::draft("prompt", &self.prompt)?;
        let prompt = Prompt::read(context, self.prompt.clone()).await?;
        let (mut agent, event) = (Agent::default(), Event::Prompt(self.prompt));
        let model = self.model.as_deref().and_then(Probe::model_name);
        let traits_due = agent.note_event(
            &event,
            context.profile,
            Observed {
                model,
                language: prompt.language.clone(),
            },
        );
        brief(
            context,
            &SessionKey::example(),
            Arc::new(agent),
            traits_due,
            &event,
            Some(prompt),
        )
        .await
    }
}

/// All that is taken from a prompt.
pub(crate) struct Prompt {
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
            run_blocking(move || Self::of(&text, &names)).await
        }
    }

    fn of(text: &str, names: &NameIndex) -> Self {
        let document = Document::new(text);
        let mentions = find_mentions(names, &document);
        let mut seen = HashSet::new();
        Self {
            language: detect_prompt_language(&document).map(Language::from_code),
            named: mentions
                .iter()
                .map(|mention| mention.contact)
                .filter(|contact| seen.insert(*contact))
                .collect(),
            asks_to_write: asks_to_write(&document, &mentions),
        }
    }
}

async fn brief(
    context: &Context,
    key: &SessionKey,
    agent: Arc<Agent>,
    traits_due: usize,
    event: &Event,
    prompt: Option<Prompt>,
) -> Result<String> {
    let actors = context.actors();
    let freshness = actors
        .resolver
        .freshness(context.profile, agent.clone())
        .await?;
    let registers = actors.resolver.deliverable(context.profile).await?;
    let world = context.world();
    let mut briefing = Briefing::new(&world, &agent, key);
    briefing.user(world.user(context.profile)?.id, traits_due);
    briefing.voice(&freshness, &registers);
    match prompt {
        None if matches!(event, Event::SubagentStart) => briefing.writing(&registers, &[]),
        None => {}
        Some(prompt) => {
            briefing.situations(&registers);
            briefing.people(&prompt.named);
            if prompt.asks_to_write {
                briefing.writing(&registers, &prompt.named);
            }
            if let Some(asker @ AskerKey::Session(_)) = context.asker()
                && actors
                    .asks
                    .prompted(asker, context.profile, freshness.everyday.guesses.clone())
                    .await?
            {
                briefing.question();
            }
        }
    }
    Ok(briefing.finish())
}
