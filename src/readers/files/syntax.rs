//! What a programming language's comments and strings look like. `data/files.toml` describes the keys.

use std::cmp::Reverse;

use serde::Deserialize;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Syntax {
    pub globs: Vec<String>,
    pub line: Vec<String>,
    pub block: Vec<(String, String)>,
    pub nested: bool,
    pub strings: Vec<Quotes>,
    pub docstrings: Vec<String>,
    pub chars: bool,
    pub regex: bool,
    pub heredoc: Option<String>,
    pub raw_hashes: Option<RawStrings>,
    pub raw_delimited: bool,
    pub word_start: bool,
    pub line_start: bool,
    pub escapes: bool,
    pub code: Vec<String>,
    pub field_docs: bool,
    pub starts_in: Option<String>,
}

#[derive(Debug, Default, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Quotes {
    pub open: String,
    pub close: String,
    pub escape: Option<char>,
    #[serde(default)]
    pub multiline: bool,
    /// What opens an interpolation.
    pub code: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub(crate) enum RawStrings {
    #[serde(rename = "r")]
    AfterR,
    #[serde(rename = "#")]
    AfterHashes,
}

#[derive(Clone, Copy)]
pub(crate) enum Opens<'a> {
    LineComment,
    /// With its closer.
    BlockComment(&'a str),
    String(&'a Quotes),
    Code,
}

impl Syntax {
    /// The longest first, so that the first to match is the right one.
    pub(crate) fn openers(&self) -> Vec<(&str, Opens<'_>)> {
        let lines = self
            .line
            .iter()
            .map(|open| (open.as_str(), Opens::LineComment));
        let blocks = self
            .block
            .iter()
            .map(|(open, close)| (open.as_str(), Opens::BlockComment(close)));
        let strings = self
            .strings
            .iter()
            .map(|quotes| (quotes.open.as_str(), Opens::String(quotes)));
        let code = self.code.iter().map(|open| (open.as_str(), Opens::Code));
        let all = lines.chain(blocks).chain(strings).chain(code);
        let mut openers: Vec<_> = all.filter(|(open, _)| !open.is_empty()).collect();
        openers.sort_by_key(|(open, _)| Reverse(open.len()));
        openers
    }
}
