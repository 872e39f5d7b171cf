//! The journal as the user reads it, undo, and the sends that were refused.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Author, Context, Operation, Written};
use crate::error::Result;
use crate::refuse;
use crate::store::Entry;
use crate::voice::Act;
use crate::world::{Change, Record, RecordKind, World};

/// One page of this profile's writes, newest first.
#[derive(Debug)]
pub struct ListActivity {
    pub offset: u32,
    pub limit: u32,
}

#[derive(Debug)]
pub struct Activity {
    pub entries: Vec<EntryView>,
    pub total: usize,
}

#[derive(Debug)]
pub struct EntryView {
    pub id: i64,
    pub at: Timestamp,
    pub author: Author,
    /// An [`Operation::NAME`].
    pub operation: String,
    pub undone: bool,
    /// How many records changed.
    pub size: usize,
    /// Empty for a write too large to list.
    pub changes: Vec<ChangeView>,
}

/// What one record said before and after: no `before` if it was added, no `after` if it was removed.
#[derive(Debug)]
pub struct ChangeView {
    pub kind: RecordKind,
    /// The contact that a trait or a summary is about, or the groups of an atom.
    pub about: Option<String>,
    pub before: Option<String>,
    pub after: Option<String>,
}

fn describe(world: &World, change: &Change) -> Option<ChangeView> {
    let name = |id| world.contacts.get(&id).map(|contact| contact.name.clone());
    let words = |record: &Record| match record {
        Record::Atom(atom) => Some(atom.text.clone()),
        Record::Group(group) => Some(group.name.clone()),
        Record::Register(register) => Some(register.slug.clone()),
        Record::Contact(contact) => Some(contact.name.clone()),
        Record::Trait(fact) => Some(fact.content.clone()),
        Record::Summary(summary) => Some(summary.text.clone()),
        Record::Profile(profile) => Some(profile.name.clone()),
        Record::Dismissal(dismissal) => world.atoms.get(&dismissal.atom).map(|atom| atom.text.clone()),
        Record::Clash(_) | Record::Tally(_) | Record::Offer(_) => None,
    };
    let about = match change.record() {
        Record::Trait(fact) => name(fact.owner),
        Record::Summary(summary) => name(summary.id),
        Record::Atom(atom) => {
            let slugs: Vec<&str> =
                atom.groups.iter().filter_map(|id| Some(world.groups.get(id)?.slug.as_str())).collect();
            Some(slugs.join(", ")).filter(|slugs| !slugs.is_empty())
        }
        _ => None,
    };
    words(change.record())?;
    Some(ChangeView {
        kind: change.record().key().0,
        about,
        before: change.before().and_then(words),
        after: change.after().and_then(words),
    })
}

impl Operation for ListActivity {
    const NAME: &str = "list_activity";
    type Output = Activity;

    async fn run(self, context: &Context) -> Result<Activity> {
        let (entries, total) = context.actors().store.entries(context.profile, self.offset, self.limit).await??;
        let world = context.world();
        let view = |Entry { id, at, author, operation, undone, size, changes }| EntryView {
            id,
            at,
            author,
            operation,
            undone,
            size,
            changes: changes.iter().filter_map(|change| describe(&world, change)).collect(),
        };
        Ok(Activity { entries: entries.into_iter().map(view).collect(), total })
    }
}

/// Takes back one entry. That is a write too, so it can be undone in turn.
#[derive(Debug)]
pub struct Undo {
    pub entry: i64,
}

impl Operation for Undo {
    const NAME: &str = "undo";
    type Output = ();

    async fn run(self, context: &Context) -> Result<()> {
        let Some(entry) = context.actors().store.entry(context.profile, self.entry).await?? else {
            refuse!("change", "is no longer in this profile's journal");
        };
        if entry.undone {
            refuse!("change", "was already undone");
        }
        context.write_with(|write| write.undoes = Some(entry.id), move |edit| edit.undo(&entry.changes)).await.map(drop)
    }
}

/// Recent refused sends, by rule and act, the latest first.
#[derive(Debug)]
pub struct ListRefusals;

#[derive(Debug)]
pub struct RefusalCount {
    /// The atom's text; none if it has been deleted.
    pub rule: Option<String>,
    pub act: Act,
    pub count: usize,
    pub last_at: Timestamp,
}

impl Operation for ListRefusals {
    const NAME: &str = "list_refusals";
    type Output = Vec<RefusalCount>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        context.actors().sessions.flush().await?;
        let world = context.world();
        let mut counts = BTreeMap::new();
        for send in context.actors().store.refused_sends(context.profile).await?? {
            let rule = world.atoms.get(&send.atom).map(|atom| atom.text.clone());
            counts
                .entry((send.atom, send.act))
                .or_insert(RefusalCount { rule, act: send.act, count: 0, last_at: send.at })
                .count += 1;
        }
        let mut counts: Vec<_> = counts.into_values().collect();
        counts.sort_by_key(|count| std::cmp::Reverse(count.last_at));
        Ok(counts)
    }
}

/// Takes back the latest entry that is not an undo and has not been undone.
#[derive(Debug, Serialize, Deserialize)]
pub struct UndoLast {}

#[derive(Debug, Serialize, Deserialize)]
pub struct Undone {
    pub operation: String,
    /// What each record said.
    pub touched: Vec<String>,
}

impl Operation for UndoLast {
    const NAME: &str = "undo_last";
    type Output = Written<Undone>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let recent = context.run(ListActivity { offset: 0, limit: 500 }).await?.entries;
        let Some(entry) = recent.into_iter().find(|entry| !entry.undone && entry.operation != Undo::NAME) else {
            refuse!(
                "change",
                "this profile has no recent change to undo; the dashboard's Activity page has the older ones"
            );
        };
        context.run(Undo { entry: entry.id }).await?;
        let touched = entry.changes.into_iter().filter_map(|change| change.after.or(change.before)).collect();
        Ok(context.written(Undone { operation: entry.operation, touched }))
    }
}
