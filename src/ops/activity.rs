//! The journal as the user reads it, undo, and the sends that were refused.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::changes::{ChangeView, RecordState, describe_changes};
use super::context::{Context, Operation};
use super::replies::Written;
use crate::actors::Write;
use crate::model::id::AtomId;
use crate::model::{Act, Author, Error, Receipt, Result, UndoRefusal, refuse};
use crate::rules::edit::without_repeats;
use crate::rules::world::RecordKind;
use crate::store::Entry;
use crate::text::shorten;

/// One page of this profile's writes, newest first.
#[derive(Debug)]
pub(crate) struct ListActivity {
    pub offset: u32,
    pub limit: u32,
}

#[derive(Debug)]
pub(crate) struct Activity {
    pub entries: Vec<EntryView>,
    pub total: usize,
}

#[derive(Debug)]
pub(crate) struct EntryView {
    pub id: i64,
    pub at: Timestamp,
    pub author: Author,
    /// An [`Operation::NAME`].
    pub operation: String,
    pub undone: bool,
    pub can_be_undone: bool,
    /// The other profile that made it, to something shared with this one. Only that one can undo it.
    pub made_in: Option<String>,
    /// How many records changed.
    pub size: usize,
    /// Empty for a write too large to list.
    pub changes: Vec<ChangeView>,
}

impl Operation for ListActivity {
    const NAME: &str = "list_activity";
    type Output = Activity;

    async fn run(self, context: &Context) -> Result<Activity> {
        let (entries, total) = context
            .actors()
            .store
            .entries(context.profile, self.offset, self.limit)
            .await??;
        let world = context.world();
        let view = |entry: Entry| {
            let can_be_undone =
                entry.can_be_undone() && !entry.undone && entry.profile == context.profile;
            let Entry {
                id,
                at,
                profile,
                author,
                operation,
                undone,
                size,
                changes,
            } = entry;
            let is_own = profile == context.profile;
            let changes = describe_changes(&world, context.profile, &changes, is_own);
            let made_in = (!is_own).then(|| {
                world
                    .profile(profile)
                    .map(|it| it.name.clone())
                    .unwrap_or_default()
            });
            EntryView {
                id,
                at,
                author,
                operation,
                undone,
                can_be_undone,
                made_in,
                size,
                changes,
            }
        };
        Ok(Activity {
            entries: entries.into_iter().map(view).collect(),
            total,
        })
    }
}

/// Takes back one entry. That is a write too, so it can be undone in turn.
#[derive(Debug)]
pub(crate) struct Undo {
    pub entry: i64,
}

impl Operation for Undo {
    const NAME: &str = "undo";
    type Output = ();

    async fn run(self, context: &Context) -> Result<()> {
        let Some(entry) = context
            .actors()
            .store
            .entry(context.profile, self.entry)
            .await??
        else {
            refuse!("change", UndoRefusal::NotInJournal);
        };
        if entry.undone {
            refuse!("change", UndoRefusal::AlreadyUndone);
        } else if !entry.can_be_undone() {
            refuse!("change", UndoRefusal::Final);
        }
        context
            .write_with(
                |write| write.undoes = Some(entry.id),
                move |edit| edit.undo(&entry.changes),
            )
            .await
            .map(drop)
    }
}

/// Recent refused sends, by rule and act, the latest first.
#[derive(Debug)]
pub(crate) struct ListRefusals;

#[derive(Debug)]
pub(crate) struct RefusalCount {
    pub cause: RefusalCause,
    pub act: Act,
    pub count: usize,
    pub last_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RefusalCause {
    /// A rule, in the words that it had then.
    Rule(AtomId, String),
    DeletedRule,
    /// The agent had not been given the voice.
    UnseenVoice,
}

impl Operation for ListRefusals {
    const NAME: &str = "list_refusals";
    type Output = Vec<RefusalCount>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        context.actors().sessions.flush().await?;
        let world = context.world();
        let mut counts = BTreeMap::new();
        let team = context
            .team_checkout()
            .and_then(|checkout| checkout.file.ok());
        for send in context
            .actors()
            .store
            .refused_sends(context.profile)
            .await??
        {
            let cause = send.atom.map_or(RefusalCause::UnseenVoice, |id| {
                let mut shared = team
                    .iter()
                    .flat_map(|file| &file.rules)
                    .map(|rule| &rule.atom);
                let atom = world
                    .atoms
                    .get(&id)
                    .or_else(|| shared.find(|atom| atom.id == id));
                let then = atom.and_then(|atom| {
                    atom.history()
                        .into_iter()
                        .rfind(|revision| revision.at <= send.at)
                });
                then.map_or(RefusalCause::DeletedRule, |revision| {
                    RefusalCause::Rule(id, revision.text)
                })
            });
            counts
                .entry((cause.clone(), send.act))
                .or_insert(RefusalCount {
                    cause,
                    act: send.act,
                    count: 0,
                    last_at: send.at,
                })
                .count += 1;
        }
        let mut counts: Vec<_> = counts.into_values().collect();
        counts.sort_by_key(|count| std::cmp::Reverse(count.last_at));
        Ok(counts)
    }
}

