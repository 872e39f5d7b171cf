//! Groups: examples, includes, and deleting one that is in use.

use crate::sandbox::*;

#[test]
fn examples_are_kept_byte_for_byte() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let examples = [
        "  hey\r\n\tça va\u{202f}? e\u{301} 🎉\n\n",
        "[\"not\", \"a list\"]",
    ];
    agent.call(
        "add_atom_group",
        json!({"slug": "slack", "examples": examples}),
    );
    agent.call("add_register", json!({"group": "slack"}));
    voix.stop();
    assert_eq!(
        agent
            .call("get_resolved_voice", json!({}))
            .list("layers.examples"),
        examples
    );
}

#[test]
fn an_update_touches_only_what_it_is_given() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("old", json!({}), &["be brief"]);
    let update =
        |change: Value| agent.call("update_atom_group", json!({"group": "new"}).with(change));
    update(json!({"group": "old", "slug": "new", "name": "Everyday", "examples": ["one"]}));
    assert_eq!(
        update(json!({"examples": ["two"], "append": true})).list("group.examples"),
        ["one", "two"]
    );
    let replaced = update(json!({"examples": ["three"]}));
    assert_eq!(
        [replaced.text("group.examples"), replaced.text("group.name")],
        ["three", "Everyday"]
    );
    assert_eq!(agent.layers(json!({})), ["new"]);
    assert_eq!(
        agent.atoms_in(&replaced.text("group.id")),
        ["be brief (verified)"]
    );
}

#[test]
fn a_taken_slug_and_a_cycle_are_refused() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.group("a", &[]);
    agent.group("b", &["a"]);
    agent.group("c", &["b"]);
    let before = agent.call("list_atom_groups", json!({}));
    for (tool, arguments, argument) in [
        ("add_atom_group", json!({"slug": "a"}), "`slug`"),
        (
            "add_atom_group",
            json!({"slug": "d", "includes": ["missing"]}),
            "`includes`",
        ),
        (
            "update_atom_group",
            json!({"group": "b", "slug": "a"}),
            "`slug`",
        ),
        (
            "update_atom_group",
            json!({"group": "a", "includes": ["a"]}),
            "`includes`",
        ),
        (
            "update_atom_group",
            json!({"group": "a", "name": "A", "includes": ["c"]}),
            "`includes`",
        ),
    ] {
        has(agent.refusal(tool, arguments), &[argument]);
    }
    assert_eq!(agent.call("list_atom_groups", json!({})), before);
}

#[test]
fn deleting_a_group_in_use_takes_force_and_spares_shared_atoms() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let ids = agent.voice("doomed", json!({}), &["only here", "shared"]);
    agent.group("parent", &["doomed"]);
    agent.atom("shared", &["parent"]);
    has(
        agent.refusal("delete_atom_group", json!({"group": "doomed"})),
        &["force"],
    );

    agent.call(
        "delete_atom_group",
        json!({"group": "doomed", "force": true}),
    );
    assert_eq!(
        agent.call("list_registers", json!({})).list("registers"),
        NONE
    );
    assert_eq!(
        agent
            .call("list_atom_groups", json!({}))
            .list("groups.includes"),
        NONE
    );
    assert_eq!(agent.atoms_in("parent"), ["shared (verified)"]);
    agent.refusal("bind_voice_atom", json!({"id": ids[0], "group": "parent"}));
}

#[test]
fn force_does_not_delete_a_group_that_another_profile_applies() {
    let voix = Sandbox::new();
    let (here, there) = (voix.agent(), voix.agent_in("there"));
    there.voice("theirs", json!({}), &["be brief"]);
    here.refusal(
        "delete_atom_group",
        json!({"group": "theirs", "force": true}),
    );
    assert_eq!(there.delivered(json!({})), ["be brief"]);
}
