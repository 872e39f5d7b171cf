//! Refusals of a value, whatever it was meant for.

use std::fmt;

use crate::text::UnknownKeyword;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum InputRefusal {
    Outdated,
    NotOneOf { choices: Vec<String> },
    Invalid,
    NoChoice,
    NoPage,
    GlobalAndProfiles,
    AlreadyThere,
    Empty,
    TooLong { limit: usize },
    DraftTooLarge,
    UnknownLanguage,
    BadGlob { glob: String },
    NoLetter,
}

impl fmt::Display for InputRefusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Outdated => write!(
                out,
                "this was changed after the page was loaded; look at it again before \
                 saving"
            ),
            Self::NotOneOf { choices } => write!(out, "use one of {}", choices.join(", ")),
            Self::Invalid => write!(out, "is not a valid value"),
            Self::NoChoice => write!(out, "needs a choice"),
            Self::GlobalAndProfiles => write!(out, "cannot be chosen while it is global"),
            Self::AlreadyThere => write!(out, "already applies on this very occasion"),
            Self::NoPage => write!(out, "is no page"),
            Self::Empty => write!(out, "is empty; give some text"),
            Self::TooLong { limit } => write!(
                out,
                "is over the limit of {limit} characters; shorten it or split it"
            ),
            Self::DraftTooLarge => write!(
                out,
                "is over the limit of 1 MiB (1048576 bytes); send it in parts"
            ),
            Self::UnknownLanguage => write!(
                out,
                "is no language that voix knows by name; give its code, such as fr or \
                 pt-br"
            ),
            Self::BadGlob { glob } => {
                write!(out, "\"{glob}\" is no valid glob; give one such as docs/**")
            }
            Self::NoLetter => write!(out, "needs a letter or a digit, as in \"blunt-slack\""),
        }
    }
}

impl From<UnknownKeyword> for InputRefusal {
    fn from(UnknownKeyword(choices): UnknownKeyword) -> Self {
        Self::NotOneOf {
            choices: choices.iter().map(ToString::to_string).collect(),
        }
    }
}
