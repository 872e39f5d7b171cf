//! Blanks out what is not prose in a document, byte for byte, so that offsets still hold.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem;
use regex::Regex;
use serde::Deserialize;

use super::passage::blank_out;
use crate::text::{Document, MASK, Markup, lines};

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ProseFormat {
    Markdown,
    Mdx,
    Rst,
    Asciidoc,
    Plain,
}

const LONGEST_FORMULA: usize = 500;

/// The directives of reStructuredText that hold prose. Any other holds code or data.
const PROSE_DIRECTIVES: [&str; 16] = [
    "note",
    "warning",
    "tip",
    "hint",
    "important",
    "caution",
    "attention",
    "danger",
    "error",
    "admonition",
    "seealso",
    "topic",
    "sidebar",
    "versionadded",
    "versionchanged",
    "deprecated",
];

/// Those whose first line is a name or a signature, and whose body is prose.
const DESCRIBING_DIRECTIVES: [&str; 12] = [
    "function",
    "method",
    "class",
    "attribute",
    "data",
    "exception",
    "option",
    "list-table",
    "only",
    "tab",
    "container",
    "versionremoved",
];

static SWITCH: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"(?m)(?:<!--|\{/\*|^\.\.|^//) *voix (off|on)(?: *-->| *\*/\}|\r?$)").ok()
});

impl ProseFormat {
    pub(crate) fn markup(self) -> Markup {
        if matches!(self, Self::Markdown | Self::Mdx) {
            Markup::Markdown
        } else {
            Markup::Plain
        }
    }

    pub(crate) fn prose_of(self, source: &str) -> String {
        let mut text = source.to_owned();
        let blanked = match self {
            Self::Plain => Vec::new(),
            Self::Markdown => formulas_and_templates(source),
            Self::Mdx => mdx_code(source),
            Self::Rst => rst_code(source),
            Self::Asciidoc => asciidoc_code(source),
        };
        let mark = source
            .starts_with('\u{feff}')
            .then_some(0..'\u{feff}'.len_utf8());
        let front = front_matter(source).filter(|_| self.markup() == Markup::Markdown);
        for span in blanked
            .into_iter()
            .chain(front)
            .chain(self.switched_off(source))
        {
            blank_out(&mut text, span, ' ');
        }
        // Line breaks, since spaces would keep the first line from being a heading.
        mark.into_iter()
            .for_each(|span| blank_out(&mut text, span, '\n'));
        self.respell(&mut text);
        if self.markup() == Markup::Markdown {
            open_callouts(&mut text);
        }
        text
    }

    /// What stands between `<!-- voix off -->` and `<!-- voix on -->`.
    fn switched_off(self, source: &str) -> Vec<Range<usize>> {
        let Some(switch) = SWITCH.as_ref().filter(|_| source.contains("voix off")) else {
            return Vec::new();
        };
        let document = Document::marked_up(source, self.markup());
        let (mut spans, mut from) = (Vec::new(), None);
        for found in switch.captures_iter(source) {
            let span = found.get_match().range();
            if document.is_exempt(&span) && !document.is_hidden(span.start) {
                continue;
            } else if &found[1] == "off" {
                from.get_or_insert(span.end);
            } else {
                spans.extend(from.take().map(|from| from..span.start));
            }
        }
        spans.extend(from.map(|from| from..source.len()));
        spans
    }

    /// Writes headings and indented prose in the marks that the reader of plain text knows.
    fn respell(self, text: &mut String) {
        let marks = |(start, line): (usize, &str)| match self {
            Self::Rst if is_repeated_mark(line, "-~^*#+\"'`", 3) => {
                Some((start..start + line.len(), '='))
            }
            // Its code is already blank, and what is still indented is prose.
            Self::Rst if line.starts_with("    ") && !line.trim().is_empty() => {
                Some((start..start + 1, MASK))
            }
            Self::Asciidoc => {
                let (marks, _) = line
                    .split_once(' ')
                    .filter(|(marks, _)| is_repeated_mark(marks, "=", 1))?;
                Some((start..start + marks.len(), '#'))
            }
            _ => None,
        };
        for (span, mark) in lines(text).filter_map(marks).collect::<Vec<_>>() {
            blank_out(text, span, mark);
        }
    }
}

fn is_repeated_mark(line: &str, marks: &str, least: usize) -> bool {
    let first = line.chars().next().filter(|first| marks.contains(*first));
    line.len() >= least && first.is_some_and(|first| line.chars().all(|c| c == first))
}

fn front_matter(source: &str) -> Option<Range<usize>> {
    let mut lines = lines(source).map(|(start, line)| {
        (
            start + line.len(),
            line.trim_start_matches('\u{feff}').trim_end(),
        )
    });
    let (_, fence) = lines
        .next()
        .filter(|(_, line)| matches!(*line, "---" | "+++"))?;
    lines
        .find(|(_, line)| *line == fence)
        .map(|(end, _)| 0..end)
}

