//! Refusals of a write to contacts and traits.

use std::fmt;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum PeopleRefusal {
    NoOpenConflict,
    NoWinner,
    NoCorrection,
    SecondUser,
    NotSameContact,
    HandlesOfSeveral {
        names: String,
    },
    KnownWithOtherAddress {
        name: String,
    },
    NotInConflict,
    NearMiss {
        known: String,
    },
    NameTaken {
        holder: String,
    },
    KindOfUser,
    HasMembers {
        member: String,
    },
    HandleTaken {
        handle: String,
        holder: String,
    },
    NotAGroup {
        name: String,
    },
    MembershipCycle {
        name: String,
    },
    MembershipsTooDeep {
        limit: usize,
    },
    MergeWithItself,
    MergeUserAway,
    MergePersonAndGroup,
    MergeAudienceIntoUser {
        name: String,
    },
    EraseUser,
    IsAudience {
        name: String,
        registers: String,
    },
    GlobalTraitOfColleague {
        name: String,
    },
    DeclinedTrait,
    Ambiguous {
        name: String,
        candidates: Vec<String>,
    },
}

impl fmt::Display for PeopleRefusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoOpenConflict => write!(
                out,
                "is no open conflict in this profile; see list_conflicts"
            ),
            Self::NoWinner => write!(out, "is needed; give the id of the trait to keep"),
            Self::NoCorrection => write!(out, "is needed; give what is true instead"),
            Self::SecondUser => write!(out, "the user already exists; use person or group"),
            Self::NotSameContact => write!(
                out,
                "must be another trait of the same contact; get_persona lists them"
            ),
            Self::HandlesOfSeveral { names } => {
                write!(out, "its handles belong to {names}; merge those two first")
            }
            Self::KnownWithOtherAddress { name } => write!(
                out,
                "{name} is already known with another address; add this one to them, or \
                 change the name if it is someone else"
            ),
            Self::NotInConflict => write!(
                out,
                "is not part of this conflict; give the id of one of its traits"
            ),
            Self::NearMiss { known } => write!(
                out,
                "is not known, but {known} is; use that name, or if this is someone else \
                 add them with add_persona_subject"
            ),
            Self::NameTaken { holder } => write!(
                out,
                "is taken by {holder}; use update_persona_subject on them, or add a \
                 surname to tell the two apart"
            ),
            Self::KindOfUser => write!(
                out,
                "of the user cannot change, and nobody else can take it; use person or \
                 group on a colleague"
            ),
            Self::HasMembers { member } => write!(
                out,
                "must stay group while {member} belongs to it; change their member_of \
                 first"
            ),
            Self::HandleTaken { handle, holder } => write!(
                out,
                "\"{handle}\" belongs to {holder}; remove it there, or merge the two with \
                 merge_into"
            ),
            Self::NotAGroup { name } => write!(
                out,
                "{name} is not a group; if it should be, use update_persona_subject with \
                 kind: group"
            ),
            Self::MembershipCycle { name } => write!(
                out,
                "would make a cycle back to {name}; leave out the group that belongs to \
                 it"
            ),
            Self::MembershipsTooDeep { limit } => write!(
                out,
                "would nest groups over the limit of {limit} deep; join the outer group \
                 directly"
            ),
            Self::MergeWithItself => write!(out, "is the same contact; name the other one"),
            Self::MergeUserAway => write!(
                out,
                "the user cannot be merged away; merge the other contact into the user"
            ),
            Self::MergePersonAndGroup => write!(
                out,
                "cannot merge a person and a group; use member_of to put one in the other"
            ),
            Self::MergeAudienceIntoUser { name } => write!(
                out,
                "{name} is an audience, which the user cannot be; delete those registers \
                 first"
            ),
            Self::EraseUser => write!(
                out,
                "the user cannot be deleted; delete their traits with fact_delete"
            ),
            Self::IsAudience { name, registers } => write!(
                out,
                "{name} is the audience of {registers}; pass force: true to delete those \
                 registers too"
            ),
            Self::GlobalTraitOfColleague { name } => write!(
                out,
                "only the user's own traits can be global; what is known of {name} stays \
                 in this profile"
            ),
            Self::DeclinedTrait => write!(
                out,
                "a trait is verified or unverified; use fact_delete for one that is wrong"
            ),
            Self::Ambiguous { name, candidates } => write!(
                out,
                "\"{name}\" could be {}; give the full name",
                candidates.join(" or ")
            ),
        }
    }
}
