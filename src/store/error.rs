//! What can go wrong with the file, and what to do about it.

use std::path::Path;

use rusqlite::ErrorCode;

use crate::model::Error;

/// Anything that goes wrong with the file or with what it holds.
#[derive(Debug, thiserror::Error)]
pub(super) enum StoreError {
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
pub(super) fn explain(path: &Path, error: StoreError) -> Error {
    let code = if let StoreError::Sqlite(error) = &error {
        error.sqlite_error_code()
    } else {
        None
    };
    let (state, remedy) = match (&error, code) {
        (StoreError::Newer(_), _) => (
            "was written by a newer voix",
            "It was left untouched; upgrade voix.",
        ),
        (StoreError::Damaged(_) | StoreError::Record(_), _)
        | (_, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => (
            "is damaged",
            "It was left untouched; restore a backup, or move it away to start afresh.",
        ),
        (_, Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked)) => {
            ("is locked", "Close the other program that has it open.")
        }
        (_, Some(ErrorCode::DiskFull)) => (
            "cannot grow: the disk is full",
            "Nothing was changed; free some space.",
        ),
        (_, Some(ErrorCode::ReadOnly)) => (
            "is read-only",
            "Nothing was changed; fix its permissions, then run `voix stop`.",
        ),
        _ => (
            "cannot be used",
            "Nothing was changed; check its permissions and the free space on its disk.",
        ),
    };
    Error::Fault(format!("{} {state} ({error}). {remedy}", path.display()))
}
