//! One event of a harness, and what the agent is told in return.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::announce::announce_saves;
use super::answer::Answer;
use super::context::{Context, Operation, run_blocking};
use super::gate::last_check;
use super::reply::check_reply;
use super::team::TeamCheckout;
use super::written_files::{after_writing, before_writing};
use crate::actors::AskerKey;
use crate::model::id::ContactId;
use crate::model::{Act, CommandRefusal, Error, Language, Probe, Result, limits};
use crate::readers::correction::is_correction;
use crate::readers::meaning::{acts_named, asks_to_write};
use crate::readers::mentions::{NameIndex, find_mentions};
use crate::readers::sends::ToolCall;
use crate::rules::session::{Agent, Briefing, Event, Observed, SessionKey};
use crate::rules::voice::TeamVoice;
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
            Event::Tool(call, place) => {
                before_writing(context, key, call, place).await?;
                if matches!(call, ToolCall::Write { .. }) {
                    return Ok(Answer::Nothing);
                }
                last_check(
                    &context.in_folder(place.likely_folder()),
                    key,
                    &agent,
                    call,
                    place,
                )
                .await
            }
            Event::ToolDone(call, place) => after_writing(context, key, &agent, call, place).await,
            Event::OwnToolDone => Ok(announce_saves(context, key)
                .await?
                .map_or(Answer::Nothing, Answer::Warn)),
            Event::Reply {
                text,
                is_retry: false,
            } => check_reply(context, key, &agent, text).await,
            Event::Reply { .. } | Event::Activity => Ok(Answer::Nothing),
            event => {
                let checkout = context.team_checkout();
                let team = checkout.as_ref().and_then(TeamCheckout::voice);
                let note = brief(context, key, agent, traits_due, event, prompt, team).await?;
                let news = match checkout.filter(|_| !matches!(event, Event::SubagentStart)) {
                    Some(checkout) => context.take_team_news(&checkout).await?,
                    None => None,
                };
                Ok(Answer::note_and_warning(note, news))
            }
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
            context
                .team_checkout()
                .and_then(|checkout| checkout.voice()),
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
    /// The acts that it names, if it asks to write.
    acts: Vec<Act>,
    is_correction: bool,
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
        let (mut seen, asks_to_write) = (HashSet::new(), asks_to_write(&document, &mentions));
        Self {
            language: detect_prompt_language(&document).map(Language::from_code),
            named: mentions
                .iter()
                .map(|mention| mention.contact)
                .filter(|contact| seen.insert(*contact))
                .collect(),
            asks_to_write,
            acts: if asks_to_write {
                acts_named(&document)
            } else {
                Vec::new()
            },
            is_correction: is_correction(&document),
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
    team: Option<TeamVoice>,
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
        None if matches!(event, Event::SubagentStart) => {
            briefing.writing(&registers, &[], &[], team.as_ref())
        }
        None => {}
        Some(prompt) => {
            briefing.slips(&freshness.everyday);
            if prompt.is_correction {
                briefing.correction();
            }
            briefing.situations(&registers);
            briefing.people(&prompt.named);
            if prompt.asks_to_write {
                briefing.writing(&registers, &prompt.named, &prompt.acts, team.as_ref());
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
