//! Everything stored, in memory. A `World` never changes once shared, and a copy costs a few pointers:
//! a write edits a copy, and a refusal just drops it.

mod edit;
mod export;
mod find;
mod graph;
mod index;
mod persona;
mod profile;
mod record;

use std::sync::Arc;

use imbl::OrdMap;

pub use edit::*;
pub use export::Export;
pub use profile::{Checkout, Offer, Profile};
pub use record::{Change, Record, RecordKind, Stored};

use crate::id::{AtomId, ClashId, ContactId, DismissalId, GroupId, ProfileId, RegisterId, TraitId};
use crate::people::{Clash, Contact, Summary, Tally, Trait};
use crate::voice::{Atom, Dismissal, Group, Register};

/// Records by id, oldest first.
pub type Table<K, V> = OrdMap<K, Arc<V>>;

#[derive(Clone, Default, PartialEq)]
pub struct World {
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
    /// The last id given out. Ids are never reused, so an old one cannot come to mean something else.
    pub last_id: u64,
    index: index::Index,
}
