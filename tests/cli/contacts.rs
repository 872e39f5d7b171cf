//! Contacts: finding, renaming, merging and erasing them.

use crate::sandbox::*;

#[test]
fn a_contact_is_found_by_any_of_their_names() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let id = agent.contact(
        "Éloïse Garnier",
        json!({"aliases": ["Élo"], "handles": ["eloise@acme.test"]}),
    );
    for subject in [
        &id,
        "eloise garnier",
        "E\u{301}LOI\u{308}SE GARNIER",
        "elo",
        "Eloise@Acme.test",
        "Éloïse",
    ] {
        assert_eq!(
            agent
                .call("get_persona", json!({"subject": subject}))
                .text("subject.id"),
            id,
            "{subject}"
        );
    }
    agent.contact("Éloïse Petit", json!({}));
    has(
        agent.refusal("get_persona", json!({"subject": "Éloïse"})),
        &["Garnier", "Petit"],
    );
    has(
        agent.refusal("get_persona", json!({"subject": "Kofi"})),
        &["`subject`"],
    );
    has(
        agent.refusal("add_persona_subject", json!({"name": "ELOISE GARNIER"})),
        &["`name`"],
    );
}

#[test]
fn the_list_is_searched_and_paged_and_includes_the_user() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Ada", json!({}));
    agent.contact("Bruno", json!({"aliases": ["Béber"]}));
    agent.contact("the clients", json!({"kind": "group"}));
    let list = |arguments| agent.call("list_persona_subjects", arguments);
    assert_eq!(
        list(json!({})).list("subjects.kind"),
        ["self", "person", "person", "group"]
    );
    assert_eq!(
        list(json!({"query": "beb"})).list("subjects.name"),
        ["Bruno"]
    );
    let page = list(json!({"offset": 1, "limit": 1}));
    assert_eq!(
        [page.text("subjects.name"), page.text("total")],
        ["Ada", "4"]
    );
}

#[test]
fn membership_is_of_groups_and_has_no_cycle() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Ada", json!({}));
    agent.contact("outer", json!({"kind": "group"}));
    agent.contact("inner", json!({"kind": "group", "member_of": ["outer"]}));
    for (subject, group) in [
        ("outer", "inner"),
        ("outer", "outer"),
        ("inner", "Ada"),
        ("Ada", "nobody"),
    ] {
        has(
            agent.refusal(
                "update_persona_subject",
                json!({"subject": subject, "member_of": [group]}),
            ),
            &["`member_of`"],
        );
    }
}

#[test]
fn renaming_keeps_every_register_working() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Marie", json!({}));
    agent.voice("hers", json!({"audience": "Marie"}), &[]);
    agent.call(
        "update_persona_subject",
        json!({"subject": "Marie", "name": "Dr Curie"}),
    );
    assert_eq!(agent.layers(json!({"audience": "Dr Curie"})), ["hers"]);
    assert_eq!(
        agent
            .call("get_register", json!({"register": "hers"}))
            .text("register.audience"),
        "Dr Curie"
    );
}

#[test]
fn a_merge_keeps_traits_aliases_handles_memberships_and_registers() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("clients", json!({"kind": "group"}));
    agent.contact(
        "Bob",
        json!({"aliases": ["Bobby"], "handles": ["U0BOB"], "member_of": ["clients"]}),
    );
    agent.contact("Robert", json!({"handles": ["robert@acme.test"]}));
    agent.voice("his", json!({"audience": "Bob"}), &[]);
    agent.voice("theirs", json!({"audience": "clients"}), &[]);
    for (subject, content) in [
        ("Bob", "keeps bees"),
        ("Bob", "Plays chess."),
        ("Robert", "plays chess"),
    ] {
        agent.fact(subject, content);
    }
    agent.call(
        "update_persona_subject",
        json!({"subject": "Bob", "merge_into": "Robert"}),
    );
    assert_eq!(agent.colleagues(), ["clients", "Robert"]);
    for name in ["Bob", "Bobby", "U0BOB", "robert@acme.test"] {
        assert_eq!(
            agent.layers(json!({"audience": name})),
            ["his", "theirs"],
            "{name}"
        );
    }
    assert_eq!(agent.traits("Robert"), ["plays chess", "keeps bees"]);
}

#[test]
fn erasing_an_audience_takes_force_and_never_widens_their_voice() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Marie", json!({}));
    agent.voice(
        "hers",
        json!({"audience": "Marie", "act": "slack_post"}),
        &["be blunt"],
    );
    has(
        agent.refusal("delete_persona_subject", json!({"subject": "Marie"})),
        &["force"],
    );
    agent.call(
        "delete_persona_subject",
        json!({"subject": "Marie", "force": true}),
    );
    assert_eq!(
        agent.call("list_registers", json!({})).list("registers"),
        NONE
    );

    let user = agent.call("get_persona", json!({})).text("subject.id");
    agent.refusal(
        "delete_persona_subject",
        json!({"subject": user, "force": true}),
    );
}

