//! Traits, their order, their conflicts and the summary.

use crate::sandbox::*;

/// Returns the conflict between a new person's two homes.
fn contradict(agent: &Agent, subject: &str) -> Value {
    agent.contact(subject, json!({}));
    agent.fact(subject, "lives in Lyon");
    let conflict = agent.call(
        "fact_add",
        json!({"subject": subject, "content": "lives in Berlin"}),
    )["conflict"]
        .take();
    assert_eq!(
        conflict.list("traits.content"),
        ["lives in Lyon", "lives in Berlin"]
    );
    conflict
}

fn open_conflicts(agent: &Agent) -> Vec<String> {
    agent
        .call("list_conflicts", json!({}))
        .list("conflicts.subject")
}

#[test]
fn top_traits_are_pinned_then_verified_then_restated_then_newest() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.call(
        "fact_add",
        json!({"content": "pinned guess", "pinned": true, "status": "unverified"}),
    );
    let restated = agent.fact(None, "said twice");
    assert_eq!(agent.fact(None, "Said  twice."), restated);
    agent.fact(None, "keeps bees");
    agent.fact(None, "plays chess");
    agent.call(
        "fact_add",
        json!({"content": "reads poetry", "status": "unverified"}),
    );
    assert_eq!(
        agent.traits(None),
        [
            "pinned guess",
            "said twice",
            "plays chess",
            "keeps bees",
            "reads poetry"
        ]
    );

    let prose = agent.prose("get_persona", json!({}));
    let is_marked = |content| {
        prose
            .lines()
            .any(|line| line.contains(content) && line.contains("unverified"))
    };
    assert!(
        is_marked("reads poetry") && !is_marked("keeps bees"),
        "{prose}"
    );
}

#[test]
fn a_trait_keeps_its_history_and_each_write_counts_against_the_summary() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let id = agent.fact("Marie", "keeps bees");
    let written = agent.call(
        "update_persona_summary",
        json!({"subject": "Marie", "summary": "A beekeeper."}),
    );
    assert_eq!(
        written["summary"],
        json!({"text": "A beekeeper.", "changes_since": 0, "stale": false})
    );

    let updated = agent.call("fact_update", json!({"id": id, "content": "keeps goats"}));
    assert_eq!(
        updated.list("fact.history.text"),
        ["keeps bees", "keeps goats"]
    );
    has(&updated, &["update_persona_summary"]);
    let deleted = agent.call("fact_delete", json!({"id": id}));
    assert_eq!(
        deleted["summary"],
        json!({"text": "A beekeeper.", "changes_since": 2, "stale": true})
    );
    has(
        agent.prose("get_persona", json!({"subject": "Marie"})),
        &["A beekeeper."],
    );
}

#[test]
fn the_users_traits_stay_in_their_profile_unless_global() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.fact(None, "owns the billing service");
    agent.call(
        "fact_add",
        json!({"content": "is colour-blind", "global": true}),
    );
    assert_eq!(voix.agent_in("other").traits(None), ["is colour-blind"]);
    has(
        agent.refusal(
            "fact_add",
            json!({"subject": "Marie", "content": "keeps bees", "global": true}),
        ),
        &["`global`"],
    );
}

#[test]
fn a_new_subject_is_added_but_a_near_miss_is_refused() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.fact("Marianne", "keeps bees");
    has(
        agent.refusal(
            "fact_add",
            json!({"subject": "Mariane", "content": "plays chess"}),
        ),
        &["Marianne"],
    );
    assert_eq!(agent.colleagues(), ["Marianne"]);
}

#[test]
fn both_sides_of_a_conflict_are_withheld() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    contradict(&agent, "Marie");
    agent.fact("Marie", "keeps bees");
    let persona = agent.call("get_persona", json!({"subject": "Marie"}));
    assert_eq!(
        [persona.text("traits.content"), persona.text("conflicts")],
        ["keeps bees", "1"]
    );
    for content in ["lives in Lyon", "lives in Berlin", "plays chess"] {
        agent.fact(None, content);
    }
    let session = voix.session("s");
    let note = session.start("startup").0;
    has(&note, &["plays chess"]);
    lacks(&note, &["Lyon", "Berlin"]);
    has(
        session.say("What did Marie think of the plan?").0,
        &["(1 trait)"],
    );
}

