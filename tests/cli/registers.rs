//! Registers: their axes, their scope, and who may be an audience.

use crate::sandbox::*;

#[test]
fn a_register_is_changed_one_axis_at_a_time_and_deleted_without_its_group() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice(
        "mail",
        json!({"act": "email_send", "language": "French"}),
        &["be brief"],
    );
    let register = agent.call("get_register", json!({"register": "mail"}));
    assert_eq!(
        [
            register.text("register.language"),
            register.text("register.specificity")
        ],
        ["fr", "2"]
    );

    let updated = agent.call(
        "update_register",
        json!({"register": register.text("register.id"), "language": ""}),
    );
    assert_eq!(
        [
            updated.text("register.act"),
            updated.text("register.specificity")
        ],
        ["email_send", "1"]
    );
    assert_eq!(agent.layers(json!({"act": "email_send"})), ["mail"]);

    agent.call("delete_register", json!({"register": "mail"}));
    assert_eq!(agent.layers(json!({"act": "email_send"})), NONE);
    assert_eq!(agent.atoms_in("mail"), ["be brief (verified)"]);
}

#[test]
fn an_unusual_direction_is_saved_with_a_warning() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.group("a", &[]);
    let add = |direction| {
        agent.call(
            "add_register",
            json!({"group": "a", "act": "email_send", "direction": direction}),
        )
    };
    assert_eq!(add("user_to_colleague").list("warnings"), NONE);
    has(add("agent_to_user").text("warnings"), &["will not trigger"]);
}

#[test]
fn a_register_applies_in_its_scope_alone() {
    let voix = Sandbox::new();
    let [shop, blog, lab] = ["shop", "blog", "lab"].map(|profile| voix.agent_in(profile));
    assert_eq!(blog.layers(json!({})), NONE);
    shop.voice("own", json!({}), &[]);
    shop.voice("listed", json!({"profiles": ["shop", "blog"]}), &[]);
    shop.voice("everywhere", json!({"global": true}), &[]);
    assert_eq!(shop.layers(json!({})), ["own", "listed", "everywhere"]);
    assert_eq!(blog.layers(json!({})), ["listed", "everywhere"]);
    assert_eq!(
        lab.call("list_registers", json!({})).list("registers.slug"),
        ["everywhere"]
    );

    shop.call(
        "update_register",
        json!({"register": "everywhere", "global": false}),
    );
    assert_eq!(lab.layers(json!({})), NONE);
}

#[test]
fn a_register_with_an_audience_stays_in_its_profile() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    voix.agent_in("other").group("spare", &[]);
    agent.contact("Marie", json!({}));
    agent.voice("hers", json!({"audience": "Marie"}), &[]);
    agent.voice("shared", json!({"global": true}), &[]);
    for (tool, arguments) in [
        (
            "add_register",
            json!({"group": "spare", "audience": "Marie", "global": true}),
        ),
        (
            "update_register",
            json!({"register": "hers", "global": true}),
        ),
        (
            "update_register",
            json!({"register": "hers", "profiles": ["other"]}),
        ),
        (
            "update_register",
            json!({"register": "hers", "profiles": ["other"], "append": true}),
        ),
        (
            "update_register",
            json!({"register": "shared", "audience": "Marie"}),
        ),
    ] {
        has(agent.refusal(tool, arguments), &["Marie"]);
    }
}

#[test]
fn an_audience_must_be_one_known_colleague() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &[]);
    let user = agent.call("get_persona", json!({})).text("subject.id");
    for name in ["Marianne", "Sam Okoro", "Sam Lindqvist"] {
        agent.contact(name, json!({}));
    }
    for (audience, words) in [
        ("Mariane", &["Marianne", "add_persona_subject"][..]),
        ("Sam", &["Sam Okoro", "Sam Lindqvist"]),
        (&user, &["`audience`"]),
    ] {
        has(
            agent.refusal(
                "add_register",
                json!({"group": "general", "audience": audience}),
            ),
            words,
        );
    }
    let voice = agent.call("get_resolved_voice", json!({"audience": "Zebulon"}));
    assert_eq!(voice.list("layers.group"), ["general"]);
    has(voice.text("warnings"), &["Zebulon"]);
}
