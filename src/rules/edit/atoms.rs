//! In one profile a text exists once for each status, and it has one status in any one group.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::pending::Edit;
use crate::model::id::{AtomId, GroupId};
use crate::model::{
    Atom, Check, Condition, Dismissal, Evidence, Facet, Level, Offer, Result, Status, VoiceRefusal,
    limits, refuse,
};
use crate::readers::wording::read_checks;
use crate::rules::world::RecordKind;
use crate::text::sameness_key;

#[derive(Debug, Clone)]
pub(crate) struct NewAtom {
    pub text: String,
    pub status: Status,
    pub details: AtomDetails,
}

/// What a write may say of an atom besides its text and status. None leaves a field as it is.
#[derive(Debug, Clone, Default)]
pub(crate) struct AtomDetails {
    pub facet: Option<Facet>,
    pub checks: Option<Vec<Check>>,
    pub level: Option<Level>,
    pub evidence: Evidence,
}

#[derive(Debug, Default)]
pub(crate) struct AtomChange {
    pub text: Option<String>,
    pub status: Option<Status>,
    pub details: AtomDetails,
}

impl Edit {
    /// Returns the atom that holds the text afterwards, which may be one that already did.
    pub(crate) fn add_atom(&mut self, new: NewAtom, groups: &[GroupId]) -> Result<AtomId> {
        let text = limits::text("text", &new.text, limits::CLAIM)?;
        let mut groups: BTreeSet<GroupId> = groups.iter().copied().collect();
        if groups.is_empty() {
            refuse!("groups", VoiceRefusal::NoGroups);
        }
        if let Some(settled) = self.drop_settled_groups(&text, new.status, &mut groups) {
            return Ok(settled);
        }
        let twins = self.twins(&text, self.profile, &groups);
        // Another profile's atom is reused only where it already stands, so that it gains no group.
        let is_reusable =
            |atom: &&&Arc<Atom>| atom.origin == self.profile || groups.is_subset(&atom.groups);
        let same = twins
            .iter()
            .filter(is_reusable)
            .filter(|atom| atom.status == new.status);
        let same = same.min_by_key(|atom| atom.groups.is_disjoint(&groups));
        // A guess that this call settles in all its groups becomes the atom, and keeps its history.
        let outgrown = twins
            .iter()
            .filter(is_reusable)
            .filter(|atom| atom.groups.is_subset(&groups));
        let existing = same
            .or(outgrown.min_by_key(|atom| atom.status))
            .map(|atom| Atom::clone(atom));
        let mut atom = existing.unwrap_or_else(|| self.blank_atom(text.clone(), new.status));
        atom.groups.extend(&groups);
        if atom.status != new.status {
            // The user said these words, and never saw the checks that came with the guess.
            atom.given_checks = None;
        }
        self.apply(
            &mut atom,
            AtomChange {
                text: None,
                status: Some(new.status),
                details: new.details,
            },
        )?;
        // Said again after its opposite, it is once more the user's last word.
        let has_newer = |group: &GroupId| {
            self.atoms_in(*group)
                .any(|other| other.stated_order > atom.stated_order)
        };
        if new.status == Status::Verified
            && self.atoms.contains_key(&atom.id)
            && groups.iter().any(has_newer)
        {
            atom.stated_order = self.next_number();
        }
        Ok(self.save_atom(atom))
    }

    /// A guess says nothing where the user has spoken. Returns the user's atom if that leaves no group.
    fn drop_settled_groups(
        &self,
        text: &str,
        status: Status,
        groups: &mut BTreeSet<GroupId>,
    ) -> Option<AtomId> {
        let outranks = |atom: &Atom| {
            status != Status::Verified && atom.status != status && atom.status != Status::Unverified
        };
        let settled: Vec<_> = self
            .atoms_saying(text)
            .filter(|atom| outranks(atom) && !atom.groups.is_disjoint(groups))
            .collect();
        groups.retain(|group| settled.iter().all(|atom| !atom.groups.contains(group)));
        settled
            .iter()
            .min_by_key(|atom| atom.status)
            .filter(|_| groups.is_empty())
            .map(|atom| atom.id)
    }

    fn blank_atom(&mut self, text: String, status: Status) -> Atom {
        let id: AtomId = self.new_id();
        Atom {
            id,
            facet: if read_checks(&text).is_empty() {
                Facet::Other
            } else {
                Facet::Mechanical
            },
            text,
            status,
            at: self.now,
            groups: BTreeSet::new(),
            given_checks: None,
            level: None,
            stated_order: id.into(),
            origin: self.profile,
            evidence: BTreeMap::new(),
            earlier: Vec::new(),
        }
    }

    fn apply(&mut self, atom: &mut Atom, change: AtomChange) -> Result<()> {
        let text = change
            .text
            .map(|text| limits::text("text", &text, limits::CLAIM))
            .transpose()?;
        let text = text.unwrap_or_else(|| atom.text.clone());
        let (status, details) = (change.status.unwrap_or(atom.status), change.details);
        if sameness_key(&text) != sameness_key(&atom.text) {
            follow_wording(atom, &text);
        }
        if text != atom.text || status != atom.status {
            atom.stated_order = self.next_number();
        }
        atom.revise(text, status, self.now);
        atom.given_checks = details.checks.or(atom.given_checks.take());
        atom.facet = details.facet.unwrap_or(atom.facet);
        atom.level = details.level.or(atom.level);
        let Evidence {
            context,
            breaks,
            keeps,
        } = details.evidence;
        let given = Evidence {
            context: limits::optional_text("context", context.as_deref(), limits::CLAIM)?,
            breaks: limits::optional_text("breaks", breaks.as_deref(), limits::SAMPLE)?,
            keeps: limits::optional_text("keeps", keeps.as_deref(), limits::SAMPLE)?,
        };
        // An example that is given blank is taken away.
        let mut known = atom.evidence_in(self.profile);
        (known.breaks, known.keeps) = (
            known.breaks.filter(|_| breaks.is_none()),
            known.keeps.filter(|_| keeps.is_none()),
        );
        atom.evidence.insert(self.profile, given.or(known));
        atom.evidence
            .retain(|_, evidence| *evidence != Evidence::default());
        Ok(())
    }

