//! Refusals of a write to rules, groups and registers.

use std::fmt;

use crate::model::atom::Status;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum VoiceRefusal {
    TooManyChecks { limit: usize },
    NoWiderGroup,
    AlreadyAnswered { status: Status },
    NoSuggestion,
    RegisterGone,
    GlobalAndProfiles,
    WhenWithoutSituation,
    NoGroups,
    LastGroup,
    GroupSlugTaken { slug: String },
    IncludeCycle { slug: String },
    IncludesTooDeep { limit: usize },
    AppliedElsewhere { elsewhere: usize },
    GroupInUse { users: String },
    RegisterSlugTaken { slug: String },
    AudienceIsUser,
    AudienceShared { name: String },
    GuessReplacesRule,
}

impl fmt::Display for VoiceRefusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooManyChecks { limit } => write!(
                out,
                "is over the limit of {limit} for one atom; split the atom"
            ),
            Self::NoWiderGroup => write!(
                out,
                "is needed to widen; name the group that the atom moves to"
            ),
            Self::AlreadyAnswered { status } => write!(
                out,
                "is no open question: the atom is already {status}; use update_voice_atom \
                 to change it"
            ),
            Self::NoSuggestion => write!(out, "this atom no longer has a suggestion"),
            Self::RegisterGone => write!(out, "was saved and has since been deleted"),
            Self::GlobalAndProfiles => {
                write!(out, "cannot go with global: true; give one or the other")
            }
            Self::WhenWithoutSituation => write!(
                out,
                "is needed with `when`, or the rule would always apply; give a slug such \
                 as incident"
            ),
            Self::NoGroups => write!(
                out,
                "is empty; name at least one group, or use remember_voice"
            ),
            Self::LastGroup => write!(
                out,
                "is the atom's last group; bind it to another first, or use \
                 delete_voice_atom"
            ),
            Self::GroupSlugTaken { slug } => write!(
                out,
                "a group is already called \"{slug}\"; reuse it, or choose another slug"
            ),
            Self::IncludeCycle { slug } => write!(
                out,
                "would make a cycle back to \"{slug}\"; leave out the group that includes \
                 it"
            ),
            Self::IncludesTooDeep { limit } => write!(
                out,
                "would nest groups over the limit of {limit} deep; include the inner \
                 group directly"
            ),
            Self::AppliedElsewhere { elsewhere } => write!(
                out,
                "applies in other profiles through {elsewhere} register(s); delete those, \
                 or narrow their scope, first"
            ),
            Self::GroupInUse { users } => write!(
                out,
                "the group is used by {users}; pass force: true to remove those registers \
                 and links too"
            ),
            Self::RegisterSlugTaken { slug } => write!(
                out,
                "a register is already called \"{slug}\"; use update_register, or choose \
                 another slug"
            ),
            Self::AudienceIsUser => write!(
                out,
                "cannot be the user; for replies to them, use direction: agent_to_user"
            ),
            Self::AudienceShared { name } => write!(
                out,
                "a register whose `audience` is {name} stays in that contact's profile; \
                 make a separate one without an audience to share the group"
            ),
            Self::GuessReplacesRule => write!(
                out,
                "a guess cannot replace what the user said; leave `replaces` out, or ask \
                 them and pass status: verified"
            ),
        }
    }
}
