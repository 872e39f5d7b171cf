//! The two languages of the dashboard, and the filling of their sentences.

use crate::model::Locale;

/// Declares a struct of phrases. `{}` takes a value, and `|` parts the singular from the plural.
macro_rules! words {
    ($name:ident { $($key:ident: $english:literal, $french:literal;)+ }) => {
        pub(crate) struct $name {
            $(pub $key: &'static str,)+
        }

        impl $name {
            pub(crate) fn of(locale: $crate::model::Locale) -> &'static Self {
                locale.pick(&Self { $($key: $english,)+ }, &Self { $($key: $french,)+ })
            }
        }

        $(const _: () = assert!(super::phrases::marks($english) == super::phrases::marks($french), stringify!($key));)+
    };
}
pub(super) use words;

/// How many values and plural forms a phrase has, on which its translation must agree.
pub(super) const fn marks(phrase: &str) -> usize {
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