    /// Returns the atom that holds the text afterwards: this one, or the one that it merged into.
    pub(crate) fn update_atom(&mut self, mut atom: Atom, change: AtomChange) -> Result<AtomId> {
        self.apply(&mut atom, change)?;
        Ok(self.save_atom(atom))
    }

    /// Saves an atom, merging it into its twin of the same status and settling its other twins in
    /// its groups. Another profile's twin is never merged with: it only keeps the groups it has.
    pub(crate) fn save_atom(&mut self, mut atom: Atom) -> AtomId {
        let is_own_twin = |twin: &&Arc<Atom>| {
            (twin.origin, twin.status) == (atom.origin, atom.status) && twin.id != atom.id
        };
        let own_twin = self
            .atoms_saying(&atom.text)
            .find(is_own_twin)
            .map(|twin| Atom::clone(twin));
        if let Some(twin) = own_twin {
            let was_a_guess = self
                .atoms
                .get(&atom.id)
                .is_some_and(|before| before.status != atom.status);
            self.delete_atom(atom.id);
            atom = merged(twin, atom, was_a_guess);
        }
        let twins = self
            .twins(&atom.text, atom.origin, &atom.groups)
            .into_iter()
            .filter(|twin| twin.id != atom.id);
        for mut twin in twins.map(|twin| Atom::clone(twin)).collect::<Vec<_>>() {
            let gives_way = [Status::Unverified, twin.status].contains(&atom.status)
                || (atom.status, twin.status) == (Status::Declined, Status::Verified);
            if gives_way {
                atom.groups.retain(|group| !twin.groups.contains(group));
                if atom.groups.is_empty() {
                    self.delete_atom(atom.id);
                    return twin.id;
                }
            } else {
                twin.groups.retain(|group| !atom.groups.contains(group));
                self.put_or_delete(twin);
            }
        }
        let id = atom.id;
        self.put(atom);
        id
    }

    pub(super) fn put_or_delete(&mut self, atom: Atom) {
        if atom.groups.is_empty() {
            self.delete_atom(atom.id)
        } else {
            self.put(atom)
        }
    }

    pub(crate) fn delete_atom(&mut self, id: AtomId) {
        for dismissal in self
            .dismissals_of(id)
            .map(|dismissal| dismissal.id)
            .collect::<Vec<_>>()
        {
            self.remove(RecordKind::Dismissal, dismissal);
        }
        self.remove(RecordKind::Offer, id);
        self.remove(RecordKind::Atom, id);
    }

    pub(crate) fn unbind_atom(&mut self, mut atom: Atom, group: GroupId) -> Result<()> {
        if atom.groups.remove(&group) && atom.groups.is_empty() {
            refuse!("group", VoiceRefusal::LastGroup);
        }
        self.put(atom);
        Ok(())
    }

    pub(crate) fn mark_offered(&mut self, id: AtomId) {
        self.put(Offer { id });
    }

    pub(crate) fn dismiss(&mut self, atom: AtomId, condition: Condition) {
        let profile = self.profile;
        if !self
            .dismissals_of(atom)
            .any(|known| known.profile == profile && known.condition == condition)
        {
            let id = self.new_id();
            self.put(Dismissal {
                id,
                profile,
                atom,
                condition,
            });
        }
    }
}

/// New words bring their own checks in place of those that the old words gave, and the examples
/// of the old words no longer prove anything.
fn follow_wording(atom: &mut Atom, text: &str) {
    let (old, new) = (read_checks(&atom.text), read_checks(text));
    if let Some(given) = atom
        .given_checks
        .as_mut()
        .filter(|given| old.iter().any(|check| given.contains(check)))
    {
        given.retain(|check| !old.contains(check) && !new.contains(check));
        given.extend(new);
    }
    for evidence in atom.evidence.values_mut() {
        (evidence.breaks, evidence.keeps) = (None, None);
    }
}

/// What `kept` already enforces stays as it is. An accepted guess brings checks only where it had none.
fn merged(mut kept: Atom, other: Atom, was_a_guess: bool) -> Atom {
    if was_a_guess && kept.given_checks.is_none() && read_checks(&kept.text).is_empty() {
        kept.given_checks = other.given_checks;
    }
    kept.groups.extend(other.groups);
    kept.stated_order = kept.stated_order.max(other.stated_order);
    for (profile, evidence) in other.evidence {
        let context_alone = Evidence {
            context: evidence.context,
            ..Evidence::default()
        };
        kept.evidence
            .insert(profile, kept.evidence_in(profile).or(context_alone));
    }
    kept.evidence
        .retain(|_, evidence| *evidence != Evidence::default());
    kept.earlier.extend(other.earlier);
    kept.earlier.sort_by_key(|revision| revision.at);
    kept
}
