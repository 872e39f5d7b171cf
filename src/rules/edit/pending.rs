//! A write in progress, and what it comes to.

use std::collections::HashMap;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use compact_str::CompactString;
use fnv::FnvHashMap;
use jiff::Timestamp;

use super::erasure::Erasure;
use crate::model::Trait;
use crate::model::id::{Id, ProfileId, TraitId};
use crate::readers::meaning::Claims;
use crate::rules::world::{Change, Record, RecordKind, Stored, World};

type Key = (RecordKind, u64);

pub(crate) struct Edit {
    pub world: World,
    /// The profile that the write is made from.
    pub profile: ProfileId,
    pub now: Timestamp,
    /// Each touched record's place in the order of touching, and how it was before.
    touched: HashMap<Key, (usize, Option<Record>)>,
    pub erasures: Vec<Erasure>,
    /// What each trait's text claims. Reading one is most of the work of a write, so it is done once.
    pub claims: HashMap<String, Rc<Claims>>,
    /// The sameness key of each trait's text, which is as costly to find again for every peer.
    pub keys: FnvHashMap<TraitId, (Arc<Trait>, CompactString)>,
}

/// What a finished write leaves to be saved.
pub(crate) struct Outcome {
    pub world: World,
    pub changes: Vec<Change>,
    pub erasures: Vec<Erasure>,
}

impl Deref for Edit {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Edit {
    pub(crate) fn new(world: World, profile: ProfileId, now: Timestamp) -> Self {
        Self {
            world,
            profile,
            now,
            touched: HashMap::new(),
            erasures: Vec::new(),
            claims: HashMap::new(),
            keys: FnvHashMap::default(),
        }
    }

    pub(crate) fn finish(self) -> Outcome {
        let mut touched: Vec<_> = self.touched.into_iter().collect();
        touched.sort_by_key(|(_, (order, _))| *order);
        let changes = touched
            .into_iter()
            .filter_map(|(key, (_, before))| Change::between(before, self.world.record(key)))
            .collect();
        Outcome {
            world: self.world,
            changes,
            erasures: self.erasures,
        }
    }

    pub(crate) fn new_id<I: Id>(&mut self) -> I {
        self.next_number().into()
    }

    pub(crate) fn next_number(&mut self) -> u64 {
        self.world.last_id += 1;
        self.world.last_id
    }

    pub(crate) fn put(&mut self, record: impl Stored) {
        self.put_record(record.into_record());
    }

    pub(crate) fn put_record(&mut self, record: Record) {
        let key = record.key();
        let before = self.world.insert(record);
        self.note(key, before);
    }

    pub(crate) fn remove(&mut self, kind: RecordKind, id: impl Into<u64>) {
        let key = (kind, id.into());
        let before = self.world.take(key);
        self.note(key, before);
    }

    fn note(&mut self, key: Key, before: Option<Record>) {
        let order = self.touched.len();
        self.touched.entry(key).or_insert((order, before));
    }
}

/// Keeps the first of each item that has the same key.
pub(crate) fn without_repeats<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let mut seen = std::collections::BTreeSet::new();
    items.retain(|item| seen.insert(key(item)));
}

/// `base`, or else `base-2`, `base-3`…, whichever is first free.
pub(crate) fn first_free(base: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{base}-{number}"));
    std::iter::once(base.to_owned())
        .chain(numbered)
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}

/// As [`first_free`], in a few tries however many names are taken. It may pass over a gap.
pub(crate) fn any_free(base: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = |number: u64| {
        if number == 1 {
            base.to_owned()
        } else {
            format!("{base}-{number}")
        }
    };
    let (mut taken, mut free) = (0, 1);
    while is_taken(&name(free)) {
        (taken, free) = (free, free * 2);
    }
    while free - taken > 1 {
        let middle = taken.midpoint(free);
        *(if is_taken(&name(middle)) {
            &mut taken
        } else {
            &mut free
        }) = middle;
    }
    name(free)
}
