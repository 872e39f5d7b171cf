//! Imports an export. It only adds: what the store already has stays as it is, so a second run changes nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::atoms::{AtomDetails, NewAtom};
use super::pending::{Edit, first_free};
use super::restore_entry::{named, within};
use super::restore_people::Contacts;
use crate::model::id::{AtomId, GroupId};
use crate::model::{Atom, Axes, Check, Error, Evidence, Group, Register, Result, Scope};
use crate::rules::world::{Export, ExportedAtom, ExportedGroup, ExportedRegister, World};
use crate::text::{sameness_key, slugify};

/// How many of each were added.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Restored {
    /// The rules that now apply in every profile, and did not before.
    pub made_global: Vec<String>,
    pub groups: usize,
    pub atoms: usize,
    pub registers: usize,
    pub contacts: usize,
    pub traits: usize,
}

type Groups<'a> = BTreeMap<&'a str, GroupId>;

impl Edit {
    pub(crate) fn restore(&mut self, export: &Export) -> Result<Restored> {
        let before = World::clone(self);
        let contacts = self.restore_contacts(&export.contacts)?;
        let axes: Vec<Axes> = export
            .registers
            .iter()
            .map(|register| axes_of(register, &contacts))
            .collect::<Result<_>>()?;
        let groups = self.restore_groups(export, &axes)?;
        let added = export
            .atoms
            .iter()
            .map(|atom| within(&atom.text, self.restore_atom(atom, &groups)))
            .collect::<Result<Vec<_>>>()?;
        for id in export
            .stated_order
            .iter()
            .filter_map(|index| *added.get(*index)?)
        {
            if let Some(atom) = self.atoms.get(&id).map(|atom| Atom::clone(atom)) {
                let stated_order = self.next_number();
                self.put(Atom {
                    stated_order,
                    ..atom
                });
            }
        }
        for (register, axes) in export.registers.iter().zip(axes) {
            within(
                &register.slug,
                self.restore_register(register, axes, &groups),
            )?;
        }
        let already = global_atoms(&before);
        let made_global = global_atoms(self)
            .into_iter()
            .filter(|(id, _)| !already.contains_key(id));
        Ok(Restored {
            made_global: made_global.map(|(_, text)| text).collect(),
            groups: self.groups.len().saturating_sub(before.groups.len()),
            atoms: self.atoms.len().saturating_sub(before.atoms.len()),
            registers: self.registers.len().saturating_sub(before.registers.len()),
            contacts: self.contacts.len().saturating_sub(before.contacts.len()),
            traits: self.traits.len().saturating_sub(before.traits.len()),
        })
    }

