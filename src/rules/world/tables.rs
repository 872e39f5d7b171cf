//! The tables of records.

use std::sync::Arc;

use imbl::OrdMap;

use super::index::{self, Link};
use super::record::{Record, RecordKind, with_each_record};
use crate::model::id::{
    AtomId, ClashId, ContactId, DismissalId, GroupId, Id, ProfileId, RegisterId, SettingsId,
    TraitId, TrustId,
};
use crate::model::{
    Atom, Clash, Contact, Dismissal, Group, Offer, Profile, Register, Settings, Summary, Tally,
    Trait, Trust,
};

/// Records by id, oldest first.
pub(crate) type Table<K, V> = OrdMap<K, Arc<V>>;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct World {
    pub profiles: Table<ProfileId, Profile>,
    pub atoms: Table<AtomId, Atom>,
    pub groups: Table<GroupId, Group>,
    pub registers: Table<RegisterId, Register>,
    pub contacts: Table<ContactId, Contact>,
    pub traits: Table<TraitId, Trait>,
    pub clashes: Table<ClashId, Clash>,
    pub summaries: Table<ContactId, Summary>,
    pub tallies: Table<ContactId, Tally>,
    pub offers: Table<AtomId, Offer>,
    pub dismissals: Table<DismissalId, Dismissal>,
    /// One row, once the user has changed anything.
    pub settings: Table<SettingsId, Settings>,
    pub trusts: Table<TrustId, Trust>,
    /// The last id given out. Ids are never reused, so an old one cannot come to mean something else.
    pub last_id: u64,
    index: index::Index,
}

impl World {
    pub(crate) fn settings(&self) -> Settings {
        self.settings
            .values()
            .next()
            .map_or_else(Settings::default, |settings| **settings)
    }

    /// The records of `table` that have this link, oldest first.
    pub(super) fn linked<'a, K: Id, V>(
        &'a self,
        table: &'a Table<K, V>,
        link: Link,
        key: u64,
    ) -> impl Iterator<Item = &'a std::sync::Arc<V>> {
        let links = (!table.is_empty()).then(|| self.index.ids(link, key));
        links
            .into_iter()
            .flatten()
            .filter_map(|id| table.get(&K::from(id)))
    }
}

impl World {
    /// Changes whenever the record does, so that a form can tell that it is stale.
    pub(crate) fn version(&self, key: (RecordKind, u64)) -> u64 {
        crate::text::fingerprint(
            self.record(key)
                .and_then(|record| record.body().ok())
                .as_deref(),
        )
    }
}

macro_rules! record_access {
    ($($kind:ident in $table:ident by $id:ident,)+) => {
        impl World {
            pub(crate) fn record(&self, (kind, id): (RecordKind, u64)) -> Option<Record> {
                match kind {
                    $(RecordKind::$kind => {
                        self.$table.get(&$id::from(id)).cloned().map(Record::$kind)
                    })+
                }
            }

            /// Adds or replaces a record, and returns the one that it replaced.
            pub(crate) fn insert(&mut self, record: Record) -> Option<Record> {
                let replaced = match record.clone() {
                    $(Record::$kind(record) => {
                        self.$table.insert(record.id, record).map(Record::$kind)
                    })+
                };
                self.index.replace(replaced.as_ref(), Some(&record));
                replaced
            }

            pub(crate) fn take(&mut self, (kind, id): (RecordKind, u64)) -> Option<Record> {
                let removed = match kind {
                    $(RecordKind::$kind => self.$table.remove(&$id::from(id)).map(Record::$kind),)+
                };
                self.index.replace(removed.as_ref(), None);
                removed
            }
        }
    };
}

with_each_record!(record_access);
