//! A profile's voice as a document that people can read, diff and share. It has no ids, and lists things in the
//! order in which they were made, which ranking depends on and which puts new lines at the end.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::tables::World;
use crate::model::id::{GroupId, ProfileId};
use crate::model::{
    Act, Atom, Check, ClashState, CommandRefusal, Contact, ContactKind, Direction, Error, Evidence,
    Facet, Language, Level, Register, Result, Revision, Scope, Status, Trait, refuse,
};
use crate::readers::proof::{checks_of, stated_checks};

/// Format 2 adds levels, examples, paths and more kinds of check, all of which may be absent.
const FORMAT: u32 = 2;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Export {
    voix_export: u32,
    #[serde(default)]
    pub(crate) groups: Vec<ExportedGroup>,
    #[serde(default)]
    pub(crate) atoms: Vec<ExportedAtom>,
    /// Indexes into `atoms` from the first stated to the last, where edits have changed that order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stated_order: Vec<usize>,
    #[serde(default)]
    pub(crate) registers: Vec<ExportedRegister>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) contacts: Vec<ExportedContact>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExportedGroup {
    pub slug: String,
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub includes: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub examples: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExportedAtom {
    pub text: String,
    pub status: Status,
    pub facet: Option<Facet>,
    pub groups: Vec<String>,
    /// Only checks that were given; the rest are read from the text.
    #[serde(default, skip_serializing_if = "is_default")]
    pub checks: Option<Vec<Check>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub context: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub breaks: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub keeps: Option<String>,
    /// A guess that was already put to the user.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asked: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: Vec<Revision>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ExportedRegister {
    pub slug: String,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    pub group: String,
    #[serde(skip_serializing_if = "is_default")]
    pub direction: Option<Direction>,
    #[serde(skip_serializing_if = "is_default")]
    pub audience: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub act: Option<Act>,
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<Language>,
    #[serde(skip_serializing_if = "is_default")]
    pub situation: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub model: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub paths: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub when: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub priority: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub global: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExportedContact {
    pub name: String,
    pub kind: ContactKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aliases: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub handles: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub member_of: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub summary: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<ExportedTrait>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExportedTrait {
    pub content: String,
    pub status: Status,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pinned: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sensitive: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub global: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub restated: u32,
    /// The content of each earlier trait that this one was found or said to contradict, and how that stands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clashes: BTreeMap<String, ClashState>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: Vec<Revision>,
}

impl Export {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            voix_export: u32,
        }
        let invalid = |error: String| Error::refused("file", CommandRefusal::BadExport { error });
        let format = serde_json::from_str::<Header>(text)
            .map_err(|error| invalid(error.to_string()))?
            .voix_export;
        if format > FORMAT {
            refuse!("file", CommandRefusal::NewerExport { format });
        }
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
            .map_err(|error| invalid(error.to_string()))
    }

    pub(crate) fn of(world: &World, profile: ProfileId, with_people: bool) -> Self {
        let registers: Vec<_> = world
            .registers_in(profile)
            .filter(|register| with_people || register.axes.audience.is_none())
            .collect();
        let is_unapplied_here = |group: &GroupId| {
            let has_only_examples =
                with_people && world.has_content(*group) && world.atoms_in(*group).next().is_none();
            (has_only_examples || world.atoms_in(*group).any(|atom| atom.origin == profile))
                && world.registers_reaching([*group]).is_empty()
        };
        let roots = registers
            .iter()
            .map(|register| register.group)
            .chain(world.groups.keys().copied().filter(is_unapplied_here));
        let kept = world.with_includes(roots);
        let atoms: Vec<_> = world
            .atoms
            .values()
            .filter(|atom| !kept.is_disjoint(&atom.groups))
            .collect();
        let mut stated_order: Vec<usize> = (0..atoms.len()).collect();
        stated_order.sort_by_key(|index| atoms[*index].stated_order);
        let groups = kept
            .iter()
            .filter_map(|id| world.groups.get(id))
            .map(|group| ExportedGroup {
                slug: group.slug.clone(),
                name: group.name.clone(),
                includes: group
                    .includes
                    .iter()
                    .map(|included| world.group_slug(*included))
                    .collect(),
                examples: group.examples.clone(),
            });
        Self {
            voix_export: FORMAT,
            groups: groups.collect(),
            atoms: atoms
                .iter()
                .map(|atom| export_atom(world, atom, &kept, with_people.then_some(profile)))
                .collect(),
            stated_order: if stated_order.is_sorted() {
                Vec::new()
            } else {
                stated_order
            },
            registers: registers
                .into_iter()
                .map(|register| export_register(world, register))
                .collect(),
            contacts: world
                .contacts_in(profile)
                .filter(|_| with_people)
                .map(|contact| export_contact(world, contact))
                .collect(),
        }
    }
}

/// Evidence and earlier wordings may name colleagues, so they leave only with the people of `private`.
fn export_atom(
    world: &World,
    atom: &Atom,
    kept: &BTreeSet<GroupId>,
    private: Option<ProfileId>,
) -> ExportedAtom {
    let Evidence {
        context,
        breaks,
        keeps,
    } = private
        .map(|profile| atom.evidence_in(profile))
        .unwrap_or_default();
    // Without its `keeps`, a check that was rejected would be enforced where the file is imported.
    let is_pruned = keeps.is_none() && atom.evidence.values().any(|seen| seen.keeps.is_some());
    let pruned = is_pruned
        .then(|| checks_of(atom))
        .filter(|checks| *checks != stated_checks(atom));
    ExportedAtom {
        text: atom.text.clone(),
        status: atom.status,
        facet: Some(atom.facet),
        groups: atom
            .groups
            .intersection(kept)
            .map(|group| world.group_slug(*group))
            .collect(),
        checks: pruned.or_else(|| atom.given_checks.clone()),
        level: atom.level,
        context,
        breaks,
        keeps,
        asked: atom.status == Status::Unverified && !world.is_unasked(atom.id),
        earlier: private.map(|_| atom.earlier.clone()).unwrap_or_default(),
    }
}

fn export_register(world: &World, register: &Register) -> ExportedRegister {
    let Register {
        slug,
        name,
        group,
        axes,
        when,
        priority,
        scope,
        ..
    } = register.clone();
    ExportedRegister {
        slug,
        name,
        group: world.group_slug(group),
        direction: axes.direction,
        audience: axes.audience.map(|contact| world.contact_name(contact)),
        act: axes.act,
        language: axes.language,
        situation: axes.situation,
        model: axes.model,
        paths: axes.paths,
        when,
        priority,
        global: scope == Scope::Global,
    }
}

fn export_contact(world: &World, contact: &Contact) -> ExportedContact {
    let traits: BTreeMap<_, _> = world
        .all_traits(contact)
        .map(|fact| (fact.id, fact))
        .collect();
    let export_trait = |fact: &&Arc<Trait>| ExportedTrait {
        content: fact.content.clone(),
        status: fact.status,
        pinned: fact.pinned,
        sensitive: fact.sensitive,
        global: fact.is_global(),
        restated: fact.restated,
        clashes: (world.clashes_of(fact.id))
            .filter_map(|clash| {
                Some((
                    traits
                        .get(clash.traits.iter().find(|side| **side < fact.id)?)?
                        .content
                        .clone(),
                    clash.state,
                ))
            })
            .collect(),
        earlier: fact.earlier.clone(),
    };
    ExportedContact {
        name: contact.name.clone(),
        kind: contact.kind,
        aliases: contact.aliases.clone(),
        handles: contact.handles.clone(),
        member_of: contact
            .member_of
            .iter()
            .map(|group| world.contact_name(*group))
            .collect(),
        summary: world
            .summaries
            .get(&contact.id)
            .map(|summary| summary.text.clone()),
        traits: traits.values().map(export_trait).collect(),
    }
}
