//! A text clearly written in another language. One too short to tell passes.

use super::{Fault, faults, length};
use crate::text::{Document, detect_language, is_detectable};
use crate::voice::Language;

pub fn find(document: &Document, wanted: &Language) -> Vec<Fault> {
    // A language that cannot be detected would always seem to be some other one.
    let other = detect_language(document).filter(|found| *found != wanted.primary() && is_detectable(wanted.primary()));
    let start = length::trimmed(document).start;
    other.map_or_else(Vec::new, |found| faults(Some(start..start), &format!("written in {found}, not {wanted}")))
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::Language(crate::voice::Language::from_code("en")),
            &[
                ("Je regarde ce que tu as fait et je te dis.", &[""]),
                ("I will look at what you did and tell you.", &[]),
                ("ok merci", &[]),
            ],
        );
    }
}
