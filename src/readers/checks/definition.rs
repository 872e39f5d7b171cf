//! What a kind of check declares about itself, beside its search.

use crate::model::{Bilingual, Level};

/// Which parts of a message a check looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Something that may appear nowhere.
    Ban,
    Subject,
    /// Wording that a whole body must have.
    Required,
    /// Any other property of a whole body.
    Whole,
}

pub(crate) struct Definition {
    /// What is enforced. `{value}` stands for the check's value.
    pub asks: Bilingual,
    /// What a finding says. `{found}` stands for what its [`Problem`] holds.
    pub problem: Bilingual,
    pub reach: Reach,
    /// The level of its findings, unless the rule sets one.
    pub level: Level,
    /// One word or mark can break it, whatever the rest of the text.
    pub is_local: bool,
    /// It holds in a file under any register. Others need one that binds the file's act or path.
    pub suits_any_file: bool,
    /// It describes commits, so a general rule does not bring it to other acts.
    pub is_for_commits: bool,
    /// The only language that it applies to.
    pub language: Option<&'static str>,
    /// What it bans, by its name in `relations.toml`, so that a rule that asks for it lifts it.
    pub concept: Option<&'static str>,
}

/// The usual settings, from which each kind starts.
impl Definition {
    pub(crate) const WHOLE: Self = Self {
        asks: Bilingual("", ""),
        problem: Bilingual("", ""),
        reach: Reach::Whole,
        level: Level::Error,
        is_local: false,
        suits_any_file: false,
        is_for_commits: false,
        language: None,
        concept: None,
    };
    pub(crate) const SUBJECT: Self = Self {
        reach: Reach::Subject,
        ..Self::WHOLE
    };
    pub(crate) const REQUIRED: Self = Self {
        reach: Reach::Required,
        ..Self::WHOLE
    };
    /// A ban on a form of layout, which a document may need where a message does not.
    pub(crate) const LAYOUT: Self = Self {
        reach: Reach::Ban,
        is_local: true,
        ..Self::WHOLE
    };
    /// A ban on words or marks.
    pub(crate) const WORDS: Self = Self {
        suits_any_file: true,
        ..Self::LAYOUT
    };
}
