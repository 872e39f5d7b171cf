//! Which profile a call belongs to, and what one profile may see of another.

use std::fs;
use std::path::Path;

use crate::sandbox::*;

/// A write's reply names its profile.
fn profile_at(voix: &Sandbox, folder: &Path) -> String {
    voix.command(&["add", "be brief"])
        .in_folder(folder)
        .json()
        .text("profile")
}

#[test]
fn a_name_given_outright_beats_the_repository_which_beats_the_default() {
    let voix = Sandbox::new();
    let shop = voix.repository("shop");
    let named = |arguments: &[&str]| {
        voix.command(arguments)
            .in_folder(&shop)
            .env("VOIX_PROFILE", "variable")
            .json()
    };
    assert_eq!(profile_at(&voix, &voix.home), "default");
    assert_eq!(profile_at(&voix, &shop), "shop");
    assert_eq!(named(&["add", "be brief"]).text("profile"), "variable");
    assert_eq!(
        named(&["add", "be brief", "--profile", "flag"]).text("profile"),
        "flag"
    );
}

#[test]
fn subfolders_and_worktrees_share_the_profile_of_the_main_folder() {
    let voix = Sandbox::new();
    let shop = voix.repository("shop");
    voix.git(&shop, &["worktree", "add", "-q", "../hotfix"])
        .succeeds();
    fs::create_dir_all(shop.join("src/cart")).unwrap();
    for folder in ["hotfix", "shop/src/cart", "shop"] {
        assert_eq!(
            profile_at(&voix, &voix.home.join(folder)),
            "shop",
            "{folder}"
        );
    }
}

#[test]
fn namesakes_are_two_profiles_and_a_moved_repository_keeps_its_own() {
    let voix = Sandbox::new();
    let first = profile_at(&voix, &voix.repository("work/api"));
    let second = profile_at(&voix, &voix.repository("play/api"));
    assert_ne!(first, second);

    fs::rename(voix.home.join("work/api"), voix.home.join("renamed")).unwrap();
    let newcomer = profile_at(&voix, &voix.repository("work/api"));
    assert_eq!(profile_at(&voix, &voix.home.join("renamed")), first);
    assert!(newcomer != first && newcomer != second, "{newcomer}");
}

#[test]
fn linked_repositories_share_their_colleagues() {
    let voix = Sandbox::new();
    let [front, back] = ["front", "back"].map(|name| voix.repository(name));
    Agent::start(voix.command(&["mcp"]).in_folder(&front)).contact("Marie", json!({}));
    let in_back = Agent::start(voix.command(&["mcp"]).in_folder(&back));
    assert_eq!(in_back.colleagues(), NONE);
    voix.command(&["profile", "link", "front"])
        .in_folder(&back)
        .succeeds();
    assert_eq!(in_back.colleagues(), ["Marie"]);
    has(
        voix.command(&["profile", "link", "front"]).fails(1),
        &["no git repository"],
    );
}

#[test]
fn a_profile_is_renamed_and_deleted_from_the_command_line() {
    let voix = Sandbox::new();
    let shop = voix.repository("shop");
    voix.command(&["add", "be brief", "--to", "Zéphyrine"])
        .in_folder(&shop)
        .succeeds();
    voix.run(&["profile", "rename", "shop", "store"]);
    assert_eq!(
        voix.command(&["profile"])
            .in_folder(&shop)
            .json()
            .text("current"),
        "store"
    );
    has(
        voix.command(&["profile", "delete", "store"]).fails(1),
        &["force"],
    );
    voix.run(&["profile", "delete", "store", "--force"]);
    assert_eq!(voix.json(&["profile"]).list("profiles.name"), ["default"]);
    assert_eq!(voix.files_holding("phyrine"), NONE);
}

#[test]
fn a_session_keeps_the_profile_of_its_first_event_and_lends_it_to_tools() {
    let voix = Sandbox::new();
    let [shop, blog] = ["shop", "blog"].map(|name| voix.repository(name));
    voix.command(&["add", "be brief"])
        .in_folder(&shop)
        .succeeds();
    let session = voix.session("s");
    session.with(json!({"cwd": shop})).start("startup");
    assert_eq!(
        session.with(json!({"cwd": blog})).prompt().voice(),
        "not fetched"
    );
    assert_eq!(
        voix.agent().delivered(json!({"session": "s"})),
        ["be brief"]
    );
    assert_eq!(
        voix.agent().delivered(json!({"session": "unheard-of"})),
        NONE
    );

    let start = event("SessionStart", "t", json!({"cwd": blog}));
    has(
        voix.command(&["hook"])
            .env("CLAUDE_PROJECT_DIR", &shop)
            .input(start)
            .succeeds(),
        &["not fetched"],
    );
}

#[test]
fn nothing_in_another_profile_shows_a_contact() {
    let voix = Sandbox::new();
    let (work, home) = (voix.agent_in("work"), voix.agent());
    let contact = work.contact("Bartholomew", json!({"handles": ["bart@acme.test"]}));
    let fact = work.fact("Bartholomew", "keeps bees");
    let guess = json!({"text": "be brief", "status": "unverified", "audience": contact, "context": "Bartholomew said"});
    let filed = work.call("remember_voice", guess);
    let (group, register) = (filed.text("group.slug"), filed.text("register.id"));
    home.call("add_register", json!({"group": group, "slug": "mine"}));
    for (tool, arguments) in [
        ("list_persona_subjects", json!({})),
        ("list_registers", json!({})),
        ("list_atom_groups", json!({})),
        ("get_atom_group", json!({"group": group})),
        ("get_register", json!({"register": register})),
        ("get_resolved_voice", json!({"audience": contact})),
        ("get_voice_ask", json!({})),
        ("get_persona", json!({"subject": contact})),
        ("get_persona", json!({"subject": "Bartolomew"})),
        (
            "add_register",
            json!({"group": group, "audience": "Bartolomew"}),
        ),
        ("fact_update", json!({"id": fact, "pinned": true})),
        ("delete_atom_group", json!({"group": group, "force": true})),
        (
            "delete_persona_subject",
            json!({"subject": contact, "force": true}),
        ),
    ] {
        lacks(
            format!("{tool}: {:?}", home.attempt(tool, arguments)),
            &["Bartholomew", "acme", "bees"],
        );
    }
    lacks(
        voix.session("s")
            .say("Write an email to Bartholomew about the launch")
            .0,
        &["Bartholomew"],
    );
    lacks(
        voix.run(&["export", "--with-people"]) + &voix.run(&["show", "--explain"]),
        &["Bartholomew"],
    );
    assert_eq!(work.traits("Bartholomew"), ["keeps bees"]);
}

#[test]
fn a_connection_keeps_its_profile_when_its_repository_moves() {
    let voix = Sandbox::new();
    let repository = voix.repository("shop");
    let agent = Agent::start(voix.command(&["mcp"]).in_folder(&repository));
    agent.fact("Marie", "leads billing");
    std::fs::rename(&repository, voix.home.join("moved")).unwrap();
    assert_eq!(agent.traits("Marie"), ["leads billing"]);
}
