//! Every reverse lookup, kept in step with each record that changes.

use imbl::OrdSet;

use super::record::Record;
use crate::model::Status;
use crate::model::id::ProfileId;
use crate::text::{fingerprint, sameness_key};

/// What a record can be found by. Keys made from text are hashes, so a caller compares the text too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Link {
    AtomsInGroup,
    AtomsWithText,
    Guesses,
    GroupWithSlug,
    Includers,
    RegistersOfGroup,
    RegistersOfAudience,
    RegistersWithSlug,
    ContactsInProfile,
    ContactsWithKey,
    Members,
    TraitsOfOwner,
    SensitiveTraits,
    ClashesOfTrait,
    DismissalsOfAtom,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Index(OrdSet<(Link, u64, u64)>);

pub(super) fn text_key(text: &str) -> u64 {
    fingerprint([sameness_key(text).as_str()])
}

pub(super) fn contact_key(profile: ProfileId, key: &str) -> u64 {
    fingerprint([key]) ^ u64::from(profile)
}

fn for_each_link(record: &Record, mut visit: impl FnMut(Link, u64)) {
    match record {
        Record::Atom(atom) => {
            atom.groups
                .iter()
                .for_each(|group| visit(Link::AtomsInGroup, (*group).into()));
            visit(Link::AtomsWithText, text_key(&atom.text));
            if atom.status == Status::Unverified {
                visit(Link::Guesses, 0);
            }
        }
        Record::Group(group) => {
            visit(Link::GroupWithSlug, text_key(&group.slug));
            group
                .includes
                .iter()
                .for_each(|included| visit(Link::Includers, (*included).into()));
        }
        Record::Register(register) => {
            visit(Link::RegistersOfGroup, register.group.into());
            visit(
                Link::RegistersWithSlug,
                fingerprint([register.slug.as_str()]),
            );
            register
                .axes
                .audience
                .into_iter()
                .for_each(|audience| visit(Link::RegistersOfAudience, audience.into()));
        }
        Record::Contact(contact) => {
            visit(Link::ContactsInProfile, contact.profile.into());
            contact.keys().for_each(|(_, key)| {
                visit(Link::ContactsWithKey, contact_key(contact.profile, &key))
            });
            contact
                .member_of
                .iter()
                .for_each(|group| visit(Link::Members, (*group).into()));
        }
        Record::Trait(fact) => {
            visit(Link::TraitsOfOwner, fact.owner.into());
            if fact.sensitive {
                visit(Link::SensitiveTraits, 0);
            }
        }
        Record::Clash(clash) => clash
            .traits
            .into_iter()
            .for_each(|side| visit(Link::ClashesOfTrait, side.into())),
        Record::Dismissal(dismissal) => visit(Link::DismissalsOfAtom, dismissal.atom.into()),
        Record::Profile(_)
        | Record::Summary(_)
        | Record::Tally(_)
        | Record::Offer(_)
        | Record::Settings(_)
        | Record::Trust(_) => {}
    }
}

impl Index {
    pub(crate) fn ids(&self, link: Link, key: u64) -> impl Iterator<Item = u64> {
        self.0
            .range((link, key, 0)..=(link, key, u64::MAX))
            .map(|(_, _, id)| *id)
    }

    pub(crate) fn replace(&mut self, before: Option<&Record>, after: Option<&Record>) {
        if let Some(record) = before {
            let (_, id) = record.key();
            for_each_link(record, |link, key| _ = self.0.remove(&(link, key, id)));
        }
        if let Some(record) = after {
            let (_, id) = record.key();
            for_each_link(record, |link, key| _ = self.0.insert((link, key, id)));
        }
    }
}
