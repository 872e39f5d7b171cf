//! The check of replies, its setting, and the counts that it leaves.

use crate::sandbox::*;

fn reply(session: &Session, text: &str) -> Value {
    session.tell(
        "claude-code",
        "Stop",
        json!({"last_assistant_message": text, "model": "claude-test"}),
    )
}

#[test]
fn a_slip_is_recalled_until_three_replies_have_kept_the_rule_and_no_text_is_stored() {
    let voix = Sandbox::new();
    voix.run(&["add", "never say \"absolutely right\""]);
    let session = voix.session("s");
    session.prompt();
    assert_eq!(
        reply(&session, "You're absolutely right about the zebrafish."),
        Value::Null
    );
    has(
        session.prompt().parts("reply").concat(),
        &["absolutely right"],
    );
    let recalled = ["I cut \"absolutely right\".", "Done.", "Done."].map(|text| {
        reply(&session, text);
        session.prompt().has("reply")
    });
    assert_eq!(recalled, [true, true, false]);

    let stats = voix.json(&["stats"]);
    assert_eq!(
        [
            stats.text("checked.replies"),
            stats.text("rules.checked"),
            stats.text("rules.broken")
        ],
        ["4", "4", "1"]
    );
    assert_eq!(stats.text("by_model.claude-test.broken.replies"), "1");
    has(voix.run(&["stats"]), &["75%", "3 of 4"]);
    voix.stop();
    assert_eq!(voix.files_holding("zebrafish"), NONE);
}

#[test]
fn a_rewrite_is_asked_once_a_turn_in_each_harness_and_never_loops() {
    let voix = Sandbox::new();
    voix.run(&["add", "no em dashes"]);
    voix.run(&["config", "replies", "rewrite"]);
    let transcript = voix.write(
        "events.jsonl",
        r#"{"type":"assistant.message","data":{"content":"a — b"}}"#,
    );
    for (harness, [stop, prompt], answer) in [
        (
            "claude-code",
            ["Stop", "UserPromptSubmit"],
            "hookSpecificOutput.additionalContext",
        ),
        ("codex", ["Stop", "UserPromptSubmit"], "reason"),
        ("opencode", ["Stop", "UserPromptSubmit"], "reason"),
        ("copilot", ["Stop", "UserPromptSubmit"], "reason"),
        ("gemini", ["AfterAgent", "BeforeAgent"], "reason"),
        (
            "omp",
            ["session_stop", "before_agent_start"],
            "additionalContext",
        ),
    ] {
        let session = voix.session(harness);
        let end = || {
            session.tell(harness, stop, json!({"last_assistant_message": "a — b", "prompt_response": "a — b", "transcript_path": transcript}))
        };
        let request = end().text(answer);
        has(&request, &["no em dashes"]);
        // Some harnesses hand the request back as a prompt, and this one forgets to say that it is a retry.
        assert_eq!(
            session.tell(harness, prompt, json!({"prompt": request})),
            Value::Null,
            "{harness}"
        );
        assert_eq!(end(), Value::Null, "{harness}");
        session.tell(harness, prompt, json!({"prompt": "Go on"}));
        assert_ne!(end(), Value::Null, "{harness}");
    }
}

#[test]
fn a_setting_is_shown_changed_and_refused_when_wrong() {
    let voix = Sandbox::new();
    assert_eq!(
        voix.json(&["config"]),
        json!({"replies": "remind", "files": "on"})
    );
    has(
        voix.command(&["config", "replies", "loud"]).fails(2),
        &["remind, rewrite, off"],
    );
    voix.run(&["config", "replies", "off"]);
    lacks(voix.run(&["add", "no em dashes"]), &["reply"]);
    let session = voix.session("s");
    reply(&session, "a — b");
    assert!(!session.prompt().has("reply"));
}
