//! Reads the whole store into memory. The first prompt after a cold start waits for this, so one thread parses
//! the records while another indexes them.

use std::sync::mpsc::{self, Sender};
use std::thread;

use rusqlite::Connection;

use super::connection::Database;
use super::error::StoreError;
use crate::model::{Error, Result};
use crate::rules::world::{Record, RecordKind, World};

const BATCH: usize = 512;

impl Database {
    pub(crate) fn load(&self) -> Result<World> {
        let (sender, batches) = mpsc::channel::<Vec<Record>>();
        let indexing = thread::spawn(|| {
            let mut world = World::default();
            batches
                .into_iter()
                .flatten()
                .for_each(|record| _ = world.insert(record));
            world
        });
        let last_id = self.read(|connection| send_records(connection, sender))?;
        let mut world = indexing.join().map_err(|_| Error::panicked())?;
        world.last_id = last_id;
        Ok(world)
    }
}

/// Returns the last id given out.
fn send_records(connection: &Connection, sender: Sender<Vec<Record>>) -> Result<u64, StoreError> {
    let mut batch = Vec::with_capacity(BATCH);
    for kind in RecordKind::ALL {
        let mut statement = connection.prepare(&format!("SELECT body FROM {}", kind.table()))?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let body = row
                .get_ref(0)?
                .as_str()
                .map_err(|error| StoreError::Damaged(error.to_string()))?;
            batch.push(kind.parse(body)?);
            if batch.len() == BATCH {
                // The receiver goes only by a panic, which joining its thread reports.
                _ = sender.send(std::mem::replace(&mut batch, Vec::with_capacity(BATCH)));
            }
        }
    }
    _ = sender.send(batch);
    Ok(connection
        .query_row("SELECT last_id FROM counter", [], |row| {
            row.get::<_, i64>(0)
        })?
        .cast_unsigned())
}
