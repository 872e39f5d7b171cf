//! Drafts that a literal reading of one rule would refuse, and that the voice as a whole allows.

use crate::sandbox::*;

#[test]
fn a_more_specific_rule_makes_room_for_itself() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let cases = [
        ("no em dashes", "sign with \"— Noor\"", "ok\n— Noor", true),
        (
            "no em dashes",
            "sign with \"— Noor\"",
            "ok — fine\n— Noor",
            false,
        ),
        (
            "no exclamation marks",
            "sign off with \"Thanks!\"",
            "Done.\n\nThanks!",
            true,
        ),
        (
            "no exclamation marks",
            "sign off with \"Thanks!\"",
            "Done!\n\nThanks!",
            false,
        ),
        (
            "no exclamation marks",
            "sign off with \"Thanks\"",
            "Done.\n\nThanks!",
            false,
        ),
        ("no emoji", "start with \"🚨\"", "🚨 it is down", true),
        (
            "write in lowercase",
            "sign off with \"Best, Noor\"",
            "ok\nBest, Noor",
            true,
        ),
        ("sign with \"— Noor\"", "no em dashes", "ok", true),
        (
            "no emoji and no em dashes",
            "emoji are welcome",
            "done 🎉",
            true,
        ),
        ("end with \"Noor\"", "no sign-off", "ok", true),
        ("end with \"Noor\"", "no bullet lists", "ok", false),
        (
            "end with \"Thanks\"",
            "never open with \"Thanks\"",
            "ok",
            false,
        ),
        ("max 3 words", "no length limit", "one two three four", true),
        ("max 3 words", "no emoji", "one two three four", false),
    ];
    for (number, (general, specific, draft, passes)) in cases.into_iter().enumerate() {
        let occasion = json!({"situation": format!("case-{number}")});
        let narrower = occasion.clone().with(json!({"act": "slack_post"}));
        agent.voice(&format!("general-{number}"), occasion, &[general]);
        agent.voice(&format!("specific-{number}"), narrower.clone(), &[specific]);
        let verdict = agent.call("check_draft", narrower.with(json!({"text": draft})));
        assert_eq!(verdict["ok"], passes, "{general} / {specific}: {verdict}");
    }
}

#[test]
fn a_rule_on_replies_to_the_user_stops_nothing_written_to_others() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Sam", json!({}));
    agent.voice("general", json!({}), &["Réponds-moi toujours en français"]);
    let draft = json!({"text": "Fix the retry loop when the server closes the connection early"});
    for (probe, passes) in [
        (json!({}), false),
        (json!({"act": "commit_message"}), true),
        (json!({"act": "email_send"}), true),
        (json!({"audience": "Sam"}), true),
    ] {
        assert_eq!(
            agent.call("check_draft", draft.clone().with(probe.clone()))["ok"],
            passes,
            "{probe}"
        );
    }
}

#[test]
fn a_sign_off_flag_counts_as_its_trailer() {
    let voix = Sandbox::new();
    let checks = json!([{"kind": "require_pattern", "value": "(?m)^Signed-off-by: "}]);
    let rule = json!({"text": "sign commits off", "status": "verified", "act": "commit_message", "checks": checks});
    voix.agent().call("remember_voice", rule);
    let session = voix.session("s");
    assert_eq!(session.shell("git commit -m 'Fix it'").0, Decision::Deny);
    assert_eq!(session.shell("git commit -sm 'Fix it'").0, Decision::Pass);
}

#[test]
fn a_person_is_known_by_their_full_name_at_a_new_address_and_is_no_channel() {
    let voix = Sandbox::new();
    voix.run(&["add", "no emoji", "--to", "Sam Lee"]);
    let session = voix.session("s");
    let mail = |to: &str| {
        session
            .send(
                "mcp__gmail__send_email",
                json!({"to": [to], "subject": "Hi", "body": "🎉"}),
            )
            .0
    };
    assert_eq!(mail("Sam <sam@elsewhere.test>"), Decision::Pass);
    assert_eq!(mail("Sam Lee <sam@elsewhere.test>"), Decision::Deny);
    assert_eq!(session.slack("#sam", "🎉").0, Decision::Pass);
}

#[test]
fn the_third_strike_counts_any_spelling_and_still_tells_of_a_leak() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Sam", json!({"handles": ["U1"]}));
    agent.voice("general", json!({}), &["no emoji"]);
    agent.call(
        "fact_add",
        json!({"subject": "Marie", "content": "is getting divorced", "sensitive": true}),
    );
    let session = voix.session("s");
    let [_, _, (decision, reason)] =
        ["U1", "@sam", "U1"].map(|to| session.slack(to, "she is getting divorced 🎉"));
    assert_eq!(decision, Decision::Ask);
    has(reason, &["no emoji", "sensitive"]);
}

#[test]
fn a_body_file_past_the_limit_is_not_checked_cut_short() {
    let voix = Sandbox::new();
    voix.run(&["add", "end with \"Noor\"", "--act", "commit_message"]);
    voix.write(
        "message",
        format!("\u{feff}{}\nNoor", "x".repeat(voix::internals::DRAFT_LIMIT)),
    );
    let event = json!({"tool_name": "Bash", "tool_input": {"command": "git commit -F message"}});
    has(
        voix.session("s")
            .tell("claude-code", "PreToolUse", event)
            .text("systemMessage"),
        &["1 MiB"],
    );
}

#[test]
fn a_rule_is_held_to_the_text_that_its_words_mean() {
    for (rule, act, draft, passes) in [
        (
            "50 characters at most",
            "commit_message",
            "Add a cache\n\nThe pages were slow to load, above all on a phone.",
            true,
        ),
        (
            "20 characters at most",
            "commit_message",
            "Add a cache to the slow pages",
            false,
        ),
        (
            "every commit needs a Signed-off-by trailer",
            "commit_message",
            "Add a cache",
            false,
        ),
        (
            "every commit needs a Signed-off-by trailer",
            "email_send",
            "It is ready.",
            true,
        ),
        (
            "n'écris jamais « on » à la place de « nous »",
            "email_send",
            "The fix is on the main branch, and it works.",
            true,
        ),
        (
            "n'écris jamais « on » à la place de « nous »",
            "email_send",
            "Comme prévu, on vous envoie le devis demain.",
            false,
        ),
    ] {
        let voix = Sandbox::new();
        voix.run(&["add", rule]);
        let verdict = voix
            .agent()
            .call("check_draft", json!({"text": draft, "act": act}));
        assert_eq!(verdict["ok"], passes, "{rule}: {draft}");
    }
}
