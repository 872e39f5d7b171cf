//! Finds the comments and docstrings of source code in one pass, by stepping over its strings.

use std::ops::Range;

use super::literals::{
    character_length, delimited_length, heredoc_length, heredoc_name, length_through, raw_length,
    regex_length, word_length,
};
use super::syntax::{Opens, Quotes, Syntax};

/// Interpolations inside interpolations.
const MOST_NESTED: usize = 32;
/// A shift can look like a heredoc, and each false one costs a search to the end of the file.
const MOST_FALSE_HEREDOCS: usize = 50;

/// The text inside one comment.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Comment {
    pub span: Range<usize>,
    /// It is a line comment with no code before it, which the next such line continues.
    pub fills_line: bool,
}

struct Scanner<'a> {
    text: &'a str,
    syntax: &'a Syntax,
    openers: Vec<(&'a str, Opens<'a>)>,
    found: Vec<Comment>,
    nesting: usize,
    false_heredocs: usize,
}

pub(crate) fn comments_in(source: &str, syntax: &Syntax) -> Vec<Comment> {
    // An opener that starts with a line break must match on the first line too.
    let lead = format!("\n{}", syntax.starts_in.as_deref().unwrap_or_default());
    let text = format!("{lead}{}", source.replacen('\u{feff}', "   ", 1));
    let mut scanner = Scanner {
        text: &text,
        syntax,
        openers: syntax.openers(),
        found: Vec::new(),
        nesting: 0,
        false_heredocs: 0,
    };
    let has_shebang = text.starts_with("\n#!/") || text.starts_with("\n#! ");
    scanner.code(
        if has_shebang {
            length_through(&text, 1, "\n")
        } else {
            0
        },
        None,
    );
    for Comment { span, .. } in &mut scanner.found {
        *span = span.start.saturating_sub(lead.len())..span.end.saturating_sub(lead.len());
    }
    scanner
        .found
        .retain(|comment| source.get(comment.span.clone()).is_some());
    scanner.found
}

fn mate_of(opener: &str) -> Option<char> {
    Some([')', ']', '}', '>']["([{<".find(opener.chars().next_back()?)?])
}

