//! Refusals that name the entry of an export at fault.

use std::collections::BTreeMap;

use crate::model::{CommandRefusal, Error, Result};
use crate::text::shorten;

pub(super) fn named<T: Copy>(known: &BTreeMap<&str, T>, kind: &str, name: &str) -> Result<T> {
    let missing = || {
        Error::refused(
            "file",
            CommandRefusal::DanglingReference {
                kind: kind.to_owned(),
                name: shorten(name, 80),
            },
        )
    };
    known.get(name).copied().ok_or_else(missing)
}

/// Says which entry of the file a refusal is about.
pub(super) fn within<T>(entry: &str, result: Result<T>) -> Result<T> {
    result.map_err(|error| match error {
        Error::Refused { .. } => Error::refused(
            "file",
            CommandRefusal::InEntry {
                entry: shorten(entry, 80),
                error: error.to_string(),
            },
        ),
        fault => fault,
    })
}
