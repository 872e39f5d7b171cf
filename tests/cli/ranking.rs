//! Which registers match a probe, and the order of their layers.

use crate::sandbox::*;

/// Marie is in the platform team, which is in engineering.
fn add_team(agent: &Agent) {
    agent.contact("engineering", json!({"kind": "group"}));
    agent.contact(
        "platform",
        json!({"kind": "group", "member_of": ["engineering"]}),
    );
    agent.contact(
        "Marie",
        json!({"member_of": ["platform"], "handles": ["U07M"], "aliases": ["Mimi"]}),
    );
}

#[test]
fn each_axis_matches_in_its_own_way() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    add_team(&agent);
    agent.group("voice", &[]);
    for (axes, probe, matches) in [
        (
            json!({}),
            json!({"act": "email_send", "audience": "Marie"}),
            true,
        ),
        (
            json!({"act": "email_send"}),
            json!({"act": "email_send"}),
            true,
        ),
        (
            json!({"act": "email_send"}),
            json!({"act": "slack_post"}),
            false,
        ),
        (
            json!({"act": "email_send"}),
            json!({"audience": "Marie"}),
            false,
        ),
        (json!({"act": "chat_reply"}), json!({}), true),
        (json!({"direction": "agent_to_user"}), json!({}), true),
        (
            json!({"direction": "agent_to_user"}),
            json!({"audience": "Marie"}),
            false,
        ),
        (
            json!({"direction": "user_to_colleague"}),
            json!({"audience": "Marie"}),
            true,
        ),
        (
            json!({"direction": "user_to_colleague"}),
            json!({"act": "release_note"}),
            true,
        ),
        (
            json!({"direction": "agent_to_machine"}),
            json!({"act": "commit_message"}),
            true,
        ),
        (
            json!({"audience": "Mimi"}),
            json!({"audience": "U07M"}),
            true,
        ),
        (
            json!({"audience": "engineering"}),
            json!({"audience": "Marie"}),
            true,
        ),
        (
            json!({"audience": "Marie"}),
            json!({"audience": "platform"}),
            false,
        ),
        (
            json!({"audience": "Marie"}),
            json!({"act": "slack_post"}),
            false,
        ),
        (
            json!({"language": "French"}),
            json!({"language": "français"}),
            true,
        ),
        (
            json!({"language": "pt"}),
            json!({"language": "pt-br"}),
            true,
        ),
        (
            json!({"language": "pt-br"}),
            json!({"language": "pt"}),
            false,
        ),
        (json!({"language": "fr"}), json!({}), false),
        (
            json!({"situation": "incident"}),
            json!({"situation": "incident"}),
            true,
        ),
        (
            json!({"situation": "incident"}),
            json!({"situation": "launch"}),
            false,
        ),
        (
            json!({"model": "claude-*"}),
            json!({"model": "Claude-Opus"}),
            true,
        ),
        (
            json!({"model": "claude-*"}),
            json!({"model": "anthropic/claude-opus"}),
            true,
        ),
        (
            json!({"model": "claude"}),
            json!({"model": "claude-opus"}),
            false,
        ),
        (
            json!({"model": "openai/gpt-*"}),
            json!({"model": "gpt-5"}),
            false,
        ),
        (json!({"model": "*"}), json!({"model": "unknown"}), false),
    ] {
        let register = agent
            .call("add_register", json!({"group": "voice"}).with(axes.clone()))
            .text("register.id");
        assert_eq!(
            agent.layers(probe.clone()) == ["voice"],
            matches,
            "{axes} for {probe}"
        );
        agent.call("delete_register", json!({"register": register}));
    }
}

#[test]
fn a_situation_outranks_any_number_of_axes() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    add_team(&agent);
    let precise = json!({"audience": "Marie", "act": "slack_post", "language": "fr"});
    agent.voice("precise", precise.clone().with(json!({"priority": 9})), &[]);
    agent.voice("incident", json!({"situation": "incident"}), &[]);
    assert_eq!(agent.layers(precise.clone()), ["precise"]);
    assert_eq!(
        agent.layers(precise.with(json!({"situation": "incident"}))),
        ["incident", "precise"]
    );
}

#[test]
fn more_axes_win_then_priority_then_the_older_group() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.group("older", &[]);
    agent.voice("general", json!({"priority": 9}), &[]);
    agent.voice("newer", json!({"act": "email_send"}), &[]);
    agent.call("add_register", json!({"group": "older", "language": "fr"}));
    agent.voice("preferred", json!({"language": "fr", "priority": 1}), &[]);
    agent.voice(
        "both",
        json!({"act": "email_send", "language": "fr", "priority": -1}),
        &[],
    );
    let layers = agent.layers(json!({"act": "email_send", "language": "fr"}));
    assert_eq!(layers, ["both", "preferred", "older", "newer", "general"]);
}

