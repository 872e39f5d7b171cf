//! `remember_voice`: one call for a correction.

use crate::sandbox::*;

fn remember(agent: &Agent, text: &str, more: Value) -> Value {
    agent.call(
        "remember_voice",
        json!({"text": text, "status": "verified"}).with(more),
    )
}

#[test]
fn a_correction_makes_the_person_the_group_and_the_register_once() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let occasion = json!({"audience": "Marie", "act": "slack_post"});
    let first = remember(&agent, "no small talk", occasion.clone());
    let second = remember(&agent, "lead with the ask", occasion.clone());
    assert_eq!(first.text("register.id"), second.text("register.id"));
    assert_eq!(agent.colleagues(), ["Marie"]);
    assert_eq!(
        agent.delivered(occasion),
        ["no small talk", "lead with the ask"]
    );
    assert_eq!(
        agent.delivered(json!({"audience": "Marie", "act": "email_send"})),
        NONE
    );
    lacks(
        format!(
            "{} {} {}",
            first["group"]["slug"], first["group"]["name"], first["register"]["slug"]
        ),
        &["marie"],
    );
}

#[test]
fn no_axis_means_the_general_voice_of_that_scope() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    remember(&agent, "be brief", json!({}));
    remember(&agent, "stay calm", json!({"global": true}));
    assert_eq!(
        agent.delivered(json!({"act": "commit_message"})),
        ["be brief", "stay calm"]
    );
    assert_eq!(voix.agent_in("other").delivered(json!({})), ["stay calm"]);
}

#[test]
fn a_correction_does_not_leak_through_a_group_that_applies_elsewhere() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("outward", json!({"act": "email_send"}), &["be brief"]);
    agent.call(
        "add_register",
        json!({"group": "outward", "act": "slack_post"}),
    );
    let remembered = remember(&agent, "sign off warmly", json!({"act": "email_send"}));
    assert_eq!(
        [
            remembered.text("register.slug"),
            remembered.text("group.includes")
        ],
        ["outward", "outward"]
    );
    assert_eq!(
        agent.delivered(json!({"act": "email_send"})),
        ["sign off warmly", "be brief"]
    );
    assert_eq!(agent.delivered(json!({"act": "slack_post"})), ["be brief"]);
}

#[test]
fn replaces_revises_the_atom_instead_of_adding_one() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let id = remember(&agent, "under 50 words", json!({"act": "email_send"})).text("atom.id");
    let revised = remember(
        &agent,
        "under 80 words",
        json!({"act": "email_send", "replaces": id}),
    );
    assert_eq!(
        revised.list("atom.history.text"),
        ["under 50 words", "under 80 words"]
    );
    agent.refusal(
        "remember_voice",
        json!({"text": "under 9 words", "status": "unverified", "replaces": id}),
    );
    assert_eq!(
        agent.delivered(json!({"act": "email_send"})),
        ["under 80 words"]
    );
}

#[test]
fn a_refused_correction_leaves_no_person_group_or_register() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    for bad in [
        json!({"global": true}),
        json!({"text": ""}),
        json!({"act": "telegram"}),
    ] {
        agent.refusal(
            "remember_voice",
            json!({"text": "be brief", "status": "verified", "audience": "Ada"}).with(bad),
        );
    }
    assert_eq!(agent.colleagues(), NONE);
    assert_eq!(
        agent.call("list_atom_groups", json!({})).list("groups"),
        NONE
    );
}

#[test]
fn when_alone_is_refused_since_the_rule_would_always_apply() {
    let voix = Sandbox::new();
    let rule = json!({"text": "facts only", "status": "verified", "when": "production is down"});
    has(
        voix.agent().refusal("remember_voice", rule),
        &["`situation`"],
    );
}

#[test]
fn revising_a_rule_keeps_it_where_its_condition_is_bound() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let rule = json!({"text": "no greeting on Slack", "status": "verified", "act": "slack_post"});
    let id = agent.call("remember_voice", rule.clone()).text("atom.id");
    agent.call(
        "remember_voice",
        rule.with(json!({"text": "no greeting", "replaces": id, "language": "fr"})),
    );
    assert_eq!(
        agent.delivered(json!({"act": "slack_post", "language": "any"})),
        ["no greeting"]
    );
}

#[test]
fn a_generated_slug_holds_no_name_through_its_situation() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Robert Dupont", json!({"handles": ["@bobcat"]}));
    agent.contact("Li", json!({}));
    for situation in ["roberts-review", "bobcat-on-call", "li-review", "outage"] {
        agent.call(
            "remember_voice",
            json!({"text": "be brief", "status": "verified", "situation": situation}),
        );
    }
    let slugs = agent
        .call("list_atom_groups", json!({}))
        .list("groups.slug");
    assert_eq!(slugs, ["situation", "situation-2", "situation-3", "outage"]);
}

#[test]
fn a_change_that_reaches_other_occasions_says_so() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let remember = |fields| {
        agent.call(
            "remember_voice",
            json!({"text": "no emoji", "status": "verified"}).with(fields),
        )
    };
    let id = remember(json!({})).text("atom.id");
    assert_eq!(
        remember(json!({"text": "no emoji at all", "replaces": id})).list("warnings"),
        NONE
    );
    assert_eq!(
        remember(json!({"text": "no emoji at all", "act": "slack_post"})).list("warnings"),
        NONE
    );
    for change in [
        json!({"text": "no emoji at all", "checks": []}),
        json!({"text": "emoji are fine", "replaces": id}),
    ] {
        has(
            remember(change.with(json!({"act": "slack_post"}))).text("warnings"),
            &["1 other occasion"],
        );
    }
}
