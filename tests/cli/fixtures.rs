//! A store and an export from each released format, which every later version must open. They are never rewritten.

use crate::sandbox::*;

const STORE: &[u8] = include_bytes!("../fixtures/format-1/voix.db");
const EXPORT: &str = include_str!("../fixtures/format-1/export.json");

const STORE_2: &[u8] = include_bytes!("../fixtures/format-2/voix.db");
const EXPORT_2: &str = include_str!("../fixtures/format-2/export.json");

fn holds_the_shop(voix: &Sandbox) {
    let agent = voix.agent_in("shop");
    let probe =
        json!({"audience": "Mimi", "act": "email_send", "language": "fr", "model": "claude-opus"});
    let voice = agent.call(
        "get_resolved_voice",
        probe.with(json!({"situation": "incident"})),
    );
    assert_eq!(
        voice.list("layers.group"),
        ["incident", "clients", "base", "general"]
    );
    let atoms = [
        "facts only",
        "vouvoie toujours",
        "keep it short",
        "no emoji",
        "be blunt on Slack",
        "no jokes with Marie",
    ];
    assert_eq!(voice.list("layers.atoms.text"), atoms);
    assert_eq!(
        voice.list("layers.examples"),
        ["Bonjour,\r\n\r\nC'est réglé.\r\n"]
    );
    assert_eq!(
        agent
            .call("check_draft", json!({"text": "Done 🎉"}))
            .list("findings.rule"),
        ["no emoji"]
    );
    assert_eq!(
        agent.atoms_in("clients")[1..],
        ["sign off warmly (unverified)", "use puns (declined)"]
    );

    let base = agent.call("get_atom_group", json!({"group": "base"}));
    assert_eq!(
        base.list("atoms.history.text"),
        ["be short", "keep it short"]
    );
    assert_eq!(
        base["atoms"][0]["checks"],
        json!([{"kind": "max_words", "value": 80}])
    );
    let register = agent.call("get_register", json!({"register": "incident"}));
    assert_eq!(
        [
            register.text("register.when"),
            register.text("register.priority")
        ],
        ["production is down", "2"]
    );
    assert_eq!(
        voix.json(&["review", "--profile", "shop"])
            .text("asks.context"),
        "3 of 3 edits"
    );
    assert_eq!(
        agent.call("get_voice_ask", json!({}))["ask"],
        Value::Null,
        "it has been asked already"
    );

    let marie = agent.call("get_persona", json!({"subject": "marie@acme.test"}));
    assert_eq!(
        marie.list("traits.content"),
        ["keeps bees", "has migraines", "plays chess"]
    );
    assert_eq!(marie.list("traits.sensitive"), ["false", "true", "false"]);
    assert_eq!(
        [marie.text("subject.member_of"), marie.text("summary.text")],
        ["the clients", "A beekeeper."]
    );
    let conflicts = agent.call("list_conflicts", json!({}));
    assert_eq!(
        conflicts.list("conflicts.traits.content"),
        ["lives in Lyon", "lives in Berlin"]
    );
    assert_eq!(
        agent.traits(None),
        ["lives in Turin", "lives in Oslo", "is colour-blind"]
    );

    let newcomer = voix.agent_in("newcomer");
    assert_eq!(
        (newcomer.layers(json!({})), newcomer.traits(None).len()),
        (vec!["general".to_owned()], 1)
    );
}

#[test]
fn a_store_of_format_one_opens_with_all_that_it_held() {
    let voix = Sandbox::new();
    voix.write(voix.store(), STORE);
    let tables = "profiles groups atoms contacts registers traits clashes summaries tallies offers dismissals journal \
                  sessions refusals";
    for table in tables.split(' ') {
        assert!(
            voix.number(&format!("SELECT count(*) FROM {table}")) > 0,
            "the fixture has no {table}"
        );
    }
    holds_the_shop(&voix);
    assert_eq!(
        voix.json(&["profile"]).list("profiles.repositories"),
        ["/projects/shop"]
    );
    let suggestions = voix
        .agent_in("shop")
        .call("list_voice_suggestions", json!({}));
    assert_eq!(
        suggestions.list("suggestions.value"),
        ["Marie"],
        "the other was dismissed"
    );

    has(voix.run(&["undo", "--profile", "blog"]), &["rhyme"]);
    voix.run(&["doctor"]);
}

#[test]
fn an_export_of_format_one_is_imported_with_all_that_it_held() {
    let voix = Sandbox::new();
    voix.write("export.json", EXPORT);
    voix.run(&["import", "export.json", "--profile", "shop"]);
    holds_the_shop(&voix);
}

/// What format 2 added to the shop: a rule with its own checks, level, proof and paths.
fn holds_the_rule_on_docs(voix: &Sandbox) {
    let agent = voix.agent_in("shop");
    let findings = |path: &str| agent.call("check_draft", json!({"text": "Log in.", "path": path}));
    let found = findings("docs/a.md");
    assert_eq!(
        [found.text("findings.level"), found.text("findings.fix")],
        ["warning", "Sign in"]
    );
    assert_eq!(findings("notes.md").list("findings"), NONE);
    let group = agent.layers(json!({"path": "docs/a.md"})).remove(0);
    let atoms = agent.call("get_atom_group", json!({"group": group}));
    assert_eq!(
        [atoms.text("atoms.breaks"), atoms.text("atoms.keeps")],
        ["log in here", "sign in here"]
    );
}

#[test]
fn a_store_of_format_two_opens_with_all_that_it_held() {
    let voix = Sandbox::new();
    voix.write(voix.store(), STORE_2);
    holds_the_shop(&voix);
    holds_the_rule_on_docs(&voix);
    assert_eq!(voix.json(&["config"]).text("replies"), "rewrite");
    let stats = voix.json(&["stats", "--days", "36500", "--profile", "shop"]);
    assert_eq!(stats.text("checked.replies"), "1");
    assert_eq!(voix.number("SELECT count(*) FROM trusts"), 1);
    has(voix.run(&["undo", "--profile", "shop"]), &["sign in"]);
    voix.run(&["doctor"]);
}

#[test]
fn an_export_of_format_two_is_imported_with_all_that_it_held() {
    let voix = Sandbox::new();
    voix.write("export.json", EXPORT_2);
    voix.run(&["import", "export.json", "--profile", "shop"]);
    holds_the_shop(&voix);
    holds_the_rule_on_docs(&voix);
}
