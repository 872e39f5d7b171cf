//! Which profiles a write changes something for.

use std::collections::BTreeSet;

use super::record::{Change, Record};
use super::tables::World;
use crate::model::id::ProfileId;
use crate::model::{Atom, Scope, Status};

/// The profiles whose voice, questions or traits these changes touch. `worlds` are those before
/// and after them.
pub(crate) fn profiles_reached(worlds: [&World; 2], changes: &[Change]) -> BTreeSet<ProfileId> {
    let mut reached = BTreeSet::new();
    let mut groups = BTreeSet::new();
    for change in changes {
        match (change.before(), change.after()) {
            // Joining or leaving a group means nothing to the profiles of its other groups.
            (Some(Record::Atom(before)), Some(Record::Atom(after)))
                if reads_the_same(before, after) =>
            {
                groups.extend(before.groups.symmetric_difference(&after.groups));
            }
            _ => change.sides().for_each(|record| match record {
                Record::Atom(atom) => groups.extend(&atom.groups),
                Record::Group(group) => _ = groups.insert(group.id),
                Record::Register(register) => {
                    reached.extend(worlds[1].profiles_in(&register.scope))
                }
                Record::Trait(fact) if fact.is_global() => {
                    reached.extend(worlds[1].profiles.keys())
                }
                _ => {}
            }),
        }
    }
    reached.extend(
        worlds
            .iter()
            .flat_map(|world| world.profiles_applying(groups.iter().copied())),
    );
    reached.retain(|profile| worlds[1].profiles.contains_key(profile));
    reached
}

fn reads_the_same(before: &Atom, after: &Atom) -> bool {
    let keeps = |atom: &Atom| {
        atom.evidence
            .values()
            .filter_map(|seen| seen.keeps.clone())
            .collect::<Vec<_>>()
    };
    (
        &before.text,
        before.status,
        before.facet,
        &before.given_checks,
        before.level,
        keeps(before),
    ) == (
        &after.text,
        after.status,
        after.facet,
        &after.given_checks,
        after.level,
        keeps(after),
    )
}

impl World {
    /// Whether the user also gave this rule in another profile, and it is not global yet.
    pub(crate) fn is_repeated_elsewhere(&self, profile: ProfileId, atom: &Atom) -> bool {
        let said = || {
            self.atoms_saying(&atom.text)
                .filter(|other| other.status == Status::Verified)
        };
        let registers = |atom: &Atom| self.registers_reaching(atom.groups.iter().copied());
        let is_shareable = |atom: &Atom| {
            registers(atom)
                .iter()
                .any(|register| register.axes.audience.is_none())
        };
        atom.status == Status::Verified
            && said()
                .any(|other| other.origin != profile && other.id != atom.id && is_shareable(other))
            && is_shareable(atom)
            && said().all(|other| {
                registers(other)
                    .iter()
                    .all(|register| register.scope != Scope::Global)
            })
    }

    /// Whether a record is something that a profile applies, and so may see in another's change.
    pub(crate) fn is_shared_with(&self, profile: ProfileId, record: &Record) -> bool {
        match record {
            Record::Atom(atom) => self
                .profiles_applying(atom.groups.iter().copied())
                .contains(&profile),
            Record::Group(group) => self.profiles_applying([group.id]).contains(&profile),
            Record::Register(register) => register.scope.includes(profile),
            Record::Trait(fact) => fact.is_global(),
            _ => false,
        }
    }
}
