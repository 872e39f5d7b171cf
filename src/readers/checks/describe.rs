//! Checks and their problems in plain words.

use std::fmt;

use super::kinds;
use super::violation::Problem;
use crate::model::Language;
use crate::model::{Check, CheckKind, LetterCase, Locale, Pattern, Spelling, ValueType, fill};
use crate::text::capitalised;

impl CheckKind {
    /// What the kind enforces, with a blank for its value.
    pub(crate) fn label(self, locale: Locale) -> String {
        capitalised(&self.about().asks.of(locale).replace("{value}", "…"))
    }
}

impl Check {
    fn value_in_words(&self, locale: Locale) -> String {
        match self {
            Self::NoPhrases(family) => kinds::family_name(*family).of(locale).to_owned(),
            Self::Spelling(Spelling::British) => locale.pick("British", "britannique").to_owned(),
            Self::Spelling(Spelling::American) => locale.pick("American", "américaine").to_owned(),
            Self::HeadingCase(LetterCase::Sentence) => locale
                .pick("sentence case", "majuscule au premier mot seul")
                .to_owned(),
            Self::HeadingCase(LetterCase::Title) => locale
                .pick("title case", "majuscule à chaque mot")
                .to_owned(),
            Self::RequirePattern(pattern) | Self::RequireSubjectPattern(pattern) => pattern
                .about
                .clone()
                .unwrap_or_else(|| format!("/{}/", pattern.source)),
            Self::Language(language) => language_name(language, locale),
            _ => self.value().unwrap_or_default(),
        }
    }

    /// What will be enforced.
    pub(crate) fn describe(&self, locale: Locale) -> String {
        let asks = self.kind().about().asks.of(locale);
        let asks = match self {
            Self::ForbidPattern(Pattern {
                about: Some(words), ..
            }) => fill(locale.pick("no {}", "pas de : {}"), words),
            Self::RequirePattern(Pattern {
                about: Some(words), ..
            }) => fill(locale.pick("must have {}", "doit avoir : {}"), words),
            Self::RequireSubjectPattern(Pattern {
                about: Some(words), ..
            }) => fill(
                locale.pick("a subject with {}", "un objet avec : {}"),
                words,
            ),
            _ if self.value().as_deref() == Some("1") => in_singular(asks),
            _ => asks.replace("{value}", &self.value_in_words(locale)),
        };
        match self.fix() {
            Some(fix) => asks + &fill(locale.pick(" (write \"{}\")", " (écrire « {} »)"), fix),
            None => asks,
        }
    }

    pub(crate) fn describe_problem(&self, problem: &Problem, locale: Locale) -> String {
        let found = match problem {
            Problem::Found(words) => words.clone(),
            Problem::Missing => String::new(),
            Problem::OverLimit(count) => count.to_string(),
            Problem::OtherLanguage(language) => language_name(language, locale),
        };
        // Splitting first keeps a placeholder inside a user's words from being filled in turn.
        let value = self.value_in_words(locale);
        let pieces = self.kind().about().problem.of(locale).split("{found}");
        pieces
            .map(|piece| piece.replace("{value}", &value))
            .collect::<Vec<_>>()
            .join(&found)
    }
}

/// "At most {value} lines", for a limit of one. The noun is among the two words after the number.
fn in_singular(asks: &str) -> String {
    let Some((before, after)) = asks.split_once("{value} ") else {
        return asks.replace("{value}", "1");
    };
    let mut words: Vec<&str> = after.split(' ').collect();
    if let Some(noun) = words.iter_mut().take(2).find(|word| word.ends_with('s')) {
        *noun = noun.trim_end_matches('s');
    }
    format!("{before}1 {}", words.join(" "))
}

fn language_name(language: &Language, locale: Locale) -> String {
    match language.as_str() {
        "en" => locale.pick("English", "anglais"),
        "fr" => locale.pick("French", "français"),
        "de" => locale.pick("German", "allemand"),
        "es" => locale.pick("Spanish", "espagnol"),
        code => code,
    }
    .to_owned()
}

impl fmt::Display for Check {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.describe(Locale::English))
    }
}

/// Every kind by the value that it takes, for an agent that writes checks.
pub(crate) fn kinds_in_brief() -> String {
    let mut by_value: Vec<(String, Vec<&str>)> = Vec::new();
    for kind in CheckKind::ALL {
        let value = match kind.value_type() {
            ValueType::Nothing => "no value".to_owned(),
            ValueType::Text => "text".to_owned(),
            ValueType::List => "a,b,c".to_owned(),
            ValueType::Pattern => "regex".to_owned(),
            ValueType::Number => "number".to_owned(),
            ValueType::Language => "fr, en…".to_owned(),
            ValueType::OneOf(words) => words.join("|"),
        };
        match by_value.iter_mut().find(|(known, _)| *known == value) {
            Some((_, kinds)) => kinds.push(kind.as_str()),
            None => by_value.push((value, vec![kind.as_str()])),
        }
    }
    let listed = by_value
        .iter()
        .map(|(value, kinds)| format!("{} ({value})", kinds.join(" ")));
    format!("Kinds: {}.", listed.collect::<Vec<_>>().join("; "))
}
