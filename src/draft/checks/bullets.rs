//! Lines that start with a bullet. Numbered lists and horizontal rules are not bullets.

use std::ops::Range;

use crate::text::Document;

pub fn find<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    document.prose_lines().filter_map(|(start, line)| {
        let content = line.trim_start();
        let bullet = content.chars().next().filter(|c| "-*+•◦‣▪●".contains(*c))?;
        let item = content[bullet.len_utf8()..].strip_prefix([' ', '\t', '\u{a0}'])?;
        let at = start + line.len() - content.len();
        item.contains(|c: char| c != bullet && !c.is_whitespace()).then_some(at..at + bullet.len_utf8())
    })
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoBullets,
            &[
                ("Todo\n- one\n  * two\n• `three`", &["-", "*", "•"]),
                ("-5 degrees\n* * *\n*really*\n1. first\n-- \nNoor", &[]),
                ("```diff\n- old\n+ new\n```", &[]),
            ],
        );
    }
}
