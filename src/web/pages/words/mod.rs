//! Everything that the dashboard says, in English and in French. A missing translation does not compile.

/// Declares a struct of phrases. `{}` takes a value, and `|` parts the singular from the plural.
macro_rules! words {
    ($name:ident { $($key:ident: $english:literal, $french:literal;)+ }) => {
        pub struct $name {
            $(pub $key: &'static str,)+
        }

        impl $name {
            pub fn of(locale: super::Locale) -> &'static Self {
                locale.pick(&Self { $($key: $english,)+ }, &Self { $($key: $french,)+ })
            }
        }

        $(const _: () = assert!(super::marks($english) == super::marks($french), stringify!($key));)+
    };
}

mod common;
mod names;
mod people;
mod refusals;
mod review;
mod voice;

use std::fmt::Display;

pub use common::Common;
pub use names::{Named, check, language, operation};
pub use people::{ConflictWords, ContactWords, PersonaWords};
pub use refusals::reword;
pub use review::{ActivityWords, InboxWords, PlaygroundWords};
pub use voice::{AtomWords, GroupWords, RegisterWords, VoiceWords};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Locale {
    English,
    French,
}

impl Locale {
    pub fn parse(tag: &str) -> Option<Self> {
        let primary = tag.trim().split('-').next()?;
        [Self::English, Self::French].into_iter().find(|locale| locale.code().eq_ignore_ascii_case(primary))
    }

    /// The best of an Accept-Language header.
    pub fn preferred(header: &str) -> Option<Self> {
        let weighed = header.split(',').filter_map(|entry| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            Some((Self::parse(tag)?, weight)).filter(|_| weight > 0.0)
        });
        weighed.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(locale, _)| locale)
    }

    fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::English => english,
            Self::French => french,
        }
    }

    pub fn code(self) -> &'static str {
        self.pick("en", "fr")
    }

    pub fn own_name(self) -> &'static str {
        self.pick("English", "Français")
    }

    pub fn other(self) -> Self {
        self.pick(Self::French, Self::English)
    }

    /// Zero is plural in English and singular in French.
    pub fn count(self, phrase: &str, number: usize) -> String {
        let (one, many) = phrase.split_once('|').unwrap_or((phrase, phrase));
        fill(if self.pick(number == 1, number <= 1) { one } else { many }, number)
    }
}

pub fn fill(phrase: &str, value: impl Display) -> String {
    phrase.replacen("{}", &value.to_string(), 1)
}

/// How many values and plural forms a phrase has, on which its translation must agree.
const fn marks(phrase: &str) -> usize {
    let (bytes, mut index, mut marks) = (phrase.as_bytes(), 0, 0);
    while index < bytes.len() {
        marks += (bytes[index] == b'{') as usize + 100 * (bytes[index] == b'|') as usize;
        index += 1;
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heaviest_known_language_is_preferred() {
        for (header, expected) in [
            ("fr-CA,fr;q=0.9,en;q=0.8", Some(Locale::French)),
            ("de, fr;q=0.3, en;q=0.7", Some(Locale::English)),
            ("en,fr", Some(Locale::English)),
            ("fr;q=0", None),
            ("*;q=x,,;", None),
        ] {
            assert_eq!(Locale::preferred(header), expected, "{header}");
        }
    }

    #[test]
    fn zero_follows_the_language() {
        assert_eq!(Locale::English.count("{} rule|{} rules", 0), "0 rules");
        assert_eq!(Locale::French.count("{} règle|{} règles", 0), "0 règle");
    }
}
