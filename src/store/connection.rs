//! The connection to the file.

use std::path::PathBuf;

use rusqlite::Connection;

pub(crate) struct Database {
    pub connection: Connection,
    pub path: PathBuf,
    /// The file has been vacuumed since the last erasure.
    pub is_rewritten: bool,
}

/// Ids count up from 1, so they fit SQLite's signed integers.
pub(super) fn row_id(id: impl Into<u64>) -> i64 {
    id.into().cast_signed()
}
