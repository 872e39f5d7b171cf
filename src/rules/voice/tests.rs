//! What must hold of any arrangement of groups, registers and contacts. `tests/cli` has a readable case for each rule.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::collection::{btree_set, vec};
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::model::{
    Act, Atom, Axes, Contact, ContactKind, Facet, Group, Language, Probe, Register, Scope, Status,
};
use crate::rules::world::{Stored, World};

const GROUPS: u64 = 6;
const CONTACTS: u64 = 4;

#[derive(Debug, Clone)]
struct Arrangement {
    /// For each group or contact, its links. Only those to a later one count, so there is no cycle.
    includes: Vec<BTreeSet<u64>>,
    memberships: Vec<BTreeSet<u64>>,
    atoms: Vec<(BTreeSet<u64>, Status)>,
    registers: Vec<(u64, Axes, i32)>,
    probe: Axes,
}

/// `bound` is how likely each axis is to have a value.
fn axes(bound: f64) -> impl Strategy<Value = Axes> {
    let audience = weighted(bound, (0..CONTACTS).prop_map(Into::into));
    let act = weighted(bound, select(&[Act::SlackPost, Act::EmailSend]));
    let language = weighted(
        bound,
        select(&["pt", "pt-br"]).prop_map(Language::from_code),
    );
    (
        audience,
        act,
        language,
        weighted(bound, Just("incident".to_owned())),
    )
        .prop_map(|(audience, act, language, situation)| Axes {
            audience,
            act,
            language,
            situation,
            ..Axes::default()
        })
}

fn arrangements() -> impl Strategy<Value = Arrangement> {
    let links = |count| vec(btree_set(0..count, 0..3), count as usize);
    let atoms = vec((btree_set(0..GROUPS, 1..3), select(Status::ALL)), 0..10);
    (
        links(GROUPS),
        links(CONTACTS),
        atoms,
        vec((0..GROUPS, axes(0.35), 0..2), 0..12),
        axes(0.9),
    )
        .prop_map(
            |(includes, memberships, atoms, registers, probe)| Arrangement {
                includes,
                memberships,
                atoms,
                registers,
                probe,
            },
        )
}

impl Arrangement {
    fn resolve(&self) -> (World, Voice) {
        let mut world = World::default();
        for (id, links) in (0..).zip(&self.includes) {
            let includes = links.range(id + 1..).map(|id| (*id).into()).collect();
            let group = Group {
                id: id.into(),
                slug: id.to_string(),
                name: String::new(),
                includes,
                examples: vec![],
            };
            world.insert(group.into_record());
        }
        for (id, links) in (0..).zip(&self.memberships) {
            let member_of = links.range(id + 1..).map(|id| (*id).into()).collect();
            let contact = Contact::new(id.into(), 0.into(), ContactKind::Group, id.to_string());
            world.insert(
                Contact {
                    member_of,
                    ..contact
                }
                .into_record(),
            );
        }
        for (id, (groups, status)) in (0..).zip(&self.atoms) {
            let atom = Atom {
                id: id.into(),
                text: format!("atom {id}"),
                status: *status,
                at: jiff::Timestamp::UNIX_EPOCH,
                facet: Facet::Other,
                groups: groups.iter().map(|id| (*id).into()).collect(),
                given_checks: None,
                level: None,
                stated_order: id,
                origin: 0.into(),
                evidence: Default::default(),
                earlier: Vec::new(),
            };
            world.insert(atom.into_record());
        }
        for (id, (group, axes, priority)) in (0..).zip(self.registers.clone()) {
            let (id, group, slug, scope) = (id.into(), group.into(), String::new(), Scope::Global);
            world.insert(
                Register {
                    id,
                    slug,
                    name: None,
                    group,
                    axes,
                    when: None,
                    priority,
                    scope,
                }
                .into_record(),
            );
        }
        let voice = Voice::resolve(
            &world,
            world.registers.values(),
            Probe::new(self.probe.clone()),
        );
        (world, voice)
    }
}

/// Each item with each that comes after it.
fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items
        .iter()
        .enumerate()
        .flat_map(|(at, above)| items[at + 1..].iter().map(move |below| (above, below)))
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn situations_come_first_then_nearer_audiences(arrangement in arrangements()) {
        for (above, below) in pairs(&arrangement.resolve().1.matches) {
            prop_assert!(above.is_situational() >= below.is_situational());
            if above.is_situational() == below.is_situational() {
                prop_assert!(above.steps.zip(below.steps).is_none_or(|(near, far)| near <= far));
            }
        }
    }

    #[test]
    fn at_one_distance_more_axes_win_then_priority_then_age(arrangement in arrangements()) {
        let merit = |found: &Match| {
            let Register { axes, priority, group, id, .. } = &*found.register;
            (found.is_situational(), axes.specificity(), *priority, std::cmp::Reverse((*group, *id)))
        };
        let (_, voice) = arrangement.resolve();
        for (above, below) in pairs(&voice.matches).filter(|(above, below)| above.steps == below.steps) {
            prop_assert!(merit(above) > merit(below));
        }
    }

    #[test]
    fn the_order_in_which_registers_are_offered_does_not_matter(arrangement in arrangements()) {
        let (world, voice) = arrangement.resolve();
        let reversed = Voice::resolve(&world, world.registers.values().rev(), voice.probe.clone());
        prop_assert!(voice.has_layers_of(&reversed));
    }

    #[test]
    fn each_reached_group_is_one_layer_and_an_included_one_follows_its_includers(arrangement in arrangements()) {
        let (world, voice) = arrangement.resolve();
        let mut listed: Vec<_> = voice.layers.iter().map(|layer| layer.group.id).collect();
        listed.sort();
        let reached = world.with_includes(voice.matches.iter().map(|found| found.register.group));
        prop_assert_eq!(listed, Vec::from_iter(reached));
        for (above, below) in pairs(&voice.layers).filter(|(above, _)| above.register.is_none()) {
            prop_assert!(!below.group.includes.contains(&above.group.id));
        }
    }

    #[test]
    fn a_verified_atom_shows_once_in_its_highest_layer_and_no_other_shows(arrangement in arrangements()) {
        let (world, voice) = arrangement.resolve();
        for atom in world.atoms.values() {
            let highest = voice.layers.iter().position(|layer| atom.groups.contains(&layer.group.id));
            let shown: Vec<_> = (0..voice.layers.len()).filter(|at| voice.layers[*at].atoms.contains(atom)).collect();
            prop_assert_eq!(shown, Vec::from_iter(highest.filter(|_| atom.status == Status::Verified)));
        }
    }

    #[test]
    fn every_tie_that_happens_was_foreseen(arrangement in arrangements()) {
        let (world, voice) = arrangement.resolve();
        let registers: Vec<Arc<Register>> = world.registers.values().cloned().collect();
        let foreseen: BTreeSet<_> = possible_ties(&world, &registers).map(|(a, b)| BTreeSet::from([a.id, b.id])).collect();
        for (a, b) in ties(&voice.matches) {
            prop_assert!(foreseen.contains(&BTreeSet::from([a.id, b.id])), "{:?} and {:?}", a.axes, b.axes);
        }
    }
}
