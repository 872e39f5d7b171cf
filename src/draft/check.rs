//! The kinds of check, as users type them and as they are stored.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::limits;
use crate::text::fold;
use crate::voice::Language;

/// Declares each kind once, for both the typed check and the bare name that schemas list.
macro_rules! checks {
    ($($variant:ident $(($value:ty))? = $word:literal,)+) => {
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(tag = "kind", content = "value")]
        pub enum Check {
            $(#[serde(rename = $word)] $variant $(($value))?,)+
        }

        crate::keywords! {
            pub enum CheckKind { $($variant = $word,)+ }
        }

        impl Check {
            pub fn kind(&self) -> CheckKind {
                match self {
                    $(Self::$variant { .. } => CheckKind::$variant,)+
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
    ForbidText(String) = "forbid_text",
    RequireText(String) = "require_text",
    StartsWith(String) = "starts_with",
    EndsWith(String) = "ends_with",
    ForbidPattern(String) = "forbid_pattern",
    RequirePattern(String) = "require_pattern",
    MaxWords(u32) = "max_words",
    MaxSentences(u32) = "max_sentences",
    MaxChars(u32) = "max_chars",
    MaxSubjectChars(u32) = "max_subject_chars",
    MaxLineChars(u32) = "max_line_chars",
    MaxSentenceWords(u32) = "max_sentence_words",
    MaxLines(u32) = "max_lines",
    MaxParagraphs(u32) = "max_paragraphs",
    MaxEmoji(u32) = "max_emoji",
    MaxExclamations(u32) = "max_exclamations",
    Address(Address) = "address",
    Language(Language) = "language",
}

crate::keywords! {
    /// The informal or the formal "you", in any language that has both.
    pub enum Address {
        Tu = "tu",
        Vous = "vous",
    }
}

/// Which parts of a message a check looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Something that may appear nowhere.
    Ban,
    Subject,
    /// Wording that a whole body must have.
    Required,
    /// Any other property of a whole body.
    Whole,
}

impl Check {
    /// Builds a check from what a user or an agent typed. The error says what the kind needs.
    pub fn parse(kind: CheckKind, value: Option<&str>) -> Result<Self, String> {
        use CheckKind as Kind;
        let value = value.filter(|value| !value.trim().is_empty());
        let needed = |what: &str| format!("{kind} needs a `value`: {what}");
        let value = match kind {
            Kind::ForbidText | Kind::RequireText | Kind::StartsWith | Kind::EndsWith => {
                json!(value.ok_or_else(|| needed("the text"))?.trim())
            }
            Kind::ForbidPattern | Kind::RequirePattern => {
                let pattern = value.ok_or_else(|| needed("a regular expression"))?;
                super::rule::compile_pattern(pattern)
                    .map_err(|error| needed(&format!("a valid regular expression ({error})")))?;
                json!(pattern)
            }
            Kind::Address => match value.map(fold).as_deref() {
                Some("tu" | "du") => json!(Address::Tu),
                Some("vous" | "sie" | "usted") => json!(Address::Vous),
                _ => return Err(needed("tu or vous")),
            },
            Kind::Language => json!(value.and_then(Language::parse).ok_or_else(|| needed("a language such as fr"))?),
            _ if kind.as_str().starts_with("max_") => {
                let number = value.and_then(|value| value.trim().parse::<u32>().ok()).filter(|number| *number > 0);
                json!(number.ok_or_else(|| needed("a whole number above 0"))?)
            }
            _ if value.is_some_and(|value| value != "true") => {
                return Err(format!("{kind} takes no `value`: leave it out"));
            }
            _ => Value::Null,
        };
        if value.as_str().is_some_and(|text| text.chars().count() > limits::CLAIM) {
            return Err(needed(&format!("at most {} characters", limits::CLAIM)));
        }
        serde_json::from_value(json!({ "kind": kind, "value": value })).map_err(|error| error.to_string())
    }

    /// The value as [`Self::parse`] takes it.
    pub fn value(&self) -> Option<String> {
        match json!(self).get("value")? {
            Value::String(text) => Some(text.clone()),
            other => Some(other.to_string()),
        }
    }

    /// The words that a text must have.
    pub(super) fn required_text(&self) -> Option<&str> {
        match self {
            Self::RequireText(text) | Self::StartsWith(text) | Self::EndsWith(text) => Some(text),
            _ => None,
        }
    }

    /// The least text that meets it, with the required words in their place.
    pub(super) fn least_text(&self) -> Option<String> {
        match self {
            Self::StartsWith(text) => Some(format!("{text} x")),
            Self::EndsWith(text) => Some(format!("x x\n\n{text}")),
            Self::RequireText(text) => Some(format!("x x\n\nx {text} x")),
            _ => None,
        }
    }

    /// Whether one word or mark can break it, whatever the rest of the text.
    pub(super) fn is_local(&self) -> bool {
        self.reach() == Reach::Ban || matches!(self, Self::Lowercase | Self::FrenchSpacing)
    }

    pub(super) fn reach(&self) -> Reach {
        use Check::*;
        match self {
            NoSubjectPeriod | CapitalisedSubject | ConventionalCommit | MaxSubjectChars(_) => Reach::Subject,
            RequireText(_) | RequirePattern(_) | StartsWith(_) | EndsWith(_) => Reach::Required,
            NoEmDash | NoEmoji | NoExclamation | NoBullets | NoHeadings | NoBold | NoGreeting | NoAiCredit
            | ForbidText(_) | ForbidPattern(_) => Reach::Ban,
            _ => Reach::Whole,
        }
    }

    pub(super) fn excludes(&self, other: &Self) -> bool {
        self.is_replaced_by(other) && !other.kind().as_str().starts_with("max_")
    }

    /// Whether `other` sets the same limit otherwise, so that only one of the two can be meant.
    pub(super) fn is_replaced_by(&self, other: &Self) -> bool {
        use Check::*;
        match (self, other) {
            (ForbidText(banned), RequireText(text) | StartsWith(text) | EndsWith(text))
            | (RequireText(text) | StartsWith(text) | EndsWith(text), ForbidText(banned)) => {
                fold(text).contains(fold(banned).as_str())
            }
            (ForbidText(_) | ForbidPattern(_) | RequireText(_) | RequirePattern(_), _) => false,
            (NoEmoji, MaxEmoji(_)) | (NoExclamation, MaxExclamations(_)) | (NoGreeting, StartsWith(_)) => true,
            (Lowercase, CapitalisedSubject) | (CapitalisedSubject, Lowercase | ConventionalCommit) => true,
            _ => self.kind() == other.kind() && self != other,
        }
    }
}

/// What will be enforced, in words.
impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        use Check::*;
        match self {
            NoEmDash => write!(out, "no em dash"),
            NoEmoji => write!(out, "no emoji"),
            NoExclamation => write!(out, "no exclamation mark"),
            NoBullets => write!(out, "no bullet list"),
            NoHeadings => write!(out, "no heading"),
            NoBold => write!(out, "no bold text"),
            NoGreeting => write!(out, "no opening greeting"),
            NoAiCredit => write!(out, "no credit to an AI"),
            NoSubjectPeriod => write!(out, "no full stop after the subject"),
            Lowercase => write!(out, "lower case throughout"),
            CapitalisedSubject => write!(out, "a capital at the start of the subject"),
            FrenchSpacing => write!(out, "a no-break space before : ; ? ! in French"),
            ConventionalCommit => write!(out, "a Conventional Commits subject"),
            ForbidText(text) => write!(out, "never \"{text}\""),
            RequireText(text) => write!(out, "must contain \"{text}\""),
            StartsWith(text) => write!(out, "must start with \"{text}\""),
            EndsWith(text) => write!(out, "must end with \"{text}\""),
            ForbidPattern(pattern) => write!(out, "nothing that matches /{pattern}/"),
            RequirePattern(pattern) => write!(out, "must match /{pattern}/"),
            MaxWords(most) => write!(out, "at most {most} words"),
            MaxSentences(most) => write!(out, "at most {most} sentences"),
            MaxChars(most) => write!(out, "at most {most} characters"),
            MaxSubjectChars(most) => write!(out, "a subject of at most {most} characters"),
            MaxLineChars(most) => write!(out, "lines of at most {most} characters"),
            MaxSentenceWords(most) => write!(out, "sentences of at most {most} words"),
            MaxLines(most) => write!(out, "at most {most} lines"),
            MaxParagraphs(most) => write!(out, "at most {most} paragraphs"),
            MaxEmoji(most) => write!(out, "at most {most} emoji"),
            MaxExclamations(most) => write!(out, "at most {most} exclamation marks"),
            Address(address) => write!(out, "address the reader as {address}"),
            Language(language) => write!(out, "written in {language}"),
        }
    }
}
