//! `voix setup git`, tried with real commits.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use crate::sandbox::*;

fn shop_without_emoji(voix: &Sandbox) -> PathBuf {
    let shop = voix.repository("shop");
    voix.command(&["add", "no emoji", "--act", "commit_message"])
        .in_folder(&shop)
        .succeeds();
    shop
}

#[test]
fn a_commit_that_breaks_the_voice_is_stopped_until_the_hook_is_removed() {
    let voix = Sandbox::with_folders("Zoé d'Arc", "mes $données");
    let shop = shop_without_emoji(&voix);
    has(voix.command(&["setup", "git"]).fails(1), &["repository"]);
    voix.command(&["setup", "git"]).in_folder(&shop).succeeds();
    has(
        voix.commit(&shop, "Ship 🎉").without("VOIX_HOME").fails(1),
        &["no emoji", "^"],
    );
    assert_eq!(voix.commit(&shop, "Ship").finish().err, "");
    assert_eq!(
        voix.git(&shop, &["log", "--format=%s"]).succeeds(),
        "Ship\nStart\n"
    );

    voix.command(&["setup", "git", "--remove"])
        .in_folder(&shop)
        .succeeds();
    voix.commit(&shop, "Ship 🎉").succeeds();
}

#[test]
fn a_hook_already_in_the_hooks_path_still_runs_and_is_put_back() {
    let voix = Sandbox::new();
    let shop = shop_without_emoji(&voix);
    let script = "#!/bin/sh\nread -r subject < \"$1\"\n[ \"$subject\" != WIP ] || { echo 'not yet'; exit 1; }\n";
    let own = voix.write("shop/hooks/commit-msg", script);
    fs::set_permissions(&own, fs::Permissions::from_mode(0o755)).unwrap();
    voix.git(&shop, &["config", "core.hooksPath", "hooks"])
        .succeeds();
    for _ in 0..2 {
        voix.command(&["setup", "git"]).in_folder(&shop).succeeds();
    }
    assert!(!shop.join(".git/hooks/commit-msg").exists());
    // A tracked hook holds no path of this machine, so it looks for voix on PATH.
    std::os::unix::fs::symlink(VOIX, voix.bin.join("voix")).unwrap();
    has(voix.commit(&shop, "WIP").fails(1), &["not yet"]);
    has(voix.commit(&shop, "Ship 🎉").fails(1), &["no emoji"]);
    voix.commit(&shop, "Ship").succeeds();

    voix.command(&["setup", "git", "--remove"])
        .in_folder(&shop)
        .succeeds();
    assert_eq!(
        files(&shop.join("hooks")),
        [("commit-msg".to_owned(), script.into())].into()
    );
}

#[test]
fn a_fault_in_voix_never_stops_a_commit() {
    let voix = Sandbox::new();
    let shop = shop_without_emoji(&voix);
    voix.command(&["setup", "git"]).in_folder(&shop).succeeds();
    voix.stop();
    voix.write(voix.store(), "not a database ".repeat(100));
    let ran = voix.commit(&shop, "Ship 🎉").finish();
    assert_eq!(ran.code, Some(0));
    has(ran.err, &["voix.db"]);
}

#[test]
fn comments_are_told_by_the_repository_s_own_mark() {
    let voix = Sandbox::new();
    let shop = shop_without_emoji(&voix);
    voix.git(&shop, &["config", "core.commentChar", ";"])
        .succeeds();
    let check = |message: &str| {
        voix.write("shop/message", message);
        voix.command(&["check", "--git-message", "message"])
            .in_folder(&shop)
    };
    check("Ship\n\n; On branch 🎉\n").succeeds();
    check("Ship\n\n# 🎉\n").fails(1);
}

#[test]
fn a_tracked_hook_gets_one_portable_line_which_is_taken_out_again() {
    let voix = Sandbox::new();
    let shop = shop_without_emoji(&voix);
    let own = "#!/bin/sh\nread subject < \"$1\"\n[ \"$subject\" != WIP ]\n";
    fs::set_permissions(
        voix.write("shop/.githooks/commit-msg", own),
        fs::Permissions::from_mode(0o755),
    )
    .unwrap();
    voix.git(&shop, &["config", "core.hooksPath", ".githooks"])
        .succeeds();
    voix.command(&["setup", "git"]).in_folder(&shop).succeeds();
    lacks(
        voix.read("shop/.githooks/commit-msg"),
        &[VOIX, voix.data.to_str().unwrap()],
    );
    voix.commit(&shop, "Ship 🎉").succeeds();
    std::os::unix::fs::symlink(VOIX, voix.bin.join("voix")).unwrap();
    voix.commit(&shop, "Ship 🎉").fails(1);
    voix.commit(&shop, "WIP").fails(1);
    voix.command(&["setup", "git", "--remove"])
        .in_folder(&shop)
        .succeeds();
    assert_eq!(voix.read("shop/.githooks/commit-msg"), own);
}

#[test]
fn what_git_drops_and_a_trailer_are_never_refused() {
    let voix = Sandbox::new();
    let shop = voix.repository("shop");
    for arguments in [
        &["add", "no headings"][..],
        &["add", "wrap at 40"],
        &["setup", "git"],
    ] {
        voix.command(arguments).in_folder(&shop).succeeds();
    }
    let long = "word ".repeat(10);
    voix.git(&shop, &["commit", "--amend", "--allow-empty"])
        .env("GIT_EDITOR", ":")
        .succeeds();
    voix.commit(&shop, &format!("Fix it\n\nFixes: {long}"))
        .succeeds();
    voix.commit(&shop, &format!("Fix it\n\nNote: {long}"))
        .fails(1);
    voix.commit(&shop, "Fix it\n\n# Kept by git").fails(1);
}

#[test]
fn a_linked_folder_of_hooks_keeps_the_hook_when_set_up_again() {
    let voix = Sandbox::new();
    let shop = shop_without_emoji(&voix);
    let shared = voix.write("shared/pre-push", "");
    _ = fs::remove_dir_all(shop.join(".git/hooks"));
    std::os::unix::fs::symlink(shared.parent().unwrap(), shop.join(".git/hooks")).unwrap();
    for _ in 0..2 {
        voix.command(&["setup", "git"]).in_folder(&shop).succeeds();
    }
    has(voix.commit(&shop, "Ship 🎉").fails(1), &["no emoji"]);
}
