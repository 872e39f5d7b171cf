//! A text as checks on grammar read it: whole words with their accents, and the marks between them.

use std::ops::Range;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

use crate::text::{Document, Joint, Kind};

pub(crate) struct Word<'a> {
    pub span: Range<usize>,
    pub text: &'a str,
    pub lower: CompactString,
    pub kind: Kind,
}

impl Word<'_> {
    pub(crate) fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub(crate) fn is_lower_case(&self) -> bool {
        self.is_word() && !self.text.contains(char::is_uppercase)
    }

    /// A capital, and then none.
    pub(crate) fn is_capitalised(&self) -> bool {
        let mut letters = self.text.chars();
        self.is_word()
            && letters.next().is_some_and(char::is_uppercase)
            && !letters.any(char::is_uppercase)
    }
}

pub(crate) fn lower_case(text: &str) -> CompactString {
    if text.is_ascii() {
        text.chars().map(|c| c.to_ascii_lowercase()).collect()
    } else {
        text.nfc().flat_map(char::to_lowercase).collect()
    }
}

/// The writer's own words within `span`. A hyphenated word is one, a line break that only wraps
/// is nothing, and the marks of emphasis are left out.
pub(crate) fn words_in<'a>(document: &'a Document, span: Range<usize>) -> Vec<Word<'a>> {
    let tokens = &document.tokens[document
        .tokens
        .partition_point(|token| token.span.start < span.start)..];
    let mut words: Vec<Word> = Vec::new();
    for (index, token) in tokens
        .iter()
        .take_while(|token| token.span.end <= span.end)
        .enumerate()
    {
        let wraps = token.kind == Kind::LineBreak
            && tokens
                .get(index + 1)
                .is_some_and(|next| next.kind == Kind::Word);
        match words.last_mut() {
            _ if token.quoted || wraps || token.is_mark("*") => {}
            Some(last) if token.joint == Joint::Hyphen => last.span.end = token.span.end,
            _ => words.push(Word {
                span: token.span.clone(),
                text: "",
                lower: CompactString::default(),
                kind: token.kind,
            }),
        }
    }
    for word in &mut words {
        word.text = &document.text[word.span.clone()];
        if matches!(word.kind, Kind::Word | Kind::Mark | Kind::Number) {
            word.lower = lower_case(word.text);
        }
    }
    words
}

pub(crate) fn all_words<'a>(document: &'a Document) -> Vec<Word<'a>> {
    words_in(document, 0..document.text.len())
}

pub(crate) fn joined(words: &[Word]) -> String {
    words
        .iter()
        .map(|word| word.lower.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The lower-case form of a word, or nothing outside the text.
pub(crate) fn lower_at<'a>(words: &'a [Word], at: usize) -> &'a str {
    words.get(at).map_or("", |word| &word.lower)
}
