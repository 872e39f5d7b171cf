//! Any stored thing, so that saving, journalling and undo are each written once.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::{
    Atom, Clash, Contact, Dismissal, Group, Offer, Profile, Register, Settings, Summary, Tally,
    Trait, Trust,
};
use crate::text::shorten;

/// A type that has a table.
pub(crate) trait Stored: Clone + PartialEq {
    fn into_record(self) -> Record;
}

macro_rules! records {
    ($($kind:ident in $table:ident by $id:ident,)+) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Record {
            $($kind(Arc<$kind>),)+
        }

        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum RecordKind {
            $($kind,)+
        }

        impl RecordKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$kind),+];

            pub(crate) fn table(self) -> &'static str {
                match self {
                    $(Self::$kind => stringify!($table),)+
                }
            }

            pub(crate) fn parse(self, body: &str) -> serde_json::Result<Record> {
                match self {
                    $(Self::$kind => serde_json::from_str(body).map(|record| Record::$kind(Arc::new(record))),)+
                }
            }
        }

        impl Record {
            pub(crate) fn key(&self) -> (RecordKind, u64) {
                match self {
                    $(Self::$kind(record) => (RecordKind::$kind, record.id.into()),)+
                }
            }

            pub(crate) fn body(&self) -> serde_json::Result<String> {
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

        };
}

/// Calls a macro with every kind of record, its table in the `World` and its id.
macro_rules! with_each_record {
    ($then:ident) => {
        $then! {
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
            Settings in settings by SettingsId,
            Trust in trusts by TrustId,
        }
    };
}
pub(super) use with_each_record;

with_each_record!(records);

/// What one write did to one record.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Added(Record),
    Changed(Record, Record),
    Removed(Record),
}

impl Change {
    pub(crate) fn between(before: Option<Record>, after: Option<Record>) -> Option<Self> {
        match (before, after) {
            (Some(before), Some(after)) => {
                (before != after).then_some(Self::Changed(before, after))
            }
            (None, Some(after)) => Some(Self::Added(after)),
            (before, None) => before.map(Self::Removed),
        }
    }

    pub(crate) fn before(&self) -> Option<&Record> {
        match self {
            Self::Added(_) => None,
            Self::Changed(before, _) | Self::Removed(before) => Some(before),
        }
    }

    pub(crate) fn after(&self) -> Option<&Record> {
        match self {
            Self::Added(after) | Self::Changed(_, after) => Some(after),
            Self::Removed(_) => None,
        }
    }

    /// The record as it is now, or as it last was.
    pub(crate) fn record(&self) -> &Record {
        let (Self::Added(record) | Self::Changed(_, record) | Self::Removed(record)) = self;
        record
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = &Record> {
        self.before().into_iter().chain(self.after())
    }

    /// Counters and marks, which undo must not wind back.
    pub(crate) fn is_bookkeeping(&self) -> bool {
        matches!(self.record(), Record::Tally(_) | Record::Offer(_))
    }
}

impl Record {
    /// What the record says, for those that a user would recognise by their words.
    pub(crate) fn words(&self) -> Option<&str> {
        match self {
            Self::Atom(atom) => Some(&atom.text),
            Self::Group(group) => Some(&group.name),
            Self::Register(register) => Some(&register.slug),
            Self::Contact(contact) => Some(&contact.name),
            Self::Trait(fact) => Some(&fact.content),
            Self::Summary(summary) => Some(&summary.text),
            Self::Profile(profile) => Some(&profile.name),
            Self::Dismissal(_)
            | Self::Clash(_)
            | Self::Tally(_)
            | Self::Offer(_)
            | Self::Settings(_)
            | Self::Trust(_) => None,
        }
    }

    /// Names the record in a message.
    pub(crate) fn label(&self) -> String {
        shorten(self.words().unwrap_or(self.key().0.table()), 80)
    }
}
