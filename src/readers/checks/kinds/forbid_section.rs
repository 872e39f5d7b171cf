//! A heading that the text may not have.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::{Document, slugify};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no \"{value}\" section", "pas de section « {value} »"),
    problem: Bilingual("a \"{value}\" section", "une section « {value} »"),
    ..Definition::LAYOUT
};

/// The headings that start with these words. A line in bold, or that is only a label, is one too.
pub(super) fn sections(document: &Document, heading: &str) -> Vec<Range<usize>> {
    let wanted = slugify(heading);
    let is_named = |title: &str| {
        slugify(title)
            .strip_prefix(&wanted)
            .is_some_and(|rest| matches!(rest, "" | "s") || rest.starts_with('-'))
    };
    let headings = document
        .headings()
        .iter()
        .filter(|heading| is_named(&document.text[heading.title.clone()]));
    let is_label = |line: &str| {
        let label = line
            .strip_prefix("**")
            .and_then(|rest| Some(rest.split_once("**")?.0))
            .or(line.strip_suffix(':'));
        label.is_some_and(|label| !line.starts_with('#') && slugify(label) == wanted)
    };
    let labels = document
        .prose_lines()
        .filter(|(_, line)| is_label(line.trim()));
    let labels = labels.map(|(start, line)| start..start + line.trim_end().len());
    headings
        .map(|heading| heading.span.clone())
        .chain(labels)
        .collect()
}

pub(super) fn find(document: &Document, heading: &str) -> Vec<Violation> {
    found(document, sections(document, heading))
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::ForbidSection("Test plan".into()),
            &[
                ("Fix\n\n## Test Plan\n- ran", &["## Test Plan"]),
                ("Fix\n\n**Test plan:**\nran", &["**Test plan:**"]),
                (
                    "It has no test plan.\n\n## Test planning\n\n```\n## Test plan\n```",
                    &[],
                ),
            ],
        );
    }
}
