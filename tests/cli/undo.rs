//! Every write is journalled, and `voix undo` takes it back.

use crate::sandbox::*;

#[test]
fn each_kind_of_write_is_taken_back_exactly() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Kofi", json!({}));
    let (bees, lyon) = (
        agent.fact("Marie", "keeps bees"),
        agent.fact("Marie", "lives in Lyon"),
    );
    let conflict = agent
        .call(
            "fact_add",
            json!({"subject": "Marie", "content": "lives in Berlin"}),
        )
        .text("conflict.id");
    let atom = agent.voice("general", json!({}), &["be brief"]).remove(0);
    agent.voice("hers", json!({"audience": "Marie"}), &[]);
    let guess = agent.guess("be brief", &["hers"]);
    voix.write(
        "team.csv",
        "Name,Email\nAda,ada@acme.test\nKofi,kofi@acme.test\n",
    );
    let state =
        || voix.run(&["export", "--with-people"]) + &agent.prose("list_atom_groups", json!({}));
    let before = state();
    let undo = |write: &str| {
        assert_ne!(state(), before, "{write} changed nothing");
        voix.run(&["undo"]);
        assert_eq!(state(), before, "after undoing {write}");
    };
    for (tool, arguments) in [
        (
            "remember_voice",
            json!({"text": "be warm", "status": "verified", "audience": "Newcomer"}),
        ),
        ("update_voice_atom", json!({"id": atom, "text": "be terse"})),
        ("bind_voice_atom", json!({"id": atom, "group": "hers"})),
        ("delete_voice_atom", json!({"id": atom})),
        (
            "resolve_voice_ask",
            json!({"id": guess, "outcome": "accepted"}),
        ),
        (
            "update_atom_group",
            json!({"group": "hers", "slug": "renamed", "includes": ["general"]}),
        ),
        (
            "delete_atom_group",
            json!({"group": "general", "force": true}),
        ),
        (
            "update_register",
            json!({"register": "hers", "act": "email_send"}),
        ),
        ("delete_register", json!({"register": "hers"})),
        (
            "update_persona_subject",
            json!({"subject": "Marie", "merge_into": "Kofi"}),
        ),
        (
            "update_persona_summary",
            json!({"subject": "Marie", "summary": "A beekeeper."}),
        ),
        (
            "fact_add",
            json!({"subject": "Marie", "content": "lives in Turin"}),
        ),
        ("fact_update", json!({"id": lyon, "content": "plays chess"})),
        ("fact_delete", json!({"id": lyon})),
        (
            "fact_resolve",
            json!({"id": bees, "other": lyon, "verdict": "supersedes"}),
        ),
        (
            "resolve_conflict",
            json!({"id": conflict, "outcome": "retired_all"}),
        ),
        (
            "resolve_conflict",
            json!({"id": conflict, "outcome": "compatible"}),
        ),
    ] {
        agent.call(tool, arguments);
        undo(tool);
    }
    voix.run(&["import", "team.csv"]);
    undo("an import");
}

#[test]
fn undo_walks_back_through_its_own_profile_even_after_a_restart() {
    let voix = Sandbox::new();
    voix.run(&["add", "be brief"]);
    voix.run(&["add", "stay calm"]);
    voix.run(&["add", "rhyme", "--profile", "other"]);
    voix.stop();
    has(voix.run(&["undo"]), &["stay calm"]);
    has(voix.run(&["undo"]), &["be brief"]);
    voix.command(&["undo"]).fails(1);
    has(voix.run(&["show", "--profile", "other"]), &["rhyme"]);
}

#[test]
fn a_write_that_another_profile_has_built_on_is_not_undone() {
    let voix = Sandbox::new();
    let other = voix.agent_in("other");
    voix.agent().group("shared", &[]);
    other.call("add_register", json!({"group": "shared"}));
    has(voix.command(&["undo"]).fails(1), &["later change"]);
    assert_eq!(other.layers(json!({})), ["shared"]);
}

#[test]
fn an_erased_contact_never_comes_back() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.call(
        "fact_delete",
        json!({"id": agent.fact("Marie", "keeps bees")}),
    );
    agent.call("delete_persona_subject", json!({"subject": "Marie"}));
    voix.command(&["undo"]).fails(1);
    assert_eq!(agent.colleagues(), NONE);
}
