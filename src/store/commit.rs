//! The open file, and saving a write in one transaction.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::connection::{Database, row_id};
use super::error::{StoreError, explain};
use super::journal::{self, Signature};
use super::open;
use crate::model::{Error, Result};
use crate::rules::edit::Outcome;
use crate::rules::world::Change;

impl Database {
    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T> {
        query(&self.connection).map_err(|error| explain(&self.path, error))
    }

    pub(super) fn write(
        &mut self,
        statements: impl FnOnce(&Transaction) -> Result<(), StoreError>,
    ) -> Result<()> {
        let run = |connection: &mut Connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            statements(&transaction)?;
            Ok(transaction.commit()?)
        };
        run(&mut self.connection).map_err(|error| explain(&self.path, error))
    }

    /// Durable when it returns. Without a signature the write leaves no entry in the journal.
    pub(crate) fn commit(
        &mut self,
        outcome: &Outcome,
        signature: Option<&Signature>,
    ) -> Result<()> {
        self.is_rewritten &= outcome.erasures.is_empty();
        self.write(|transaction| {
            outcome
                .changes
                .iter()
                .try_for_each(|change| save(transaction, change))?;
            transaction
                .prepare_cached("UPDATE counter SET last_id = ?1")?
                .execute([row_id(outcome.world.last_id)])?;
            match signature {
                _ if !outcome.erasures.is_empty() => {
                    journal::forget(transaction, outcome)?;
                    signature.map_or(Ok(()), |signature| {
                        journal::note_erasure(transaction, signature)
                    })
                }
                Some(signature) => journal::append(transaction, signature, &outcome.changes),
                None => Ok(()),
            }
        })
    }

    /// Finishes an erasure, if one is unfinished, since deleted text lingers in free pages, in the
    /// log and in old backups. Returns false while another program's reading keeps the log alive.
    pub(crate) fn scrub(&mut self) -> Result<bool> {
        let is_rewritten = &mut self.is_rewritten;
        let mut run = |connection: &Connection, path: &Path| -> Result<bool, StoreError> {
            if !connection.query_row("SELECT must_scrub FROM counter", [], |row| {
                row.get::<_, bool>(0)
            })? {
                return Ok(true);
            } else if !*is_rewritten {
                open::remove_backups(path)?;
                connection.execute_batch("VACUUM")?;
                *is_rewritten = true;
            }
            // Waiting for the reader would hold up every write.
            connection.busy_timeout(Duration::ZERO)?;
            let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
                row.get::<_, bool>(0)
            });
            connection.busy_timeout(open::BUSY_TIMEOUT)?;
            if is_busy? {
                return Ok(false);
            }
            connection.execute("UPDATE counter SET must_scrub = 0", [])?;
            Ok(true)
        };
        run(&self.connection, &self.path).map_err(|error| explain(&self.path, error))
    }

    /// A consistent copy, whatever is being written meanwhile.
    pub(crate) fn back_up(&self, destination: &Path) -> Result<()> {
        let copied = open::copy(&self.connection, destination);
        copied.map_err(|error| {
            Error::Fault(format!(
                "could not write {}: {error}",
                destination.display()
            ))
        })
    }

    pub(crate) fn check_integrity(&self) -> Result<()> {
        self.read(|connection| open::check(connection, "integrity_check"))
    }
}

fn save(transaction: &Transaction, change: &Change) -> Result<(), StoreError> {
    let (kind, id) = change.record().key();
    let table = kind.table();
    match change.after() {
        Some(record) => transaction
            .prepare_cached(&format!("INSERT OR REPLACE INTO {table} VALUES (?1, ?2)"))?
            .execute((row_id(id), record.body()?))?,
        None => transaction
            .prepare_cached(&format!("DELETE FROM {table} WHERE id = ?1"))?
            .execute([row_id(id)])?,
    };
    Ok(())
}
