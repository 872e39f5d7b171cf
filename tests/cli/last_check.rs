//! The last check, before a tool sends text.

use crate::sandbox::Decision::{Ask, Deny, Pass};
use crate::sandbox::*;

/// A session that has been given the voice for an act.
fn briefed<'a>(voix: &'a Sandbox, agent: &Agent, probe: Value) -> Session<'a> {
    agent.delivered(probe.with(json!({"session": "s"})));
    voix.session("s")
}

#[test]
fn a_refusal_quotes_the_broken_rule_and_carries_the_atoms_not_yet_given() {
    let voix = Sandbox::new();
    voix.agent()
        .voice("general", json!({}), &["no em dashes", "stay calm"]);
    let session = voix.session("s");
    let (decision, reason) = session.slack("C1", "Good news.\nIt works — at last");
    assert_eq!(decision, Deny);
    has(
        reason,
        &["\"no em dashes\"", "line 2, column 10", "stay calm"],
    );
    lacks(session.slack("C1", "It works — finally").1, &["stay calm"]);
    assert_eq!(session.slack("C1", "It works at last").0, Pass);
}

#[test]
fn a_clean_draft_is_refused_once_for_each_atom_that_the_agent_has_not_seen() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("slack", json!({"act": "slack_post"}), &["stay calm"]);
    let session = briefed(&voix, &agent, json!({"act": "slack_post"}));
    let twice = |session: &Session| [(); 2].map(|()| session.slack("C1", "It is live").0);
    assert_eq!(twice(&session), [Pass, Pass]);
    assert_eq!(
        twice(&session.with(json!({"agent_id": "child"}))),
        [Deny, Pass]
    );
    agent.atom("lead with the ask", &["slack"]);
    assert_eq!(twice(&session), [Deny, Pass]);
    session.start("compact");
    assert_eq!(twice(&session), [Deny, Pass]);
}

#[test]
fn the_third_broken_draft_running_goes_to_the_user() {
    let voix = Sandbox::new();
    voix.agent().voice("general", json!({}), &["no emoji"]);
    let session = voix.session("s");
    let broken = |to| session.slack(to, "Live 🎉").0;
    assert_eq!(
        ["C1", "C1", "C2", "C1", "C1", "C1"].map(broken),
        [Deny, Deny, Deny, Ask, Deny, Deny]
    );
    assert_eq!(session.slack("C1", "Live").0, Pass);
    assert_eq!(["C1", "C1"].map(broken), [Deny, Deny]);
    session.prompt();
    assert_eq!(["C1", "C1", "C1"].map(broken), [Deny, Deny, Ask]);
}

#[test]
fn each_kind_of_send_meets_the_voice_of_its_act() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("voice", json!({}), &["never say \"synergy\""]);
    let session = briefed(&voix, &agent, json!({}));
    let text = "We found some synergy here";
    voix.write("body.md", text);
    let shell = |command: &str| ("Bash", json!({"command": command}));
    for (act, (tool, input)) in [
        (
            "slack_post",
            (
                "mcp__slack__conversations_add_message",
                json!({"channel_id": "C1", "payload": text}),
            ),
        ),
        (
            "email_send",
            (
                "mcp__gmail__send_email",
                json!({"to": ["a@acme.test"], "subject": "Hi", "body": text}),
            ),
        ),
        (
            "pr_create",
            (
                "mcp__github__create_pull_request",
                json!({"title": "Fix", "body": text}),
            ),
        ),
        (
            "issue_comment",
            (
                "mcp__github__add_issue_comment",
                json!({"issue_number": 1, "body": text}),
            ),
        ),
        (
            "commit_message",
            shell("git add . && git commit -m Fix -m 'Some synergy'"),
        ),
        (
            "commit_message",
            shell("git commit -m \"$(cat <<'END'\nFix\n\nSome synergy\nEND\n)\""),
        ),
        (
            "pr_create",
            shell("gh pr create --title Fix --body-file body.md"),
        ),
        (
            "pr_review",
            shell("gh pr review 4 --comment -b 'Some synergy'"),
        ),
        ("release_note", shell("git tag -a v1 -m 'Some synergy'")),
    ] {
        for (bound, expected) in [(act, Deny), ("doc_write", Pass)] {
            agent.call(
                "update_register",
                json!({"register": "voice", "act": bound}),
            );
            assert_eq!(
                session.send(tool, input.clone()).0,
                expected,
                "{input} with a voice for {bound}"
            );
        }
    }
}

#[test]
fn what_sends_nothing_or_cannot_be_read_passes_and_nothing_is_run_or_kept() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["never say \"synergy\""]);
    let session = briefed(&voix, &agent, json!({}));
    for (tool, input) in [
        ("Write", json!({"file_path": "a.md", "content": "synergy"})),
        (
            "mcp__slack__slack_search_messages",
            json!({"query": "synergy"}),
        ),
        ("mcp__slack__slack_send_message", json!("synergy")),
        ("Bash", json!({"command": "git log --grep synergy"})),
        (
            "Bash",
            json!({"command": "git commit -F missing-synergy.txt"}),
        ),
        (
            "Bash",
            json!({"command": format!("git commit -m \"$(date > {}/ran)\"", voix.home.display())}),
        ),
    ] {
        assert_eq!(session.send(tool, input.clone()).0, Pass, "{input}");
    }
    assert!(!voix.home.join("ran").exists());

    session.say("Tell them about the wombat");
    assert_eq!(session.slack("C1", "The wombat has synergy").0, Deny);
    voix.stop();
    assert_eq!(voix.files_holding("wombat"), NONE);
}