#[test]
fn a_person_goes_just_above_their_group_whatever_the_axis_counts() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    add_team(&agent);
    let probe = json!({"audience": "Marie", "act": "slack_post", "language": "fr", "model": "m"});
    agent.voice(
        "anyone",
        json!({"act": "slack_post", "language": "fr", "model": "m"}),
        &[],
    );
    agent.voice(
        "engineering",
        json!({"audience": "engineering", "act": "slack_post", "language": "fr"}),
        &[],
    );
    agent.voice("slack", json!({"act": "slack_post", "language": "fr"}), &[]);
    agent.voice(
        "platform",
        json!({"audience": "platform", "act": "slack_post"}),
        &[],
    );
    agent.voice("marie", json!({"audience": "Marie"}), &[]);
    assert_eq!(
        agent.layers(probe.clone()),
        ["anyone", "marie", "platform", "engineering", "slack"]
    );

    // The shortest path counts, so both groups are now equally near.
    agent.call(
        "update_persona_subject",
        json!({"subject": "Marie", "member_of": ["engineering"], "append": true}),
    );
    assert_eq!(
        agent.layers(probe),
        ["anyone", "marie", "engineering", "slack", "platform"]
    );
}

#[test]
fn a_group_and_an_atom_each_show_once_at_their_highest() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("twice", json!({}), &["be brief"]);
    agent.voice("between", json!({"act": "email_send"}), &["be brief"]);
    agent.call(
        "add_register",
        json!({"group": "twice", "act": "email_send", "language": "fr"}),
    );
    let voice = agent.call(
        "get_resolved_voice",
        json!({"act": "email_send", "language": "fr"}),
    );
    assert_eq!(voice.list("layers.group"), ["twice", "between"]);
    assert_eq!(voice["layers"][0].list("atoms.text"), ["be brief"]);
    assert_eq!(voice["layers"][1].list("atoms"), NONE);
}

#[test]
fn an_included_group_sits_just_below_the_last_layer_that_includes_it() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.group("deep", &[]);
    agent.group("first", &["deep"]);
    agent.group("second", &[]);
    agent.group("shared", &[]);
    agent.voice("general", json!({}), &[]);
    agent.group("middle", &["shared"]);
    agent.group("top", &["general", "shared", "second", "first"]);
    agent.call(
        "add_register",
        json!({"group": "middle", "act": "email_send"}),
    );
    agent.call(
        "add_register",
        json!({"group": "top", "act": "email_send", "language": "fr"}),
    );
    let layers = agent.layers(json!({"act": "email_send", "language": "fr"}));
    assert_eq!(
        layers,
        [
            "top", "second", "first", "deep", "middle", "shared", "general"
        ]
    );
}

#[test]
fn a_tie_is_a_conflict_when_its_atoms_contradict_and_priority_settles_it() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let probe = json!({"act": "slack_post", "language": "fr"});
    agent.voice("slack", json!({"act": "slack_post"}), &["no emoji"]);
    agent.group("french", &[]);
    let added = agent.call(
        "add_register",
        json!({"group": "french", "slug": "french", "language": "fr"}),
    );
    assert_eq!(added.list("ties.slug"), ["slack"]);
    lacks(&added, &["ask the user"]);
    let voice = agent.call("get_resolved_voice", probe.clone());
    assert_eq!(
        (voice.list("ties").len(), voice.list("conflicts").len()),
        (1, 0)
    );

    agent.atom("use emoji freely", &["french"]);
    assert_eq!(
        agent
            .call("get_resolved_voice", probe.clone())
            .list("conflicts.winner.text"),
        ["no emoji"]
    );
    has(
        agent.prose("get_resolved_voice", probe.clone()),
        &["Conflict", "\"no emoji\" (slack) wins"],
    );
    assert_eq!(
        agent
            .call("list_conflicts", json!({}))
            .list("voice_conflicts")
            .len(),
        1
    );

    assert_eq!(
        agent
            .call(
                "update_register",
                json!({"register": "french", "priority": 1})
            )
            .list("ties"),
        NONE
    );
    let voice = agent.call("get_resolved_voice", probe);
    assert_eq!(voice.list("layers.group"), ["french", "slack"]);
    assert_eq!(
        (voice.list("ties").len(), voice.list("conflicts").len()),
        (0, 0)
    );
}

#[test]
fn registers_that_something_separates_do_not_tie() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    add_team(&agent);
    agent.group("a", &[]);
    agent.group("b", &[]);
    let probe = json!({"audience": "Marie", "act": "slack_post", "language": "fr", "situation": "incident"});
    for (first, second, ties) in [
        (
            json!({"audience": "Marie"}),
            json!({"act": "slack_post"}),
            1,
        ),
        (
            json!({"audience": "Marie"}),
            json!({"audience": "platform"}),
            0,
        ),
        (
            json!({"act": "slack_post"}),
            json!({"act": "email_send"}),
            0,
        ),
        (
            json!({"act": "slack_post"}),
            json!({"situation": "incident"}),
            0,
        ),
        (
            json!({"act": "slack_post"}),
            json!({"language": "fr", "group": "a"}),
            0,
        ),
    ] {
        let case = format!("{first} and {second}");
        agent.call(
            "add_register",
            json!({"slug": "one", "group": "a"}).with(first),
        );
        let added = agent.call(
            "add_register",
            json!({"slug": "two", "group": "b"}).with(second),
        );
        assert_eq!(added.list("ties").len(), ties, "{case}");
        assert_eq!(
            agent
                .call("get_resolved_voice", probe.clone())
                .list("ties")
                .len(),
            ties,
            "{case}"
        );
        for register in ["one", "two"] {
            agent.call("delete_register", json!({"register": register}));
        }
    }
}
