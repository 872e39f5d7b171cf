//! A stretch of a file that is checked as one text, and the way back to its place in the file.

use std::ops::Range;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Passage {
    pub text: String,
    /// Where each run of `text` starts, there and in the file. The first starts `text`.
    runs: Vec<(usize, usize)>,
}

impl Passage {
    /// `text` is the whole file with some bytes blanked, so that offsets are the same in both.
    pub(crate) fn in_place(text: String) -> Self {
        Self {
            text,
            runs: vec![(0, 0)],
        }
    }

    /// Joins lines, each with its offset in the file.
    pub(crate) fn of_lines<'a>(lines: impl IntoIterator<Item = (usize, &'a str)>) -> Self {
        let mut passage = Self {
            text: String::new(),
            runs: Vec::new(),
        };
        for (start, line) in lines {
            passage
                .text
                .extend((!passage.runs.is_empty()).then_some('\n'));
            passage.runs.push((passage.text.len(), start));
            passage.text.push_str(line);
        }
        passage
    }

    pub(crate) fn in_file(&self, span: &Range<usize>) -> Range<usize> {
        let place = |offset: usize| {
            let run = self.runs[..self.runs.partition_point(|(start, _)| *start <= offset)].last();
            run.map_or(0, |(start, in_file)| in_file + offset - start)
        };
        place(span.start)..place(span.end)
    }

    pub(crate) fn extent(&self) -> Range<usize> {
        self.in_file(&(0..self.text.len()))
    }
}

/// Overwrites a span with as many bytes of `filler`, which is ASCII, and keeps its line breaks.
pub(crate) fn blank_out(text: &mut String, span: Range<usize>, filler: char) {
    let bytes = text[span.clone()].bytes();
    let blanked: String = bytes
        .map(|byte| {
            if b"\r\n".contains(&byte) {
                char::from(byte)
            } else {
                filler
            }
        })
        .collect();
    text.replace_range(span, &blanked);
}
