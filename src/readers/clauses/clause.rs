//! What stands between two commas or conjunctions: an order, the things that it is about, or both.

use std::ops::Range;

use super::word::{ClauseCue, Role, Word};

/// What joins a clause to the one that it follows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Link {
    /// A full stop or a semicolon.
    #[default]
    Stop,
    But,
    Dash,
    Colon,
    Bracket,
    Comma,
    And,
    Or,
    /// "such as".
    Example,
    /// "instead of", or the "with" of "replace … with".
    Swap,
    /// Nothing but a negation: "commas not dashes".
    Tight,
}

impl Link {
    pub(crate) fn is_list(self) -> bool {
        matches!(self, Self::Comma | Self::And | Self::Or)
    }

    /// Whether it announces a detail or an example of what came before.
    pub(crate) fn is_detail(self) -> bool {
        matches!(
            self,
            Self::Dash | Self::Colon | Self::Bracket | Self::Example
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stance {
    Ban,
    Want,
    Allow,
}

/// Where a clause has its stance from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Source {
    #[default]
    Own,
    /// It carries on the list of the clause that it follows.
    List,
    /// The same, unless it is a contrast: "no tables, bullets".
    Pair,
    /// Words after its things give it: "emoji and bold are banned".
    Verdict,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum AsideKind {
    Condition,
    Exception,
}

/// The words that say when a clause holds, from the "if" or "unless" on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Aside {
    pub kind: AsideKind,
    pub words: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Clause {
    /// Indexes into the words that were read. A remark in brackets is a clause of its own.
    pub words: Vec<usize>,
    pub link: Link,
    /// The index of the clause that `link` joins it to.
    pub follows: Option<usize>,
    pub is_bracketed: bool,
    /// With none, a clause only names its things.
    pub stance: Option<Stance>,
    pub source: Source,
    pub is_hedged: bool,
    /// "ne … que".
    pub is_restricted: bool,
    pub aside: Option<Aside>,
}

impl Clause {
    pub(crate) fn bans(&self) -> bool {
        self.stance == Some(Stance::Ban)
    }

    pub(crate) fn is_listed(&self) -> bool {
        matches!(self.source, Source::List | Source::Pair)
    }

    pub(super) fn view<'a>(&'a self, all: &'a [Word]) -> View<'a> {
        View {
            indexes: &self.words,
            all,
        }
    }
}

/// The words of one clause.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    indexes: &'a [usize],
    all: &'a [Word],
}

impl<'a> View<'a> {
    pub(super) fn iter(self) -> impl DoubleEndedIterator<Item = &'a Word> {
        self.indexes.iter().map(move |at| &self.all[*at])
    }

    /// The words that come before any that names something.
    pub(super) fn opening(self) -> impl Iterator<Item = &'a Word> {
        self.iter().take_while(|word| !word.role.is_content())
    }

    pub(super) fn has(self, cue: ClauseCue) -> bool {
        self.iter().any(|word| word.is(cue))
    }

    pub(super) fn has_role(self, role: Role) -> bool {
        self.iter().any(|word| word.role == role)
    }

    pub(super) fn has_things(self) -> bool {
        self.iter().any(|word| word.role.is_thing())
    }

    pub(super) fn has_content(self) -> bool {
        self.iter().any(|word| word.role.is_content())
    }

    pub(super) fn opens_with_verb(self) -> bool {
        self.opening().any(|word| word.role == Role::Verb)
    }

    pub(super) fn denies(self) -> bool {
        self.iter().any(Word::denies) || self.has(ClauseCue::Lack)
    }

    pub(super) fn is_negated(self) -> bool {
        self.has(ClauseCue::Negation)
            || (self.has(ClauseCue::HalfNegation) && self.has(ClauseCue::NegationEnd))
    }

    /// Whether it is wording and nothing more.
    pub(super) fn is_only_wording(self) -> bool {
        let is_wording_or_less = |word: &Word| matches!(word.role, Role::Wording | Role::Filler);
        self.has_role(Role::Wording) && self.iter().all(is_wording_or_less)
    }
}

/// How a text is phrased.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phrasing {
    /// Orders often run on with no comma: "lowercase no emoji".
    Orders,
    /// In a description, a negation belongs to the clause that it stands in.
    Description,
}