/// Takes back the latest entry that is not an undo and has not been undone, or with `redo` the
/// latest undo, if no other write has followed it.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct UndoLast {
    #[serde(default)]
    pub redo: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Undone {
    pub operation: String,
    /// What each rule, trait or person said; failing those, each other record.
    pub touched: Vec<String>,
    /// What has become of each, as a sentence.
    pub outcome: Vec<String>,
}

fn outcome_of_undoing(before: Option<&str>, after: Option<&str>) -> String {
    match [before, after].map(|words| words.map(|words| shorten(words, 200))) {
        [Some(before), Some(after)] if before == after => format!("\"{before}\" is as it was."),
        [Some(before), Some(after)] => format!("\"{after}\" reads \"{before}\" again."),
        [Some(before), None] => format!("\"{before}\" is back."),
        [None, after] => format!("\"{}\" is gone.", after.unwrap_or_default()),
    }
}

impl Undone {
    fn of(context: &Context, entry: &Entry) -> Self {
        let changes = describe_changes(&context.world(), context.profile, &entry.changes, true);
        let is_telling = |change: &&ChangeView| {
            !matches!(
                change.kind,
                RecordKind::Group | RecordKind::Register | RecordKind::Clash
            )
        };
        let has_telling = changes.iter().any(|change| is_telling(&change));
        let listed = changes
            .iter()
            .filter(|change| !has_telling || is_telling(change));
        let touched = listed
            .filter_map(|change| {
                let words = |state: &Option<RecordState>| state.as_ref().map(RecordState::words);
                Some((words(&change.before), words(&change.after)))
                    .filter(|sides| *sides != (None, None))
            })
            .collect::<Vec<_>>();
        let mut outcome: Vec<_> = touched
            .iter()
            .map(|(before, after)| outcome_of_undoing(before.as_deref(), after.as_deref()))
            .collect();
        without_repeats(&mut outcome, String::clone);
        let touched = touched
            .into_iter()
            .filter_map(|(before, after)| after.or(before))
            .collect();
        Self {
            outcome,
            operation: entry.operation.clone(),
            touched,
        }
    }
}

impl Operation for UndoLast {
    const NAME: &str = "undo_last";
    type Output = Written<Undone>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let store = &context.actors().store;
        // If the first try was applied, the latest entry is by now another.
        if let Some(Receipt {
            request,
            is_retry: true,
        }) = context.caller.receipt.clone()
            && let Some(result) = store.result_of(request).await??
        {
            return Ok(context.written(serde_json::from_str(&result).map_err(Error::fault)?));
        }
        let (recent, _) = store.entries(context.profile, 0, 500).await??;
        let mut own = recent
            .iter()
            .filter(|entry| entry.profile == context.profile && entry.can_be_undone());
        let is_reversal = |entry: &Entry| [Undo::NAME, REDO].contains(&entry.operation.as_str());
        let (latest, nothing) = if self.redo {
            let mut reversals = own.take_while(|entry| is_reversal(entry));
            (
                reversals.find(|entry| !entry.undone && entry.operation == Undo::NAME),
                UndoRefusal::NothingToRedo,
            )
        } else {
            (
                own.find(|entry| !entry.undone && !is_reversal(entry)),
                UndoRefusal::NothingToUndo,
            )
        };
        let Some(view) = latest else {
            refuse!("change", nothing)
        };
        let Some(entry) = store.entry(context.profile, view.id).await?? else {
            refuse!("change", UndoRefusal::NotInJournal)
        };
        let (undone, id) = (Undone::of(context, view), entry.id);
        let sign = |write: &mut Write| {
            (write.undoes, write.operation) = (Some(id), if self.redo { REDO } else { Undo::NAME })
        };
        let (undone, _) = context
            .write_with(sign, move |edit| edit.undo(&entry.changes).map(|()| undone))
            .await?;
        Ok(context.written(undone))
    }
}

/// The journal's name for taking back an undo.
const REDO: &str = "redo";