#[test]
fn a_conflict_is_settled_in_four_ways() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    for (subject, outcome, kept) in [
        ("Ada", "promoted", &["lives in Lyon"][..]),
        ("Bruno", "retired_all", &[]),
        ("Chiara", "corrected", &["lives in Turin"]),
        (
            "Dmitri",
            "compatible",
            &["lives in Berlin", "lives in Lyon"],
        ),
    ] {
        let conflict = contradict(&agent, subject);
        assert_eq!(open_conflicts(&agent), [subject]);
        let mut answer = json!({"id": conflict["id"], "outcome": outcome});
        let needed = match outcome {
            "promoted" => Some(("winner", conflict["traits"][0]["id"].clone())),
            "corrected" => Some(("correction", json!("lives in Turin"))),
            _ => None,
        };
        if let Some((argument, value)) = needed {
            has(
                agent.refusal("resolve_conflict", answer.clone()),
                &[argument],
            );
            answer[argument] = value;
        }
        agent.call("resolve_conflict", answer);
        assert_eq!(agent.traits(subject), kept, "{outcome}");
    }
    agent.fact("Dmitri", "lives in Lyon");
    assert_eq!(open_conflicts(&agent), NONE);
}

#[test]
fn deleting_or_changing_a_side_closes_the_conflict() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let side = |subject| contradict(&agent, subject)["traits"][1]["id"].take();
    agent.call("fact_delete", json!({"id": side("Ada")}));
    agent.call(
        "fact_update",
        json!({"id": side("Bruno"), "content": "keeps bees"}),
    );
    assert_eq!(open_conflicts(&agent), NONE);
    assert_eq!(
        [agent.traits("Ada").len(), agent.traits("Bruno").len()],
        [1, 2]
    );
}

#[test]
fn the_agent_relates_neighbors_that_detection_missed() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    for (subject, verdict, kept) in [
        ("Ada", "duplicate", &["reviews the billing code"][..]),
        ("Bruno", "supersedes", &["wrote the billing tests"]),
        ("Chiara", "conflicts", &[]),
    ] {
        let other = agent.fact(subject, "reviews the billing code");
        let added = agent.call(
            "fact_add",
            json!({"subject": subject, "content": "wrote the billing tests"}),
        );
        assert_eq!(
            (added.text("neighbors.id"), &added["conflict"]),
            (other.clone(), &Value::Null)
        );
        agent.call(
            "fact_resolve",
            json!({"id": added["fact"]["id"], "other": other, "verdict": verdict}),
        );
        assert_eq!(agent.traits(subject), kept, "{verdict}");
    }
    assert_eq!(open_conflicts(&agent), ["Chiara"]);
}

#[test]
fn a_global_trait_that_conflicts_in_one_profile_still_stands_in_the_others() {
    let voix = Sandbox::new();
    let (here, there) = (voix.agent(), voix.agent_in("there"));
    here.call(
        "fact_add",
        json!({"content": "lives in Lyon", "global": true}),
    );
    here.fact(None, "lives in Berlin");
    assert_eq!(
        (here.traits(None).len(), open_conflicts(&here).len()),
        (0, 1)
    );
    assert_eq!(there.traits(None), ["lives in Lyon"]);
    assert_eq!(open_conflicts(&there), NONE);
}

#[test]
fn a_guess_that_supersedes_a_trait_stays_a_guess() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let old = agent.fact("Sam", "works on billing");
    let new = agent.call(
        "fact_add",
        json!({"subject": "Sam", "content": "is about to quit", "status": "unverified"}),
    );
    let left = agent.call(
        "fact_resolve",
        json!({"id": new["fact"]["id"], "other": old, "verdict": "supersedes"}),
    );
    assert_eq!(left.text("fact.status"), "unverified");
}

#[test]
fn merging_a_local_and_a_global_trait_neither_leaks_nor_loses() {
    for is_global_merged in [false, true] {
        let voix = Sandbox::new();
        let agent = voix.agent_in("a");
        let local = agent.fact(None, "leads the takeover with Marie");
        let global = agent
            .call(
                "fact_add",
                json!({"content": "works on acquisitions", "global": true}),
            )
            .text("fact.id");
        let (id, other) = if is_global_merged {
            (global, local)
        } else {
            (local, global)
        };
        agent.call(
            "fact_resolve",
            json!({"id": id, "other": other, "verdict": "duplicate"}),
        );
        let elsewhere = voix.agent_in("b").call("get_persona", json!({}));
        assert_eq!(
            elsewhere.list("traits.history.text"),
            ["works on acquisitions"]
        );
    }
}

#[test]
fn promoting_spares_a_trait_that_only_clashed_with_a_loser() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let [first, middle, last] =
        ["alpha", "beta", "gamma"].map(|content| agent.fact("Kim", content));
    agent.call(
        "fact_resolve",
        json!({"id": first, "other": middle, "verdict": "conflicts"}),
    );
    let conflict = agent.call(
        "fact_resolve",
        json!({"id": last, "other": middle, "verdict": "conflicts"}),
    );
    agent.call(
        "resolve_conflict",
        json!({"id": conflict["conflict"]["id"], "outcome": "promoted", "winner": first}),
    );
    assert_eq!(agent.traits("Kim"), ["gamma", "alpha"]);
}
