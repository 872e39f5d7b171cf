//! The line that shows a user what their agent has just saved, so that nothing enters the voice unseen.

use super::context::Context;
use crate::model::id::{ContactId, ProfileId};
use crate::model::{Author, ContactKind, Result, Status};
use crate::rules::session::SessionKey;
use crate::rules::world::{Change, Record, World};
use crate::text::{counted, one_line, shorten};

const ENTRIES_READ: u32 = 20;
const LINES_SHOWN: usize = 20;

pub(super) async fn announce_saves(context: &Context, key: &SessionKey) -> Result<Option<String>> {
    let (mut entries, _) = context
        .actors()
        .store
        .entries(context.profile, 0, ENTRIES_READ)
        .await??;
    entries.retain(|entry| entry.author == Author::Agent && entry.profile == context.profile);
    let stamps = entries.iter().map(|entry| (entry.id, entry.at)).collect();
    let mut lines = Vec::new();
    for id in context
        .actors()
        .sessions
        .take_unannounced(key.clone(), stamps)
        .await?
        .into_iter()
        .rev()
    {
        let changes = context
            .actors()
            .store
            .entry(context.profile, id)
            .await??
            .map(|entry| entry.changes);
        let world = context.world();
        lines.extend(
            changes
                .iter()
                .flatten()
                .filter_map(|change| describe_save(&world, context.profile, change)),
        );
    }
    let more = lines.split_off(LINES_SHOWN.min(lines.len())).len();
    lines.extend((more > 0).then(|| {
        format!(
            "voix made {}, which `voix ui` lists under Activity.",
            counted(more, "more change")
        )
    }));
    Ok((!lines.is_empty()).then(|| lines.join("\n") + " `voix undo` takes it back."))
}

fn describe_save(world: &World, profile: ProfileId, change: &Change) -> Option<String> {
    let quoted = |text: &str| format!("\"{}\"", one_line(text));
    let about = |contact: ContactId| match world
        .contacts
        .get(&contact)
        .filter(|contact| contact.kind != ContactKind::User)
    {
        Some(contact) => one_line(&contact.name),
        None => "you".to_owned(),
    };
    let words = match (change, change.record()) {
        (Change::Removed(_), record) => format!("removed {}", quoted(record.words()?)),
        (_, Record::Atom(atom)) => {
            let occasions = world.occasions_of(profile, atom).join("; ");
            match atom.status {
                Status::Verified => format!("saved the rule {} ({occasions})", quoted(&atom.text)),
                Status::Unverified => format!(
                    "noted the guess {}, which waits for your yes",
                    quoted(&atom.text)
                ),
                Status::Declined => format!("marked {} as declined", quoted(&atom.text)),
            }
        }
        (_, Record::Trait(fact)) => format!(
            "saved about {}: {}",
            about(fact.owner),
            quoted(&fact.content)
        ),
        (_, Record::Summary(summary)) => format!(
            "saved the summary of {}: {}",
            about(summary.id),
            quoted(&shorten(&summary.text, 300))
        ),
        (_, Record::Contact(contact)) => {
            let details = contact
                .aliases
                .iter()
                .chain(&contact.handles)
                .cloned()
                .chain(contact.member_of.iter().map(|group| about(*group)));
            let details = Some(one_line(&details.collect::<Vec<_>>().join(", ")))
                .filter(|details| !details.is_empty());
            format!(
                "saved the contact {}{}",
                about(contact.id),
                details
                    .map(|details| format!(" ({details})"))
                    .unwrap_or_default()
            )
        }
        // Agents are given a situation's words at every prompt.
        (_, Record::Register(register)) => {
            format!("saved the situation {}", quoted(register.when.as_ref()?))
        }
        _ => return None,
    };
    Some(format!("voix {words}."))
}
