//! State by session that is written behind and expires.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::store::SessionRows;

pub(super) const FLUSH_INTERVAL: Duration = Duration::from_secs(2);
const MOST_KEPT: usize = 2_000;
const LIFETIME: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Serialize, Deserialize)]
struct Row<T> {
    used_at: Timestamp,
    state: Arc<T>,
}

pub(super) struct SessionCache<T> {
    rows: HashMap<String, Row<T>>,
    unsaved: HashSet<String>,
}

impl<T: Clone + Serialize + DeserializeOwned> SessionCache<T> {
    /// A row that cannot be read is dropped: it costs one more fetch.
    pub(crate) fn load(stored: Vec<(String, String)>) -> Self {
        let mut cache = Self {
            rows: HashMap::new(),
            unsaved: HashSet::new(),
        };
        for (key, body) in stored {
            match serde_json::from_str(&body) {
                Ok(row) => _ = cache.rows.insert(key, row),
                Err(_) => _ = cache.unsaved.insert(key),
            }
        }
        cache
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Arc<T>> {
        self.rows.get(key).map(|row| &row.state)
    }

    pub(crate) fn change(&mut self, key: &str, fresh: impl FnOnce() -> T) -> &mut T {
        let used_at = Timestamp::now();
        self.unsaved.insert(key.to_owned());
        let row = self.rows.entry(key.to_owned()).or_insert_with(|| Row {
            used_at,
            state: Arc::new(fresh()),
        });
        row.used_at = used_at;
        Arc::make_mut(&mut row.state)
    }

    /// What has changed or expired since the last call.
    pub(crate) fn take_unsaved(&mut self, now: Timestamp) -> SessionRows {
        if !self.unsaved.is_empty() {
            self.expire(now);
        }
        let body = |key: &String| {
            self.rows
                .get(key)
                .and_then(|row| serde_json::to_string(row).ok())
        };
        self.unsaved
            .drain()
            .map(|key| (key.clone(), body(&key)))
            .collect()
    }

    fn expire(&mut self, now: Timestamp) {
        let mut by_age: Vec<(Timestamp, String)> = self
            .rows
            .iter()
            .map(|(key, row)| (row.used_at, key.clone()))
            .collect();
        by_age.sort_unstable_by(|a, b| b.cmp(a));
        for (rank, (used_at, key)) in by_age.into_iter().enumerate() {
            if rank >= MOST_KEPT || now.duration_since(used_at) > LIFETIME {
                self.rows.remove(&key);
                self.unsaved.insert(key);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_sessions_go_when_there_are_too_many_or_they_are_too_old() {
        let mut cache = SessionCache::<u8>::load(Vec::new());
        (0..MOST_KEPT + 10).for_each(|number| *cache.change(&number.to_string(), || 0) = 1);
        let deleted = |rows: SessionRows| rows.iter().filter(|(_, body)| body.is_none()).count();
        assert_eq!(deleted(cache.take_unsaved(Timestamp::now())), 10);
        assert!(cache.get("0").is_none() && cache.get("2009").is_some());

        cache.change("2009", || 0);
        assert_eq!(
            deleted(cache.take_unsaved(Timestamp::now() + LIFETIME + SignedDuration::from_secs(1))),
            MOST_KEPT
        );
    }
}
