//! What can be wrong in the team's file, beyond the refusals of any value.

use std::fmt;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum TeamRefusal {
    /// The line is no TOML, or has a key that voix does not know. `detail` is the parser's, in English.
    Unreadable {
        detail: String,
        remedy: Remedy,
    },
    NewerVersion {
        version: i64,
    },
    TooManyRules {
        limit: usize,
    },
    TooManyChecks {
        limit: usize,
    },
    OnlyExceptions,
    NoTeamAct {
        word: String,
        known: String,
    },
    UnknownKind {
        nearest: &'static str,
    },
    PathsWithoutFiles,
}

/// What to do about a line that does not parse, for the usual mistakes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Remedy {
    RuleHeader,
    Version,
    Ignore,
    SingleQuotes,
    Other,
}

impl Remedy {
    pub(crate) fn for_line(line: &str) -> Self {
        match line.trim() {
            "[rule]" | "[rules]" | "[[rules]]" => Self::RuleHeader,
            line if line.starts_with("version") => Self::Version,
            line if line.starts_with("ignore") => Self::Ignore,
            line if line.contains('\\') => Self::SingleQuotes,
            _ => Self::Other,
        }
    }
}

impl fmt::Display for TeamRefusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable { detail, remedy } => {
                let remedy = match remedy {
                    Remedy::RuleHeader => "write [[rule]] above each rule",
                    Remedy::Version => "write `version = 1`, at the top of the file",
                    Remedy::Ignore => "write `ignore = [\"vendor/**\"]`, above the first rule",
                    Remedy::SingleQuotes => "put a text that has a backslash in 'single quotes'",
                    Remedy::Other => "correct that line",
                };
                write!(out, "{detail}; {remedy}")
            }
            Self::NewerVersion { version } => write!(
                out,
                "version {version} needs a newer voix; upgrade it, or write `version = 1`"
            ),
            Self::TooManyRules { limit } => {
                write!(out, "a file has at most {limit} rules; remove some")
            }
            Self::TooManyChecks { limit } => {
                write!(out, "a rule has at most {limit} checks; split this one")
            }
            Self::OnlyExceptions => write!(
                out,
                "`!` makes an exception; name the files to ignore as well"
            ),
            Self::NoTeamAct { word, known } => write!(
                out,
                "\"{word}\" is no act of a repository; write one of {known}"
            ),
            Self::UnknownKind { nearest } => {
                write!(out, "`kind` is not known; the nearest is \"{nearest}\"")
            }
            Self::PathsWithoutFiles => write!(
                out,
                "only a file has a path; remove `paths`, or add doc_write to `act`"
            ),
        }
    }
}
