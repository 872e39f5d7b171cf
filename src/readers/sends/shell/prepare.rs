//! Respells, in one pass, what tree-sitter-bash 0.25 gets wrong or gets slowly.
//!
//! - It ends a heredoc at any line that starts with the delimiter, loses the `-` of `-F - <<EOF`, rejects `;`
//!   after the opening, and is quadratic in a line's length. Heredocs and here-strings become plain `<`
//!   redirections from reserved paths.
//! - It sometimes reads across a line break (after `a | b | c`, or `A=1 B=2`), so commands get a `;`.
//! - It misreads `$'\\'`, `$"…"`, a lone `$`, `a/$B/$C/d`, adjacent backticks, and a continuation or
//!   an escaped space inside a word.
//! - It is quadratic in the length of a pipeline, where the parse budget cannot stop it.

use super::escapes;

pub(crate) const HEREDOC_PATH: &str = "/voix-heredoc/";
pub(crate) const HERE_STRING_PATH: &str = "/voix-here-string/";

const MAX_NESTING: usize = 32;
const MAX_PIPES: usize = 256;
const MAX_DELIMITER_BYTES: usize = 256;
const OPENING_WORDS: [&str; 9] = [
    "if", "then", "elif", "else", "while", "until", "do", "in", "{",
];

pub(crate) struct Heredoc<'s> {
    pub body: &'s str,
    /// The delimiter was quoted, so nothing in the body expands.
    pub literal: bool,
    pub strips_tabs: bool,
    delimiter: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Inside {
    Quotes,
    Parentheses,
    Array,
}

#[derive(Default)]
struct Preparer<'s> {
    rest: &'s str,
    out: String,
    nesting: Vec<Inside>,
    heredocs: Vec<Heredoc<'s>>,
    bodies_read: usize,
    pipes: usize,
    /// Where the last `pattern)` of a `case` ended in `out`.
    pattern_end: usize,
}

/// `None` if something is left open, or a limit is passed.
pub(crate) fn prepare(text: &str) -> Option<(String, Vec<Heredoc<'_>>)> {
    let mut preparer = Preparer {
        rest: text,
        ..Preparer::default()
    };
    while let Some(next) = preparer.rest.chars().next() {
        if preparer.nesting.last() != Some(&Inside::Quotes) {
            preparer.code(next)?;
        } else if next == '"' {
            preparer.nesting.pop();
            preparer.copy(1);
        } else {
            preparer.word(next);
        }
        if preparer.nesting.len() > MAX_NESTING || preparer.pipes > MAX_PIPES {
            return None;
        }
    }
    preparer
        .nesting
        .is_empty()
        .then_some((preparer.out, preparer.heredocs))
}

/// The length of the `` `…` ``, `$(…)` or `${…}` that `text` starts with; all of it if that never closes.
pub(crate) fn substitution_len(text: &str) -> usize {
    let (open, close) = match text.as_bytes() {
        [b'$', b'(', ..] => (b'(', b')'),
        [b'$', b'{', ..] => (b'{', b'}'),
        _ => {
            return text
                .match_indices('`')
                .nth(1)
                .map_or(text.len(), |(at, _)| at + 1);
        }
    };
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        byte == close && depth == 0
    });
    end.map_or(text.len(), |at| at + 1)
}

pub(crate) fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

