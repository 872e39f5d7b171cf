//! A store that is damaged, newer, locked, read-only or full: hooks let things through, commands say what is wrong,
//! and the file is never replaced.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::sandbox::*;

/// Its server is stopped.
fn with_a_rule() -> Sandbox {
    let voix = Sandbox::new();
    voix.run(&["add", "no emoji"]);
    voix.stop();
    voix
}

/// A new profile needs a write, so this send meets any fault in the store.
fn send_from_a_new_profile(voix: &Sandbox, session: &str) -> String {
    let send = json!({"tool_name": "Bash", "tool_input": {"command": "git commit -m 'Ship 🎉'"}});
    voix.command(&["hook", "--profile", "new"])
        .input(event("PreToolUse", session, send))
        .does_no_harm()
}

#[test]
fn a_damaged_or_newer_store_is_reported_once_a_session_and_left_untouched() {
    let voix = with_a_rule();
    let sound = fs::read(voix.store()).unwrap();
    let after = |statement: &str| {
        voix.write(voix.store(), &sound);
        voix.sql().execute_batch(statement).unwrap();
        fs::read(voix.store()).unwrap()
    };
    let mut scribbled = sound.clone();
    scribbled[4096..12_288].fill(0xAB);
    let cases = [
        (after("PRAGMA user_version = 99"), "newer"),
        (after("UPDATE atoms SET body = '{'"), "damaged"),
        (after("PRAGMA user_version = 0"), "damaged"),
        (scribbled, "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        ("a shopping list ".repeat(300).into(), "damaged"),
    ];
    for (number, (content, state)) in cases.into_iter().enumerate() {
        voix.write(voix.store(), &content);
        for command in ["show", "doctor"] {
            has(voix.command(&[command]).fails(2), &["voix.db", state]);
        }
        has(
            voix.agent().refusal("list_registers", json!({})),
            &["voix.db"],
        );
        has(
            send_from_a_new_profile(&voix, &number.to_string()),
            &["systemMessage"],
        );
        assert_eq!(send_from_a_new_profile(&voix, &number.to_string()), "");
        voix.stop();
        assert!(
            fs::read(voix.store()).unwrap() == content,
            "store {number} was changed"
        );
    }
}

#[test]
fn a_locked_store_refuses_writes_until_it_is_free() {
    let voix = with_a_rule();
    voix.warm_up();
    let intruder = voix.sql();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    has(
        voix.command(&["add", "be brief"]).fails(2),
        &["voix.db", "locked"],
    );
    has(send_from_a_new_profile(&voix, "s"), &["systemMessage"]);
    assert_eq!(voix.agent().delivered(json!({})), ["no emoji"]);
    drop(intruder);
    voix.run(&["add", "stay calm"]);
    assert_eq!(voix.agent().delivered(json!({})), ["no emoji", "stay calm"]);
}

#[test]
fn a_read_only_store_is_read_but_not_written() {
    let voix = with_a_rule();
    // Root ignores permissions, but SQLite never writes to a file whose header has a later write version.
    let mut content = fs::read(voix.store()).unwrap();
    content[18] = 3;
    voix.write(voix.store(), &content);
    fs::set_permissions(voix.store(), fs::Permissions::from_mode(0o400)).unwrap();
    has(
        voix.command(&["add", "be brief"]).fails(2),
        &["voix.db", "read-only"],
    );
    has(send_from_a_new_profile(&voix, "s"), &["systemMessage"]);
    assert_eq!(voix.agent().delivered(json!({})), ["no emoji"]);
    voix.stop();
    assert!(fs::read(voix.store()).unwrap() == content);
}

#[test]
fn a_full_disk_refuses_the_write_and_keeps_the_rest() {
    let voix = with_a_rule();
    let agent = Agent::start(voix.command(&["mcp"]).limit(Limit::FileSize(200 << 10)));
    let add = |number| agent.attempt("add_atom_group", json!({"slug": format!("g{number}")}));
    let acknowledged = (0..200).take_while(|number| add(*number).is_ok()).count();
    assert!((1..200).contains(&acknowledged), "{acknowledged}");
    has(
        voix.command(&["add", "be brief", "--to", "Marie"]).fails(2),
        &["voix.db", "space"],
    );
    has(send_from_a_new_profile(&voix, "s"), &["systemMessage"]);
    assert_eq!(agent.delivered(json!({})), ["no emoji"]);

    voix.stop();
    voix.run(&["doctor"]);
    assert_eq!(
        agent
            .call("list_atom_groups", json!({}))
            .list("groups")
            .len(),
        acknowledged + 1
    );
}

#[test]
fn a_migration_that_fails_rolls_back_and_runs_again() {
    let voix = Sandbox::new();
    // Room for SQLite's own files, but not for the first migration.
    has(
        voix.command(&["show"])
            .limit(Limit::FileSize(40 << 10))
            .fails(2),
        &["voix.db"],
    );
    assert_eq!(
        [
            voix.number("PRAGMA user_version"),
            voix.number("SELECT count(*) FROM sqlite_schema")
        ],
        [0, 0]
    );
    voix.run(&["add", "be brief"]);
}

#[test]
fn a_data_folder_that_cannot_be_made_is_reported_once_a_session() {
    let voix = Sandbox::new();
    voix.write(&voix.data, "a file in its place");
    has(voix.command(&["show"]).fails(2), &["voix.db", "VOIX_HOME"]);
    has(send_from_a_new_profile(&voix, "s"), &["systemMessage"]);
    assert_eq!(send_from_a_new_profile(&voix, "s"), "");
}
