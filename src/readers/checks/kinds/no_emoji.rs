//! Emoji, as pictures or as `:shortcodes:`. Symbols that show as plain text, such as © and →, are none.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::Document;
use crate::text::emoji;

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no emoji", "pas d’emoji"),
    problem: Bilingual("emoji", "emoji"),
    concept: Some("emoji"),
    ..Definition::WORDS
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(document, spans(document))
}

pub(super) fn spans(document: &Document) -> Vec<Range<usize>> {
    let prose = document.prose();
    let mut found: Vec<_> = shortcodes(prose).collect();
    if prose.contains(|c| c >= '\u{203c}') {
        let pictures = prose
            .grapheme_indices(true)
            .filter(|(_, grapheme)| is_picture(grapheme));
        found.extend(pictures.map(|(at, grapheme)| at..at + grapheme.len()));
    }
    found.sort_by_key(|span| span.start);
    found
}

fn is_picture(grapheme: &str) -> bool {
    // A symbol that needs a variation selector to be an emoji is text without it.
    let bare = grapheme.trim_end_matches('\u{fe0f}');
    let is_shown_as_one = |emoji: &str| {
        emoji == grapheme
            || bare != grapheme
            || grapheme.starts_with(|c| c >= '\u{1f000}' || c == '❤')
    };
    emoji::full_form(grapheme).is_some_and(is_shown_as_one)
}

fn shortcodes(prose: &str) -> impl Iterator<Item = Range<usize>> {
    prose.match_indices(':').filter_map(move |(at, _)| {
        let rest = &prose[at + 1..];
        let name =
            &rest[..rest.find(|c: char| !c.is_ascii_alphanumeric() && !"_+-".contains(c))?];
        let stands_alone = !prose[..at].ends_with(|c: char| c.is_alphanumeric())
            && rest[name.len()..]
                .strip_prefix(':')
                .is_some_and(|after| !after.starts_with(char::is_alphanumeric));
        let is_in_a_path = prose[..at].ends_with(':') && rest[name.len()..].starts_with("::");
        // Slack has names of its own, such as :thinking_face:.
        let is_name =
            || emoji::is_shortcode(name) || name.ends_with("_face") || name.starts_with("face_");
        (stands_alone && !is_in_a_path && is_name()).then(|| at..at + name.len() + 2)
    })
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoEmoji,
            &[
                ("Live 🚀 in 🇫🇷 for 👩‍👩‍👧", &["🚀", "🇫🇷", "👩‍👩‍👧"]),
                (
                    "✅\u{fe0f} :thinking_face:",
                    &["✅\u{fe0f}", ":thinking_face:"],
                ),
                ("done ✅ :tada:", &["✅", ":tada:"]),
                ("© 2026 Acme™ → 19 °C, #1, 12:100:30, a::b::c", &[]),
                ("`🎉`", &[]),
            ],
        );
    }
}
