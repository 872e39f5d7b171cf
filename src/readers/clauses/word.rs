//! One word or set phrase, as far as the grammar of clauses needs to know it.

use serde::Deserialize;

use crate::text::{Cue, Joint, Token};

/// The keys of `clauses.toml`. `wording.toml` and `claims.toml` may add to each of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClauseCue {
    /// Turns a clause round. Several agree ("jamais rien") rather than cancel out.
    Negation,
    /// Half of a negation, which needs another word to count: "ne".
    #[serde(alias = "negation_start")]
    HalfNegation,
    /// Completes that half as a negation: "plus".
    NegationEnd,
    /// Completes that half as "only": "que".
    #[serde(alias = "only_end")]
    Restriction,
    /// A negation that makes the thing before it a subject: "emoji don't help".
    Auxiliary,
    /// Turns a clause round, and a negation turns it back: "skip", "never skip".
    Avoid,
    /// The same, for a word that never starts a clause: "absent".
    Lack,
    /// Gives leave: "are fine".
    Allow,
    /// Asks for something, and when negated merely waives it: "needed".
    Needed,
    /// Marks what to write in place of the thing banned: "instead".
    Instead,
    /// Reaches past a comma to its object: "vermeide es".
    Governs,
    /// Makes a clause too unsure to hold anyone to: "too many", "maybe".
    Hedge,
    /// Starts the case in which a clause holds: "if".
    Condition,
    /// Starts the case in which it does not: "unless".
    Exception,
    /// Starts an explanation, which is not read: "because".
    Reason,
    Contrast,
    #[serde(alias = "addition")]
    Conjunction,
    Alternative,
    /// Introduces examples: "such as". The first release called it `like`, in `wording.toml`.
    #[serde(alias = "like")]
    Example,
    /// Comes between what is wanted and what is not: "instead of".
    Over,
    /// The reverse: "less than".
    Under,
    /// Comes between banned wording and what replaces it: "→".
    Becomes,
    /// Opens a preference whose sides `prefer_to` separates.
    Prefer,
    PreferTo,
    /// Opens an exchange whose unwanted side ends at `replace_with`.
    Replace,
    ReplaceWith,
}

impl Cue for ClauseCue {}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// What a text can have or lack: "emoji".
    Thing,
    /// A thing that people ask for in the same breath as a ban: "no dashes, commas".
    Substitute,
    /// Literal wording, usually between quotation marks.
    Wording,
    Number,
    /// Any other word that says something.
    Other,
    /// Gives its clause a stance of its own: "use".
    Verb,
    /// "is", "look".
    Copula,
    /// Says nothing but what its cues do.
    Filler,
    Comma,
    Colon,
    Dash,
    OpeningBracket,
    ClosingBracket,
    Stop,
}

impl Role {
    /// The role of a token that stands as mere punctuation.
    pub(crate) fn of_punctuation(token: &Token) -> Option<Self> {
        Some(match token {
            _ if token.ends_sentence() || token.is_mark(";") => Self::Stop,
            _ if token.is_mark(",、") => Self::Comma,
            _ if token.is_mark(":") => Self::Colon,
            _ if token.is_mark("(") => Self::OpeningBracket,
            _ if token.is_mark(")") => Self::ClosingBracket,
            _ if token.is_mark("—–") => Self::Dash,
            _ if token.is_mark("-") && token.joint == Joint::Space => Self::Dash,
            _ => return None,
        })
    }

    pub(crate) fn is_punctuation(self) -> bool {
        use Role::{ClosingBracket, Colon, Comma, Dash, OpeningBracket, Stop};
        matches!(
            self,
            Comma | Colon | Dash | OpeningBracket | ClosingBracket | Stop
        )
    }

    pub(super) fn is_thing(self) -> bool {
        matches!(self, Self::Thing | Self::Substitute | Self::Wording)
    }

    pub(super) fn is_content(self) -> bool {
        self.is_thing() || matches!(self, Self::Number | Self::Other)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Word {
    pub role: Role,
    pub cues: Vec<ClauseCue>,
    /// A hyphen joins it to the word before: "emoji-free".
    pub is_suffix: bool,
}

impl Word {
    pub(super) fn is(&self, cue: ClauseCue) -> bool {
        self.cues.contains(&cue)
    }

    pub(super) fn denies(&self) -> bool {
        use ClauseCue::{Avoid, HalfNegation, Negation};
        self.is(Negation) || self.is(HalfNegation) || self.is(Avoid)
    }

    pub(super) fn joins(&self) -> bool {
        self.is(ClauseCue::Conjunction) || self.is(ClauseCue::Alternative)
    }

    /// Whether no clause runs on past it.
    pub(super) fn ends_clause(&self) -> bool {
        use ClauseCue::{Condition, Contrast, Example, Exception, Reason};
        let opens = [Contrast, Example, Condition, Exception, Reason];
        self.role.is_punctuation() || self.joins() || opens.iter().any(|cue| self.is(*cue))
    }
}
