//! A team's `.voix.toml`, as a layer of the user's voice.

use crate::sandbox::*;

const RULES: &str = "[[rule]]\ntext = 'subject under 30 characters'\nact = 'commit_message'\n";

#[test]
fn it_waits_for_trust_is_marked_and_stays_with_the_repository() {
    let voix = Sandbox::new();
    let shop = voix.repository("shop");
    voix.write(
        "shop/.voix.toml",
        format!("\u{feff}{RULES}[[rule]]\ntext = 'no emoji'\n"),
    );
    let session = voix.session("s").with(json!({"cwd": shop}));
    let told = || {
        session.tell(
            "claude-code",
            "UserPromptSubmit",
            json!({"prompt": "Go on"}),
        )["systemMessage"]
            .to_string()
    };
    has(told(), &["voix trust"]);
    assert_eq!(told(), "null");
    assert_eq!(session.shell("git commit -m 'Ship 🎉'").0, Decision::Pass);

    has(
        voix.command(&["trust"]).in_folder(&shop).succeeds(),
        &["no emoji"],
    );
    has(
        session.shell("git commit -m 'Ship 🎉'").1,
        &["\"no emoji\" (the team's rule)"],
    );
    assert_eq!(session.slack("C1", "Shipped 🎉").0, Decision::Pass);
    has(
        voix.command(&["list"]).in_folder(&shop).succeeds(),
        &["the team's"],
    );

    voix.write("shop/.voix.toml", format!("{RULES}\nbroken"));
    has(told(), &["line 5"]);
    assert_eq!(
        (told().as_str(), session.shell("git commit -m 'Ship 🎉'").0),
        ("null", Decision::Pass)
    );
    voix.write("shop/.voix.toml", "[[rule]]\ntext = 'no emoji'\n");
    voix.command(&["trust", "--revoke"])
        .in_folder(&shop)
        .succeeds();
    assert_eq!(session.shell("git commit -m 'Ship 🎉'").0, Decision::Pass);
}

#[test]
fn a_rule_that_is_new_since_the_trust_is_told_and_lifts_none_of_the_users() {
    let voix = Sandbox::new();
    let shop = voix.repository("shop");
    let run = |arguments: &[&str]| voix.command(arguments).in_folder(&shop);
    let passes = || {
        run(&["check", "--act", "commit_message"])
            .input("Release idle sockets")
            .finish()
            .out
            .contains("No check is broken")
    };
    run(&[
        "add",
        "subject under 10 characters",
        "--act",
        "commit_message",
    ])
    .succeeds();
    voix.write("shop/.voix.toml", "[[rule]]\ntext = 'no emoji'\n");
    run(&["trust"]).succeeds();
    voix.write("shop/.voix.toml", RULES);
    let start =
        voix.session("s")
            .with(json!({"cwd": shop}))
            .tell("claude-code", "SessionStart", json!({}));
    has(start.text("systemMessage"), &["subject under 30"]);
    assert!(!passes());
    run(&["trust"]).succeeds();
    assert!(passes());
}

#[test]
fn an_export_for_the_team_lints_as_the_voice_checks_and_names_nobody() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let rule = |more: Value| agent.call("remember_voice", json!({"status": "verified"}).with(more));
    rule(
        json!({"text": "no \"jargon\"\nat all", "checks": [{"kind": "forbid_word", "value": "synergy", "fix": "fit"}]}),
    );
    rule(json!({"text": "be warm", "audience": "Marie"}));
    rule(json!({"text": "thank Marie", "act": "pr_create"}));
    let team = voix.run(&["export", "--team"]);
    lacks(
        team.clone() + &voix.run(&["export", "--markdown"]),
        &["Marie", "warm"],
    );
    voix.write("team.toml", team);
    has(
        voix.command(&["lint", "--rules", "team.toml", "--act", "pr_create", "-"])
            .input("Synergy")
            .fails(1),
        &["write \"Fit\""],
    );
}
