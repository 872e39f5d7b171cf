//! State that is written behind, because losing the last moments of it costs only one more fetch.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Database, row_id};
use crate::error::Result;
use crate::id::{AtomId, ProfileId};
use crate::voice::Act;

const REFUSALS_KEPT: i64 = 1_000;

crate::keywords! {
    /// Which actor a row of session state belongs to.
    pub enum Shelf {
        Sessions = "sessions",
        Asks = "asks",
    }
}

/// Keys with their new JSON, or with none if they expired.
pub type SessionRows = Vec<(String, Option<String>)>;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RefusedSend {
    pub at: Timestamp,
    pub profile: ProfileId,
    pub act: Act,
    /// The atom that the draft broke.
    pub atom: AtomId,
}

impl Database {
    pub fn sessions(&self, shelf: Shelf) -> Result<Vec<(String, String)>> {
        self.read(|connection| {
            let mut statement = connection.prepare("SELECT key, body FROM sessions WHERE shelf = ?1")?;
            Ok(statement
                .query_map([shelf.as_str()], |row| Ok((row.get(0)?, row.get(1)?)))?
                .collect::<Result<_, _>>()?)
        })
    }

    pub fn save_sessions(&mut self, shelf: Shelf, rows: &SessionRows, refused: &[RefusedSend]) -> Result<()> {
        self.write(|transaction| {
            for (key, body) in rows {
                match body {
                    Some(body) => transaction
                        .prepare_cached("INSERT OR REPLACE INTO sessions VALUES (?1, ?2, ?3)")?
                        .execute((shelf.as_str(), key, body))?,
                    None => transaction
                        .prepare_cached("DELETE FROM sessions WHERE shelf = ?1 AND key = ?2")?
                        .execute((shelf.as_str(), key))?,
                };
            }
            for send in refused {
                let mut insert = transaction.prepare_cached("INSERT INTO refusals (profile, body) VALUES (?1, ?2)")?;
                let id = insert.insert((row_id(send.profile), serde_json::to_string(send)?))?;
                transaction.prepare_cached("DELETE FROM refusals WHERE id <= ?1")?.execute([id - REFUSALS_KEPT])?;
            }
            Ok(())
        })
    }

    /// Newest first.
    pub fn refused_sends(&self, profile: ProfileId) -> Result<Vec<RefusedSend>> {
        self.read(|connection| {
            let mut statement = connection.prepare("SELECT body FROM refusals WHERE profile = ?1 ORDER BY id DESC")?;
            statement
                .query_and_then([row_id(profile)], |row| Ok(serde_json::from_str(&row.get::<_, String>(0)?)?))?
                .collect()
        })
    }
}
