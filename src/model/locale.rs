//! The two languages in which voix words things for its user.

use std::fmt::Display;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Locale {
    English,
    French,
}

impl Locale {
    pub(crate) fn parse(tag: &str) -> Option<Self> {
        let primary = tag.trim().split('-').next()?;
        [Self::English, Self::French]
            .into_iter()
            .find(|locale| locale.code().eq_ignore_ascii_case(primary))
    }

    /// The best of an Accept-Language header.
    pub(crate) fn preferred(header: &str) -> Option<Self> {
        let weighed = header.split(',').filter_map(|entry| {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            Some((Self::parse(tag)?, weight)).filter(|_| weight > 0.0)
        });
        weighed
            .min_by(|a, b| b.1.total_cmp(&a.1))
            .map(|(locale, _)| locale)
    }

    pub(crate) fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::English => english,
            Self::French => french,
        }
    }

    pub(crate) fn code(self) -> &'static str {
        self.pick("en", "fr")
    }

    pub(crate) fn own_name(self) -> &'static str {
        self.pick("English", "Français")
    }

    pub(crate) fn other(self) -> Self {
        self.pick(Self::French, Self::English)
    }

    /// Zero is plural in English and singular in French.
    pub(crate) fn count(self, phrase: &str, number: usize) -> String {
        let (one, many) = phrase.split_once('|').unwrap_or((phrase, phrase));
        fill(
            if self.pick(number == 1, number <= 1) {
                one
            } else {
                many
            },
            number,
        )
    }
}

pub(crate) fn fill(phrase: &str, value: impl Display) -> String {
    phrase.replacen("{}", &value.to_string(), 1)
}

/// One phrase in English, then in French.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bilingual(pub &'static str, pub &'static str);

impl Bilingual {
    pub(crate) fn of(self, locale: Locale) -> &'static str {
        locale.pick(self.0, self.1)
    }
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
