//! `voix export`, its import, and `voix backup`.

use std::fs;

use crate::sandbox::*;

fn furnished() -> Sandbox {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("the clients", json!({"kind": "group"}));
    agent.contact(
        "Marie",
        json!({"aliases": ["Mimi"], "handles": ["marie@acme.test"], "member_of": ["the clients"]}),
    );
    for content in ["keeps bees", "lives in Lyon", "lives in Berlin"] {
        agent.fact("Marie", content);
    }
    agent.call(
        "update_persona_summary",
        json!({"subject": "Marie", "summary": "A beekeeper."}),
    );
    agent.call(
        "add_atom_group",
        json!({"slug": "base", "examples": [" Voilà.\r\n"]}),
    );
    agent.atom("no emoji", &["base"]);
    agent.voice(
        "mail",
        json!({"act": "email_send", "priority": 2}),
        &["at most 80 words"],
    );
    agent.call(
        "update_atom_group",
        json!({"group": "mail", "includes": ["base"]}),
    );
    agent.voice(
        "urgent",
        json!({"situation": "incident", "when": "it is down", "global": true}),
        &["facts only"],
    );
    agent.voice(
        "private",
        json!({"audience": "the clients"}),
        &["be formal"],
    );
    let guess = json!({"text": "be warm", "groups": ["mail"], "status": "unverified", "context": "in mail to Marie"});
    agent.call("add_voice_atom", guess);
    voix.agent_in("other")
        .voice("foreign", json!({}), &["rhyme"]);
    voix
}

#[test]
fn an_export_leaves_out_people_and_other_profiles() {
    let export = furnished().run(&["export"]);
    has(
        &export,
        &["no emoji", "at most 80 words", "facts only", "be warm"],
    );
    lacks(
        &export,
        &["Marie", "clients", "bees", "private", "be formal", "rhyme"],
    );
}

#[test]
fn an_export_makes_the_same_voice_and_people_in_another_store() {
    let (source, copy) = (furnished(), Sandbox::new());
    let export = source.run(&["export", "--with-people"]);
    copy.write(
        "voice.json",
        format!("\u{feff}{}", export.replace('\n', "\r\n")),
    );
    let empty = copy.run(&["export", "--with-people"]);
    assert_eq!(
        copy.json(&["import", "voice.json", "--dry-run"])
            .text("atoms"),
        "5"
    );
    assert_eq!(copy.run(&["export", "--with-people"]), empty);
    for added in ["5", "0"] {
        assert_eq!(copy.json(&["import", "voice.json"]).text("atoms"), added);
        assert_eq!(copy.run(&["export", "--with-people"]), export);
    }
    let show = [
        "show",
        "--to",
        "Mimi",
        "--act",
        "email_send",
        "--situation",
        "incident",
    ];
    assert_eq!(copy.run(&show), source.run(&show));
    assert_eq!(copy.agent().traits("Marie"), ["keeps bees"]);

    source.write("voice.json", &export);
    source.run(&["import", "voice.json"]);
    assert_eq!(source.run(&["export", "--with-people"]), export);
}

#[test]
fn a_faulty_or_newer_export_adds_nothing() {
    let voix = Sandbox::new();
    let export = json!({
        "voix_export": 1,
        "groups": [{"slug": "general"}],
        "atoms": [{"text": "be brief", "status": "verified", "groups": ["general"]}],
    });
    for (fault, words) in [
        (json!({"voix_export": 99}), "upgrade"),
        (
            json!({"registers": [{"slug": "a", "group": "nowhere"}]}),
            "nowhere",
        ),
        (
            json!({"registers": [{"slug": "a", "group": "general", "act": "telegram"}]}),
            "registers[0].act",
        ),
        (
            json!({"groups": [{"slug": "general", "includes": ["general"]}]}),
            "general",
        ),
    ] {
        voix.write("voice.json", export.clone().with(fault).to_string());
        has(voix.command(&["import", "voice.json"]).fails(1), &[words]);
    }
    assert_eq!(
        voix.json(&["call", "list_atom_groups"]).list("groups"),
        NONE
    );
}

#[test]
fn a_backup_taken_during_writes_is_a_whole_store() {
    let (voix, restored) = (furnished(), Sandbox::new());
    let agent = voix.agent_in("busy");
    std::thread::scope(|scope| {
        let backup = scope.spawn(|| voix.run(&["backup", "copy.db"]));
        (0..)
            .take_while(|_| !backup.is_finished())
            .for_each(|number| agent.group(&format!("g{number}"), &[]));
    });
    restored.write(
        restored.store(),
        fs::read(voix.home.join("copy.db")).unwrap(),
    );
    restored.run(&["doctor"]);
    assert_eq!(
        restored.run(&["export", "--with-people"]),
        voix.run(&["export", "--with-people"])
    );
    assert_eq!(restored.agent_in("other").delivered(json!({})), ["rhyme"]);

    has(voix.command(&["backup", "copy.db"]).fails(1), &["--force"]);
    has(
        voix.command(&["backup", voix.store().to_str().unwrap(), "--force"])
            .fails(1),
        &["store itself"],
    );
}

#[test]
fn an_export_is_copied_into_another_profile_of_the_same_store() {
    let voix = furnished();
    let export = voix.run(&["export", "--with-people"]);
    voix.write("voice.json", &export);
    voix.run(&["import", "voice.json", "--profile", "team"]);
    let probe = json!({"audience": "Mimi", "act": "email_send", "situation": "incident"});
    let delivered = voix.agent().delivered(probe.clone());
    assert!(delivered.len() > 1, "{delivered:?}");
    assert_eq!(voix.agent_in("team").delivered(probe), delivered);
    voix.agent_in("team")
        .call("delete_persona_subject", json!({"subject": "Marie"}));
    assert_eq!(voix.run(&["export", "--with-people"]), export);
}
