//! Random operations in two profiles, undo included, against a model of what must stay true.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use voix::internals::Connection;

use crate::sandbox::*;

const STEPS: usize = 200;
const NAMES: [[&str; 4]; 2] = [
    ["Amara", "Bruno", "Chiara", "Dmitri"],
    ["Wendeline", "Xavier", "Yolanda", "Zoltan"],
];
const RULES: [&str; 7] = [
    "no emoji",
    "use emoji freely",
    "be brief",
    "stay calm",
    "no semicolons",
    "at most 9 words",
    "be warm",
];
const FACTS: [&str; 5] = [
    "lives in Lyon",
    "lives in Berlin",
    "lives in Turin",
    "keeps bees",
    "plays chess",
];
const SLUGS: [&str; 5] = ["one", "two", "three", "four", "five"];
const ACTS: [Option<&str>; 3] = [None, Some("slack_post"), Some("email_send")];

/// The choices that one step has left to make.
struct Dice(Vec<Index>);

impl Dice {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.0.pop().unwrap().get(choices).clone()
    }

    /// With nothing to pick from, an id that is refused.
    fn among(&mut self, ids: Vec<String>) -> String {
        if ids.is_empty() {
            "0".to_owned()
        } else {
            self.pick(&ids)
        }
    }
}

struct Profile {
    agent: Agent,
    client: Connection,
    names: [&'static str; 4],
    strangers: [&'static str; 4],
    /// Whether it may make things global, and name the other profile's groups.
    shares: bool,
    /// The ids of the groups that its own writes made.
    own_groups: BTreeSet<String>,
}

impl Profile {
    /// Every reply, refusals too, is searched for the other profile's contacts.
    fn attempt(&self, tool: &str, arguments: Value) -> Option<Value> {
        let reply = self.agent.attempt(tool, arguments);
        lacks(format!("{tool}: {reply:?}"), &self.strangers);
        assert!(
            reply
                .as_ref()
                .err()
                .is_none_or(|refusal| refusal.starts_with('`')),
            "{tool} is at fault: {reply:?}"
        );
        reply.ok().map(|text| serde_json::from_str(&text).unwrap())
    }

    fn list(&self, tool: &str, arguments: Value, path: &str) -> Vec<String> {
        self.attempt(tool, arguments)
            .map(|reply| reply.list(path))
            .unwrap_or_default()
    }

    fn state(&mut self) -> Value {
        let groups = self.attempt("list_atom_groups", json!({}));
        let state = json!([
            self.client
                .run("export", &json!({ "with_people": true }))
                .unwrap(),
            groups
        ]);
        lacks(&state, &self.strangers);
        state
    }

    /// What this profile delivers, enforces, asks and knows.
    fn in_force(&mut self) -> Value {
        let voices = ACTS.map(|act| self.agent.delivered(json!({"act": act})));
        let rules = self
            .client
            .run("list_rules", &json!({"query": ""}))
            .unwrap();
        let people = self
            .client
            .run("export", &json!({"with_people": true}))
            .unwrap();
        json!([
            voices,
            rules["rules"],
            people["contacts"],
            self.agent.traits(None)
        ])
    }

    fn group_ids(&self) -> BTreeSet<String> {
        self.list("list_atom_groups", json!({}), "groups.id")
            .into_iter()
            .collect()
    }

    fn random_write(&self, dice: &mut Dice) -> (&'static str, Value) {
        let (text, content, slug) = (dice.pick(&RULES), dice.pick(&FACTS), dice.pick(&SLUGS));
        let (name, other_name) = (dice.pick(&self.names), dice.pick(&self.names));
        let (status, act) = (
            dice.pick(&["verified", "unverified", "unverified"]),
            dice.pick(&ACTS),
        );
        let (audience, global) =
            dice.pick(&[(None, false), (None, self.shares), (Some(name), false)]);
        let mut groups = Vec::from_iter(self.group_ids());
        groups.retain(|id| self.shares || self.own_groups.contains(id));
        let (group, other_group) = (dice.among(groups.clone()), dice.among(groups));
        let atom = dice.among(self.list("get_atom_group", json!({"group": group}), "atoms.id"));
        let register = dice.among(self.list("list_registers", json!({}), "registers.id"));
        let conflict = dice.among(self.list("list_conflicts", json!({}), "conflicts.id"));
        let facts = self.list(
            "get_persona",
            json!({"subject": name, "format": "json"}),
            "traits.id",
        );
        let (fact, other_fact) = (dice.among(facts.clone()), dice.among(facts));
        let answer = dice.pick(&["accepted", "declined", "widened"]);
        let settlement = dice.pick(&["retired_all", "corrected", "compatible"]);
        let verdict = dice.pick(&["duplicate", "supersedes", "conflicts"]);
        let axes = json!({"act": act, "audience": audience, "global": global});
        let writes = [
            (
                "fact_add",
                json!({"subject": name, "content": content, "status": status}),
            ),
            (
                "remember_voice",
                axes.clone().with(json!({"text": text, "status": status})),
            ),
            (
                "remember_voice",
                json!({"text": text, "status": status, "audience": name, "context": name}),
            ),
            (
                "add_voice_atom",
                json!({"text": text, "status": status, "groups": [group, other_group]}),
            ),
            (
                "update_voice_atom",
                json!({"id": atom, "text": text, "status": status}),
            ),
            ("bind_voice_atom", json!({"id": atom, "group": other_group})),
            ("unbind_voice_atom", json!({"id": atom, "group": group})),
            ("delete_voice_atom", json!({"id": atom})),
            (
                "resolve_voice_ask",
                json!({"id": atom, "outcome": answer, "group": other_group}),
            ),
            ("add_atom_group", json!({"slug": slug, "includes": [group]})),
            (
                "update_atom_group",
                json!({"group": group, "includes": [other_group]}),
            ),
            ("delete_atom_group", json!({"group": group, "force": true})),
            ("add_register", axes.clone().with(json!({"group": group}))),
            (
                "update_register",
                axes.with(json!({"register": register, "group": group})),
            ),
            ("delete_register", json!({"register": register})),
            (
                "add_persona_subject",
                json!({"name": name, "kind": "group"}),
            ),
            (
                "update_persona_subject",
                json!({"subject": name, "member_of": [other_name]}),
            ),
            (
                "update_persona_subject",
                json!({"subject": name, "merge_into": other_name}),
            ),
            (
                "delete_persona_subject",
                json!({"subject": name, "force": true}),
            ),
            (
                "update_persona_summary",
                json!({"subject": name, "summary": format!("{name} {content}")}),
            ),
            (
                "fact_add",
                json!({"subject": audience, "content": content, "global": global}),
            ),
            ("fact_update", json!({"id": fact, "content": content})),
            ("fact_delete", json!({"id": fact})),
            (
                "fact_resolve",
                json!({"id": fact, "other": other_fact, "verdict": verdict}),
            ),
            (
                "resolve_conflict",
                json!({"id": conflict, "outcome": settlement, "correction": content}),
            ),
        ];
        // The first four add things, and come up more often, so that the others have something to work on.
        let reach = dice.pick(&[4, writes.len(), writes.len()]);
        dice.pick(&writes[..reach])
    }

    /// Returns how many atoms were delivered.
    fn delivers_only(&self, approved: &BTreeSet<String>, dice: &mut Dice) -> usize {
        let probe =
            json!({"audience": dice.pick(&self.names), "act": dice.pick(&ACTS), "format": "json"});
        let voice = self.attempt("get_resolved_voice", probe).unwrap();
        let mut verified = BTreeMap::new();
        for group in voice.list("layers.group") {
            let group = self
                .attempt("get_atom_group", json!({"group": group}))
                .unwrap();
            let atoms = group
                .list("atoms.id")
                .into_iter()
                .zip(group.list("atoms.text"))
                .zip(group.list("atoms.status"));
            verified.extend(
                atoms
                    .filter(|(_, status)| status == "verified")
                    .map(|(id, _)| id),
            );
        }
        let delivered = voice.list("layers.atoms.id");
        assert!(
            delivered.iter().all(|id| verified.contains_key(id)),
            "{voice}"
        );
        // Two profiles may each have said the same words, which then show once.
        let texts = voice.list("layers.atoms.text");
        assert!(
            verified.values().all(|text| texts.contains(text)),
            "{voice} lacks one of {verified:?}"
        );
        assert!(
            verified.keys().all(|id| approved.contains(id)),
            "the user never approved all of {voice}"
        );
        delivered.len()
    }
}

const PROFILES: [&str; 2] = ["left", "right"];

/// The other profile is as it was, unless the reply to a write names it, which takes sharing.
fn leaves_alone(other: &mut Profile, name: &str, known: &mut Value, reply: Option<&Value>) {
    let is_named = reply.is_some_and(|reply| {
        let mut warnings = reply["warnings"].as_array().into_iter().flatten();
        warnings.any(|warning| {
            ["other profiles", name]
                .iter()
                .all(|words| warning.to_string().contains(words))
        })
    });
    let now = other.in_force();
    assert!(other.shares || !is_named, "nothing is shared: {reply:?}");
    assert!(
        is_named || now == *known,
        "{name} changed unannounced:\n{known}\n{now}"
    );
    *known = now;
}

fn play(seed: u64, shares: bool) {
    let mut runner = TestRunner::new(Config {
        rng_seed: RngSeed::Fixed(seed),
        ..Config::default()
    });
    let voix = Sandbox::new();
    let mut profiles = [0, 1].map(|side| Profile {
        agent: voix.agent_in(PROFILES[side]),
        client: voix.client(PROFILES[side]),
        shares,
        own_groups: BTreeSet::new(),
        names: NAMES[side],
        strangers: NAMES[1 - side],
    });
    // The atoms that the user has at some time stated or accepted.
    let mut approved = BTreeSet::new();
    let (mut undone, mut delivered) = (0, 0);
    for step in 0..STEPS {
        let mut dice = Dice(
            prop::collection::vec(any::<Index>(), 32)
                .new_tree(&mut runner)
                .unwrap()
                .current(),
        );
        let side = dice.pick(&[0, 1]);
        let [profile, other] = profiles.get_disjoint_mut([side, 1 - side]).unwrap();
        let mut known = other.in_force();
        let mut spares_the_other =
            |reply: Option<&Value>| leaves_alone(other, PROFILES[1 - side], &mut known, reply);
        let groups = profile.group_ids();
        let (before, (tool, arguments)) = (profile.state(), profile.random_write(&mut dice));
        println!("step {step}, with {}: {tool} {arguments}", profile.names[0]);
        let is_approval = arguments["status"] == "verified"
            || arguments["outcome"] == "accepted"
            || arguments["outcome"] == "widened";
        let reply = profile.attempt(tool, arguments);
        spares_the_other(reply.as_ref());
        profile.own_groups.extend(&profile.group_ids() - &groups);
        match reply {
            None => assert_eq!(profile.state(), before, "a refusal changed something"),
            Some(reply) if is_approval && reply.get("atom").is_some() => {
                _ = approved.insert(reply.text("atom.id"))
            }
            Some(_) => {}
        }
        match dice.pick(&[
            "keep", "keep", "keep", "keep", "keep", "undo", "undo", "undo two",
        ]) {
            "undo" if tool != "delete_persona_subject" && profile.state() != before => {
                spares_the_other(Some(&profile.client.run("undo_last", &json!({})).unwrap()));
                assert_eq!(profile.state(), before, "after an undo");
                undone += 1;
            }
            // The other profile may have built on them, and then this is refused.
            "undo two" => (0..2).for_each(|_| {
                let reply = profile.client.run("undo_last", &json!({}));
                assert!(
                    !reply
                        .as_ref()
                        .is_err_and(|error| error.starts_with("Fault")),
                    "{reply:?}"
                );
                spares_the_other(reply.ok().as_ref());
            }),
            _ => {}
        }
        delivered += profile.delivers_only(&approved, &mut dice);
        profile.client.run("verify", &json!({})).unwrap();
    }
    assert!(
        undone > 5 && delivered > 25,
        "the run showed little: {undone} undone, {delivered} delivered"
    );

    let in_memory = profiles.each_mut().map(Profile::state);
    voix.stop();
    assert_eq!(
        profiles.each_mut().map(Profile::state),
        in_memory,
        "after reopening the store"
    );
}

/// Set VOIX_TEST_SEED to explore other runs.
fn seeds() -> Range<u64> {
    let first = std::env::var("VOIX_TEST_SEED").map_or(1, |seed| seed.parse().unwrap());
    first..first + 2
}

#[test]
fn random_operations_never_reach_a_profile_that_shares_nothing() {
    seeds().for_each(|seed| play(seed, false));
}

#[test]
fn random_operations_on_shared_things_say_whom_they_reach() {
    seeds().for_each(|seed| play(seed + 100, true));
}
