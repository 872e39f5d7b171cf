//! Why a change cannot be taken back.

use std::fmt;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum UndoRefusal {
    NotInJournal,
    AlreadyUndone,
    Final,
    NothingToUndo,
    NothingToRedo,
    ChangedSince { record: String },
    Needed { record: String },
}

impl fmt::Display for UndoRefusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotInJournal => write!(out, "is no longer in this profile's journal"),
            Self::AlreadyUndone => write!(out, "was already undone"),
            Self::Final => write!(
                out,
                "is an erasure, a setting or a choice of trust, which undo does not take back"
            ),
            Self::NothingToUndo => write!(
                out,
                "this profile has no recent change to undo; the dashboard's Activity page \
                 has the older ones"
            ),
            Self::NothingToRedo => write!(out, "this profile has no recent undo to take back"),
            Self::ChangedSince { record } => write!(
                out,
                "\"{record}\" has changed since; undo the later change first"
            ),
            Self::Needed { record } => write!(
                out,
                "a later change to \"{record}\" depends on it or took its place; undo \
                 that one first"
            ),
        }
    }
}
