//! Atoms: one of each, with a history, and guesses kept apart from what the user said.

use crate::sandbox::*;

#[test]
fn the_same_text_again_is_the_same_atom_in_more_groups() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let id = agent.voice("a", json!({}), &["Évite le jargon"]).remove(0);
    agent.group("b", &[]);
    for text in [
        "évite le jargon",
        "EVITE LE JARGON.",
        "  Évite   le jargon ",
        "E\u{301}vite le jargon",
    ] {
        assert_eq!(agent.atom(text, &["b"]), id, "{text}");
    }
    assert_eq!(
        [agent.atoms_in("a"), agent.atoms_in("b")],
        [["Évite le jargon (verified)"]; 2]
    );
    assert_ne!(agent.atom("Évite le jargon ?", &["b"]), id);
}

#[test]
fn a_revision_shows_at_once_and_keeps_its_history() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let id = agent.voice("general", json!({}), &["be brief"]).remove(0);
    agent.call("update_voice_atom", json!({"id": id, "facet": "structure"}));
    let revised = agent.call(
        "update_voice_atom",
        json!({"id": id, "text": "be very brief"}),
    );
    assert_eq!(revised.text("atom.facet"), "structure");
    assert_eq!(agent.delivered(json!({})), ["be very brief"]);

    agent.call("update_voice_atom", json!({"id": id, "status": "declined"}));
    assert_eq!(agent.delivered(json!({})), NONE);
    let group = agent.call("get_atom_group", json!({"group": "general"}));
    assert_eq!(
        group.list("atoms.history.text"),
        ["be brief", "be very brief", "be very brief"]
    );
    assert_eq!(
        group.list("atoms.history.status"),
        ["verified", "verified", "declined"]
    );
}

#[test]
fn an_atom_is_bound_unbound_and_deleted_but_never_left_without_a_group() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let id = agent.voice("a", json!({}), &["be brief"]).remove(0);
    agent.group("b", &[]);
    assert_eq!(
        agent
            .call("bind_voice_atom", json!({"id": id, "group": "b"}))
            .list("atom.groups"),
        ["a", "b"]
    );
    assert_eq!(
        agent
            .call("unbind_voice_atom", json!({"id": id, "group": "a"}))
            .list("atom.groups"),
        ["b"]
    );
    assert_eq!(agent.delivered(json!({})), NONE);
    has(
        agent.refusal("unbind_voice_atom", json!({"id": id, "group": "b"})),
        &["delete_voice_atom"],
    );
    agent.call("delete_voice_atom", json!({"id": id}));
    assert_eq!(agent.atoms_in("b"), NONE);
}

#[test]
fn a_guess_is_neither_delivered_nor_enforced() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &[]);
    let id = agent.guess("no emoji", &["general"]);
    let passes = || agent.call("check_draft", json!({"text": "Done 🎉"}))["ok"] == true;
    lacks(agent.prose("get_resolved_voice", json!({})), &["emoji"]);
    assert!(passes());

    agent.call("update_voice_atom", json!({"id": id, "status": "verified"}));
    assert_eq!(agent.delivered(json!({})), ["no emoji"]);
    assert!(!passes());
}

#[test]
fn a_guess_never_rides_on_a_verified_atom_and_merges_into_it_when_accepted() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let said = agent
        .voice("email", json!({"act": "email_send"}), &["be brief"])
        .remove(0);
    agent.voice("slack", json!({"act": "slack_post"}), &[]);
    let guess = agent.guess("Be brief.", &["email", "slack"]);
    assert_ne!(guess, said);
    assert_eq!(agent.atoms_in("email"), ["be brief (verified)"]);
    assert_eq!(agent.delivered(json!({"act": "slack_post"})), NONE);

    let accepted = agent.call(
        "resolve_voice_ask",
        json!({"id": guess, "outcome": "accepted"}),
    );
    assert_eq!(accepted.text("atom.id"), said);
    assert_eq!(accepted.list("atom.groups"), ["email", "slack"]);
}