impl Preparer<'_> {
    fn copy(&mut self, len: usize) {
        let (head, rest) = self.rest.split_at(len);
        self.out.push_str(head);
        self.rest = rest;
    }

    fn replace(&mut self, len: usize, with: &str) {
        self.out.push_str(with);
        self.rest = &self.rest[len..];
    }

    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t']);
    }

    fn open(&mut self, len: usize, inside: Inside) {
        self.nesting.push(inside);
        self.copy(len);
    }

    fn code(&mut self, next: char) -> Option<()> {
        let rest = self.rest;
        match next {
            '\'' => self.copy(rest[1..].find('\'')? + 2),
            '"' => self.open(1, Inside::Quotes),
            '\\' if rest.starts_with("\\ ") => self.replace(2, "' '"),
            '$' if rest.starts_with("$'") => self.ansi_c_string()?,
            '$' if rest.starts_with("$\"") => self.replace(1, ""),
            '#' if is_between_words(&self.out) => {
                self.replace(rest.find('\n').unwrap_or(rest.len()), "")
            }
            '<' if rest.starts_with("<<<") => {
                self.replace(3, &format!("<{HERE_STRING_PATH}"));
                self.skip_blanks();
            }
            '<' if rest.starts_with("<<") => self.open_heredoc()?,
            '(' if self.out.ends_with('=') => self.open(1, Inside::Array),
            '(' => self.open(1, Inside::Parentheses),
            ')' => {
                self.copy(1);
                if self.nesting.pop().is_none() {
                    self.pattern_end = self.out.len();
                }
            }
            '|' => {
                self.pipes += 1;
                self.copy(1);
            }
            ' ' | '\t' => {
                self.replace(1, " ");
                self.skip_blanks();
            }
            '\n' => {
                // The space stops a backslash on the next line from swallowing the break.
                self.replace(1, if self.ends_command() { ";\n " } else { "\n " });
                self.read_heredoc_bodies()?;
            }
            _ => self.word(next),
        }
        Some(())
    }

    /// What means the same inside and outside double quotes.
    fn word(&mut self, next: char) {
        let rest = self.rest;
        let after = &rest[next.len_utf8()..];
        match (next, after.chars().next()) {
            ('\\', Some('\n')) => self.replace(2, ""),
            ('\\', Some(escaped)) => self.copy(1 + escaped.len_utf8()),
            ('$', Some('(')) if !after.starts_with("((") => self.open(2, Inside::Parentheses),
            ('$', Some('{'))
                if after[1..]
                    .trim_start_matches(is_name_character)
                    .starts_with('}') =>
            {
                self.copy(2)
            }
            ('$', Some('(' | '{')) | ('`', _) => {
                self.replace(substitution_len(rest), "$(computed)")
            }
            ('$', Some('@' | '*' | '#' | '?' | '$' | '!' | '-' | '0'..='9')) => {
                self.replace(2, "$(computed)")
            }
            ('$', _) => match after.len() - after.trim_start_matches(is_name_character).len() {
                0 => self.replace(1, "\\$"),
                len => self.replace(1 + len, &format!("${{{}}}", &after[..len])),
            },
            _ => self.copy(next.len_utf8()),
        }
    }

    fn ends_command(&self) -> bool {
        let line = self.out.trim_end_matches(' ');
        let awaits_more = line.is_empty()
            || line.ends_with(['\n', ';', '&', '|', '('])
            || line.ends_with("()")
            || line.len() == self.pattern_end
            || OPENING_WORDS
                .iter()
                .any(|word| line.strip_suffix(word).is_some_and(is_between_words));
        !awaits_more && self.nesting.last() != Some(&Inside::Array)
    }

    fn ansi_c_string(&mut self) -> Option<()> {
        let content = &self.rest[2..];
        let mut escaped = false;
        let len = content.bytes().position(|byte| {
            let closes = byte == b'\'' && !escaped;
            escaped = byte == b'\\' && !escaped;
            closes
        })?;
        let text = escapes::decode(&content[..len]).replace('\'', "'\\''");
        self.replace(len + 3, &format!("'{text}'"));
        Some(())
    }

    fn open_heredoc(&mut self) -> Option<()> {
        let strips_tabs = self.rest.starts_with("<<-");
        let redirection = format!("<{HEREDOC_PATH}{} ", self.heredocs.len());
        self.replace(2 + usize::from(strips_tabs), &redirection);
        self.skip_blanks();
        let mut quoted = false;
        let len = self.rest.find(|c: char| {
            quoted ^= matches!(c, '\'' | '"');
            !quoted && " \t\n;&|<>()".contains(c)
        })?;
        if len > MAX_DELIMITER_BYTES {
            return None;
        }
        let delimiter = self.rest[..len].replace(['\'', '"', '\\'], "");
        let literal = delimiter.len() < len;
        self.heredocs.push(Heredoc {
            body: "",
            literal,
            strips_tabs,
            delimiter,
        });
        self.replace(len, "");
        Some(())
    }

    fn read_heredoc_bodies(&mut self) -> Option<()> {
        let in_parentheses = !self.nesting.is_empty();
        while let Some(heredoc) = self.heredocs.get_mut(self.bodies_read) {
            let text = self.rest;
            let mut line = text;
            let after = loop {
                let start = if heredoc.strips_tabs {
                    line.trim_start_matches('\t')
                } else {
                    line
                };
                match start.strip_prefix(heredoc.delimiter.as_str()) {
                    Some("") => break "",
                    Some(after) if after.starts_with('\n') => break &after[1..],
                    // Bash lets `EOF)` close the heredoc and its substitution at once.
                    Some(after) if in_parentheses && after.starts_with(')') => break after,
                    _ => line = line.split_once('\n')?.1,
                }
            };
            heredoc.body = &text[..text.len() - line.len()];
            self.rest = after;
            self.bodies_read += 1;
        }
        Some(())
    }
}

fn is_between_words(before: &str) -> bool {
    before.is_empty() || before.ends_with([' ', ';', '&', '|', '('])
}
