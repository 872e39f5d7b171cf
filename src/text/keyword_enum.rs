//! Enums whose values are words that users type, spelt once for serde, schemas and messages.

/// The words that would have been understood.
#[derive(Debug, Clone, thiserror::Error)]
#[error("use one of {}", .0.join(", "))]
pub(crate) struct UnknownKeyword(pub &'static [&'static str]);

/// Declares an enum with `ALL`, `as_str`, `Display` and a `FromStr` whose error lists the choices.
macro_rules! keywords {
    ($(#[$meta:meta])* pub(crate) enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        pub(crate) enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)+
        }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            pub(crate) const WORDS: &[&str] = &[$($word),+];

            pub(crate) fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(self.as_str())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::text::keyword_enum::UnknownKeyword;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                let word = word.trim().to_lowercase().replace('-', "_");
                let found = Self::ALL.iter().find(|value| value.as_str().replace('-', "_") == word);
                found.copied().ok_or($crate::text::keyword_enum::UnknownKeyword(Self::WORDS))
            }
        }
    };
}
pub(crate) use keywords;