#[test]
fn an_erased_contact_leaves_nothing_in_the_files() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact(
        "Oldname",
        json!({"aliases": ["Quibble"], "handles": ["zq@secret.test"]}),
    );
    agent.call(
        "update_persona_subject",
        json!({"subject": "Oldname", "name": "Zephyrine"}),
    );
    let revised = agent.fact("Zephyrine", "collects barometers");
    agent.call(
        "fact_update",
        json!({"id": revised, "content": "collects sextants"}),
    );
    agent.call(
        "fact_delete",
        json!({"id": agent.fact("Zephyrine", "fears ostriches")}),
    );
    agent.fact("Twinself", "breeds axolotls");
    agent.call(
        "update_persona_subject",
        json!({"subject": "Twinself", "merge_into": "Zephyrine"}),
    );
    agent.call(
        "update_persona_summary",
        json!({"subject": "Zephyrine", "summary": "An antiquarian."}),
    );
    agent.call(
        "remember_voice",
        json!({"text": "be brief", "status": "verified", "audience": "Zephyrine"}),
    );
    let guess = json!({"text": "be dry", "status": "unverified", "audience": "Zephyrine", "context": "Quibble on the tuba"});
    agent.call("remember_voice", guess);
    agent.fact("Kofi", "keeps bees");
    let traces = "Oldname Quibble secret.test Zephyrine barometers sextants ostriches Twinself axolotls antiquarian tuba";
    for trace in traces.split(' ') {
        assert_ne!(voix.files_holding(trace), NONE, "{trace} was never stored");
    }

    agent.call(
        "delete_persona_subject",
        json!({"subject": "Zephyrine", "force": true}),
    );
    for trace in traces.split(' ') {
        assert_eq!(voix.files_holding(trace), NONE, "{trace}");
    }
    assert_eq!(agent.traits("Kofi"), ["keeps bees"]);
}

#[test]
fn evidence_from_writing_to_an_erased_contact_goes_even_if_it_does_not_name_them() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let guess = json!({"text": "be gentle", "status": "unverified", "audience": "Marie", "context": "since her divorce"});
    agent.call("remember_voice", guess);
    assert_ne!(voix.files_holding("divorce"), NONE);
    agent.call(
        "delete_persona_subject",
        json!({"subject": "Marie", "force": true}),
    );
    assert_eq!(voix.files_holding("divorce"), NONE);
}

#[test]
fn erasure_reaches_a_former_name() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Zorblat Quux", json!({}));
    agent.call(
        "remember_voice",
        json!({"text": "be brief", "status": "unverified", "context": "Zorblat complained"}),
    );
    agent.call(
        "update_persona_subject",
        json!({"subject": "Zorblat", "name": "Yelnik Vrat"}),
    );
    agent.call("delete_persona_subject", json!({"subject": "Yelnik"}));
    assert_eq!(voix.files_holding("zorblat"), NONE);
}

#[test]
fn changes_to_a_member_can_be_undone_after_their_group_is_erased() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("the team", json!({"kind": "group"}));
    agent.contact("Anna", json!({"member_of": ["the team"]}));
    agent.call(
        "update_persona_subject",
        json!({"subject": "Anna", "name": "Annabel"}),
    );
    agent.call("delete_persona_subject", json!({"subject": "the team"}));
    voix.run(&["undo"]);
    assert_eq!(agent.colleagues(), ["Anna"]);
}

#[test]
fn a_group_first_taken_for_a_person_can_be_put_right() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let rule = json!({"text": "no bold", "status": "verified", "audience": "the clients"});
    has(
        &agent.call("remember_voice", rule)["warnings"],
        &["kind: group"],
    );
    let zoe = json!({"name": "Zoé", "member_of": ["the clients"]});
    has(
        agent.refusal("add_persona_subject", zoe.clone()),
        &["update_persona_subject"],
    );

    let to_kind = |subject, kind| json!({"subject": subject, "kind": kind});
    agent.call("update_persona_subject", to_kind("the clients", "group"));
    agent.call("add_persona_subject", zoe);
    assert_eq!(agent.delivered(json!({"audience": "Zoé"})), ["no bold"]);
    has(
        agent.refusal("update_persona_subject", to_kind("the clients", "person")),
        &["`kind`", "Zoé"],
    );
    has(
        agent.refusal("update_persona_subject", to_kind("me", "group")),
        &["`kind`"],
    );
}
