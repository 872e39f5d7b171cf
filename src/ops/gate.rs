//! The last check: reads what a tool is about to send. It executes nothing and keeps no draft.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;

use super::answer::Answer;
use super::context::{Context, run_blocking};
use super::disk::in_home;
use super::disk::read_text;
use crate::model::id::ContactId;
use crate::model::{Atom, Axes, ContactKind, Language, Probe, Result, Role, Surface, limits};
use crate::readers::leak::Secret;
use crate::readers::sends::{Addressee, Outgoing, ToolCall};
use crate::rules::draft::{Review, Reviewed, Weight, review};
use crate::rules::session::{Agent, Attempt, Judgement, SendRefusal, SessionKey, ToolPlace};
use crate::rules::voice::Voice;
use crate::store::{Count, RefusedSend};
use crate::text::{detect_language, fingerprint, fold, shorten};

/// A mass mailing has few distinct voices, and each costs a pass over the draft.
const MOST_VOICES: usize = 50;

/// What one or several messages come to.
#[derive(Default)]
struct Checked {
    voices: Vec<Voice>,
    /// The atoms that the agent must have been given, with whose voice they are.
    atoms: Vec<(Option<ContactId>, Arc<Atom>)>,
    review: Review,
    refused: Vec<RefusedSend>,
    /// The person whom an unknown id was taken for, with that id.
    assumed: Option<(ContactId, String)>,
    has_left_voices_out: bool,
}

pub(super) async fn last_check(
    context: &Context,
    key: &SessionKey,
    agent: &Agent,
    call: &ToolCall,
    place: &ToolPlace,
) -> Result<Answer> {
    let (service, call, place) = (context.service.clone(), call.clone(), place.clone());
    let read_file = move |path: &Path| read_text(&in_home(place.file(path)?)?);
    let recognise = move || {
        service
            .senders()
            .map(|senders| senders.recognise(&call, &read_file))
    };
    let Some(messages) = run_blocking(recognise).await?? else {
        return Ok(Answer::Warn(
            "voix let this command through unread: it is too long to follow.".into(),
        ));
    };
    if messages.is_empty() {
        return Ok(Answer::Nothing);
    } else if messages
        .iter()
        .flat_map(|message| &message.parts)
        .any(|part| part.text.len() > limits::DRAFT)
    {
        return Ok(Answer::over_limit("draft", "1 MiB"));
    }
    let messages: Vec<_> = messages.into_iter().map(Arc::new).collect();
    let mut checked = Checked::default();
    for message in &messages {
        checked.add(context, agent, message.clone()).await?;
    }
    let Checked {
        voices,
        atoms,
        review,
        mut refused,
        assumed,
        has_left_voices_out,
    } = checked;
    let question_waiting = context
        .is_ask_waiting(
            voices
                .iter()
                .flat_map(|voice| voice.guesses.clone())
                .collect(),
        )
        .await?;
    let attempt = Attempt {
        target: target(context, &messages),
        worst: review.findings.iter().map(|finding| finding.level).min(),
        atoms: atoms.iter().map(|(_, atom)| atom.fingerprint()).collect(),
        recipients: voices
            .iter()
            .filter_map(|voice| voice.probe.audience)
            .collect(),
    };
    if refused.is_empty() {
        refused.push(RefusedSend {
            at: Timestamp::now(),
            profile: context.profile,
            act: messages[0].act,
            atom: None,
        });
    }
    let count = Count::of(context.profile, Surface::Send, agent.model.clone(), &review);
    let world = context.world();
    match context
        .actors()
        .sessions
        .judge(key.clone(), attempt, refused, count)
        .await?
    {
        Judgement::Refuse(mut missing) => {
            let unseen = atoms
                .iter()
                .filter(|(_, atom)| missing.remove(&atom.fingerprint()));
            let refusal = SendRefusal {
                findings: &review.findings,
                unseen: unseen
                    .map(|(whose, atom)| (whose.map(|id| world.contact_name(id)), atom))
                    .collect(),
                assumed: assumed.map(|(person, handle)| (world.contact_name(person), handle)),
                has_examples: voices
                    .iter()
                    .flat_map(|voice| &voice.layers)
                    .any(|layer| !layer.group.examples.is_empty()),
                question_waiting,
            };
            Ok(Answer::Deny(refusal.for_agent()))
        }
        Judgement::AskUser => {
            let reasons = [
                Some(SendRefusal::for_user(&review.findings)),
                leak(context, messages).await?,
            ];
            Ok(Answer::Ask(
                reasons.into_iter().flatten().collect::<Vec<_>>().join("\n"),
            ))
        }
        Judgement::Pass => Ok(match leak(context, messages).await? {
            Some(reason) => Answer::Ask(reason),
            None if has_left_voices_out => Answer::Warn(format!(
                "voix checked this message against the first {MOST_VOICES} of its recipients' voices, and no more."
            )),
            None => Answer::Nothing,
        }),
    }
}

/// Tells one act and set of recipients from another.
fn target(context: &Context, messages: &[Arc<Outgoing>]) -> u64 {
    let world = context.world();
    let name = |to: &Addressee| match world.recipient(
        context.profile,
        &to.handle,
        to.display_name.as_deref(),
    ) {
        Some(contact) => contact.id.to_string(),
        None => fold(&to.handle).into(),
    };
    let acts = messages.iter().map(|message| message.act.to_string());
    let words: BTreeSet<_> = acts
        .chain(
            messages
                .iter()
                .flat_map(|message| &message.recipients)
                .map(name),
        )
        .collect();
    fingerprint(words.iter().map(String::as_str))
}

