//! Who changed what, with enough to undo it.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, Transaction};
use serde::{Deserialize, Serialize};

use super::{Database, Trouble, row_id};
use crate::error::Result;
use crate::id::ProfileId;
use crate::world::{Change, Outcome};

/// How many writes can be undone.
const KEPT: i64 = 10_000;
/// A retry comes within moments, so its first try is among the last few writes.
const RETRY_WINDOW: i64 = 1_000;
/// An import may hold thousands of changes; a list needs only their number.
const LISTED_CHANGES: i64 = 50;

crate::keywords! {
    pub enum Author {
        Agent = "agent",
        Dashboard = "dashboard",
        CommandLine = "command_line",
    }
}

/// Identifies a request across retries.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Receipt {
    pub request: String,
    pub is_retry: bool,
}

pub struct Signature {
    pub at: Timestamp,
    pub profile: ProfileId,
    pub author: Author,
    pub operation: &'static str,
    pub request: Option<String>,
    /// What the write returned, as JSON.
    pub result: String,
    /// The entry that this write undoes.
    pub undoes: Option<i64>,
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub id: i64,
    pub at: Timestamp,
    pub author: Author,
    pub operation: String,
    pub undone: bool,
    /// How many records changed.
    pub size: usize,
    /// In a list, empty for a large write.
    pub changes: Vec<Change>,
}

pub(super) fn append(transaction: &Transaction, signature: &Signature, changes: &[Change]) -> Result<(), Trouble> {
    let changes: Vec<&Change> = changes.iter().filter(|change| !change.is_bookkeeping()).collect();
    if changes.is_empty() {
        return Ok(());
    }
    let Signature { at, profile, author, operation, request, result, undoes } = signature;
    let insert = "INSERT INTO journal (at, profile, author, operation, request, result, size, changes) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)";
    let row = (
        at.as_second(),
        row_id(*profile),
        author.as_str(),
        operation,
        request,
        result,
        changes.len() as i64,
        serde_json::to_string(&changes)?,
    );
    let id = transaction.prepare_cached(insert)?.insert(row)?;
    if let Some(undone) = undoes {
        transaction.execute("UPDATE journal SET undone = 1 WHERE id = ?1", [undone])?;
    }
    if id % 100 == 0 {
        transaction.execute("DELETE FROM journal WHERE id <= ?1", [id - KEPT])?;
    }
    Ok(())
}

/// Takes erased contacts out of every entry, and drops the entries of a deleted profile.
pub(super) fn forget(transaction: &Transaction, outcome: &Outcome) -> Result<(), Trouble> {
    for table in ["journal", "refusals"] {
        transaction.execute(&format!("DELETE FROM {table} WHERE profile NOT IN (SELECT id FROM profiles)"), [])?;
    }
    let mut erasures = outcome.erasures.clone();
    for_each_entry(transaction, |_, changes| {
        for record in changes.iter().flat_map(Change::sides) {
            erasures
                .iter_mut()
                .for_each(|erasure| erasure.adopt(record, |id| outcome.world.contacts.contains_key(&id)));
        }
    })?;
    let mut rewritten = Vec::new();
    for_each_entry(transaction, |id, changes| {
        let clear =
            |change: &Change| erasures.iter().try_fold(change.clone(), |change, erasure| erasure.clear(&change));
        let cleared: Vec<Change> = changes.iter().filter_map(clear).collect();
        rewritten.extend((cleared != changes).then_some((id, cleared)));
    })?;
    for (id, changes) in rewritten {
        let row = (id, changes.len() as i64, serde_json::to_string(&changes)?);
        transaction.execute("UPDATE journal SET size = ?2, changes = ?3 WHERE id = ?1", row)?;
    }
    transaction.execute_batch("DELETE FROM journal WHERE size = 0; UPDATE journal SET request = NULL, result = NULL WHERE length(result) > 100;")?;
    Ok(())
}

fn for_each_entry(transaction: &Transaction, mut visit: impl FnMut(i64, Vec<Change>)) -> Result<(), Trouble> {
    let mut statement = transaction.prepare("SELECT id, changes FROM journal")?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        visit(row.get(0)?, serde_json::from_str(&row.get::<_, String>(1)?)?);
    }
    Ok(())
}

fn entry(row: &Row) -> Result<Entry, Trouble> {
    Ok(Entry {
        id: row.get("id")?,
        at: Timestamp::from_second(row.get("at")?).map_err(|error| Trouble::Damaged(error.to_string()))?,
        author: row.get::<_, String>("author")?.parse().map_err(Trouble::Damaged)?,
        operation: row.get("operation")?,
        undone: row.get("undone")?,
        size: row.get::<_, u32>("size")? as usize,
        changes: serde_json::from_str(&row.get::<_, String>("changes")?)?,
    })
}

impl Database {
    /// What an earlier try of this request returned, if it was applied.
    pub fn result_of(&self, request: &str) -> Result<Option<String>> {
        let query = "SELECT result FROM journal WHERE id > (SELECT max(id) FROM journal) - ?1 AND request = ?2";
        self.read(|connection| Ok(connection.query_row(query, (RETRY_WINDOW, request), |row| row.get(0)).optional()?))
    }

    pub fn entry(&self, profile: ProfileId, id: i64) -> Result<Option<Entry>> {
        self.read(|connection| {
            let mut statement = connection.prepare("SELECT * FROM journal WHERE id = ?1 AND profile = ?2")?;
            statement.query((id, row_id(profile)))?.next()?.map(entry).transpose()
        })
    }

    /// One page of a profile's entries, newest first, and how many there are.
    pub fn entries(&self, profile: ProfileId, offset: u32, limit: u32) -> Result<(Vec<Entry>, usize)> {
        let query = "SELECT id, at, author, operation, undone, size, iif(size > ?4, '[]', changes) AS changes
                     FROM journal WHERE profile = ?1 ORDER BY id DESC LIMIT ?2 OFFSET ?3";
        self.read(|connection| {
            let total: u32 =
                connection.query_row("SELECT count(*) FROM journal WHERE profile = ?1", [row_id(profile)], |row| {
                    row.get(0)
                })?;
            let mut statement = connection.prepare(query)?;
            let entries = statement
                .query_and_then((row_id(profile), limit, offset, LISTED_CHANGES), entry)?
                .collect::<Result<_, _>>()?;
            Ok((entries, total as usize))
        })
    }
}
