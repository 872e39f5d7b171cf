//! The kinds of check, as users type them and as they are stored. What each one does is in
//! `readers/checks/kinds`.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::axes::Language;
use super::check_value::{
    Address, Banned, CheckValue, Family, LetterCase, Pattern, Spelling, ValueType,
};
use crate::text::keywords;

/// Declares each kind once, for both the typed check and the bare name that schemas list.
macro_rules! checks {
    ($($variant:ident $(($value:ident: $type:ty))? = $word:literal,)+) => {
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(into = "CheckFields", try_from = "CheckFields")]
        pub(crate) enum Check {
            $($variant $(($type))?,)+
        }

        keywords! {
            pub(crate) enum CheckKind {
                $($variant = $word,)+
            }
        }

        impl CheckKind {
            pub(crate) fn value_type(self) -> ValueType {
                match self {
                    $(Self::$variant => [$(<$type>::TYPE,)? ValueType::Nothing][0],)+
                }
            }
        }

        impl Check {
            pub(crate) fn kind(&self) -> CheckKind {
                match self {
                    $(Self::$variant { .. } => CheckKind::$variant,)+
                }
            }

            fn build(kind: CheckKind, text: Option<&str>, fix: Option<&str>, about: Option<&str>) -> Option<Self> {
                Some(match kind {
                    $(CheckKind::$variant => Self::$variant $((value::<$type>(text?, fix, about)?))?,)+
                })
            }

            fn fields(&self) -> CheckFields {
                let bare = CheckFields { kind: self.kind(), value: None, fix: None, about: None };
                match self {
                    $(Self::$variant $(($value))? => bare $(.with($value))?,)+
                }
            }
        }
    };
}

checks! {
    NoEmDash = "no_em_dash",
    NoEmoji = "no_emoji",
    NoExclamation = "no_exclamation",
    NoBullets = "no_bullets",
    NoHeadings = "no_headings",
    NoBold = "no_bold",
    NoGreeting = "no_greeting",
    NoAiCredit = "no_ai_credit",
    NoSubjectPeriod = "no_subject_period",
    Lowercase = "lowercase",
    CapitalisedSubject = "capitalised_subject",
    FrenchSpacing = "french_spacing",
    ConventionalCommit = "conventional_commit",
    ForbidText(banned: Banned) = "forbid_text",
    RequireText(text: String) = "require_text",
    StartsWith(text: String) = "starts_with",
    EndsWith(text: String) = "ends_with",
    ForbidPattern(pattern: Pattern) = "forbid_pattern",
    RequirePattern(pattern: Pattern) = "require_pattern",
    MaxWords(most: u32) = "max_words",
    MaxSentences(most: u32) = "max_sentences",
    MaxChars(most: u32) = "max_chars",
    MaxSubjectChars(most: u32) = "max_subject_chars",
    MaxLineChars(most: u32) = "max_line_chars",
    MaxSentenceWords(most: u32) = "max_sentence_words",
    MaxLines(most: u32) = "max_lines",
    MaxParagraphs(most: u32) = "max_paragraphs",
    MaxEmoji(most: u32) = "max_emoji",
    MaxExclamations(most: u32) = "max_exclamations",
    Address(address: Address) = "address",
    Language(language: Language) = "language",
    ForbidWord(banned: Banned) = "forbid_word",
    NoPhrases(family: Family) = "no_phrases",
    ImperativeSubject = "imperative_subject",
    LowercaseSubject = "lowercase_subject",
    NoPassive = "no_passive",
    FrenchAccents = "french_accents",
    FrenchQuotes = "french_quotes",
    NoHardWrap = "no_hard_wrap",
    FenceLanguage = "fence_language",
    OxfordComma = "oxford_comma",
    NoRawMarkdown = "no_raw_markdown",
    RequireSubjectPattern(pattern: Pattern) = "require_subject_pattern",
    MaxParagraphWords(most: u32) = "max_paragraph_words",
    MaxParagraphSentences(most: u32) = "max_paragraph_sentences",
    MaxBullets(most: u32) = "max_bullets",
    CommitTypes(types: Vec<String>) = "commit_types",
    CommitScopes(scopes: Vec<String>) = "commit_scopes",
    RequireSection(heading: String) = "require_section",
    ForbidSection(heading: String) = "forbid_section",
    RequireTrailer(key: String) = "require_trailer",
    HeadingCase(case: LetterCase) = "heading_case",
    Spelling(spelling: Spelling) = "spelling",
}

keywords! {
    /// An error refuses a message until it is mended; a warning refuses it once.
    pub(crate) enum Level {
        Error = "error",
        Warning = "warning",
    }
}