    fn restore_groups<'a>(&mut self, export: &'a Export, axes: &[Axes]) -> Result<Groups<'a>> {
        let mut groups = Groups::new();
        let mut claimed = BTreeSet::new();
        for entry in &export.groups {
            let is_unfit = |slug: &str| {
                self.group_with_slug(slug).is_some_and(|group| {
                    claimed.contains(&group.id) || !self.can_stand_for(group, entry, export, axes)
                })
            };
            let slug = first_free(&slugify(&entry.slug), is_unfit);
            let id = match self.group_with_slug(&slug) {
                Some(group) => group.id,
                None => {
                    let name = if entry.name == entry.slug {
                        String::new()
                    } else {
                        entry.name.clone()
                    };
                    let group = Group {
                        name,
                        ..self.blank_group(&slug)
                    };
                    within(&entry.slug, self.save_group(group))?
                }
            };
            claimed.insert(id);
            groups.insert(&entry.slug, id);
        }
        for entry in &export.groups {
            let mut group =
                Group::clone(self.find_group("file", &groups[entry.slug.as_str()].to_string())?);
            group.examples.extend(entry.examples.iter().cloned());
            for included in &entry.includes {
                group.includes.push(named(&groups, "group", included)?);
            }
            within(&entry.slug, self.save_group(group))?;
        }
        Ok(groups)
    }

    /// A group of this profile with the same slug is reused only if that changes no other voice:
    /// it already says all that the export does, or it applies nowhere but where the export applies it too.
    fn can_stand_for(
        &self,
        group: &Group,
        entry: &ExportedGroup,
        export: &Export,
        axes: &[Axes],
    ) -> bool {
        let theirs = export
            .atoms
            .iter()
            .filter(|atom| atom.groups.contains(&entry.slug))
            .map(|atom| (sameness_key(&atom.text), atom.status));
        let ours = self
            .atoms_in(group.id)
            .map(|atom| (sameness_key(&atom.text), atom.status));
        let (ours, theirs): (BTreeSet<_>, BTreeSet<_>) = (ours.collect(), theirs.collect());
        let says_the_same = group.examples == entry.examples
            && group
                .includes
                .iter()
                .map(|included| self.group_slug(*included))
                .eq(entry.includes.iter().cloned())
            && ours == theirs;
        let includers = includers_in(export, &entry.slug);
        let is_exported = |register: &Register| {
            let mut exported = export
                .registers
                .iter()
                .zip(axes)
                .filter(|(other, _)| includers.contains(other.group.as_str()));
            exported.any(|(other, axes)| {
                *axes == register.axes && register.scope.is_within(&self.scope_of(other))
            })
        };
        let reaching = self.registers_reaching([group.id]);
        let was_imported = ours.is_superset(&theirs)
            && entry
                .examples
                .iter()
                .all(|example| group.examples.contains(example))
            && reaching
                .iter()
                .any(|register| register.scope.includes(self.profile) && is_exported(register));
        // Reusing another profile's group would let either profile's edits change the other.
        let is_ours = reaching
            .iter()
            .all(|register| register.scope.includes(self.profile))
            && (!reaching.is_empty()
                || self
                    .atoms_in(group.id)
                    .all(|atom| atom.origin == self.profile));
        is_ours
            && (says_the_same
                || was_imported
                || reaching.iter().all(|register| is_exported(register)))
    }

    /// Returns the atom if it is new to the store.
    fn restore_atom(&mut self, entry: &ExportedAtom, groups: &Groups) -> Result<Option<AtomId>> {
        let mut wanted = entry
            .groups
            .iter()
            .map(|slug| named(groups, "group", slug))
            .collect::<Result<Vec<_>>>()?;
        wanted.retain(|group| {
            self.atoms_saying(&entry.text)
                .all(|atom| !atom.groups.contains(group))
        });
        if wanted.is_empty() && !entry.groups.is_empty() {
            return Ok(None);
        }
        let own = self.twins(&entry.text, self.profile, &BTreeSet::new());
        let known = own
            .into_iter()
            .find(|atom| atom.status == entry.status)
            .map(|atom| Atom::clone(atom));
        if let Some(mut atom) = known {
            atom.groups.extend(wanted);
            self.save_atom(atom);
            return Ok(None);
        }
        // The file may have been edited, so its checks pass the same test as typed ones.
        let reread = |check: &Check| {
            Check::parse(
                check.kind(),
                check.value().as_deref(),
                check.fix().as_deref(),
            )
            .map_err(|remedy| Error::refused("checks", remedy))
        };
        let checks = entry
            .checks
            .as_ref()
            .map(|checks| checks.iter().map(reread).collect())
            .transpose()?;
        let (context, breaks, keeps) = (
            entry.context.clone(),
            entry.breaks.clone(),
            entry.keeps.clone(),
        );
        let evidence = Evidence {
            context,
            breaks,
            keeps,
        };
        let details = AtomDetails {
            facet: entry.facet,
            checks,
            level: entry.level,
            evidence,
        };
        let new = NewAtom {
            text: entry.text.clone(),
            status: entry.status,
            details,
        };
        let id = self.add_atom(new, &wanted)?;
        if let Some(atom) = self.atoms.get(&id).map(|atom| Atom::clone(atom)) {
            self.put(Atom {
                earlier: entry.earlier.clone(),
                ..atom
            });
        }
        if entry.asked {
            self.mark_offered(id);
        }
        Ok(Some(id))
    }

    fn scope_of(&self, entry: &ExportedRegister) -> Scope {
        if entry.global {
            Scope::Global
        } else {
            Scope::only(self.profile)
        }
    }

    fn restore_register(
        &mut self,
        entry: &ExportedRegister,
        axes: Axes,
        groups: &Groups,
    ) -> Result<()> {
        let group = named(groups, "group", &entry.group)?;
        if self
            .registers_of(group)
            .any(|known| known.axes == axes && known.scope.includes(self.profile))
        {
            return Ok(());
        }
        let blank = self.blank_register(group, axes);
        let wanted = Some(slugify(&entry.slug))
            .filter(|slug| !slug.is_empty())
            .unwrap_or_else(|| blank.slug.clone());
        let slug = first_free(&wanted, |slug| {
            self.registers_with_slug(self.profile, slug)
                .next()
                .is_some()
        });
        let (name, when) = (entry.name.clone(), entry.when.clone());
        self.save_register(Register {
            slug,
            name,
            when,
            priority: entry.priority,
            scope: self.scope_of(entry),
            ..blank
        })
        .map(drop)
    }
}

fn global_atoms(world: &World) -> BTreeMap<AtomId, String> {
    let global = world
        .registers
        .values()
        .filter(|register| register.scope == Scope::Global);
    let groups = world.with_includes(global.map(|register| register.group));
    groups
        .into_iter()
        .flat_map(|group| world.atoms_in(group))
        .map(|atom| (atom.id, atom.text.clone()))
        .collect()
}

fn axes_of(entry: &ExportedRegister, contacts: &Contacts) -> Result<Axes> {
    Ok(Axes {
        direction: entry.direction,
        audience: entry
            .audience
            .as_deref()
            .map(|name| named(contacts, "contact", name))
            .transpose()?,
        act: entry.act,
        language: entry.language.clone(),
        situation: entry.situation.as_deref().map(slugify),
        model: entry.model.as_deref().map(str::to_lowercase),
        paths: entry.paths.clone(),
    })
}

/// An exported group's slug, and those of the groups that include it at any depth.
fn includers_in<'a>(export: &'a Export, slug: &'a str) -> BTreeSet<&'a str> {
    let (mut found, mut unvisited) = (BTreeSet::new(), vec![slug]);
    while let Some(slug) = unvisited.pop() {
        if found.insert(slug) {
            unvisited.extend(
                export
                    .groups
                    .iter()
                    .filter(|group| group.includes.iter().any(|included| included == slug))
                    .map(|group| group.slug.as_str()),
            );
        }
    }
    found
}
