//! The SQLite file: opening it safely, saving a write in one transaction, and the journal.

mod journal;
mod load;
mod open;
mod sessions;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

pub use journal::{Author, Entry, Receipt, Signature};
pub use sessions::{RefusedSend, SessionRows, Shelf};

use crate::error::{Error, Result};
use crate::world::{Change, Outcome};

pub struct Database {
    connection: Connection,
    path: PathBuf,
}

/// Anything that goes wrong with the file or with what it holds.
#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Record(#[from] serde_json::Error),
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error("{0}")]
    Damaged(String),
    #[error("it has format {0}")]
    Newer(usize),
}

/// Names the file, what is wrong with it and what to do.
fn explain(path: &Path, trouble: Trouble) -> Error {
    let code = if let Trouble::Sqlite(error) = &trouble { error.sqlite_error_code() } else { None };
    let (state, remedy) = match (&trouble, code) {
        (Trouble::Newer(_), _) => ("was written by a newer voix", "It was left untouched; upgrade voix."),
        (Trouble::Damaged(_) | Trouble::Record(_), _)
        | (_, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => {
            ("is damaged", "It was left untouched; restore a backup, or move it away to start afresh.")
        }
        (_, Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked)) => {
            ("is locked", "Close the other program that has it open.")
        }
        (_, Some(ErrorCode::DiskFull)) => ("cannot grow: the disk is full", "Nothing was changed; free some space."),
        (_, Some(ErrorCode::ReadOnly)) => {
            ("is read-only", "Nothing was changed; fix its permissions, then run `voix stop`.")
        }
        _ => ("cannot be used", "Nothing was changed; check its permissions and the free space on its disk."),
    };
    Error::Fault(format!("{} {state} ({trouble}). {remedy}", path.display()))
}

/// Ids count up from 1, so they fit SQLite's signed integers.
fn row_id(id: impl Into<u64>) -> i64 {
    id.into().cast_signed()
}

impl Database {
    fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T, Trouble>) -> Result<T> {
        query(&self.connection).map_err(|trouble| explain(&self.path, trouble))
    }

    fn write(&mut self, statements: impl FnOnce(&Transaction) -> Result<(), Trouble>) -> Result<()> {
        let run = |connection: &mut Connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            statements(&transaction)?;
            Ok(transaction.commit()?)
        };
        run(&mut self.connection).map_err(|trouble| explain(&self.path, trouble))
    }

    /// Durable when it returns. Without a signature the write leaves no entry in the journal.
    pub fn commit(&mut self, outcome: &Outcome, signature: Option<&Signature>) -> Result<()> {
        self.write(|transaction| {
            outcome.changes.iter().try_for_each(|change| save(transaction, change))?;
            transaction.prepare_cached("UPDATE counter SET last_id = ?1")?.execute([row_id(outcome.world.last_id)])?;
            match signature {
                _ if !outcome.erasures.is_empty() => journal::forget(transaction, outcome),
                Some(signature) => journal::append(transaction, signature, &outcome.changes),
                None => Ok(()),
            }
        })
    }

    /// Rewrites the file, since deleted text lingers in free pages, in the log and in old backups.
    pub fn scrub(&self) -> Result<()> {
        self.read(|connection| {
            connection.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")?;
            Ok(open::remove_backups(&self.path)?)
        })
    }

    /// A consistent copy, whatever is being written meanwhile.
    pub fn back_up(&self, destination: &Path) -> Result<()> {
        let copied = open::copy(&self.connection, destination);
        copied.map_err(|trouble| Error::Fault(format!("could not write {}: {trouble}", destination.display())))
    }

    pub fn check_integrity(&self) -> Result<()> {
        self.read(|connection| open::check(connection, "integrity_check"))
    }
}

fn save(transaction: &Transaction, change: &Change) -> Result<(), Trouble> {
    let (kind, id) = change.record().key();
    let table = kind.table();
    match change.after() {
        Some(record) => transaction
            .prepare_cached(&format!("INSERT OR REPLACE INTO {table} VALUES (?1, ?2)"))?
            .execute((row_id(id), record.body()?))?,
        None => transaction.prepare_cached(&format!("DELETE FROM {table} WHERE id = ?1"))?.execute([row_id(id)])?,
    };
    Ok(())
}
