//! Any stored thing, so that saving, journalling and undo are each written once.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Offer, Profile, World};
use crate::id;
use crate::people::{Clash, Contact, Summary, Tally, Trait};
use crate::voice::{Atom, Dismissal, Group, Register};

/// A type that has a table.
pub trait Stored: Clone + PartialEq {
    fn into_record(self) -> Record;
}

macro_rules! records {
    ($($kind:ident in $table:ident by $id:ident,)+) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Record {
            $($kind(Arc<$kind>),)+
        }

        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum RecordKind {
            $($kind,)+
        }

        impl RecordKind {
            pub const ALL: &[Self] = &[$(Self::$kind),+];

            pub fn table(self) -> &'static str {
                match self {
                    $(Self::$kind => stringify!($table),)+
                }
            }

            pub fn parse(self, body: &str) -> serde_json::Result<Record> {
                match self {
                    $(Self::$kind => serde_json::from_str(body).map(|record| Record::$kind(Arc::new(record))),)+
                }
            }
        }

        impl Record {
            pub fn key(&self) -> (RecordKind, u64) {
                match self {
                    $(Self::$kind(record) => (RecordKind::$kind, record.id.into()),)+
                }
            }

            pub fn body(&self) -> serde_json::Result<String> {
                match self {
                    $(Self::$kind(record) => serde_json::to_string(record),)+
                }
            }
        }

        $(impl Stored for $kind {
            fn into_record(self) -> Record {
                Record::$kind(Arc::new(self))
            }
        })+

        impl World {
            pub fn record(&self, (kind, id): (RecordKind, u64)) -> Option<Record> {
                match kind {
                    $(RecordKind::$kind => self.$table.get(&id::$id::from(id)).cloned().map(Record::$kind),)+
                }
            }

            /// Adds or replaces a record, and returns the one that it replaced.
            pub fn insert(&mut self, record: Record) -> Option<Record> {
                let replaced = match record.clone() {
                    $(Record::$kind(record) => self.$table.insert(record.id, record).map(Record::$kind),)+
                };
                self.index.replace(replaced.as_ref(), Some(&record));
                replaced
            }

            pub(super) fn take(&mut self, (kind, id): (RecordKind, u64)) -> Option<Record> {
                let removed = match kind {
                    $(RecordKind::$kind => self.$table.remove(&id::$id::from(id)).map(Record::$kind),)+
                };
                self.index.replace(removed.as_ref(), None);
                removed
            }
        }
    };
}

records! {
    Profile in profiles by ProfileId,
    Group in groups by GroupId,
    Atom in atoms by AtomId,
    Contact in contacts by ContactId,
    Register in registers by RegisterId,
    Trait in traits by TraitId,
    Clash in clashes by ClashId,
    Summary in summaries by ContactId,
    Tally in tallies by ContactId,
    Offer in offers by AtomId,
    Dismissal in dismissals by DismissalId,
}

impl World {
    /// Changes whenever the record does, so that a form can tell that it is stale.
    pub fn version(&self, key: (RecordKind, u64)) -> u64 {
        crate::text::fingerprint(self.record(key).and_then(|record| record.body().ok()).as_deref())
    }
}

/// What one write did to one record.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Added(Record),
    Changed(Record, Record),
    Removed(Record),
}

impl Change {
    pub fn between(before: Option<Record>, after: Option<Record>) -> Option<Self> {
        match (before, after) {
            (Some(before), Some(after)) => (before != after).then_some(Self::Changed(before, after)),
            (None, Some(after)) => Some(Self::Added(after)),
            (before, None) => before.map(Self::Removed),
        }
    }

    pub fn before(&self) -> Option<&Record> {
        match self {
            Self::Added(_) => None,
            Self::Changed(before, _) | Self::Removed(before) => Some(before),
        }
    }

    pub fn after(&self) -> Option<&Record> {
        match self {
            Self::Added(after) | Self::Changed(_, after) => Some(after),
            Self::Removed(_) => None,
        }
    }

    /// The record as it is now, or as it last was.
    pub fn record(&self) -> &Record {
        let (Self::Added(record) | Self::Changed(_, record) | Self::Removed(record)) = self;
        record
    }

    pub fn sides(&self) -> impl Iterator<Item = &Record> {
        self.before().into_iter().chain(self.after())
    }

    /// Counters and marks, which undo must not wind back.
    pub fn is_bookkeeping(&self) -> bool {
        matches!(self.record(), Record::Tally(_) | Record::Offer(_))
    }
}
