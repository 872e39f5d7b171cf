//! State that is written behind, because losing the last moments of it costs only one more fetch.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::connection::{Database, row_id};
use super::counts::{self, Count};
use crate::model::id::{AtomId, ProfileId};
use crate::model::{Act, Result};
use crate::text::keywords;

const REFUSALS_KEPT: i64 = 1_000;

keywords! {
    /// Which actor a row of session state belongs to.
    pub(crate) enum SessionTable {
        Sessions = "sessions",
        Asks = "asks",
    }
}

/// Keys with their new JSON, or with none if they expired.
pub(crate) type SessionRows = Vec<(String, Option<String>)>;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct RefusedSend {
    pub at: Timestamp,
    pub profile: ProfileId,
    pub act: Act,
    /// The atom that the draft broke; none if it was refused for a voice that the agent had not seen.
    pub atom: Option<AtomId>,
}

/// What checks have found since the last save.
#[derive(Debug, Default)]
pub(crate) struct CheckLog {
    pub refused: Vec<RefusedSend>,
    pub counts: Vec<Count>,
}

impl CheckLog {
    pub(crate) fn is_empty(&self) -> bool {
        self.refused.is_empty() && self.counts.is_empty()
    }
}

impl Database {
    pub(crate) fn sessions(&self, table: SessionTable) -> Result<Vec<(String, String)>> {
        self.read(|connection| {
            let mut statement =
                connection.prepare("SELECT key, body FROM sessions WHERE shelf = ?1")?;
            Ok(statement
                .query_map([table.as_str()], |row| Ok((row.get(0)?, row.get(1)?)))?
                .collect::<Result<_, _>>()?)
        })
    }

    pub(crate) fn save_sessions(
        &mut self,
        table: SessionTable,
        rows: &SessionRows,
        log: &CheckLog,
    ) -> Result<()> {
        self.write(|transaction| {
            counts::add(transaction, &log.counts)?;
            for (key, body) in rows {
                match body {
                    Some(body) => transaction
                        .prepare_cached("INSERT OR REPLACE INTO sessions VALUES (?1, ?2, ?3)")?
                        .execute((table.as_str(), key, body))?,
                    None => transaction
                        .prepare_cached("DELETE FROM sessions WHERE shelf = ?1 AND key = ?2")?
                        .execute((table.as_str(), key))?,
                };
            }
            for send in &log.refused {
                let mut insert = transaction
                    .prepare_cached("INSERT INTO refusals (profile, body) VALUES (?1, ?2)")?;
                let id = insert.insert((row_id(send.profile), serde_json::to_string(send)?))?;
                transaction
                    .prepare_cached("DELETE FROM refusals WHERE id <= ?1")?
                    .execute([id - REFUSALS_KEPT])?;
            }
            Ok(())
        })
    }

    /// Newest first.
    pub(crate) fn refused_sends(&self, profile: ProfileId) -> Result<Vec<RefusedSend>> {
        self.read(|connection| {
            let mut statement = connection
                .prepare("SELECT body FROM refusals WHERE profile = ?1 ORDER BY id DESC")?;
            statement
                .query_and_then([row_id(profile)], |row| {
                    Ok(serde_json::from_str(&row.get::<_, String>(0)?)?)
                })?
                .collect()
        })
    }
}