#[test]
fn every_known_recipient_must_pass_unless_their_voices_contradict() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Sam", json!({"handles": ["sam@acme.test"]}));
    agent.contact("Ada", json!({"handles": ["ada@acme.test"]}));
    agent.voice("general", json!({}), &["no emoji"]);
    agent.voice("sam", json!({"audience": "Sam"}), &["emoji are welcome"]);
    agent.voice("ada", json!({"audience": "Ada"}), &["no exclamation marks"]);
    briefed(&voix, &agent, json!({"audience": "Sam"}));
    let session = briefed(&voix, &agent, json!({"audience": "Ada"}));
    for (to, body, expected) in [
        (&["sam@acme.test"][..], "Live 🎉!", Pass),
        (&["stranger@acme.test"], "Live 🎉", Deny),
        (&["stranger@acme.test"], "Live!", Pass),
        (&["Sam <SAM@acme.test>", "ada@acme.test"], "Live!", Deny),
        (&["sam@acme.test", "ada@acme.test"], "Live 🎉", Pass),
    ] {
        let mail = json!({"to": to, "subject": "News", "body": body});
        assert_eq!(
            session.send("mcp__gmail__send_email", mail).0,
            expected,
            "{body} to {to:?}"
        );
    }
}

#[test]
fn the_drafts_language_and_the_situation_last_fetched_choose_the_voice() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("french", json!({"language": "fr"}), &["no emoji"]);
    agent.voice(
        "urgent",
        json!({"situation": "incident"}),
        &["no exclamation marks"],
    );
    let session = briefed(
        &voix,
        &agent,
        json!({"act": "slack_post", "language": "fr", "situation": "incident"}),
    );
    assert_eq!(
        session
            .slack(
                "C1",
                "La nouvelle version est en ligne depuis ce matin pour tous 🎉"
            )
            .0,
        Deny
    );
    assert_eq!(
        session
            .slack(
                "C1",
                "The new version has been live for everyone since this morning 🎉"
            )
            .0,
        Pass
    );
    assert_eq!(session.slack("C1", "It is back!").0, Deny);
    session.prompt();
    assert_eq!(session.slack("C1", "It is back!").0, Pass);
}

#[test]
fn a_title_gets_bans_and_a_record_only_the_wording_required_of_it() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["no emoji", "end with \"Noor\""]);
    let session = briefed(&voix, &agent, json!({}));
    for (command, expected) in [
        (
            "gh pr create --title 'Fix the pool' --body 'It leaked. Noor'",
            Pass,
        ),
        (
            "gh pr create --title 'Fix the pool' --body 'It leaked.'",
            Deny,
        ),
        (
            "gh pr create --title 'Fix the pool 🎉' --body 'It leaked. Noor'",
            Deny,
        ),
        ("git commit -m 'Fix the pool'", Pass),
    ] {
        assert_eq!(session.shell(command).0, expected, "{command}");
    }
    agent.call(
        "add_register",
        json!({"group": "general", "act": "commit_message"}),
    );
    assert_eq!(session.shell("git commit -m 'Fix the pool'").0, Deny);
}

#[test]
fn repeating_a_sensitive_trait_is_left_to_the_user() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    for content in [
        "is quietly looking for a job at another firm",
        "has migraines",
    ] {
        agent.call(
            "fact_add",
            json!({"subject": "Marie", "content": content, "sensitive": true}),
        );
    }
    agent.fact("Marie", "leads the payments team from the Lyon office");
    let session = voix.session("s");
    for (draft, expected) in [
        ("I hear she is Quietly Looking For A new role", Ask),
        ("Go easy, she has migraines.", Ask),
        ("We are looking for a job queue", Pass),
        ("Marie leads the payments team from the Lyon office", Pass),
    ] {
        assert_eq!(session.slack("C1", draft).0, expected, "{draft}");
    }
}

#[test]
fn the_user_can_add_a_sending_tool() {
    let voix = Sandbox::new();
    let table = "[[tool]]\nnames = [\"pigeon_post\"]\nact = \"chat_post\"\nbody = [\"scroll\"]\n";
    voix.write(voix.data.join("senders.toml"), table);
    voix.agent()
        .voice("chat", json!({"act": "chat_post"}), &["no emoji"]);
    has(
        voix.session("s")
            .send("mcp__loft__pigeon_post", json!({"scroll": "Coo 🎉"}))
            .1,
        &["breaks", "no emoji"],
    );
}

#[test]
fn a_body_file_in_the_home_folder_is_read() {
    let voix = Sandbox::new();
    voix.run(&["add", "no emoji"]);
    voix.write("notes/message", "Ship 🎉");
    for file in ["~/notes/message", "\"$HOME/notes/message\""] {
        has(
            voix.session(file)
                .shell(&format!("cd /tmp && git commit -F {file}"))
                .1,
            &["🎉"],
        );
    }
}
