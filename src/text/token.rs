//! A token keeps its place in the untouched text, so nothing is ever searched for twice.

use std::ops::Range;

use compact_str::CompactString;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Number,
    /// One punctuation mark or symbol.
    Mark,
    LineBreak,
    Code,
    Url,
    Path,
    /// `snake_case`, `file.rs`, `call()`.
    Identifier,
    /// `@login`, `#channel` or an email address.
    Handle,
}

/// How a token is attached to the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joint {
    Space,
    Hyphen,
    Apostrophe,
    Touching,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Token {
    /// Bytes of the original text.
    pub span: Range<usize>,
    pub kind: Kind,
    /// The folded text; empty for code, URLs and paths, which are never read.
    pub folded: CompactString,
    pub joint: Joint,
    /// On a line that starts with `>`.
    pub quoted: bool,
}

impl Token {
    pub(crate) fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Number)
    }

    /// Whether this is one of the marks listed in `marks`.
    pub(crate) fn is_mark(&self, marks: &str) -> bool {
        self.kind == Kind::Mark
            && self
                .folded
                .chars()
                .next()
                .is_some_and(|c| marks.contains(c))
    }

    pub(crate) fn ends_sentence(&self) -> bool {
        self.kind == Kind::LineBreak || self.is_mark(".!?。")
    }

    pub(crate) fn ends_clause(&self) -> bool {
        self.ends_sentence()
            || self.is_mark(",;:()—–、")
            || (self.is_mark("-") && self.joint == Joint::Space)
    }

    /// Something written for a machine rather than a reader.
    pub(crate) fn is_technical(&self) -> bool {
        matches!(
            self.kind,
            Kind::Code | Kind::Url | Kind::Path | Kind::Identifier
        )
    }

    /// The value of a number written in digits, with or without a thousands separator.
    pub(crate) fn digits(&self) -> Option<u32> {
        let mut groups = self.folded.split([',', '.']);
        let first = groups
            .next()
            .filter(|_| self.kind == Kind::Number)?
            .parse()
            .ok()?;
        groups.try_fold(first, |sum: u32, group| {
            sum.checked_mul(1000)?
                .checked_add(group.parse().ok().filter(|_| group.len() == 3)?)
        })
    }
}
