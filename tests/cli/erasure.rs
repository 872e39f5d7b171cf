//! Erased means gone from every file, whatever happened before and meanwhile.

use crate::sandbox::*;

fn erase(agent: &Agent) -> Value {
    agent.call(
        "delete_persona_subject",
        json!({"subject": "Ilse Navarro", "force": true}),
    )
}

#[test]
fn what_served_only_them_goes_even_after_an_undone_merge() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Ilse Navarro", json!({"handles": ["ilse@port.test"]}));
    agent.contact("Omar Keita", json!({}));
    agent.call(
        "update_persona_summary",
        json!({"subject": "Ilse", "summary": "Restores harpsichords."}),
    );
    agent.call(
        "update_persona_subject",
        json!({"subject": "Ilse", "merge_into": "Omar"}),
    );
    voix.run(&["undo"]);
    let guess =
        json!({"text": "ask about the allotment", "status": "unverified", "audience": "Ilse"});
    let group = agent.call("remember_voice", guess).text("group.slug");
    agent.call(
        "update_atom_group",
        json!({"group": group, "examples": ["How are the quinces?"]}),
    );

    erase(&agent);
    for words in [
        "Navarro",
        "ilse@port",
        "harpsichords",
        "allotment",
        "quinces",
    ] {
        assert_eq!(voix.files_holding(words), NONE, "{words}");
    }
    voix.command(&["undo"]).finish();
    lacks(
        voix.run(&["export", "--with-people"]),
        &["Ilse", "harpsichords"],
    );
}

#[test]
fn what_belongs_to_someone_else_stays_and_is_listed() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Ilse Navarro", json!({}));
    agent.fact("Omar Keita", "shares a desk with Ilse Navarro");
    has(&erase(&agent)["still_named"], &["shares a desk"]);
    assert_eq!(agent.traits("Omar"), ["shares a desk with Ilse Navarro"]);
}

#[test]
fn an_erasure_that_a_reader_held_up_says_so_and_is_finished_after_a_crash() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.fact("Ilse Navarro", "restores harpsichords");
    let reader = voix.sql();
    reader
        .execute_batch("BEGIN; SELECT count(*) FROM traits")
        .unwrap();
    has(&erase(&agent)["warnings"], &["Traces"]);
    signal(voix.pid().unwrap(), libc::SIGKILL);
    drop(reader);
    assert_eq!(agent.colleagues(), NONE);
    eventually("the traces are gone", || {
        voix.files_holding("harpsichords").is_empty()
    });
}
