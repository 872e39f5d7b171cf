//! The em dash. En dashes and hyphens are other marks.

use std::ops::Range;

use crate::text::Document;

pub fn find<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    document.prose().match_indices(['—', '―', '⸺']).map(|(at, dash)| at..at + dash.len())
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoEmDash,
            &[
                ("Shipped — at last—really", &["—", "—"]),
                ("pages 8–10, a well-known case - or not", &[]),
                ("`a — b`\n> quoted — text\nhttps://a.test/x", &[]),
            ],
        );
    }
}