/// That of the longest part which shows one, a body before a title.
fn language_of(message: &Outgoing) -> Option<Language> {
    let mut parts: Vec<_> = message.parts.iter().collect();
    parts.sort_by_key(|part| Reverse((part.role != Role::Title, part.text.len())));
    parts
        .into_iter()
        .find_map(|part| detect_language(&part.document(message.act)))
        .map(Language::from_code)
}

impl Checked {
    async fn add(
        &mut self,
        context: &Context,
        agent: &Agent,
        message: Arc<Outgoing>,
    ) -> Result<()> {
        let (read, act) = (message.clone(), message.act);
        let language = run_blocking(move || language_of(&read)).await?;
        let mut audiences = audiences(context, &message.recipients);
        if let ([to], [(_, None)]) = (&message.recipients[..], &audiences[..])
            && let Some(person) = agent
                .person_fetched_for(act)
                .filter(|_| to.may_be_a_person(act))
            && context
                .world()
                .recipient(context.profile, &to.handle, None)
                .is_none()
        {
            audiences.push((Weight::Secondary, Some(person)));
            self.assumed = Some((person, to.handle.clone()));
        }
        let (mut voices, mut enforcements) = (Vec::<Voice>::new(), Vec::new());
        for (weight, audience) in audiences {
            let axes = Axes {
                audience,
                act: Some(act),
                language: language.clone(),
                situation: agent.situation.clone(),
                ..Axes::default()
            };
            let (voice, mut enforcement) =
                context.enforce(agent.complete(Probe::new(axes))).await?;
            (enforcement.weight, enforcement.renders_markdown) = (weight, message.renders_markdown);
            if voices.iter().any(|known| known.has_layers_of(&voice)) {
                continue;
            } else if voices.len() == MOST_VOICES {
                self.has_left_voices_out = true;
                break;
            }
            voices.push(voice);
            enforcements.push(enforcement);
        }
        let check = move || {
            let documents: Vec<_> = message
                .parts
                .iter()
                .map(|part| part.document(act))
                .collect();
            let parts: Vec<_> = message
                .parts
                .iter()
                .zip(&documents)
                .map(|(part, document)| Reviewed::whole(part.role, document))
                .collect();
            let atoms = enforcements
                .iter()
                .map(|voice| voice.atoms_beside(&enforcements).cloned().collect());
            (
                review(&enforcements, &parts),
                atoms.collect::<Vec<Vec<_>>>(),
            )
        };
        let (review, atoms) = run_blocking(check).await?;
        for (voice, atoms) in voices.iter().zip(atoms) {
            self.atoms
                .extend(atoms.into_iter().map(|atom| (voice.probe.audience, atom)));
        }
        let (at, profile) = (Timestamp::now(), context.profile);
        self.refused
            .extend(review.broken.iter().map(|atom| RefusedSend {
                at,
                profile,
                act,
                atom: Some(*atom),
            }));
        self.review.absorb(review);
        self.voices.extend(voices);
        Ok(())
    }
}

/// The known colleagues among the recipients, those addressed first. If none is addressed, the
/// voice for anyone comes first.
fn audiences(context: &Context, recipients: &[Addressee]) -> Vec<(Weight, Option<ContactId>)> {
    let world = context.world();
    let weighed = |to: &Addressee| {
        let contact = world.recipient(context.profile, &to.handle, to.display_name.as_deref())?;
        let weight = if to.is_in_copy {
            Weight::Secondary
        } else {
            Weight::Addressed
        };
        (contact.kind != ContactKind::User).then_some((weight, Some(contact.id)))
    };
    let mut audiences: BTreeSet<_> = recipients.iter().filter_map(weighed).collect();
    let has_addressee = recipients.iter().any(|to| !to.is_in_copy);
    if audiences.is_empty()
        || (has_addressee
            && audiences
                .iter()
                .all(|(weight, _)| *weight == Weight::Secondary))
    {
        audiences.insert((Weight::Addressed, None));
    }
    audiences.into_iter().collect()
}

/// What to ask the user, if a message repeats a sensitive trait.
async fn leak(context: &Context, messages: Vec<Arc<Outgoing>>) -> Result<Option<String>> {
    let secrets = context.actors().resolver.secrets(context.profile).await?;
    if secrets.is_empty() {
        return Ok(None);
    }
    let find = move || {
        let mut parts = messages.iter().flat_map(|message| &message.parts);
        parts.find_map(|part| {
            Secret::first_repeated(secrets.iter().map(|(id, secret)| (*id, secret)), &part.text)
        })
    };
    let (repeated, world) = (run_blocking(find).await?, context.world());
    Ok(repeated.and_then(|id| world.traits.get(&id)).and_then(|fact| {
        let subject = world.subject_of(context.profile, fact)?;
        let about = if subject.kind == ContactKind::User { "you" } else { &subject.name };
        let note = shorten(&fact.content, 200);
        Some(format!("voix: this draft repeats a note about {about} that is marked sensitive: \"{note}\"."))
    }))
}
