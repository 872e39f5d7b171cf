//! What is new in a file, against an earlier text of it.

use std::collections::HashMap;
use std::ops::Range;

use crate::text::lines;

pub(crate) struct Additions<'a> {
    text: &'a str,
    /// The lines that the earlier text lacks, in order.
    added: Vec<Range<usize>>,
    /// The lines that are gone, with single spaces between their words.
    removed: String,
}

fn spaced_once(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl<'a> Additions<'a> {
    /// A line that only moved, or changed its indentation, is not new.
    pub(crate) fn between(earlier: &str, text: &'a str) -> Self {
        let mut unmatched: HashMap<&str, usize> = HashMap::new();
        earlier
            .lines()
            .for_each(|line| *unmatched.entry(line.trim()).or_default() += 1);
        let mut take = |line: &str| {
            unmatched
                .get_mut(line.trim())
                .filter(|count| **count > 0)
                .map(|count| *count -= 1)
                .is_some()
        };
        let added = lines(text)
            .filter(|(_, line)| !take(line))
            .map(|(start, line)| start..start + line.len())
            .collect();
        let removed: Vec<&str> = earlier.lines().filter(|line| take(line)).collect();
        Self {
            text,
            added,
            removed: spaced_once(&removed.join(" ")),
        }
    }

    pub(crate) fn touch(&self, span: &Range<usize>) -> bool {
        let line = self
            .added
            .get(self.added.partition_point(|line| line.end < span.start));
        line.is_some_and(|line| line.start <= span.end)
    }

    /// Whether a span starts on a new line, and did not stand beside the same word on one that is gone.
    pub(crate) fn hold(&self, span: &Range<usize>) -> bool {
        // Text is blanked byte for byte, so a span of a passage may end inside one of the file's characters.
        let span =
            self.text.floor_char_boundary(span.start)..self.text.ceil_char_boundary(span.end);
        let Some(line) = self
            .added
            .get(self.added.partition_point(|line| line.end < span.start))
            .filter(|line| line.start <= span.start)
        else {
            return false;
        };
        if self.removed.is_empty() || span.is_empty() || span.end > line.end {
            return true;
        }
        let is_gap = |c: char| !c.is_alphanumeric();
        let before = self.text[line.start..span.start]
            .trim_end_matches(is_gap)
            .trim_end_matches(char::is_alphanumeric);
        let after = self.text[span.end..line.end]
            .trim_start_matches(is_gap)
            .trim_start_matches(char::is_alphanumeric);
        let (start, end) = (line.start + before.len(), line.end - after.len());
        let sides = [start..span.end, span.start..end].map(|side| spaced_once(&self.text[side]));
        // Alone, the span's own text would be found wherever it stood.
        let longest = sides.iter().map(String::len).max().unwrap_or(0);
        let mut telling = sides
            .iter()
            .filter(|side| side.len() > span.len() + 1 || side.len() == longest);
        !telling.any(|side| self.removed.contains(side))
    }
}
