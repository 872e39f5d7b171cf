//! Who changed what, with enough to undo it.

use std::collections::BTreeSet;

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, Transaction};

use super::connection::{Database, row_id};
use super::error::StoreError;
use crate::model::id::ProfileId;
use crate::model::{Author, Result};
use crate::rules::edit::{Erasure, Outcome};
use crate::rules::world::{Change, Record};
use crate::text::UnknownKeyword;

/// How many writes can be undone.
const KEPT: i64 = 10_000;
/// A retry comes within moments, so its first try is among the last few writes.
const RETRY_WINDOW: i64 = 1_000;
/// An import may hold thousands of changes; a list needs only their number.
const LISTED_CHANGES: i64 = 50;

pub(crate) struct Signature {
    pub at: Timestamp,
    pub profile: ProfileId,
    pub author: Author,
    pub operation: &'static str,
    pub request: Option<String>,
    /// What the write returned, as JSON.
    pub result: String,
    /// The entry that this write undoes.
    pub undoes: Option<i64>,
    /// The other profiles that the write changed something for.
    pub reached: BTreeSet<ProfileId>,
}

#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub id: i64,
    pub at: Timestamp,
    pub author: Author,
    pub operation: String,
    pub undone: bool,
    /// The profile that it was made in, which for a shared record may not be the reader's.
    pub profile: ProfileId,
    /// How many records changed.
    pub size: usize,
    /// In a list, empty for a large write.
    pub changes: Vec<Change>,
}

impl Entry {
    /// An erasure is final. Settings hold in every profile, and trust is given only by reading the file.
    pub(crate) fn can_be_undone(&self) -> bool {
        let is_final =
            |change: &Change| matches!(change.record(), Record::Settings(_) | Record::Trust(_));
        self.size > 0 && !self.changes.iter().any(is_final)
    }
}

/// Says that an erasure took place, and nothing of what it removed.
pub(super) fn note_erasure(
    transaction: &Transaction,
    signature: &Signature,
) -> Result<(), StoreError> {
    let insert = "INSERT INTO journal (at, profile, author, operation, size, changes)
                  SELECT ?1, id, ?3, ?4, 0, '[]' FROM profiles WHERE id = ?2";
    let Signature {
        at,
        profile,
        author,
        operation,
        ..
    } = signature;
    transaction.execute(
        insert,
        (at.as_second(), row_id(*profile), author.as_str(), operation),
    )?;
    Ok(())
}

pub(super) fn append(
    transaction: &Transaction,
    signature: &Signature,
    changes: &[Change],
) -> Result<(), StoreError> {
    let changes: Vec<&Change> = changes
        .iter()
        .filter(|change| !change.is_bookkeeping())
        .collect();
    if changes.is_empty() {
        return Ok(());
    }
    let Signature {
        at,
        profile,
        author,
        operation,
        request,
        result,
        undoes,
        reached,
    } = signature;
    let insert = "INSERT INTO journal (at, profile, author, operation, request, result, size, changes, undoes, reached)
                  VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)";
    let row = (
        at.as_second(),
        row_id(*profile),
        author.as_str(),
        operation,
        request,
        result,
        changes.len() as i64,
        serde_json::to_string(&changes)?,
        undoes,
        serde_json::to_string(reached)?,
    );
    let id = transaction.prepare_cached(insert)?.insert(row)?;
    // Undoing an undo brings back what that one took back, and so on down the chain.
    let (mut next, mut is_undone) = (*undoes, true);
    while let Some(entry) = next {
        let mark = "UPDATE journal SET undone = ?2 WHERE id = ?1 RETURNING undoes";
        next = transaction
            .query_row(mark, (entry, is_undone), |row| row.get(0))
            .optional()?
            .flatten();
        is_undone = !is_undone;
    }
    if id % 100 == 0 {
        transaction.execute("DELETE FROM journal WHERE id <= ?1", [id - KEPT])?;
    }
    Ok(())
}

