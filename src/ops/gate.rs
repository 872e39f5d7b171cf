//! The last check: reads what a tool is about to send. It executes nothing and keeps no draft.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;

use jiff::Timestamp;

use super::Context;
use super::hook::Answer;
use crate::draft::{Finding, Role, Secret, review};
use crate::error::Result;
use crate::id::ContactId;
use crate::limits;
use crate::outbound::{Addressee, Outgoing, ToolCall};
use crate::people::ContactKind;
use crate::session::{Agent, Judgement, Refusal, SessionKey};
use crate::store::RefusedSend;
use crate::text::{Document, detect_language, fingerprint, fold, shorten};
use crate::voice::{Axes, Language, Probe, Voice};

/// A mass mailing has few distinct voices, and each costs a pass over the draft.
const MOST_VOICES: usize = 50;

/// A body file, unless it is a pipe or a device, which could block.
fn read_file(folder: Option<&Path>, path: &Path) -> Option<String> {
    let path = match path.strip_prefix("~") {
        Ok(rest) => std::env::home_dir()?.join(rest),
        Err(_) if path.is_absolute() => path.to_owned(),
        Err(_) => folder?.join(path),
    };
    let is_stream = path.starts_with("/dev") || path.starts_with("/proc");
    path.metadata().ok().filter(|metadata| metadata.is_file() && !is_stream)?;
    let mut bytes = Vec::new();
    // Well past the limit, or trimming could bring a long file under it, cut short.
    std::fs::File::open(path).ok()?.take(2 * limits::DRAFT as u64).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

pub(super) async fn last_check(
    context: &Context,
    key: &SessionKey,
    agent: &Agent,
    call: &ToolCall,
    folder: Option<&Path>,
) -> Result<Answer> {
    let messages = context.service.senders()?.recognise(call, &|path| read_file(folder, path));
    if messages.is_empty() {
        return Ok(Answer::Nothing);
    } else if messages.iter().flat_map(|message| &message.parts).any(|part| part.text.len() > limits::DRAFT) {
        return Ok(Answer::over_limit("draft", "1 MiB"));
    }
    let (mut voices, mut findings, mut broken) = (Vec::new(), Vec::new(), Vec::new());
    for message in &messages {
        let (theirs, found) = check(context, agent, message).await?;
        let atoms: BTreeSet<_> = found.iter().map(|finding| finding.atom).collect();
        let (at, profile) = (Timestamp::now(), context.profile);
        broken.extend(atoms.into_iter().map(|atom| RefusedSend { at, profile, act: message.act, atom }));
        voices.extend(theirs);
        findings.extend(found);
    }
    let atoms = || voices.iter().flat_map(Voice::atoms);
    let question_waiting =
        context.is_ask_waiting(voices.iter().flat_map(|voice| voice.guesses.clone()).collect()).await?;
    let given = atoms().map(|atom| atom.fingerprint()).collect();
    match context.actors().sessions.judge(key.clone(), target(context, &messages), broken, given).await? {
        Judgement::Refuse(mut missing) => {
            let unseen = atoms().filter(|atom| missing.remove(&atom.fingerprint())).collect();
            let has_examples =
                voices.iter().flat_map(|voice| &voice.layers).any(|layer| !layer.group.examples.is_empty());
            Ok(Answer::Deny(Refusal { findings: &findings, unseen, has_examples, question_waiting }.for_agent()))
        }
        Judgement::AskUser => {
            let reasons = [Some(Refusal::for_user(&findings)), leak(context, &messages).await?];
            Ok(Answer::Ask(reasons.into_iter().flatten().collect::<Vec<_>>().join("\n")))
        }
        Judgement::Pass => Ok(leak(context, &messages).await?.map_or(Answer::Nothing, Answer::Ask)),
    }
}

/// Tells one act and set of recipients from another.
fn target(context: &Context, messages: &[Outgoing]) -> u64 {
    let world = context.world();
    let name = |to: &Addressee| match world.recipient(context.profile, &to.handle, to.display_name.as_deref()) {
        Some(contact) => contact.id.to_string(),
        None => fold(&to.handle).into(),
    };
    let acts = messages.iter().map(|message| message.act.to_string());
    let words: BTreeSet<_> = acts.chain(messages.iter().flat_map(|message| &message.recipients).map(name)).collect();
    fingerprint(words.iter().map(String::as_str))
}

/// The voice for each known recipient of a message, and what it breaks in them.
async fn check(context: &Context, agent: &Agent, message: &Outgoing) -> Result<(Vec<Voice>, Vec<Finding>)> {
    let documents: Vec<Document> = message.parts.iter().map(|part| Document::new(&part.text)).collect();
    let parts: Vec<_> = message.parts.iter().zip(&documents).collect();
    let longest =
        parts.iter().max_by_key(|(part, _)| (part.role != Role::Title, part.text.len())).map(|(_, document)| *document);
    let language = longest.into_iter().chain(&documents).find_map(detect_language).map(Language::from_code);

    let (mut voices, mut enforcements) = (Vec::<Voice>::new(), Vec::new());
    for audience in audiences(context, &message.recipients) {
        let axes = Axes {
            audience,
            act: Some(message.act),
            language: language.clone(),
            situation: agent.situation.clone(),
            ..Axes::default()
        };
        let (voice, enforcement) =
            context.actors().resolver.enforce(context.profile, agent.complete(Probe::new(axes))).await?;
        if voices.len() < MOST_VOICES && voices.iter().all(|known| !known.has_layers_of(&voice)) {
            voices.push(voice);
            enforcements.push(enforcement);
        }
    }
    Ok((voices, review(&enforcements, &parts).findings))
}

/// The known colleagues among the recipients, or else no audience at all.
fn audiences(context: &Context, recipients: &[Addressee]) -> BTreeSet<Option<ContactId>> {
    let world = context.world();
    let known =
        recipients.iter().filter_map(|to| world.recipient(context.profile, &to.handle, to.display_name.as_deref()));
    let colleagues: BTreeSet<_> =
        known.filter(|contact| contact.kind != ContactKind::User).map(|contact| Some(contact.id)).collect();
    if colleagues.is_empty() { [None].into() } else { colleagues }
}

/// What to ask the user, if a message repeats a sensitive trait.
async fn leak(context: &Context, messages: &[Outgoing]) -> Result<Option<String>> {
    let secrets = context.actors().resolver.secrets(context.profile).await?;
    let mut parts = messages.iter().flat_map(|message| &message.parts).filter(|_| !secrets.is_empty());
    let repeated =
        parts.find_map(|part| Secret::first_repeated(secrets.iter().map(|(id, secret)| (id, secret)), &part.text));
    let world = context.world();
    Ok(repeated.and_then(|id| world.traits.get(id)).and_then(|fact| {
        let subject = world.subject_of(context.profile, fact)?;
        let about = if subject.kind == ContactKind::User { "you" } else { &subject.name };
        Some(format!(
            "voix: this draft repeats a note about {about} that is marked sensitive: \"{}\".",
            shorten(&fact.content, 200)
        ))
    }))
}
