//! Lines that start with a bullet. Numbered lists, horizontal rules and a signature are not bullets.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no bullet list", "pas de liste à puces"),
    problem: Bilingual("bullet", "puce"),
    concept: Some("bullets"),
    ..Definition::LAYOUT
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(document, spans(document))
}

pub(super) fn spans<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    let end = document.text.trim_end().len();
    // One line that starts with an en dash is a signature; several are a list.
    let lists_with_dashes = document
        .prose_lines()
        .filter(|(_, line)| line.trim_start().starts_with("– "))
        .count()
        > 1;
    document.prose_lines().filter_map(move |(start, line)| {
        let content = line.trim_start();
        let bullet = content
            .chars()
            .next()
            .filter(|c| "-*+•◦‣▪●".contains(*c) || (*c == '–' && lists_with_dashes))?;
        let item = content[bullet.len_utf8()..].strip_prefix([' ', '\t', '\u{a0}'])?;
        let at = start + line.len() - content.len();
        let is_name = item.starts_with(char::is_uppercase)
            && item.trim_end().chars().all(char::is_alphabetic);
        let is_last = start + line.len() >= end && start > 0;
        let is_signature = bullet == '-'
            && is_name
            && is_last
            && !document.text[..start].trim_end().ends_with(':');
        (!is_signature && item.contains(|c: char| c != bullet && !c.is_whitespace()))
            .then_some(at..at + bullet.len_utf8())
    })
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoBullets,
            &[
                ("Todo\n- one\n  * two\n• `three`", &["-", "*", "•"]),
                ("Need:\n- Milk", &["-"]),
                ("-5 degrees\n* * *\n*really*\n1. first\n-- \nNoor", &[]),
                ("See you then.\n\n- Noor", &[]),
                ("```diff\n- old\n+ new\n```", &[]),
            ],
        );
    }
}