/// Takes erased contacts out of every entry, and drops the entries of a deleted profile.
pub(super) fn forget(transaction: &Transaction, outcome: &Outcome) -> Result<(), StoreError> {
    for table in ["journal", "refusals", "counts"] {
        transaction.execute(
            &format!("DELETE FROM {table} WHERE profile NOT IN (SELECT id FROM profiles)"),
            [],
        )?;
    }
    let mut erasures = outcome.erasures.clone();
    for learn in [Erasure::adopt, Erasure::trace] {
        for_each_entry(transaction, |_, changes| {
            for record in changes.iter().flat_map(Change::sides) {
                erasures
                    .iter_mut()
                    .for_each(|erasure| learn(erasure, record, &outcome.world));
            }
        })?;
    }
    let mut rewritten = Vec::new();
    for_each_entry(transaction, |id, changes| {
        let clear = |change: &Change| {
            erasures
                .iter()
                .try_fold(change.clone(), |change, erasure| erasure.clear(&change))
        };
        let cleared: Vec<Change> = changes.iter().filter_map(clear).collect();
        rewritten.extend((cleared != changes).then_some((id, cleared)));
    })?;
    for (id, changes) in rewritten {
        if changes.is_empty() {
            transaction.execute("DELETE FROM journal WHERE id = ?1", [id])?;
            continue;
        }
        let row = (id, changes.len() as i64, serde_json::to_string(&changes)?);
        transaction.execute(
            "UPDATE journal SET size = ?2, changes = ?3 WHERE id = ?1",
            row,
        )?;
    }
    transaction.execute_batch(
        "UPDATE journal SET request = NULL, result = NULL;
         UPDATE counter SET must_scrub = 1;",
    )?;
    Ok(())
}

fn for_each_entry(
    transaction: &Transaction,
    mut visit: impl FnMut(i64, Vec<Change>),
) -> Result<(), StoreError> {
    let mut statement = transaction.prepare("SELECT id, changes FROM journal")?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        visit(
            row.get(0)?,
            serde_json::from_str(&row.get::<_, String>(1)?)?,
        );
    }
    Ok(())
}

fn entry(row: &Row) -> Result<Entry, StoreError> {
    Ok(Entry {
        id: row.get("id")?,
        at: Timestamp::from_second(row.get("at")?)
            .map_err(|error| StoreError::Damaged(error.to_string()))?,
        author: row
            .get::<_, String>("author")?
            .parse()
            .map_err(|error: UnknownKeyword| StoreError::Damaged(error.to_string()))?,
        operation: row.get("operation")?,
        undone: row.get("undone")?,
        profile: row.get::<_, i64>("profile")?.cast_unsigned().into(),
        size: row.get::<_, u32>("size")? as usize,
        changes: serde_json::from_str(&row.get::<_, String>("changes")?)?,
    })
}

impl Database {
    /// What an earlier try of this request returned, if it was applied.
    pub(crate) fn result_of(&self, request: &str) -> Result<Option<String>> {
        let query = "SELECT result FROM journal WHERE id > (SELECT max(id) FROM journal) - ?1 AND request = ?2";
        self.read(|connection| {
            Ok(connection
                .query_row(query, (RETRY_WINDOW, request), |row| row.get(0))
                .optional()?)
        })
    }

    pub(crate) fn entry(&self, profile: ProfileId, id: i64) -> Result<Option<Entry>> {
        self.read(|connection| {
            let mut statement =
                connection.prepare("SELECT * FROM journal WHERE id = ?1 AND profile = ?2")?;
            statement
                .query((id, row_id(profile)))?
                .next()?
                .map(entry)
                .transpose()
        })
    }

    /// One page of the entries made in a profile or that reached it, newest first, and their number.
    pub(crate) fn entries(
        &self,
        profile: ProfileId,
        offset: u32,
        limit: u32,
    ) -> Result<(Vec<Entry>, usize)> {
        let seen = "FROM journal WHERE profile = ?1 OR instr(reached, '\"profile_' || ?1 || '\"')";
        let query = &format!(
            "SELECT id, at, profile, author, operation, undone, size,
                    iif(size > ?4, '[]', changes) AS changes
             {seen} ORDER BY id DESC LIMIT ?2 OFFSET ?3"
        );
        self.read(|connection| {
            let total: u32 = connection.query_row(
                &format!("SELECT count(*) {seen}"),
                [row_id(profile)],
                |row| row.get(0),
            )?;
            let mut statement = connection.prepare(query)?;
            let entries = statement
                .query_and_then((row_id(profile), limit, offset, LISTED_CHANGES), entry)?
                .collect::<Result<_, _>>()?;
            Ok((entries, total as usize))
        })
    }
}
