//! Proposals from commits, from mail and from edits.

use std::path::{Path, PathBuf};

use crate::sandbox::*;

const PARTS: [&str; 6] = ["parser", "cache", "router", "login form", "index", "queue"];

/// Noor writes Conventional Commits, and Valnoor, whose address ends like hers, does not.
fn shop(voix: &Sandbox) -> PathBuf {
    let shop = voix.repository("shop");
    voix.git(&shop, &["config", "user.email", "noor@example.test"])
        .succeeds();
    for number in 0..40 {
        let part = PARTS[number % PARTS.len()];
        voix.commit(&shop, &format!("fix: handle case {number} in the {part}"))
            .succeeds();
        if number % 3 == 0 {
            let commit = voix.commit(&shop, &format!("Tidied the {part}."));
            commit
                .env("GIT_AUTHOR_EMAIL", "valnoor@example.test")
                .succeeds();
        }
    }
    shop
}

fn learn(voix: &Sandbox, folder: &Path, arguments: &[&str]) -> Value {
    voix.command(&[&["learn"], arguments].concat())
        .in_folder(folder)
        .json()
}

#[test]
fn a_habit_in_own_commits_is_proposed_with_evidence_and_enforced_once_accepted() {
    let voix = Sandbox::new();
    let shop = shop(&voix);
    let previewed = learn(&voix, &shop, &["git", "--dry-run"]);
    let learnt = learn(&voix, &shop, &["git"]);
    assert_eq!(
        learnt.list("proposals.text"),
        previewed.list("proposals.text")
    );
    assert!(learnt.list("proposals").len() <= 10);
    has(
        learnt.list("proposals.checks.kind").join(" "),
        &["conventional_commit"],
    );
    has(
        learnt.list("proposals.context").join("\n"),
        &["40 of 41 commits"],
    );
    assert_eq!(learn(&voix, &shop, &["git"]).list("proposals"), NONE);

    let check = |act, text: &str| {
        voix.command(&["check", "--act", act])
            .in_folder(&shop)
            .input(text)
    };
    check("commit_message", "Fixed stuff").succeeds();
    voix.command(&["review"])
        .in_folder(&shop)
        .input("y".repeat(10))
        .succeeds();
    check("commit_message", "Fixed stuff").fails(1);
    check("commit_message", "fix: handle a case in the parser").succeeds();
    check("slack_post", "Fixed stuff").succeeds();

    let theirs = learn(
        &voix,
        &voix.home,
        &["git", "shop", "--author", "valnoor@example.test"],
    );
    has(theirs.list("proposals.context").join("\n"), &["14 of 14"]);
    lacks(theirs, &["conventional_commit"]);
}

#[test]
fn too_few_commits_propose_nothing_and_a_wrong_author_or_folder_is_refused() {
    let voix = Sandbox::new();
    let young = voix.repository("young");
    assert_eq!(
        learn(&voix, &young, &["git", "--author", "Noor"]).list("proposals"),
        NONE
    );
    for (arguments, words) in [
        (&["learn", "git", "young"][..], "--author"),
        (&["learn", "git", "young", "--author", "Kofi"], "Kofi"),
        (&["learn", "git", "--author", "Noor"], "repository"),
    ] {
        has(
            voix.command(arguments).env("GIT_AUTHOR_EMAIL", "").fails(1),
            &[words],
        );
    }
}

/// Noor says vous to Mme Roux and tu to Sam, above a quoted mail that says the opposite.
fn mailbox() -> String {
    let mail = |number: usize| {
        let (to, text, quoted) = match number % 2 {
            0 => (
                "Anne Roux <roux@client.test>",
                "Bonjour Madame,\n\nPouvez-vous relire",
                "Peux-tu m'aider",
            ),
            _ => (
                "Sam Okoro <sam@acme.test>",
                "Salut Sam,\n\nPeux-tu relire",
                "Pouvez-vous m'aider",
            ),
        };
        format!(
            "From noor@example.test Mon Jan  5 10:00:00 2026\nFrom: Noor Vidal <noor@example.test>\nTo: {to}\n\
             Subject: Dossier {number}\nMessage-ID: <{number}@example.test>\n\
             Date: Mon, 5 Jan 2026 10:{number:02}:00 +0000\n\
             Content-Type: text/plain; charset=utf-8\n\n\
             {text} le dossier {number} avant la fin de la semaine ? Il reste quelques points à régler.\n\nNoor\n\n\
             Le 4 janv. 2026, {to} a écrit :\n> {quoted} ? 🎉\n\n"
        )
    };
    (0..24).map(mail).collect()
}

#[test]
fn mail_habits_are_found_for_each_recipient_without_the_quoted_replies() {
    let voix = Sandbox::new();
    voix.write("windows.mbox", mailbox().replace('\n', "\r\n"));
    voix.write("sent.mbox", mailbox());
    let from_windows = learn(&voix, &voix.home, &["mbox", "windows.mbox", "--dry-run"]);
    let learnt = learn(&voix, &voix.home, &["mbox", "sent.mbox"]);
    assert_eq!(
        learnt.list("proposals.text"),
        from_windows.list("proposals.text")
    );
    has(learnt.list("proposals.context").join("\n"), &["12 of 12"]);
    assert_eq!(
        voix.command(&["learn", "mbox"])
            .input(mailbox())
            .json()
            .list("proposals"),
        NONE
    );
    has(
        voix.command(&["learn", "mbox", "sent.mbox", "--author", "kofi@acme.test"])
            .fails(1),
        &["kofi@acme.test"],
    );

    voix.command(&["review"]).input("y".repeat(40)).succeeds();
    let agent = voix.agent();
    for (to, opening, is_ok) in [
        ("roux@client.test", "Bonjour Madame,\n\nPouvez-vous", true),
        ("roux@client.test", "Bonjour Madame,\n\nPeux-tu", false),
        ("sam@acme.test", "Salut Sam,\n\nPeux-tu", true),
    ] {
        let text = format!("{opening} me renvoyer le contrat avant la fin du mois ?\n\nNoor");
        let verdict = agent.call(
            "check_draft",
            json!({"text": text, "audience": to, "act": "email_send"}),
        );
        assert_eq!(verdict["ok"], is_ok, "{text} to {to}: {verdict}");
    }
}

#[test]
fn an_edit_proposes_what_changed_in_style_and_never_in_content() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let cases = [
        ("The fix is live 🎉", "The fix is live", &["no_emoji"][..]),
        (
            "The fix is live — at last.",
            "The fix is live, at last.",
            &["no_em_dash"],
        ),
        (
            "We can utilize the cache.",
            "We can use the cache.",
            &["forbid_text"],
        ),
        (
            "Pouvez-vous relire le contrat ?",
            "Peux-tu relire le contrat ?",
            &["address"],
        ),
        (
            "The fix ships on Monday with Ada.",
            "The fix ships on Friday with Sam.",
            &[],
        ),
        ("The fix is live.", "The fix is live.", &[]),
    ];
    for (draft, sent, checks) in cases {
        let learnt = agent.call(
            "learn_from_edit",
            json!({"draft": draft, "final": sent, "act": "slack_post"}),
        );
        assert_eq!(learnt.list("proposals.checks.kind"), checks, "{draft}");
        assert_eq!(
            learnt.list("proposals.status"),
            vec!["unverified"; checks.len()],
            "{draft}"
        );
    }
    assert_eq!(agent.delivered(json!({"act": "slack_post"})), NONE);
    assert_eq!(
        voix.json(&["review"]).list("asks.registers.act"),
        ["slack_post"; 4]
    );
}
