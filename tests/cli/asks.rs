//! A guess becomes a question when it would have mattered, once.

use crate::sandbox::*;

fn is_waiting(agent: &Agent, probe: Value) -> bool {
    agent.call("get_resolved_voice", probe)["ask_waiting"] == true
}

fn take_ask(agent: &Agent, session: Option<&str>) -> Vec<String> {
    agent
        .call("get_voice_ask", json!({"session": session}))
        .list("ask.text")
}

#[test]
fn a_guess_waits_until_it_would_have_mattered_and_is_handed_over_once() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let guess = json!({"text": "sign off warmly", "status": "unverified", "act": "email_send", "context": "3 edits"});
    let id = agent.call("remember_voice", guess).text("atom.id");
    assert!(!is_waiting(
        &agent,
        json!({"act": "slack_post", "session": "s"})
    ));
    assert_eq!(take_ask(&agent, Some("s")), NONE);

    let voice = agent.prose(
        "get_resolved_voice",
        json!({"act": "email_send", "session": "s"}),
    );
    has(&voice, &["get_voice_ask"]);
    lacks(&voice, &["warmly"]);
    assert!(is_waiting(
        &agent,
        json!({"act": "email_send", "session": "t"})
    ));
    let ask = agent.call("get_voice_ask", json!({"session": "s"}));
    assert_eq!(
        [ask.text("ask.id"), ask.text("ask.context")],
        [&id, "3 edits"]
    );

    voix.stop();
    assert_eq!(take_ask(&agent, Some("t")), NONE);
    assert!(!is_waiting(
        &agent,
        json!({"act": "email_send", "session": "u"})
    ));
    assert_eq!(
        voix.json(&["review"]).list("asks.text"),
        ["sign off warmly"]
    );
}

#[test]
fn questions_come_oldest_first_and_ten_prompts_apart() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &[]);
    agent.guess("be brief", &["general"]);
    agent.guess("stay calm", &["general"]);
    let session = voix.session("s");
    let note = session.prompt();
    has(note.parts("question").concat(), &["get_voice_ask"]);
    lacks(note.0, &["brief"]);
    assert_eq!(take_ask(&agent, Some("s")), ["be brief"]);
    assert_eq!(take_ask(&agent, Some("s")), NONE);
    assert_eq!(
        (1..=10)
            .filter(|_| session.prompt().has("question"))
            .collect::<Vec<_>>(),
        [10]
    );
    assert_eq!(take_ask(&agent, Some("s")), ["stay calm"]);
}

#[test]
fn a_subagent_gets_no_question_and_calls_without_a_session_share_one() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &[]);
    agent.guess("be brief", &["general"]);
    agent.guess("stay calm", &["general"]);
    assert!(!is_waiting(&agent, json!({"session": "s/child"})));
    assert_eq!(take_ask(&agent, Some("s/child")), NONE);

    assert!(is_waiting(&agent, json!({})));
    assert_eq!(take_ask(&voix.agent(), None), ["be brief"]);
    assert!(!is_waiting(&agent, json!({})));
    assert_eq!(take_ask(&agent, None), NONE);
}

#[test]
fn a_last_check_makes_a_question_due() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("slack", json!({"act": "slack_post"}), &["stay calm"]);
    agent.guess("be brief", &["slack"]);
    let (_, reason) = voix.session("s").slack("C1", "It is live");
    has(&reason, &["get_voice_ask"]);
    lacks(&reason, &["brief"]);
    assert_eq!(take_ask(&agent, Some("s")), ["be brief"]);
}

#[test]
fn an_ask_has_four_outcomes() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("email", json!({"act": "email_send"}), &[]);
    agent.voice("general", json!({}), &[]);
    for outcome in ["accepted", "declined", "widened", "deflected"] {
        let mut answer = json!({"id": agent.guess(outcome, &["email"]), "outcome": outcome});
        if outcome == "widened" {
            has(
                agent.refusal("resolve_voice_ask", answer.clone()),
                &["`group`"],
            );
            answer["group"] = json!("general");
        }
        agent.call("resolve_voice_ask", answer);
    }
    agent.guess("Declined.", &["email"]);
    assert_eq!(
        agent.atoms_in("email"),
        [
            "accepted (verified)",
            "declined (declined)",
            "deflected (unverified)"
        ]
    );
    assert_eq!(agent.atoms_in("general"), ["widened (verified)"]);
    assert!(!is_waiting(
        &agent,
        json!({"act": "email_send", "session": "s"})
    ));
    assert_eq!(voix.json(&["review"]).list("asks.text"), ["deflected"]);
}

#[test]
fn review_takes_one_key_a_question() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("email", json!({"act": "email_send"}), &[]);
    agent.group("general", &[]);
    for text in ["first", "second", "third", "fourth", "fifth"] {
        agent.call(
            "add_voice_atom",
            json!({"text": text, "groups": ["email"], "status": "unverified", "context": "9 of 9"}),
        );
    }
    let screen = voix
        .command(&["review"])
        .input("y?nwgeneral\nsq")
        .succeeds();
    has(
        screen,
        &[
            "first",
            "email_send",
            "9 of 9",
            "3 questions answered, 2 left",
        ],
    );
    let left = [
        "first (verified)",
        "second (declined)",
        "fourth (unverified)",
        "fifth (unverified)",
    ];
    assert_eq!(agent.atoms_in("email"), left);
    assert_eq!(agent.atoms_in("general"), ["third (verified)"]);
    has(
        voix.run(&["review", "--profile", "other"]),
        &["No question"],
    );
}
