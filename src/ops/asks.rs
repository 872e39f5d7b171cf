//! Putting a guess to the user, and recording the answer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::atoms::AtomOnly;
use super::context::{Context, Operation};
use super::replies::Written;
use super::views::RegisterView;
use crate::model::id::{AtomId, ProfileId};
use crate::model::{Atom, Check, Result, Status, VoiceRefusal, refuse};
use crate::readers::proof::checks_of;
use crate::rules::edit::{AtomChange, Edit};
use crate::rules::world::World;
use crate::text::keywords;

const OCCASIONS_LISTED: usize = 10;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Ask {
    pub id: AtomId,
    pub text: String,
    pub context: Option<String>,
    pub groups: Vec<String>,
    /// When it would apply.
    pub registers: Vec<RegisterView>,
    pub checks: Vec<Check>,
}

impl Ask {
    fn new(world: &World, profile: ProfileId, atom: &Atom) -> Self {
        let registers = world
            .registers_reaching(atom.groups.iter().copied())
            .into_iter()
            .filter(|register| register.scope.includes(profile));
        Self {
            id: atom.id,
            text: atom.text.clone(),
            context: atom.evidence_in(profile).context,
            groups: atom
                .groups
                .iter()
                .map(|group| world.group_slug(*group))
                .collect(),
            registers: registers
                .take(OCCASIONS_LISTED)
                .map(|register| RegisterView::new(world, register))
                .collect(),
            checks: checks_of(atom),
        }
    }
}

/// Take the question that is waiting: a guess about the user's voice, with its evidence. It is handed over once, so ask it, in one passing sentence, then call resolve_voice_ask.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct GetAsk {}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct NextAsk {
    pub ask: Option<Ask>,
}

impl Operation for GetAsk {
    const NAME: &str = "get_voice_ask";
    type Output = NextAsk;

    async fn run(self, context: &Context) -> Result<NextAsk> {
        let Some(asker) = context.asker() else {
            return Ok(NextAsk { ask: None });
        };
        let due = context
            .actors()
            .asks
            .due(asker.clone(), context.profile)
            .await?;
        // Chosen by the only writer, so that two sessions never get the same one.
        let offer = move |edit: &mut Edit| {
            let chosen = due.into_iter().find(|id| edit.is_unasked(*id));
            chosen.into_iter().for_each(|id| edit.mark_offered(id));
            Ok(chosen)
        };
        let (chosen, world) = context.write(offer).await?;
        let ask = chosen
            .and_then(|id| world.atoms.get(&id))
            .map(|atom| Ask::new(&world, context.profile, atom));
        if ask.is_some() {
            context.actors().asks.asked(asker).await?;
        }
        Ok(NextAsk { ask })
    }
}

keywords! {
    pub(crate) enum AskOutcome {
        Accepted = "accepted",
        Declined = "declined",
        Widened = "widened",
        Deflected = "deflected",
    }
}

/// Record the user's answer to a question; never answer for them. widened: yes, and for the wider group given. deflected: they did not answer.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ResolveAsk {
    pub id: String,
    pub outcome: AskOutcome,
    pub group: Option<String>,
}

impl ResolveAsk {
    fn apply(&self, edit: &mut Edit) -> Result<AtomId> {
        let mut atom = Atom::clone(edit.find_atom("id", &self.id)?);
        let status = match (
            self.outcome,
            self.group
                .as_deref()
                .filter(|group| !group.trim().is_empty()),
        ) {
            (AskOutcome::Widened, None) => {
                refuse!("group", VoiceRefusal::NoWiderGroup)
            }
            (AskOutcome::Widened, Some(group)) => {
                atom.groups = [edit.find_group("group", group)?.id].into();
                Status::Verified
            }
            (AskOutcome::Accepted, _) => Status::Verified,
            (AskOutcome::Declined, _) => Status::Declined,
            (AskOutcome::Deflected, _) => Status::Unverified,
        };
        // The same answer twice is harmless; another would quietly undo what the user settled.
        if atom.status != Status::Unverified
            && (atom.status != status || self.outcome == AskOutcome::Widened)
        {
            refuse!(
                "id",
                VoiceRefusal::AlreadyAnswered {
                    status: atom.status
                }
            );
        } else if self.outcome == AskOutcome::Deflected {
            edit.mark_offered(atom.id);
        }
        edit.update_atom(
            atom,
            AtomChange {
                status: Some(status),
                ..AtomChange::default()
            },
        )
    }
}

impl Operation for ResolveAsk {
    const NAME: &str = "resolve_voice_ask";
    type Output = Written<AtomOnly>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        AtomOnly::written(context, context.write(move |edit| self.apply(edit)).await?)
    }
}

/// Many answers as one write, undone as one.
#[derive(Debug)]
pub(crate) struct ResolveAsks(pub Vec<ResolveAsk>);

impl Operation for ResolveAsks {
    const NAME: &str = "resolve_voice_asks";
    type Output = ();

    async fn run(self, context: &Context) -> Result<()> {
        context
            .write(move |edit| {
                self.0
                    .iter()
                    .try_for_each(|answer| answer.apply(edit).map(drop))
            })
            .await
            .map(drop)
    }
}

/// One page of the guesses that concern this profile, offered or not, oldest first.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ListAsks {
    pub offset: usize,
    pub limit: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PendingAsks {
    pub asks: Vec<Ask>,
    pub total: usize,
}

impl Operation for ListAsks {
    const NAME: &str = "list_asks";
    type Output = PendingAsks;

    async fn run(self, context: &Context) -> Result<PendingAsks> {
        let world = context.world();
        let guesses: Vec<_> = world.guesses_in(context.profile).collect();
        let asks = guesses
            .iter()
            .skip(self.offset)
            .take(self.limit)
            .map(|atom| Ask::new(&world, context.profile, atom));
        Ok(PendingAsks {
            asks: asks.collect(),
            total: guesses.len(),
        })
    }
}
