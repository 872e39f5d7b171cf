//! A write in progress. The rules that keep a world consistent live in the files beside this one.

mod atoms;
mod cards;
mod conflicts;
mod contacts;
mod erase;
mod groups;
mod profiles;
mod registers;
mod remember;
mod restore;
mod split;
mod traits;
mod undo;

use std::collections::HashMap;
use std::ops::Deref;
use std::rc::Rc;

use jiff::Timestamp;

pub use atoms::{AtomChange, NewAtom};
pub use cards::{CardsImported, PossibleDuplicate};
pub use conflicts::Settlement;
pub use erase::Erasure;
pub use remember::{Filed, Occasion};
pub use restore::Restored;
pub use traits::{NewTrait, TraitChange};

use super::{Change, Record, RecordKind, Stored, World};
use crate::id::{Id, ProfileId};
use crate::meaning::Claims;

type Key = (RecordKind, u64);

pub struct Edit {
    world: World,
    /// The profile that the write is made from.
    pub profile: ProfileId,
    pub now: Timestamp,
    /// Each touched record's place in the order of touching, and how it was before.
    touched: HashMap<Key, (usize, Option<Record>)>,
    erasures: Vec<Erasure>,
    /// What each trait's text claims. Reading one is most of the work of a write, so it is done once.
    claims: HashMap<String, Rc<Claims>>,
}

/// What a finished write leaves to be saved.
pub struct Outcome {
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
    pub fn new(world: World, profile: ProfileId, now: Timestamp) -> Self {
        Self { world, profile, now, touched: HashMap::new(), erasures: Vec::new(), claims: HashMap::new() }
    }

    pub fn finish(self) -> Outcome {
        let mut touched: Vec<_> = self.touched.into_iter().collect();
        touched.sort_by_key(|(_, (order, _))| *order);
        let changes = touched
            .into_iter()
            .filter_map(|(key, (_, before))| Change::between(before, self.world.record(key)))
            .collect();
        Outcome { world: self.world, changes, erasures: self.erasures }
    }

    pub fn new_id<I: Id>(&mut self) -> I {
        self.next_number().into()
    }

    fn next_number(&mut self) -> u64 {
        self.world.last_id += 1;
        self.world.last_id
    }

    fn put(&mut self, record: impl Stored) {
        self.put_record(record.into_record());
    }

    fn put_record(&mut self, record: Record) {
        let key = record.key();
        let before = self.world.insert(record);
        self.note(key, before);
    }

    fn remove(&mut self, kind: RecordKind, id: impl Into<u64>) {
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
fn without_repeats<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let mut seen = std::collections::BTreeSet::new();
    items.retain(|item| seen.insert(key(item)));
}

/// `base`, or else `base-2`, `base-3`…, whichever is first free.
fn first_free(base: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{base}-{number}"));
    std::iter::once(base.to_owned()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
