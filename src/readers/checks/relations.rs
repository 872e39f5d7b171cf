//! How one check bears on another.

use super::definition::Reach;
use super::kinds;
use crate::model::{Check, Level, ValueType};
use crate::text::{Document, fold};

impl Check {
    pub(crate) fn is_broken_by(&self, document: &Document) -> bool {
        !self.violations(document).is_empty()
    }

    /// The level of its findings, unless the rule sets one.
    pub(crate) fn level(&self) -> Level {
        match self {
            Self::NoPhrases(family) => kinds::family_level(*family),
            _ => self.kind().about().level,
        }
    }

    pub(crate) fn reach(&self) -> Reach {
        self.kind().about().reach
    }

    /// The words that a text must have.
    pub(crate) fn required_text(&self) -> Option<&str> {
        match self {
            Self::RequireText(text) | Self::StartsWith(text) | Self::EndsWith(text) => Some(text),
            _ => None,
        }
    }

    fn banned_text(&self) -> Option<&str> {
        match self {
            Self::ForbidText(banned) | Self::ForbidWord(banned) => Some(&banned.text),
            _ => None,
        }
    }

    /// The least text that meets it, with the required words in their place.
    pub(crate) fn least_text(&self) -> Option<String> {
        match self {
            Self::StartsWith(text) => Some(format!("{text} x")),
            Self::EndsWith(text) => Some(format!("x x\n\n{text}")),
            Self::RequireText(text) => Some(format!("x x\n\nx {text} x")),
            Self::RequireSection(heading) => Some(format!("x x\n\n## {heading}")),
            _ => None,
        }
    }

    /// Whether no text could meet both. Two upper limits can always both be met.
    pub(crate) fn excludes(&self, other: &Self) -> bool {
        self.is_replaced_by(other) && other.kind().value_type() != ValueType::Number
    }

    /// Whether `other` sets the same limit otherwise, so that only one of the two can be meant.
    pub(crate) fn is_replaced_by(&self, other: &Self) -> bool {
        let bans_what_is_required = |ban: &Self, requirement: &Self| {
            let both = ban.banned_text().zip(requirement.required_text());
            both.is_some_and(|(banned, text)| fold(text).contains(fold(banned).as_str()))
        };
        match (self, other) {
            _ if bans_what_is_required(self, other) || bans_what_is_required(other, self) => true,
            // A text can keep any number of these at once.
            (Self::RequireSection(ours), Self::ForbidSection(theirs))
            | (Self::ForbidSection(ours), Self::RequireSection(theirs)) => {
                fold(ours) == fold(theirs)
            }
            // Each bans the word that the other asks for.
            (Self::ForbidWord(ours), Self::ForbidWord(theirs)) => {
                theirs.fix.as_ref() == Some(&ours.text)
            }
            (Self::ForbidWord(_) | Self::NoPhrases(_) | Self::RequireTrailer(_), _)
            | (Self::RequireSection(_) | Self::ForbidSection(_), _)
            | (Self::ForbidText(_) | Self::ForbidPattern(_), _)
            | (
                Self::RequireText(_) | Self::RequirePattern(_) | Self::RequireSubjectPattern(_),
                _,
            ) => false,
            (Self::NoEmoji, Self::MaxEmoji(_))
            | (Self::NoExclamation, Self::MaxExclamations(_))
            | (Self::NoBullets, Self::MaxBullets(_))
            | (Self::NoGreeting, Self::StartsWith(_))
            | (Self::NoHardWrap, Self::MaxLineChars(_))
            | (Self::MaxLineChars(_), Self::NoHardWrap)
            | (Self::CapitalisedSubject, Self::LowercaseSubject)
            | (Self::Lowercase | Self::LowercaseSubject, Self::CapitalisedSubject)
            | (Self::CapitalisedSubject, Self::Lowercase | Self::ConventionalCommit) => true,
            _ => self.kind() == other.kind() && self != other,
        }
    }
}
