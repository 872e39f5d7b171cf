//! The two languages of the dashboard, and the filling of their sentences.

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
