//! A text with its tokens, and the views of it that checks search.

use std::cell::OnceCell;
use std::ops::Range;

use memchr::memmem;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::fold::{is_apostrophe, is_unspaced};
use super::markup::{Heading, Layout, Markup, RegionKind, lines};
use super::token::{Joint, Kind, Token};
use super::tokenise::tokenise;
use super::{markdown, plain};

/// Stands for each byte of code, URLs and quotes in [`Document::prose`].
pub(crate) const MASK: char = '\u{1a}';

pub(crate) struct Document<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    layout: Layout,
    /// Filled by language detection, which several checks need.
    pub(super) language: OnceCell<Option<&'static str>>,
    prose: OnceCell<String>,
    caseless: OnceCell<Caseless>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self::marked_up(text, Markup::Plain)
    }

    pub(crate) fn marked_up(text: &'a str, markup: Markup) -> Self {
        let layout = match markup {
            Markup::Markdown => markdown::layout(text),
            Markup::Plain => plain::layout(text),
        };
        let tokens = tokenise(text, &layout);
        Self {
            text,
            tokens,
            layout,
            language: OnceCell::new(),
            prose: OnceCell::new(),
            caseless: OnceCell::new(),
        }
    }

    pub(crate) fn headings(&self) -> &[Heading] {
        &self.layout.headings
    }

    /// The opening marks of the code fences that name no language.
    pub(crate) fn bare_fences(&self) -> &[Range<usize>] {
        &self.layout.bare_fences
    }

    /// Whether no reader sees the byte at this offset.
    pub(crate) fn is_hidden(&self, offset: usize) -> bool {
        let regions = &self.layout.regions;
        let region = regions.get(regions.partition_point(|region| region.span.end <= offset));
        region
            .is_some_and(|region| region.span.start <= offset && region.kind == RegionKind::Hidden)
    }

    pub(crate) fn source(&self, token: &Token) -> &'a str {
        &self.text[token.span.clone()]
    }

    /// The bytes covered by a run of tokens.
    pub(crate) fn span(&self, tokens: Range<usize>) -> Range<usize> {
        match &self.tokens[tokens] {
            [] => 0..0,
            [first, .., last] => first.span.start..last.span.end,
            [only] => only.span.clone(),
        }
    }

    /// The text with code, URLs and `>` quotes masked byte for byte, so offsets still hold.
    pub(crate) fn prose(&self) -> &str {
        self.prose.get_or_init(|| {
            let mut prose = String::with_capacity(self.text.len());
            for token in self
                .tokens
                .iter()
                .filter(|token| token.kind != Kind::LineBreak)
            {
                if token.quoted || matches!(token.kind, Kind::Code | Kind::Url) {
                    let joined =
                        token.quoted && prose.ends_with(MASK) && token.joint != Joint::Space;
                    let start = if joined {
                        prose.len()
                    } else {
                        token.span.start
                    };
                    prose.push_str(&self.text[prose.len()..start]);
                    prose.extend(std::iter::repeat_n(MASK, token.span.end - start));
                }
            }
            prose.push_str(&self.text[prose.len()..]);
            prose
        })
    }

    /// Each line of [`Self::prose`] with the offset at which it starts.
    pub(crate) fn prose_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        lines(self.prose())
    }

    /// Whether a span starts in code, a URL or a quote.
    pub(crate) fn is_exempt(&self, span: &Range<usize>) -> bool {
        self.prose()[span.start..].starts_with(MASK)
    }

    pub(crate) fn token_at(&self, offset: usize) -> Option<&Token> {
        let index = self
            .tokens
            .partition_point(|token| token.span.end <= offset);
        self.tokens
            .get(index)
            .filter(|token| token.span.start <= offset)
    }

    /// Where `phrase` stands as whole words, ignoring case, spacing and apostrophe style.
    pub(crate) fn find(&self, phrase: &str) -> Vec<Range<usize>> {
        let needle = Caseless::new(phrase.trim()).text;
        let haystack = self.caseless.get_or_init(|| Caseless::new(self.text));
        let is_letter = |c: char| (c.is_alphanumeric() || is_combining_mark(c)) && !is_unspaced(c);
        let whole = |&start: &usize| {
            let (before, after) = (
                &haystack.text[..start],
                &haystack.text[start + needle.len()..],
            );
            let cut_before = needle.starts_with(is_letter) && before.ends_with(is_letter);
            let cut_after = needle.ends_with(is_letter) && after.starts_with(is_letter);
            !cut_before && !cut_after
        };
        let origin = |offset: usize| {
            haystack
                .origins
                .get(offset)
                .map_or(self.text.len(), |&at| at as usize)
        };
        let found = memmem::find_iter(haystack.text.as_bytes(), &needle)
            .take_while(|_| !needle.is_empty())
            .filter(whole);
        found
            .map(|start| origin(start)..origin(start + needle.len()))
            .filter(|span| !span.is_empty() && !self.is_hidden(span.start))
            .collect()
    }

    /// The token ranges between quotation marks, the marks included.
    pub(crate) fn quotations(&self) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        let mut open: Option<(usize, &str)> = None;
        for (index, token) in self.tokens.iter().enumerate() {
            let starts_word =
                token.joint == Joint::Space || index == 0 || self.tokens[index - 1].is_mark("(/:,");
            let closers = match self.source(token) {
                "\"" => "\"”",
                "“" | "„" => "”“\"",
                "«" => "»",
                "'" | "‘" if starts_word => "'’",
                _ => "",
            };
            match open {
                Some((start, wanted))
                    if token.kind == Kind::Mark && wanted.contains(self.source(token)) =>
                {
                    found.push(start..index + 1);
                    open = None;
                }
                None if !closers.is_empty() => open = Some((index, closers)),
                _ => {}
            }
        }
        found
    }
}

/// Lower-cased, decomposed text in which each byte knows where it came from.
struct Caseless {
    text: String,
    origins: Vec<u32>,
}

impl Caseless {
    fn new(source: &str) -> Self {
        let mut text = String::with_capacity(source.len());
        let mut origins = Vec::with_capacity(source.len());
        for (offset, c) in source.char_indices() {
            match c {
                c if c.is_ascii_graphic() => text.push(c.to_ascii_lowercase()),
                c if c.is_whitespace() && text.ends_with(' ') => {}
                c if c.is_whitespace() => text.push(' '),
                c if is_apostrophe(c) => text.push('\''),
                c => decompose_canonical(c, |part| text.extend(part.to_lowercase())),
            }
            while origins.len() < text.len() {
                origins.push(u32::try_from(offset).unwrap_or(u32::MAX));
            }
        }
        Self { text, origins }
    }
}
