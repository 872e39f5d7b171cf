//! `voix doctor`.

use std::fs;

use crate::sandbox::*;

#[test]
fn a_sound_installation_passes_with_each_hook_run_for_real() {
    let voix = Sandbox::new();
    voix.warm_up();
    voix.run(&[
        "setup",
        "claude-code",
        "claude-desktop",
        "omp",
        "codex",
        "gemini",
    ]);
    let report = voix.json(&["doctor", "--profile", "work"]);
    let subjects = [
        "server",
        "store",
        "claude-code",
        "claude-desktop",
        "omp",
        "codex",
        "gemini",
    ];
    assert_eq!(report.list("checks.subject"), subjects);
    assert_eq!(
        report
            .list("checks.detail")
            .concat()
            .matches("the hook reached the server")
            .count(),
        4
    );
    assert_eq!(
        [report.text("ok"), report.text("profile")],
        ["true", "work"]
    );
}

#[test]
fn a_broken_installation_is_named_with_a_fix_that_works() {
    let voix = Sandbox::new();
    let link = voix.home.join("voix");
    std::os::unix::fs::symlink(VOIX, &link).unwrap();
    voix.program(&link, &["setup", "codex"]).succeeds();
    voix.run(&["setup", "claude-code"]);
    fs::remove_file(link).unwrap();
    fs::remove_file(voix.home.join(".claude.json")).unwrap();
    has(
        voix.command(&["doctor"]).fails(1),
        &["missing", "voix setup claude-code", "voix setup codex"],
    );
    voix.run(&["setup"]);
    voix.run(&["doctor"]);
}

#[test]
fn recent_hook_faults_and_a_bad_data_file_are_shown() {
    let voix = Sandbox::new();
    voix.command(&["hook"]).input("not JSON").does_no_harm();
    voix.write(voix.data.join("senders.toml"), "[[tool]\n");
    has(
        voix.command(&["doctor"]).fails(1),
        &["senders.toml", "Recent faults", "not a JSON object"],
    );
}

#[test]
fn a_store_changed_behind_the_servers_back_is_noticed() {
    let voix = Sandbox::new();
    voix.run(&["add", "be brief"]);
    voix.sql().execute("DELETE FROM atoms", []).unwrap();
    has(
        voix.command(&["doctor"]).fails(2),
        &["voix.db", "voix stop"],
    );
}