impl<'a> Scanner<'a> {
    fn line_before(&self, at: usize) -> &'a str {
        self.text[..at].rsplit('\n').next().unwrap_or_default()
    }

    /// Reads code up to the bracket `until`, and returns where it stopped.
    fn code(&mut self, mut at: usize, until: Option<char>) -> usize {
        let (text, mut depth, mut heredocs) = (self.text, 0_usize, Vec::new());
        while let Some(next) = text[at..].chars().next() {
            let rest = &text[at..];
            if next == '\n' && !heredocs.is_empty() {
                let length = heredoc_length(heredocs.remove(0), rest);
                self.false_heredocs += usize::from(length.is_none());
                at += length.unwrap_or(0);
            } else if let Some(end) = self
                .opened(at, depth)
                .or_else(|| Some(at + self.literal(at)?))
            {
                at = end;
            } else if let Some(operator) = self.syntax.heredoc.as_deref()
                && let Some((name, length)) = rest.strip_prefix(operator).and_then(heredoc_name)
                && self.false_heredocs + heredocs.len() < MOST_FALSE_HEREDOCS
            {
                heredocs.push(name);
                at += operator.len() + length;
            } else if Some(next) == until && depth == 0 {
                return at + 1;
            } else {
                depth = (depth + usize::from("([{".contains(next)))
                    .saturating_sub(usize::from(")]}".contains(next)));
                at += next.len_utf8();
            }
        }
        at
    }

    /// Where the comment or string that opens here ends. `depth` counts the open brackets.
    fn opened(&mut self, at: usize, depth: usize) -> Option<usize> {
        let (text, syntax) = (self.text, self.syntax);
        let (opener, opens) = *self
            .openers
            .iter()
            .find(|(opener, _)| text[at..].starts_with(opener))?;
        let (start, before) = (at + opener.len(), self.line_before(at));
        let starts_line = before.trim().is_empty() || opener.starts_with('\n');
        let is_spaced = starts_line || before.ends_with(char::is_whitespace);
        let may_comment = |is_spaced: bool| {
            (is_spaced || !syntax.word_start)
                && (starts_line || !syntax.line_start)
                && !(before.ends_with(':') && opener == "//")
        };
        let (end, comment) = match opens {
            Opens::LineComment if may_comment(is_spaced) => {
                let end = text[start..]
                    .find('\n')
                    .map_or(text.len(), |length| start + length);
                (end, Some(start..end))
            }
            Opens::BlockComment(close)
                if may_comment(is_spaced || before.ends_with(['(', '{', '[', '>'])) =>
            {
                let quotes = Quotes {
                    close: close.to_owned(),
                    multiline: true,
                    ..Quotes::default()
                };
                let (end, inside) = self.enclosed(start, &quotes, syntax.nested.then_some(opener));
                (end, inside)
            }
            // After a sigil, letters are the name of a variable.
            Opens::String(_)
                if opener.starts_with(char::is_alphabetic)
                    && before.ends_with(['$', '@', '%', '&', '>']) =>
            {
                return None;
            }
            Opens::String(quotes) => {
                let nests = mate_of(opener)
                    .filter(|mate| quotes.close == mate.to_string())
                    .map(|_| &opener[opener.len() - 1..]);
                let (end, inside) = self.enclosed(start, quotes, nests);
                let is_statement = || {
                    starts_line
                        && (depth == 0 || syntax.field_docs)
                        && !text[..at].trim_end().ends_with(['\\', '='])
                };
                (
                    end,
                    inside.filter(|_| syntax.docstrings.contains(&quotes.open) && is_statement()),
                )
            }
            _ => (start, None),
        };
        let fills_line = starts_line && matches!(opens, Opens::LineComment);
        self.found.extend(
            comment
                .filter(|_| self.nesting == 0)
                .map(|span| Comment { span, fills_line }),
        );
        Some(end)
    }

    /// Where a string or a block comment ends, and what it holds if it is closed.
    fn enclosed(
        &mut self,
        start: usize,
        quotes: &Quotes,
        nests: Option<&str>,
    ) -> (usize, Option<Range<usize>>) {
        let (text, mut at, mut depth) = (self.text, start, 1);
        while let Some(next) = text[at..]
            .chars()
            .next()
            .filter(|next| quotes.multiline || *next != '\n')
        {
            let (rest, after) = (&text[at..], &text[at + next.len_utf8()..]);
            let closes = !quotes.close.is_empty() && rest.starts_with(&quotes.close);
            let is_doubled_brace =
                next == '{' && (after.starts_with('{') || text[..at].ends_with('{'));
            if let Some(code) = quotes
                .code
                .as_deref()
                .filter(|code| rest.starts_with(code) && !is_doubled_brace)
                && let Some(mate) = mate_of(code).filter(|_| self.nesting < MOST_NESTED)
            {
                self.nesting += 1;
                at = self.code(at + code.len(), Some(mate));
                self.nesting -= 1;
            } else if quotes.escape == Some(next) && (!closes || after.starts_with(next)) {
                at += next.len_utf8() + after.chars().next().map_or(0, char::len_utf8);
            } else if closes && depth == 1 {
                return (at + quotes.close.len(), Some(start..at));
            } else if closes {
                (at, depth) = (at + quotes.close.len(), depth - 1);
            } else if let Some(opener) = nests.filter(|opener| rest.starts_with(opener)) {
                (at, depth) = (at + opener.len(), depth + 1);
            } else {
                at += next.len_utf8();
            }
        }
        (at, None)
    }

    /// The length of a word, an escape or a literal that starts here.
    fn literal(&self, at: usize) -> Option<usize> {
        let (rest, syntax) = (&self.text[at..], self.syntax);
        if let Some(escaped) = rest.strip_prefix('\\').filter(|_| syntax.escapes) {
            return Some(1 + escaped.chars().next().map_or(0, char::len_utf8));
        }
        (syntax.raw_hashes.and_then(|style| raw_length(style, rest)))
            .or_else(|| syntax.raw_delimited.then(|| delimited_length(rest))?)
            .or_else(|| syntax.chars.then(|| character_length(rest))?)
            .or_else(|| Some(word_length(rest)).filter(|length| *length > 0))
            .or_else(|| {
                (syntax.regex && rest.starts_with('/'))
                    .then(|| regex_length(self.line_before(at), rest))?
            })
    }
}
