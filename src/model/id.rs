//! One type for each kind of id. All draw on one counter, so a smaller id is an older record.

use std::fmt;
use std::str::FromStr;

use compact_str::CompactString;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) trait Id: Copy + Ord + From<u64> + Into<u64> + FromStr + fmt::Display {}

macro_rules! ids {
    ($($name:ident = $prefix:literal,)+) => {$(
        #[doc = concat!("Written `", $prefix, "12`.")]
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u64);

        impl Id for $name {}

        impl From<u64> for $name {
            fn from(number: u64) -> Self {
                Self(number)
            }
        }

        impl From<$name> for u64 {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                write!(formatter, concat!($prefix, "{}"), self.0)
            }
        }

        impl FromStr for $name {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let number = text.trim().strip_prefix($prefix).and_then(|digits| digits.parse().ok());
                number.map(Self).ok_or(concat!("expected an id such as ", $prefix, "12"))
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "pattern": concat!("^", $prefix, "[0-9]+$") })
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                CompactString::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}

ids! {
    ProfileId = "profile_",
    AtomId = "atom_",
    GroupId = "group_",
    RegisterId = "register_",
    ContactId = "contact_",
    TraitId = "fact_",
    ClashId = "conflict_",
    DismissalId = "dismissal_",
    SettingsId = "settings_",
    TrustId = "trust_",
}

impl ContactId {
    /// Never given to a contact: the counter starts at 1.
    pub(crate) const NONE: Self = Self(0);
}

/// The store's counter never gets this far.
const FIRST_TEAM_ID: u64 = 1 << 44;

impl AtomId {
    pub(crate) fn of_team_rule(fingerprint: u64) -> Self {
        Self(FIRST_TEAM_ID + fingerprint % FIRST_TEAM_ID)
    }

    /// Whether it stands for a rule of a team's file, which is in no store.
    pub(crate) fn is_teams(self) -> bool {
        self.0 >= FIRST_TEAM_ID
    }
}

impl GroupId {
    pub(crate) const TEAM: Self = Self(FIRST_TEAM_ID);
    /// A team's rules that name their act or their paths.
    pub(crate) const TEAM_TARGETED: Self = Self(FIRST_TEAM_ID + 1);
}
