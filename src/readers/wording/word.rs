//! A word or a set phrase of a rule, with what the lexicon says of it.

use std::ops::Range;

use super::cues::{Feature, Unit, WordingCue as Cue};
use crate::model::{Act, Language};
use crate::readers::clauses::{self, ClauseCue, Role};
use crate::text::Joint;

#[derive(Debug, Clone)]
pub(super) enum Meaning {
    Feature(&'static Feature),
    /// What stood between quotation marks, or one emoji.
    Quote(String),
    /// What stood between backticks.
    Code(String),
    /// Wording that has no marks around it: "never say sorry".
    Bare(String),
    Language {
        language: Language,
        /// It may say when the rule holds: "in French, use tu".
        may_be_condition: bool,
    },
    /// A part of the name of an act, which the rule is confined to.
    Act(Act),
    Number(u32),
    /// "a", which counts only beside a bound: "a single emoji at most".
    Article,
    Punctuation(Role),
    Unknown,
    /// It means no more than its cues say.
    Cued,
}

#[derive(Debug, Clone)]
pub(super) struct Word {
    pub meaning: Meaning,
    pub cues: Vec<Cue>,
    /// Its bytes in the sentence.
    pub span: Range<usize>,
    pub joint: Joint,
    /// A word of grammar, such as "of".
    pub is_function_word: bool,
}

impl Word {
    pub(super) fn is(&self, cue: Cue) -> bool {
        self.cues.contains(&cue)
    }

    pub(super) fn has(&self, cue: ClauseCue) -> bool {
        self.is(Cue::Grammar(cue))
    }

    pub(super) fn feature(&self) -> Option<&'static Feature> {
        match self.meaning {
            Meaning::Feature(feature) => Some(feature),
            _ => None,
        }
    }

    /// The wording that it gives, however it is marked.
    pub(super) fn wording(&self) -> Option<&str> {
        match &self.meaning {
            Meaning::Quote(text) | Meaning::Code(text) | Meaning::Bare(text) => Some(text),
            _ => None,
        }
    }

    pub(super) fn quote(&self) -> Option<&str> {
        self.wording()
            .filter(|_| matches!(self.meaning, Meaning::Quote(_)))
    }

    pub(super) fn unit(&self) -> Option<Unit> {
        self.cues.iter().find_map(|cue| match cue {
            Cue::Unit(unit) => Some(*unit),
            _ => None,
        })
    }

    pub(super) fn is_unknown(&self) -> bool {
        matches!(self.meaning, Meaning::Unknown)
    }

    pub(super) fn act(&self) -> Option<Act> {
        match self.meaning {
            Meaning::Act(act) => Some(act),
            _ => None,
        }
    }

    pub(super) fn is_act(&self) -> bool {
        self.act().is_some()
    }

    pub(super) fn is_language(&self) -> bool {
        matches!(self.meaning, Meaning::Language { .. })
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.meaning, Meaning::Number(_))
    }

    pub(super) fn is_thing(&self) -> bool {
        self.feature().is_some() || self.wording().is_some()
    }

    pub(super) fn is_punctuation(&self) -> bool {
        matches!(self.meaning, Meaning::Punctuation(_))
    }

    pub(super) fn is_mark(&self, role: Role) -> bool {
        matches!(self.meaning, Meaning::Punctuation(own) if own == role)
    }

    pub(super) fn joins(&self) -> bool {
        self.has(ClauseCue::Conjunction) || self.has(ClauseCue::Alternative)
    }

    pub(super) fn denies(&self) -> bool {
        use ClauseCue::{Avoid, HalfNegation, Negation};
        self.has(Negation) || self.has(HalfNegation) || self.has(Avoid)
    }

    pub(super) fn is_verb(&self) -> bool {
        let verbs = [Cue::Want, Cue::Say, Cue::Include, Cue::Start, Cue::End];
        self.has(ClauseCue::Prefer) || verbs.iter().any(|cue| self.cues.contains(cue))
    }

    /// The word as the clause reader takes it.
    pub(super) fn for_clauses(&self) -> clauses::Word {
        let says_something = [Cue::Manner, Cue::Category, Cue::Literal, Cue::Readers];
        let role = match &self.meaning {
            Meaning::Punctuation(role) => *role,
            Meaning::Feature(feature) if feature.can_be_asked_for() => Role::Substitute,
            Meaning::Feature(_) => Role::Thing,
            Meaning::Language { .. } => Role::Substitute,
            Meaning::Quote(_) | Meaning::Code(_) | Meaning::Bare(_) => Role::Wording,
            Meaning::Number(_) => Role::Number,
            Meaning::Unknown => Role::Other,
            _ if self.is_verb() => Role::Verb,
            _ if self.is(Cue::Copula) => Role::Copula,
            _ if self.unit().is_some() && !self.denies() => Role::Other,
            _ if says_something.iter().any(|cue| self.cues.contains(cue)) && !self.denies() => {
                Role::Other
            }
            _ => Role::Filler,
        };
        let cues = self.cues.iter().filter_map(|cue| match cue {
            Cue::Grammar(cue) => Some(*cue),
            _ => None,
        });
        clauses::Word {
            role,
            cues: cues.collect(),
            is_suffix: self.joint == Joint::Hyphen,
        }
    }
}

/// Whether a clause ends before this word, or the sentence has.
pub(super) fn ends_clause(next: Option<&Word>) -> bool {
    next.is_none_or(|next| next.is_punctuation() || next.joins())
}
