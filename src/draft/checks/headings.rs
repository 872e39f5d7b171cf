//! Markdown headings; not `#1204` or `#channel`.

use std::ops::Range;

use crate::text::Document;

pub fn find<'a>(document: &'a Document) -> impl Iterator<Item = Range<usize>> + 'a {
    let mut previous: Option<Range<usize>> = None;
    document.prose_lines().filter_map(move |(start, line)| {
        let content = line.trim();
        let span = start + line.len() - line.trim_start().len()..start + line.trim_end().len();
        let above = std::mem::replace(&mut previous, (!content.is_empty()).then(|| span.clone()));
        let title = content.trim_start_matches('#');
        if (1..=6).contains(&(content.len() - title.len())) && title.starts_with(' ') {
            return Some(span);
        }
        let is_made_of = |mark: u8| content.len() >= 3 && content.bytes().all(|byte| byte == mark);
        // Hyphens are also a divider, so they must be drawn to the title's length.
        above.filter(|title| {
            is_made_of(b'=') || (is_made_of(b'-') && title.len() > 3 && title.len().abs_diff(content.len()) <= 1)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoHeadings,
            &[
                ("## Summary\ntext\nPlan\n====", &["## Summary", "Plan"]),
                ("Summary\n-------\nThanks\n---", &["Summary"]),
                ("#1204 is closed\n#general has it\n```sh\n# a comment\n```", &[]),
            ],
        );
    }
}
