//! The prose of one file.

use super::comments::comment_passages;
use super::passage::Passage;
use super::table::FileKind;
use crate::model::{Act, Axes, Language, Probe};
use crate::text::{Document, Markup, detect_language};

/// No one writes a longer line of code by hand.
const LONGEST_CODE_LINE: usize = 5_000;
/// Enough text to tell its language.
const SAMPLE_BYTES: usize = 2_000;

#[derive(Debug)]
pub(crate) struct FileText {
    pub source: String,
    pub act: Act,
    pub markup: Markup,
    /// A whole document is one passage, and so is each comment.
    pub passages: Vec<Passage>,
}

impl FileText {
    /// Nothing for a file that is binary, or that a program wrote.
    pub(crate) fn read(source: String, kind: FileKind) -> Option<Self> {
        let is_generated = source
            .lines()
            .take(5)
            .any(|line| line.contains("@generated") || line.contains("DO NOT EDIT"));
        if is_generated || source.contains('\0') {
            return None;
        }
        let (act, markup, passages) = match kind {
            FileKind::Prose(format, act) => (
                act,
                format.markup(),
                vec![Passage::in_place(format.prose_of(&source))],
            ),
            FileKind::Source(_) if source.lines().any(|line| line.len() > LONGEST_CODE_LINE) => {
                return None;
            }
            FileKind::Source(syntax) => (
                Act::CodeComment,
                Markup::Plain,
                comment_passages(&source, syntax),
            ),
        };
        Some(Self {
            source,
            act,
            markup,
            passages,
        })
    }

    pub(crate) fn probe(&self, path: &str) -> Probe {
        let mut sample = String::new();
        for passage in &self.passages {
            let text = passage.text.trim_start();
            sample.extend([&text[..text.floor_char_boundary(SAMPLE_BYTES)], "\n"]);
            if sample.len() > SAMPLE_BYTES {
                break;
            }
        }
        let language =
            detect_language(&Document::marked_up(&sample, self.markup)).map(Language::from_code);
        Probe {
            path: Some(path.to_owned()),
            ..Probe::new(Axes {
                act: Some(self.act),
                language,
                ..Axes::default()
            })
        }
    }
}
