//! Why input is refused. `Display` words a refusal for tools and the terminal, after the name of
//! the argument and with its remedy; the dashboard words the same enums for a person at a form.

mod command;
mod input;
mod not_found;
mod people;
mod team;
mod undo;
mod voice;

use std::fmt;

use super::check::CheckError;

pub(crate) use command::CommandRefusal;
pub(crate) use input::InputRefusal;
pub(crate) use not_found::{Nearest, NotFound};
pub(crate) use people::PeopleRefusal;
pub(crate) use team::{Remedy, TeamRefusal};
pub(crate) use undo::UndoRefusal;
pub(crate) use voice::VoiceRefusal;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Refusal {
    Input(InputRefusal),
    Voice(VoiceRefusal),
    People(PeopleRefusal),
    NotFound(NotFound),
    Undo(UndoRefusal),
    Team(TeamRefusal),
    Check(CheckError),
    Command(CommandRefusal),
}

macro_rules! refusals_from {
    ($($variant:ident($type:ty),)+) => {
        $(impl From<$type> for Refusal {
            fn from(refusal: $type) -> Self {
                Self::$variant(refusal)
            }
        })+

        impl fmt::Display for Refusal {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $(Self::$variant(refusal) => refusal.fmt(formatter),)+
                }
            }
        }
    };
}

refusals_from! {
    Input(InputRefusal),
    Voice(VoiceRefusal),
    People(PeopleRefusal),
    NotFound(NotFound),
    Undo(UndoRefusal),
    Team(TeamRefusal),
    Check(CheckError),
    Command(CommandRefusal),
}
