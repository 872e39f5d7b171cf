//! What markup sets apart from the prose of a text. Spans are bytes of the untouched text.

use std::ops::Range;

/// The rules by which a text marks its code, quotes and headings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Markup {
    /// CommonMark with GitHub's extensions.
    Markdown,
    /// Chat, mail, commit messages and prompts. They borrow marks from Markdown but no renderer
    /// holds them to its rules: a fence may open in mid-line, and a quote ends with its line.
    Plain,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RegionKind {
    Code,
    /// A link's target.
    Target,
    /// What no reader sees: a comment, front matter, an HTML tag.
    Hidden,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Region {
    pub span: Range<usize>,
    pub kind: RegionKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Heading {
    /// Its line, with the marks that open it.
    pub span: Range<usize>,
    pub title: Range<usize>,
}

impl Heading {
    /// Takes the span of the line that holds the title.
    pub(crate) fn on_line(text: &str, span: Range<usize>) -> Self {
        let line = &text[span.clone()];
        let title = line.trim_start_matches('#').trim_start();
        let start = span.end - title.len();
        let end = start + title.trim_end_matches([' ', '#']).len();
        Self {
            span,
            title: start..end,
        }
    }
}

/// Everything that a reader of markup finds. Each list is in the order of the text.
#[derive(Debug, Default)]
pub(crate) struct Layout {
    /// They do not overlap.
    pub regions: Vec<Region>,
    /// The lines that quote someone else.
    pub quotes: Vec<Range<usize>>,
    pub headings: Vec<Heading>,
    /// The opening marks of code fences that name no language.
    pub bare_fences: Vec<Range<usize>>,
}

impl Layout {
    /// A region that starts inside the last one only lengthens it.
    pub(crate) fn mask(&mut self, span: Range<usize>, kind: RegionKind) {
        match self.regions.last_mut() {
            Some(last) if span.start < last.span.end => last.span.end = last.span.end.max(span.end),
            _ if span.is_empty() => {}
            _ => self.regions.push(Region { span, kind }),
        }
    }
}

/// Each line with the offset at which it starts, without its line break.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |next, line| {
        let start = std::mem::replace(next, *next + line.len());
        Some((start, line.trim_end_matches(['\n', '\r'])))
    })
}

/// A quote may sit in a list item, and Slack escapes its mark.
pub(crate) fn is_quotation(line: &str) -> bool {
    let line = line.trim_start();
    let item = line.trim_start_matches(|c: char| c.is_ascii_digit() || "-*+.)".contains(c));
    line.starts_with('>') || line.starts_with("&gt;") || item.starts_with(" > ")
}
