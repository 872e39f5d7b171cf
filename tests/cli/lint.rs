//! The binding lint: an atom that says when it applies.

use crate::sandbox::*;

#[track_caller]
fn settles_on(agent: &Agent, values: &[&str]) {
    eventually(&format!("the suggestions are {values:?}"), || {
        agent
            .call("list_voice_suggestions", json!({}))
            .list("suggestions.value")
            == values
    });
}

#[test]
fn an_atom_that_carries_its_condition_is_saved_with_a_suggestion() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Marie", json!({}));
    agent.voice("general", json!({}), &[]);
    for (text, expected) in [
        ("no small talk with Marie", Some(["audience", "Marie"])),
        (
            "no emoji in commit messages",
            Some(["act", "commit_message"]),
        ),
        (
            "when writing in French, be formal",
            Some(["language", "fr"]),
        ),
        ("never include an email address", None),
        ("explain things in French", None),
    ] {
        let added = agent.call(
            "add_voice_atom",
            json!({"text": text, "groups": ["general"], "status": "verified"}),
        );
        let found = [
            added.list("split_suggestion.axis"),
            added.list("split_suggestion.value"),
        ]
        .concat();
        assert_eq!(
            found,
            expected.into_iter().flatten().collect::<Vec<_>>(),
            "{text}"
        );
        added
            .list("split_suggestion.words")
            .iter()
            .for_each(|words| has(text, &[words]));
    }
    assert_eq!(agent.delivered(json!({})).len(), 5);
}

#[test]
fn suggestions_appear_and_clear_as_contacts_groups_and_registers_change() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let id = agent
        .voice("general", json!({}), &["no small talk with Kofi"])
        .remove(0);
    agent.contact("Mr Mensah", json!({}));
    settles_on(&agent, &[]);
    agent.call(
        "update_persona_subject",
        json!({"subject": "Mr Mensah", "aliases": ["Kofi"]}),
    );
    settles_on(&agent, &["Mr Mensah"]);
    assert_eq!(
        agent
            .call("list_voice_suggestions", json!({}))
            .text("suggestions.atom"),
        id
    );
    settles_on(&voix.agent_in("other"), &[]);

    agent.group("his", &["general"]);
    agent.call("add_register", json!({"group": "his", "audience": "Kofi"}));
    settles_on(&agent, &[]);
    agent.call("update_atom_group", json!({"group": "his", "includes": []}));
    settles_on(&agent, &["Mr Mensah"]);
    agent.call(
        "delete_persona_subject",
        json!({"subject": "Kofi", "force": true}),
    );
    settles_on(&agent, &[]);
}

#[test]
fn suggestions_follow_an_atom_s_words_and_outlast_a_new_contact() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let id = agent
        .voice("general", json!({}), &["no emoji in commit messages"])
        .remove(0);
    settles_on(&agent, &["commit_message"]);
    agent.call(
        "update_voice_atom",
        json!({"id": id, "text": "no emoji with Kofi on Slack"}),
    );
    settles_on(&agent, &["slack_post"]);
    agent.contact("Marie", json!({}));
    settles_on(&agent, &["slack_post"]);
    agent.contact("Kofi", json!({}));
    settles_on(&agent, &["Kofi", "slack_post"]);
}
