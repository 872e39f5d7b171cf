//! A record that was named and does not exist here.

use std::fmt;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum NotFound {
    ProfileDeleted,
    Profile { name: String, near: Nearest },
    Atom { id: String },
    Group { name: String, near: Nearest },
    Register { name: String, near: Nearest },
    Contact { name: String, near: Nearest },
    Trait { id: String },
}

impl fmt::Display for NotFound {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::ProfileDeleted => write!(out, "this profile was just deleted; try again"),
            Self::Profile { name, near } => write!(
                out,
                "no profile is named \"{name}\"{near}; `voix profile` lists them"
            ),
            Self::Atom { id } => write!(
                out,
                "no atom has the id \"{id}\"; get_atom_group lists atoms with their ids"
            ),
            Self::Group { name, near } => write!(
                out,
                "no group is called \"{name}\"{near}; see list_atom_groups, or make it \
                 with add_atom_group"
            ),
            Self::Register { name, near } => write!(
                out,
                "this profile has no register \"{name}\"{near}; see list_registers"
            ),
            Self::Contact { name, near } => write!(
                out,
                "this profile has no contact \"{name}\"{near}; add one with \
                 add_persona_subject"
            ),
            Self::Trait { id } => write!(
                out,
                "this profile has no trait with the id \"{id}\"; get_persona lists them"
            ),
        }
    }
}

/// The known names that are most like the one that was given.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Nearest(pub Vec<String>);

impl fmt::Display for Nearest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() {
            Ok(())
        } else {
            write!(out, " (nearest: {})", self.0.join(", "))
        }
    }
}
