//! Turns comments into passages: without their marks, and without what is written for a program.

use std::sync::LazyLock;

use regex::Regex;

use super::passage::{Passage, blank_out};
use super::scanner::{Comment, comments_in};
use super::syntax::Syntax;
use crate::text::MASK;
use crate::text::lines;

/// How a line that instructs a tool starts.
const DIRECTIVES: [&str; 26] = [
    "eslint-",
    "eslint ",
    "@ts-",
    "prettier-",
    "biome-",
    "istanbul ",
    "noqa",
    "type:",
    "pylint:",
    "pyright:",
    "mypy:",
    "ruff:",
    "fmt:",
    "pragma",
    "go:",
    "+build",
    "nolint",
    "NOLINT",
    "rubocop:",
    "shellcheck ",
    "clang-format ",
    "swiftlint:",
    "-*-",
    "frozen_string_literal",
    "<reference ",
    "sourceMappingURL",
];
/// A licence's header is not the writer's to reword.
const LICENCE_MARKS: [&str; 4] = ["Copyright ", "SPDX-", "Licensed under", "Licensed to "];

pub(crate) fn comment_passages(source: &str, syntax: &Syntax) -> Vec<Passage> {
    let comments = comments_in(source, syntax);
    let continues = |a: &Comment, b: &Comment| {
        a.fills_line && b.fills_line && source[a.span.end..b.span.start].matches('\n').count() == 1
    };
    let (mut passages, mut is_off) = (Vec::new(), false);
    for block in comments.chunk_by(continues) {
        let (mut kept, mut example) = (Vec::new(), Example::None);
        for Comment { span, .. } in block {
            let is_starred = lines(&source[span.clone()])
                .skip(1)
                .map(|(_, line)| line.trim_start())
                .all(|line| line.is_empty() || line.starts_with('*'));
            // A comment with nothing in it still parts two paragraphs.
            kept.extend(span.is_empty().then_some((span.start, "")));
            example = if span.is_empty() {
                example.at("")
            } else {
                example
            };
            for (offset, line) in lines(&source[span.clone()]) {
                let words = match line
                    .trim_start()
                    .strip_prefix('*')
                    .filter(|_| is_starred && offset > 0)
                {
                    Some(rest) => rest,
                    None if offset == 0 => {
                        line.trim_start_matches(['/', '!', '*', '#', ';', '%', '-', '\'', '|', '<'])
                    }
                    None => line,
                };
                let switch = ["voix on", "voix off"]
                    .iter()
                    .position(|switch| *switch == words.trim());
                is_off = switch.map_or(is_off, |index| index == 1);
                example = example.at(words.trim());
                // A tab straight after a comment's mark starts an example, in Go above all.
                let is_example =
                    example != Example::None || (offset == 0 && words.starts_with('\t'));
                let is_read =
                    !is_off && switch.is_none() && !is_example && is_for_a_reader(words.trim());
                let start = span.start + offset + line.len() - words.len();
                kept.push((start, if is_read { words.trim_end() } else { "" }));
            }
        }
        let is_licence = kept.iter().any(|(_, line)| {
            LICENCE_MARKS
                .iter()
                .any(|mark| line.trim_start().starts_with(mark))
        });
        if !is_licence && kept.iter().any(|(_, line)| !line.is_empty()) {
            let mut passage = without_margin(source, kept);
            blank_names(&mut passage.text);
            passages.push(passage);
        }
    }
    passages
}

/// Code that a doc comment shows with no fence around it.
#[derive(Clone, Copy, PartialEq)]
enum Example {
    None,
    /// From `@example` to the next tag.
    Tagged,
    /// From `>>>` to the next blank line.
    Session,
}

impl Example {
    fn at(self, line: &str) -> Self {
        match self {
            _ if line.starts_with("@example") => Self::Tagged,
            Self::Tagged if line.starts_with('@') => Self::None,
            Self::Session if line.is_empty() => Self::None,
            Self::None if line.starts_with(">>>") => Self::Session,
            same => same,
        }
    }
}

/// The types and names that the tags of a doc comment carry.
fn blank_names(text: &mut String) {
    static NAMES: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let tags = r"\{@[a-z]+ [^}\n]*\}|@(?:param|property|throws) +(?:\{[^\n]*\} +)?[^ \n]+|@[a-z]+ +\{[^\n]*\}|@(?:field|class|type|alias) [^\n]*";
        Regex::new(&format!(r"{tags}|:(?:param|type|raises) [^:\n]+:")).ok()
    });
    if let Some(names) = (text.contains('@') || text.contains(":param "))
        .then(|| NAMES.as_ref())
        .flatten()
    {
        for span in names
            .find_iter(text)
            .map(|found| found.range())
            .collect::<Vec<_>>()
        {
            blank_out(text, span, MASK);
        }
    }
}

/// False for a directive, a ruled line, and code that was commented out.
fn is_for_a_reader(line: &str) -> bool {
    let is_statement =
        line.ends_with(['{', '}', ';']) && line.contains(['=', '(']) && !line.contains(['`', '@']);
    let is_ruled = line.chars().count() > 3
        && !line.contains(|c: char| c.is_alphanumeric() || "`~".contains(c));
    !is_statement && !is_ruled && !DIRECTIVES.iter().any(|start| line.starts_with(start))
}

/// A paragraph that is still indented afterwards is an example of code, and is left out.
fn without_margin(source: &str, lines: Vec<(usize, &str)>) -> Passage {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    // A docstring's first line follows its quotes, so it says nothing of the margin.
    let margin = lines
        .iter()
        .skip(1)
        .filter(|(_, line)| !line.is_empty())
        .map(|(_, line)| indent(line))
        .min();
    let first_margin = lines
        .first()
        .filter(|(start, _)| !source[..*start].ends_with(['"', '\'']))
        .map(|(_, line)| line);
    let margin = margin
        .into_iter()
        .chain(
            first_margin
                .filter(|line| !line.is_empty())
                .map(|line| indent(line).max(1)),
        )
        .min();
    let (mut after_blank, mut in_list, mut in_example) = (false, false, false);
    Passage::of_lines(lines.into_iter().enumerate().map(|(index, (start, line))| {
        let cut = if index == 0 {
            indent(line)
        } else {
            indent(line).min(margin.unwrap_or(0))
        };
        let (line, content) = (&line[cut..], line.trim_start());
        let is_indented = line.starts_with("  ") || line.starts_with('\t');
        let is_item = content.starts_with(['-', '*', '•'])
            || content.starts_with(|c: char| c.is_ascii_digit());
        in_list = (is_item && !in_example) || (in_list && (is_indented || content.is_empty()));
        in_example = is_indented && (after_blank || in_example) && !in_list;
        after_blank = content.is_empty();
        (start + cut, if in_example { "" } else { line })
    }))
}
