//! What a write did to each record, as one profile may see it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::views::{GroupHeading, GroupView, RegisterView};
use crate::model::id::{AtomId, ContactId, GroupId, ProfileId, RegisterId};
use crate::model::{Atom, Contact, Evidence, Settings, Trait};
use crate::ops::people_views::SubjectView;
use crate::rules::world::{Change, Record, RecordKind, World};

const OCCASIONS_LISTED: usize = 4;

/// No `before` for a record that was added, and no `after` for one that was removed.
#[derive(Debug)]
pub(crate) struct ChangeView {
    pub kind: RecordKind,
    pub before: Option<RecordState>,
    pub after: Option<RecordState>,
    /// Where the record can be seen now.
    pub link: Option<RecordLink>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum RecordLink {
    Atom(AtomId),
    Group(GroupId),
    Register(RegisterId),
    Contact(ContactId),
}

#[derive(Debug)]
pub(crate) enum RecordState {
    /// With its evidence in this profile, and when it applies there.
    Atom(Arc<Atom>, Evidence, Vec<RegisterView>),
    Group(GroupView, GroupHeading),
    /// With the heading of its group.
    Register(RegisterView, GroupHeading),
    Settings(Settings),
    /// How many of the team's rules the user trusts, if they trust the file.
    Trust(Option<usize>),
    Contact(SubjectView),
    /// With the contact whom it is about.
    Trait(Arc<Trait>, Option<SubjectView>),
    Summary(String, Option<SubjectView>),
    Words(String),
}

impl RecordState {
    fn of(world: &World, profile: ProfileId, record: &Record) -> Option<Self> {
        let subject = |contact: Option<&Arc<Contact>>| {
            contact.map(|contact| SubjectView::new(world, contact))
        };
        Some(match record {
            Record::Atom(atom) => {
                let registers = world
                    .registers_reaching(atom.groups.iter().copied())
                    .into_iter()
                    .filter(|register| register.scope.includes(profile));
                let occasions = registers
                    .take(OCCASIONS_LISTED)
                    .map(|register| RegisterView::new(world, register));
                Self::Atom(atom.clone(), atom.evidence_in(profile), occasions.collect())
            }
            Record::Group(group) => Self::Group(
                GroupView::new(world, profile, group),
                world.group_heading(profile, group),
            ),
            Record::Register(register) => {
                let view = RegisterView::new(world, register);
                // A group that is gone since is best known by its register.
                let heading = world.groups.get(&register.group).map_or_else(
                    || GroupHeading::Occasion(view.clone()),
                    |group| world.group_heading(profile, group),
                );
                Self::Register(view, heading)
            }
            Record::Settings(settings) => Self::Settings(**settings),
            Record::Trust(trust) => Self::Trust(trust.trusted.as_ref().map(BTreeSet::len)),
            Record::Contact(contact) => Self::Contact(SubjectView::new(world, contact)),
            Record::Trait(fact) => {
                Self::Trait(fact.clone(), subject(world.subject_of(profile, fact)))
            }
            Record::Summary(summary) => Self::Summary(
                summary.text.clone(),
                subject(world.contacts.get(&summary.id)),
            ),
            Record::Dismissal(dismissal) => {
                Self::Words(world.atoms.get(&dismissal.atom)?.text.clone())
            }
            Record::Clash(clash) => {
                let sides = clash
                    .traits
                    .iter()
                    .map(|id| Some(world.traits.get(id)?.content.as_str()));
                Self::Words(sides.collect::<Option<Vec<_>>>()?.join(" / "))
            }
            other => Self::Words(other.words()?.to_owned()),
        })
    }

    /// What a user would know the record by.
    pub(crate) fn words(&self) -> String {
        match self {
            Self::Atom(atom, ..) => atom.text.clone(),
            Self::Group(group, _) => group.label.clone(),
            Self::Register(register, _) => register.occasion(),
            Self::Settings(_) | Self::Trust(_) => String::new(),
            Self::Contact(contact) => contact.name.clone(),
            Self::Trait(fact, _) => fact.content.clone(),
            Self::Summary(text, _) | Self::Words(text) => text.clone(),
        }
    }
}

fn link_to(world: &World, profile: ProfileId, record: &Record) -> Option<RecordLink> {
    match world.record(record.key())? {
        Record::Atom(atom) => Some(RecordLink::Atom(atom.id)),
        Record::Group(group) => Some(RecordLink::Group(group.id)),
        Record::Register(register) => register
            .scope
            .includes(profile)
            .then_some(RecordLink::Register(register.id)),
        Record::Contact(contact) => Some(RecordLink::Contact(contact.id)),
        Record::Trait(fact) => Some(RecordLink::Contact(world.subject_of(profile, &fact)?.id)),
        Record::Summary(summary) => Some(RecordLink::Contact(summary.id)),
        _ => None,
    }
}

/// `world` is the store as it is now. Of a write from another profile, only what is shared shows.
pub(super) fn describe_changes(
    world: &World,
    profile: ProfileId,
    changes: &[Change],
    is_own: bool,
) -> Vec<ChangeView> {
    // Each side is read among the records of its own side, so that what is gone still has a name.
    let with = |side: fn(&Change) -> Option<&Record>| {
        let mut world = world.clone();
        changes
            .iter()
            .filter_map(side)
            .for_each(|record| _ = world.insert(record.clone()));
        world
    };
    let (before, after) = (with(Change::before), with(Change::after));
    let is_seen = |change: &&Change| {
        let may_be_private = !is_own || matches!(change.record(), Record::Register(_));
        !change.is_bookkeeping()
            && (!may_be_private
                || change
                    .sides()
                    .any(|side| world.is_shared_with(profile, side)))
    };
    let describe = |change: &Change| {
        let state = |world, record: Option<&Record>| RecordState::of(world, profile, record?);
        let (before, after) = (
            state(&before, change.before()),
            state(&after, change.after()),
        );
        let link = link_to(world, profile, change.record());
        (before.is_some() || after.is_some()).then(|| ChangeView {
            kind: change.record().key().0,
            before,
            after,
            link,
        })
    };
    let mut views: Vec<_> = changes
        .iter()
        .filter(is_seen)
        .filter_map(describe)
        .collect();
    views.sort_by_key(|view| {
        matches!(
            view.kind,
            RecordKind::Group | RecordKind::Register | RecordKind::Clash
        )
    });
    views
}

/// What the writes of one call came to.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    /// Kept for a rehearsal alone.
    pub changes: Vec<ChangeView>,
    /// The names of the other profiles that they reached.
    pub reached: BTreeSet<String>,
}
