//! Precision and recall of the language helpers on the labelled cases of `tests/cases`, or of `VOIX_CASES`.
//! `cargo test --test cli scores -- --nocapture` prints the figures and each miss.

use std::collections::BTreeSet;
use std::path::PathBuf;

use voix::internals::act_names;

use crate::sandbox::*;

type Labels = BTreeSet<String>;

fn read(name: &str) -> String {
    let usual = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    std::fs::read_to_string(
        std::env::var_os("VOIX_CASES")
            .map_or_else(usual, PathBuf::from)
            .join(name),
    )
    .unwrap()
}

/// `label` gives what voix found in a case, then what it should have.
#[track_caller]
fn score(name: &str, least: (f64, f64), mut label: impl FnMut(&Value) -> (Labels, Labels)) {
    let (mut right, mut found, mut expected) = (0, 0, 0);
    for line in read(&format!("{name}.jsonl")).lines() {
        let (got, wanted) = label(&serde_json::from_str(line).unwrap());
        if got != wanted {
            println!("{name}: got {got:?} for {line:.300}");
        }
        right += got.intersection(&wanted).count();
        (found, expected) = (found + got.len(), expected + wanted.len());
    }
    let (precision, recall) = (right as f64 / found as f64, right as f64 / expected as f64);
    println!(
        "{name}: precision {precision:.3} ({right}/{found}), recall {recall:.3} ({right}/{expected})"
    );
    assert!(
        precision >= least.0 && recall >= least.1,
        "{name} needs {least:?}"
    );
}

fn verdict(got: bool, wanted: &Value) -> (Labels, Labels) {
    [got, wanted == true]
        .map(|yes| yes.then(|| "yes".to_owned()).into_iter().collect())
        .into()
}

/// Returns the contacts' names.
fn add_roster(agent: &Agent) -> Vec<String> {
    let roster: Vec<Value> = serde_json::from_str(&read("roster.json")).unwrap();
    roster
        .into_iter()
        .map(|contact| {
            agent
                .call("add_persona_subject", contact)
                .text("subject.name")
        })
        .collect()
}

#[test]
fn mentions() {
    let sandbox = Sandbox::new();
    let (names, session) = (add_roster(&sandbox.agent()), sandbox.session("s"));
    score("mentions", (0.95, 0.92), |case| {
        let note = session.say(&case.text("prompt"));
        let lines = [note.parts("person"), note.parts("group")].concat();
        let named = names.iter().filter(|name| {
            lines
                .iter()
                .any(|line| line.starts_with(&format!("{name} (")))
        });
        (
            named.cloned().collect(),
            case.list("expect").into_iter().collect(),
        )
    });
}

#[test]
fn ordinary_sentences_name_nobody() {
    let sandbox = Sandbox::new();
    let agent = sandbox.agent();
    ["Will", "Mark", "Max", "Ruby", "Claire"]
        .into_iter()
        .for_each(|name| drop(agent.contact(name, json!({}))));
    let (session, sentences) = (sandbox.session("s"), read("ordinary.txt"));
    let wrong: Vec<&str> = sentences
        .lines()
        .filter(|sentence| session.say(sentence).has("person"))
        .collect();
    println!(
        "ordinary: {} false mentions in {}: {wrong:?}",
        wrong.len(),
        sentences.lines().count()
    );
    assert!(wrong.len() * 1_000 < 4 * sentences.lines().count());
    assert!(session.say("ask Will about it").has("person"));
}

#[test]
fn intent_to_write() {
    let sandbox = Sandbox::new();
    sandbox.agent().voice(
        "outward",
        json!({"direction": "user_to_colleague"}),
        &["be brief"],
    );
    let session = sandbox.session("s");
    score("intent", (0.88, 0.88), |case| {
        verdict(
            session.say(&case.text("prompt")).has("writing"),
            &case["writing"],
        )
    });
}

#[test]
fn binding_lint() {
    let sandbox = Sandbox::new();
    let agent = sandbox.agent();
    add_roster(&agent);
    score("lint", (0.92, 0.88), |case| {
        let saved = agent.call(
            "remember_voice",
            json!({"text": case["atom"], "status": "verified"}),
        );
        let wanted = ["contacts", "acts", "languages"]
            .into_iter()
            .flat_map(|axis| case.list(axis));
        (
            saved.list("split_suggestion.value").into_iter().collect(),
            wanted.collect(),
        )
    });
}

#[test]
fn trait_contradictions() {
    let sandbox = Sandbox::new();
    let agent = sandbox.agent();
    score("conflicts", (0.95, 0.70), |case| {
        let subject = agent.contact(&case.text("id"), json!({}));
        agent.fact(&*subject, &case.text("a"));
        let second = agent.call(
            "fact_add",
            json!({"subject": subject, "content": case["b"]}),
        );
        verdict(!second["conflict"].is_null(), &case["conflict"])
    });
}

#[test]
fn atom_contradictions() {
    let sandbox = Sandbox::new();
    let agent = sandbox.agent();
    score("atom_conflicts", (0.90, 0.70), |case| {
        let occasion = json!({"situation": case["id"]});
        for side in ["a", "b"] {
            agent.voice(
                &format!("{}-{side}", case.text("id")),
                occasion.clone(),
                &[&case.text(side)],
            );
        }
        verdict(
            !agent
                .call("get_resolved_voice", occasion)
                .list("conflicts")
                .is_empty(),
            &case["conflict"],
        )
    });
}

#[test]
fn rules_read_from_wording() {
    let sandbox = Sandbox::new();
    let agent = sandbox.agent();
    score("checks", (0.98, 0.90), |case| {
        agent.voice(
            &case.text("id"),
            json!({"situation": case["id"]}),
            &[&case.text("atom")],
        );
        let checked = agent.call(
            "check_draft",
            json!({"text": case["draft"], "situation": case["id"]}),
        );
        verdict(checked["ok"] == false, &case["violates"])
    });
}

/// `ZQXMARK` stands in the draft of each case. Each act bans it in a rule of its own, which a refusal quotes.
#[test]
fn sends_and_their_acts() {
    let sandbox = Sandbox::new();
    let agent = sandbox.agent();
    for act in act_names() {
        let rule = json!({"text": format!("<{act}>"), "checks": [{"kind": "forbid_text", "value": "ZQXMARK"}]});
        agent.call(
            "remember_voice",
            rule.with(json!({"act": act, "status": "verified"})),
        );
    }
    let session = sandbox.session("s");
    score("outbound", (0.98, 0.96), |case| {
        let session = session.with(json!({"session_id": case["id"]}));
        let (_, reason) = session.send(&case.text("tool_name"), case["tool_input"].clone());
        let is_broken = |act: &String| reason.contains(&format!("\"<{act}>\"\n"));
        (
            act_names()
                .into_iter()
                .map(str::to_owned)
                .filter(is_broken)
                .collect(),
            case.list("act").into_iter().collect(),
        )
    });
}
