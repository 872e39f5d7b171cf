//! The values that checks take, and how each is read from what a user or an agent typed.

use std::sync::{Arc, OnceLock};

use compact_str::CompactString;
use regex::{Regex, RegexBuilder};
use serde_json::json;

use super::axes::Language;
use crate::text::{fold, keywords};

/// Keeps one user's pattern from taking the server's memory.
const PATTERN_BYTES: usize = 1 << 20;

/// What a kind of check needs as its `value`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ValueType {
    Nothing,
    Text,
    /// Words separated by commas.
    List,
    Pattern,
    Number,
    Language,
    OneOf(&'static [&'static str]),
}

pub(crate) trait CheckValue: Sized {
    const TYPE: ValueType;

    fn parse(text: &str) -> Option<Self>;

    fn to_json(&self) -> serde_json::Value;

    /// Where a replacement is kept, for the values that can have one.
    fn fix_mut(&mut self) -> Option<&mut Option<String>> {
        None
    }

    fn fix(&self) -> Option<&str> {
        None
    }

    /// Where a description is kept, for a value that does not speak for itself.
    fn about_mut(&mut self) -> Option<&mut Option<String>> {
        None
    }

    fn about(&self) -> Option<&str> {
        None
    }
}

impl CheckValue for u32 {
    const TYPE: ValueType = ValueType::Number;

    fn parse(text: &str) -> Option<Self> {
        text.trim().parse().ok().filter(|number| *number > 0)
    }

    fn to_json(&self) -> serde_json::Value {
        json!(self)
    }
}

impl CheckValue for String {
    const TYPE: ValueType = ValueType::Text;

    fn parse(text: &str) -> Option<Self> {
        Some(text.trim().to_owned())
    }

    fn to_json(&self) -> serde_json::Value {
        json!(self)
    }
}

impl CheckValue for Vec<String> {
    const TYPE: ValueType = ValueType::List;

    fn parse(text: &str) -> Option<Self> {
        let items = text
            .split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty());
        Some(items.map(str::to_owned).collect::<Self>()).filter(|items| !items.is_empty())
    }

    fn to_json(&self) -> serde_json::Value {
        json!(self.join(", "))
    }
}

impl CheckValue for Language {
    const TYPE: ValueType = ValueType::Language;

    fn parse(text: &str) -> Option<Self> {
        Self::parse(text)
    }

    fn to_json(&self) -> serde_json::Value {
        json!(self)
    }
}

/// Words that may not be used, and what to write instead.
#[derive(Debug, Clone)]
pub(crate) struct Banned {
    pub text: String,
    pub fix: Option<String>,
    /// Its forms in each language, worked out on first use.
    pub forms: Arc<OnceLock<Vec<WordForm>>>,
}

/// One way to write a banned word or phrase.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct WordForm {
    /// None for the form that was given.
    pub language: Option<&'static str>,
    /// Each word folded, and in lower case with its accents.
    pub words: Vec<(CompactString, String)>,
}

impl PartialEq for Banned {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, &self.fix) == (&other.text, &other.fix)
    }
}

impl Eq for Banned {}

impl<T: Into<String>> From<T> for Banned {
    fn from(text: T) -> Self {
        Self {
            text: text.into(),
            fix: None,
            forms: Arc::default(),
        }
    }
}

impl CheckValue for Banned {
    const TYPE: ValueType = ValueType::Text;

    fn parse(text: &str) -> Option<Self> {
        Some(text.trim().into())
    }

    fn to_json(&self) -> serde_json::Value {
        json!(self.text)
    }

    fn fix_mut(&mut self) -> Option<&mut Option<String>> {
        Some(&mut self.fix)
    }

    fn fix(&self) -> Option<&str> {
        self.fix.as_deref()
    }
}

/// A regular expression. It is compiled on first use, so that loading a store compiles none.
#[derive(Debug, Clone)]
pub(crate) struct Pattern {
    pub source: String,
    pub fix: Option<String>,
    /// What it stands for, in words, if voix wrote it.
    pub about: Option<String>,
    /// It was read from a rule on a message's layout, such as "no tables".
    pub is_layout: bool,
    compiled: Arc<OnceLock<Result<Regex, regex::Error>>>,
}

impl Pattern {
    fn compiled(&self) -> &Result<Regex, regex::Error> {
        let compile = || {
            RegexBuilder::new(&self.source)
                .size_limit(PATTERN_BYTES)
                .build()
        };
        self.compiled.get_or_init(compile)
    }

    pub(crate) fn regex(&self) -> Option<&Regex> {
        self.compiled().as_ref().ok()
    }

    /// Why it does not compile, in one line.
    pub(crate) fn error(&self) -> Option<String> {
        let error = self.compiled().as_ref().err()?.to_string();
        error.lines().last().map(str::to_owned)
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        (&self.source, &self.fix) == (&other.source, &other.fix)
    }
}

impl Eq for Pattern {}

impl<T: Into<String>> From<T> for Pattern {
    fn from(source: T) -> Self {
        Self {
            source: source.into(),
            fix: None,
            about: None,
            is_layout: false,
            compiled: Arc::default(),
        }
    }
}

impl CheckValue for Pattern {
    const TYPE: ValueType = ValueType::Pattern;

    fn parse(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn to_json(&self) -> serde_json::Value {
        json!(self.source)
    }

    fn about_mut(&mut self) -> Option<&mut Option<String>> {
        Some(&mut self.about)
    }

    fn about(&self) -> Option<&str> {
        self.about.as_deref()
    }

    fn fix_mut(&mut self) -> Option<&mut Option<String>> {
        Some(&mut self.fix)
    }

    fn fix(&self) -> Option<&str> {
        self.fix.as_deref()
    }
}

keywords! {
    /// The informal or the formal "you", in any language that has both.
    pub(crate) enum Address {
        Tu = "tu",
        Vous = "vous",
    }
}

impl CheckValue for Address {
    const TYPE: ValueType = ValueType::OneOf(Self::WORDS);

    fn parse(text: &str) -> Option<Self> {
        match fold(text).as_str() {
            "tu" | "du" => Some(Self::Tu),
            "vous" | "sie" | "usted" => Some(Self::Vous),
            _ => None,
        }
    }

    fn to_json(&self) -> serde_json::Value {
        json!(self)
    }
}

keywords! {
    /// The families of `phrases.toml`.
    pub(crate) enum Family {
        Flattery = "flattery",
        Apology = "apology",
        ClosingOffer = "closing_offer",
        Preamble = "preamble",
        Pleasantries = "pleasantries",
        Recap = "recap",
        Hedging = "hedging",
        Filler = "filler",
        Hype = "hype",
        NotXButY = "not_x_but_y",
        Anglicisms = "anglicisms",
        AiTells = "ai_tells",
    }
}

keywords! {
    pub(crate) enum LetterCase {
        Sentence = "sentence",
        Title = "title",
    }
}

keywords! {
    pub(crate) enum Spelling {
        British = "en-gb",
        American = "en-us",
    }
}

macro_rules! keyword_values {
    ($($type:ty),+) => {$(
        impl CheckValue for $type {
            const TYPE: ValueType = ValueType::OneOf(Self::WORDS);

            fn parse(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn to_json(&self) -> serde_json::Value {
                json!(self)
            }
        }
    )+};
}

keyword_values!(Family, LetterCase, Spelling);