/// A check as JSON holds it.
#[derive(Serialize, Deserialize, JsonSchema)]
struct CheckFields {
    kind: CheckKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    value: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fix: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    about: Option<String>,
}

impl CheckFields {
    fn with(self, value: &impl CheckValue) -> Self {
        Self {
            value: Some(value.to_json()),
            fix: value.fix().map(str::to_owned),
            about: value.about().map(str::to_owned),
            ..self
        }
    }

    fn value_text(&self) -> Option<String> {
        let value = self.value.as_ref()?;
        Some(
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned),
        )
    }
}

impl From<Check> for CheckFields {
    fn from(check: Check) -> Self {
        check.fields()
    }
}

impl TryFrom<CheckFields> for Check {
    type Error = String;

    fn try_from(fields: CheckFields) -> Result<Self, String> {
        let check = Self::build(
            fields.kind,
            fields.value_text().as_deref(),
            fields.fix.as_deref(),
            fields.about.as_deref(),
        );
        check.ok_or_else(|| format!("{} has no usable value", fields.kind))
    }
}

fn value<T: CheckValue>(text: &str, fix: Option<&str>, about: Option<&str>) -> Option<T> {
    let mut value = T::parse(text)?;
    if let Some(slot) = value.fix_mut() {
        *slot = fix.map(str::to_owned);
    }
    if let Some(slot) = value.about_mut() {
        *slot = about.map(str::to_owned);
    }
    Some(value)
}

/// Why a kind and a value make no check.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum CheckError {
    /// The value is missing, or is not what the kind takes.
    Value(CheckKind),
    Pattern(CheckKind, String),
    TooLong(CheckKind),
    /// Only a ban on wording has a replacement.
    Fix(CheckKind),
}

impl Check {
    pub(crate) const LONGEST_VALUE: usize = 2_000;

    /// Builds a check from what a user or an agent typed.
    pub(crate) fn parse(
        kind: CheckKind,
        value: Option<&str>,
        fix: Option<&str>,
    ) -> Result<Self, CheckError> {
        let value = value.filter(|value| !value.trim().is_empty());
        let fix = fix.map(str::trim).filter(|fix| !fix.is_empty());
        if value
            .into_iter()
            .chain(fix)
            .any(|text| text.chars().count() > Self::LONGEST_VALUE)
        {
            return Err(CheckError::TooLong(kind));
        } else if kind.value_type() == ValueType::Nothing
            && value.is_some_and(|text| text != "true")
        {
            return Err(CheckError::Value(kind));
        }
        let check = Self::build(kind, value, fix, None).ok_or(CheckError::Value(kind))?;
        if let Self::ForbidPattern(pattern)
        | Self::RequirePattern(pattern)
        | Self::RequireSubjectPattern(pattern) = &check
            && let Some(error) = pattern.error()
        {
            return Err(CheckError::Pattern(kind, error));
        }
        if check.fix().as_deref() == fix {
            Ok(check)
        } else {
            Err(CheckError::Fix(kind))
        }
    }

    /// The value as [`Self::parse`] takes it.
    pub(crate) fn value(&self) -> Option<String> {
        self.fields().value_text()
    }

    /// Says in words what a pattern stands for. Other checks speak for themselves.
    pub(crate) fn standing_for(mut self, words: &str) -> Self {
        if let Self::ForbidPattern(pattern)
        | Self::RequirePattern(pattern)
        | Self::RequireSubjectPattern(pattern) = &mut self
        {
            pattern.about.get_or_insert_with(|| words.to_owned());
        }
        self
    }

    /// What to write in place of the banned wording.
    pub(crate) fn fix(&self) -> Option<String> {
        self.fields().fix
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (kind, needed) = match self {
            Self::Fix(kind) => return write!(out, "{kind} takes no `fix`: leave it out"),
            Self::TooLong(kind) => (kind, format!("at most {} characters", Check::LONGEST_VALUE)),
            Self::Pattern(kind, error) => (kind, format!("a valid regular expression ({error})")),
            Self::Value(kind) => match kind.value_type() {
                ValueType::Nothing => return write!(out, "{kind} takes no `value`: leave it out"),
                ValueType::Text => (kind, "the text".to_owned()),
                ValueType::List => (kind, "a list, separated by commas".to_owned()),
                ValueType::Pattern => (kind, "a regular expression".to_owned()),
                ValueType::Number => (kind, "a whole number above 0".to_owned()),
                ValueType::Language => (kind, "a language such as fr".to_owned()),
                ValueType::OneOf(words) => (kind, words.join(" or ")),
            },
        };
        write!(out, "{kind} needs a `value`: {needed}")
    }
}
