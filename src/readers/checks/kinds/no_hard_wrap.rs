//! A line break in the middle of a sentence, once for each paragraph.

use std::ops::RangeInclusive;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::grammar::{HardWrap, grammars_of};
use crate::readers::checks::violation::{Violation, found};
use crate::readers::checks::words::lower_case;
use crate::text::{Document, MASK};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("one line for each paragraph", "une ligne par paragraphe"),
    problem: Bilingual(
        "a line break in mid-sentence",
        "un retour à la ligne en pleine phrase",
    ),
    ..Definition::WHOLE
};

/// A shorter line was ended on purpose.
const SHORTEST_WRAPPED: usize = 35;
/// The widths at which editors wrap.
const USUAL_WIDTHS: RangeInclusive<usize> = 60..=120;

pub(super) fn find(document: &Document) -> Vec<Violation> {
    let lines: Vec<_> = document.prose_lines().collect();
    let grammars: Vec<_> = grammars_of(document)
        .map(|grammar| &grammar.hard_wrap)
        .collect();
    let wrapped = |paragraph: &[(usize, &str)]| {
        let last_stop = paragraph
            .iter()
            .rposition(|(_, line)| ends_sentence(line) || line.contains(". "));
        let is_wrap = |at: &usize| {
            is_wrapped(
                paragraph[*at].1,
                paragraph[at + 1].1,
                last_stop > Some(*at),
                &grammars,
            )
        };
        let (start, line) = paragraph[(0..paragraph.len().saturating_sub(1)).find(is_wrap)?];
        Some(
            start + line.trim_end().rfind(' ').map_or(0, |at| at + 1)
                ..start + line.trim_end().len(),
        )
    };
    found(
        document,
        lines
            .split(|(_, line)| line.trim_matches([MASK, ' ']).is_empty())
            .filter_map(wrapped),
    )
}

fn ends_sentence(line: &str) -> bool {
    line.trim_end_matches(['*', '_', ')', '"', '”', '»', ' '])
        .ends_with(['.', '!', '?', ':', ';', '…', '{', '}'])
}

fn starts_block(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let (first, second) = (
        words.next().unwrap_or_default(),
        words.next().unwrap_or_default(),
    );
    let is_item = matches!(first, "-" | "*" | "+" | "•" | "–" | "—")
        || (first.len() <= 4 && first.ends_with(['.', ')']));
    let is_label = [first, second]
        .iter()
        .any(|word| word.trim_end_matches('*').ends_with(':'));
    is_item
        || is_label
        || first.starts_with(['#', '|', '>', '=', '<', '!', '{', '}', '$', '%', '@', ':'])
        || first.starts_with("---")
}

/// `is_closed`: the paragraph has a full stop further on. Without one it may be a list with no marks.
fn is_wrapped(line: &str, next: &str, is_closed: bool, grammars: &[&HardWrap]) -> bool {
    let (words, width): (Vec<_>, _) = (
        line.split_whitespace().map(lower_case).collect(),
        line.chars().count(),
    );
    let is_broken_on_purpose =
        line.ends_with("  ") || line.ends_with(['\\', '>']) || ends_sentence(line);
    let is_no_paragraph = line.trim_start().starts_with(['#', '|', '<']) || line.contains(" | ");
    let [first, _, _, _, .., last] = &words[..] else {
        return false;
    };
    let is_greeting =
        last.ends_with(',') && grammars.iter().any(|lists| lists.greetings.has(first));
    if width < SHORTEST_WRAPPED
        || is_broken_on_purpose
        || is_no_paragraph
        || is_greeting
        || starts_block(next)
    {
        return false;
    }
    let following = next.split_whitespace().next().unwrap_or_default();
    let is_full = USUAL_WIDTHS.contains(&width)
        && width + following.len() >= 70
        && last.ends_with(char::is_alphabetic);
    let goes_on = following.starts_with(char::is_lowercase) || is_full;
    grammars.iter().any(|lists| lists.joiners.has(last))
        || (goes_on && (is_closed || last.ends_with(',')))
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoHardWrap,
            &[
                (
                    "The export now runs each night, and it writes\nits report to the shared folder.",
                    &["writes"],
                ),
                (
                    "The export now runs each night at two o'clock.\nIt writes a report.",
                    &[],
                ),
                (
                    "- the export now runs each night at two\n- it writes a report.",
                    &[],
                ),
            ],
        );
    }
}
