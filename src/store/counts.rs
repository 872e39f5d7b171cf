//! How often each rule was kept at the first try. It holds counts, and never any text.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Row, Transaction};

use super::connection::{Database, row_id};
use super::error::StoreError;
use crate::model::id::{AtomId, ProfileId};
use crate::model::{Result, Surface};
use crate::rules::draft::Review;

/// The atom under which the texts themselves are counted.
const TEXTS: i64 = 0;
const DAYS_KEPT: i64 = 400;
const DAY_SECONDS: i64 = 86_400;

/// One text that was checked at its first try.
#[derive(Debug, Clone)]
pub(crate) struct Count {
    pub profile: ProfileId,
    pub surface: Surface,
    pub model: Option<String>,
    pub checked: BTreeSet<AtomId>,
    pub broken: BTreeSet<AtomId>,
}

impl Count {
    pub(crate) fn of(
        profile: ProfileId,
        surface: Surface,
        model: Option<String>,
        review: &Review,
    ) -> Self {
        Self {
            profile,
            surface,
            model,
            checked: review.checked.clone(),
            broken: review.broken.clone(),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct CountRow {
    pub day: Date,
    pub surface: Surface,
    pub model: String,
    /// None for the row that counts texts.
    pub atom: Option<AtomId>,
    pub checked: u32,
    pub broken: u32,
}

fn today() -> i64 {
    Timestamp::now().as_second() / DAY_SECONDS
}

pub(super) fn add(transaction: &Transaction, counts: &[Count]) -> Result<(), StoreError> {
    let mut sums: BTreeMap<_, (u32, u32)> = BTreeMap::new();
    for Count {
        profile,
        surface,
        model,
        checked,
        broken,
    } in counts
    {
        let atoms = checked
            .iter()
            .map(|atom| (row_id(*atom), broken.contains(atom)));
        for (atom, is_broken) in atoms.chain([(TEXTS, !broken.is_empty())]) {
            let sum = sums
                .entry((
                    row_id(*profile),
                    surface.as_str(),
                    model.as_deref().unwrap_or("unknown"),
                    atom,
                ))
                .or_default();
            *sum = (sum.0 + 1, sum.1 + u32::from(is_broken));
        }
    }
    let mut insert = transaction.prepare_cached(
        "INSERT INTO counts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
         ON CONFLICT DO UPDATE SET checked = checked + ?6, broken = broken + ?7",
    )?;
    let mut expire =
        transaction.prepare_cached("DELETE FROM counts WHERE profile = ?1 AND day < ?2")?;
    for ((profile, surface, model, atom), (checked, broken)) in sums {
        insert.execute((profile, today(), surface, model, atom, checked, broken))?;
        if atom == TEXTS {
            expire.execute((profile, today() - DAYS_KEPT))?;
        }
    }
    Ok(())
}

impl Database {
    /// The rows of the last `days` days, today included, in UTC.
    pub(crate) fn counts(&self, profile: ProfileId, days: u32) -> Result<Vec<CountRow>> {
        let damaged = |error: &dyn ToString| StoreError::Damaged(error.to_string());
        let read = |row: &Row| {
            let day = Timestamp::from_second(row.get::<_, i64>("day")? * DAY_SECONDS)
                .map_err(|error| damaged(&error))?;
            Ok(CountRow {
                day: jiff::tz::Offset::UTC.to_datetime(day).date(),
                surface: row
                    .get::<_, String>("surface")?
                    .parse()
                    .map_err(|error| damaged(&error))?,
                model: row.get("model")?,
                atom: Some(row.get::<_, i64>("atom")?)
                    .filter(|atom| *atom != TEXTS)
                    .map(|atom| atom.cast_unsigned().into()),
                checked: row.get("checked")?,
                broken: row.get("broken")?,
            })
        };
        self.read(|connection| {
            let mut statement =
                connection.prepare("SELECT * FROM counts WHERE profile = ?1 AND day > ?2")?;
            statement
                .query_and_then((row_id(profile), today() - i64::from(days)), read)?
                .collect()
        })
    }
}