#[test]
fn saying_it_settles_a_guess_in_the_named_groups_alone() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.group("a", &[]);
    agent.group("b", &[]);
    agent.guess("be brief", &["a", "b"]);
    agent.atom("be brief", &["a"]);
    assert_eq!(
        [agent.atoms_in("a"), agent.atoms_in("b")],
        [["be brief (verified)"], ["be brief (unverified)"]]
    );
}

#[test]
fn checks_follow_the_wording_unless_they_are_given() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &[]);
    let added = agent.call(
        "add_voice_atom",
        json!({"text": "no emoji", "groups": ["general"], "status": "verified"}),
    );
    assert_eq!(added.list("atom.checks.kind"), ["no_emoji"]);
    has(added.text("enforced"), &["emoji"]);
    for (change, kinds) in [
        (
            json!({"text": "pas de tirets cadratins"}),
            &["no_em_dash"][..],
        ),
        (json!({"text": "be warm"}), &[]),
        (
            json!({"checks": [{"kind": "max_words", "value": 5}]}),
            &["max_words"],
        ),
        (
            json!({"checks": [{"kind": "no_bold"}], "append": true}),
            &["max_words", "no_bold"],
        ),
        (json!({"text": "no emoji", "checks": []}), &[]),
    ] {
        let updated = agent.call(
            "update_voice_atom",
            change.clone().with(json!({"id": added.text("atom.id")})),
        );
        assert_eq!(updated.list("atom.checks.kind"), kinds, "{change}");
    }
}

#[test]
fn a_new_atom_names_those_of_its_groups_that_it_contradicts() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["no emoji", "be brief"]);
    agent.group("other", &[]);
    for (group, contradicted) in [("other", &[][..]), ("general", &["no emoji"])] {
        let atom = json!({"text": "use emoji freely", "groups": [group], "status": "verified"});
        assert_eq!(
            agent.call("add_voice_atom", atom).list("contradicts.text"),
            contradicted
        );
    }
}

#[test]
fn a_bad_atom_is_refused_by_its_argument_and_changes_nothing() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.group("general", &[]);
    for (bad, argument) in [
        (json!({"text": "  "}), "text"),
        (json!({"groups": []}), "groups"),
        (json!({"groups": ["general", "missing"]}), "groups"),
        (json!({"status": null}), "status"),
        (json!({"status": "sure"}), "status"),
        (json!({"facet": "colour"}), "facet"),
        (json!({"checks": [{"kind": "no_such_kind"}]}), "checks"),
        (
            json!({"checks": [{"kind": "max_words", "value": "many"}]}),
            "checks",
        ),
        (
            json!({"checks": [{"kind": "forbid_pattern", "value": "[a"}]}),
            "checks",
        ),
    ] {
        let good = json!({"text": "be brief", "groups": ["general"], "status": "verified"});
        has(
            agent.refusal("add_voice_atom", good.with(bad)),
            &[&format!("`{argument}")],
        );
    }
    assert_eq!(agent.atoms_in("general"), NONE);
}

#[test]
fn the_same_rule_in_another_language_is_no_contradiction() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["no emoji"]);
    for text in ["pas d'emoji", "keine Emojis", "sin emojis"] {
        let added = agent.call(
            "add_voice_atom",
            json!({"text": text, "groups": ["general"], "status": "verified"}),
        );
        assert_eq!(added.list("contradicts.text"), NONE, "{text}");
        assert_eq!(added.list("atom.checks.kind"), ["no_emoji"], "{text}");
    }
}

#[test]
fn an_accepted_guess_leaves_the_checks_of_its_verified_twin() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("a", json!({}), &["no emoji"]);
    agent.group("b", &[]);
    let guess = json!({"text": "no emoji", "groups": ["b"], "status": "unverified", "checks": []});
    let id = agent.call("add_voice_atom", guess).text("atom.id");
    let accepted = agent.call(
        "resolve_voice_ask",
        json!({"id": id, "outcome": "accepted"}),
    );
    assert_eq!(accepted.list("atom.checks.kind"), ["no_emoji"]);
}