/// Within one paragraph, so that a stray mark hides little.
fn formulas_and_templates(source: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    for (open, close) in [("$$", "$$"), ("{{", "}}"), ("{%", "%}")] {
        let mut read_to = 0;
        for start in memmem::find_iter(source.as_bytes(), open) {
            if start >= read_to {
                let inside = &source[start + open.len()..];
                let inside = &inside[..inside.floor_char_boundary(LONGEST_FORMULA)];
                let length = inside.find(close).filter(|length| {
                    !inside[..*length].contains('`') && !inside[..*length].contains("\n\n")
                });
                read_to = length.map_or(0, |length| start + open.len() + length + close.len());
                spans.extend(length.map(|_| start..read_to));
            }
        }
    }
    spans
}

/// A callout holds the writer's own words, though GitHub's looks like a quotation and MkDocs's like code.
fn open_callouts(text: &mut String) {
    let (mut edits, mut in_alert) = (Vec::new(), false);
    for (start, line) in lines(text) {
        let opens_alert = line.starts_with("> [!") && line.trim_end().ends_with(']');
        in_alert = opens_alert || (in_alert && line.starts_with('>'));
        if in_alert {
            edits.push((start, " ".repeat(if opens_alert { line.len() } else { 1 })));
        } else if line.starts_with("!!! ") || line.starts_with("??? ") {
            // A footnote is indented in the same way, and is read as prose.
            edits.extend((line.len() > 4).then(|| (start, format!("{:1$}", "[^0]:", line.len()))));
        }
    }
    for (start, marks) in edits {
        text.replace_range(start..start + marks.len(), &marks);
    }
}

/// Imports, exports and `{expressions}`.
fn mdx_code(source: &str) -> Vec<Range<usize>> {
    let document = Document::marked_up(source, Markup::Markdown);
    let (mut spans, mut in_script, mut depth, mut from) = (Vec::new(), false, 0_usize, 0);
    for (start, line) in document.prose_lines() {
        in_script = !line.trim().is_empty()
            && (in_script || line.starts_with("import ") || line.starts_with("export "));
        if in_script {
            spans.push(start..start + line.len());
            continue;
        }
        for (at, brace) in line.match_indices(['{', '}']) {
            if brace == "{" {
                (from, depth) = (if depth == 0 { start + at } else { from }, depth + 1);
            } else if depth > 0 {
                depth -= 1;
                spans.extend((depth == 0).then_some(from..start + at + 1));
            }
        }
    }
    spans
}

/// Literal blocks, comments, targets, fields, and directives that hold no prose.
fn rst_code(source: &str) -> Vec<Range<usize>> {
    let (mut spans, mut code_beyond, mut is_hidden) = (Vec::new(), None, false);
    for (start, line) in lines(source) {
        let (content, span) = (line.trim(), start..start + line.len());
        // A doctest, and the options of a directive, run to the next blank line.
        is_hidden = !content.is_empty() && (is_hidden || content.starts_with(">>>"));
        if content.is_empty() {
            continue;
        }
        let indent = line.len() - line.trim_start().len();
        code_beyond = code_beyond.filter(|margin| indent > *margin);
        if code_beyond.is_some() || is_hidden {
            spans.push(span);
        } else if let Some(directive) = content
            .strip_prefix("..")
            .filter(|rest| rest.is_empty() || rest.starts_with(' '))
        {
            match directive
                .split_once("::")
                .filter(|(name, _)| PROSE_DIRECTIVES.contains(&name.trim()))
            {
                // The dots stay, or the rest of the line would look like indented code.
                Some((name, _)) => {
                    spans.push(start + indent + 2..start + indent + name.len() + "..::".len())
                }
                None => {
                    let name = directive
                        .split("::")
                        .next()
                        .and_then(|name| name.rsplit([':', ' ']).next());
                    is_hidden = directive.contains("::")
                        && name.is_some_and(|name| DESCRIBING_DIRECTIVES.contains(&name));
                    code_beyond = (!is_hidden).then_some(indent);
                    spans.push(span);
                }
            }
        } else if content.ends_with("::") {
            code_beyond = Some(indent);
        }
    }
    spans
}

/// Listings, comments, attributes and block macros.
fn asciidoc_code(source: &str) -> Vec<Range<usize>> {
    let (mut spans, mut fence) = (Vec::new(), None);
    let (mut is_literal, mut starts_paragraph) = (false, true);
    for (start, line) in lines(source) {
        let line = line.trim_end();
        is_literal = line.starts_with(' ') && (is_literal || starts_paragraph);
        starts_paragraph = line.is_empty();
        let is_fence = is_repeated_mark(line, "-.+/_", 4);
        let is_attribute = line.starts_with(':')
            && line[1..]
                .split(' ')
                .next()
                .is_some_and(|name| name.ends_with(':'));
        let is_macro = line.ends_with(']')
            && line
                .split(' ')
                .next()
                .is_some_and(|word| word.starts_with('[') || word.contains("::"));
        if fence.is_some()
            || is_literal
            || is_fence
            || is_attribute
            || is_macro
            || line.starts_with("//")
        {
            spans.push(start..start + line.len());
        }
        fence = if fence == Some(line) {
            None
        } else {
            fence.or(is_fence.then_some(line))
        };
    }
    spans
}
