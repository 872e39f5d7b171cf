//! Each harness is heard and answered in its own form.

use crate::sandbox::*;

/// The names of one harness's events and tools, and the paths to each answer in what the hook prints.
struct Dialect {
    harness: &'static str,
    start: &'static str,
    prompt: &'static str,
    before_tool: &'static str,
    tool_fields: [&'static str; 2],
    shell: &'static str,
    slack: &'static str,
    own_tool: &'static str,
    note: &'static str,
    refusal: (&'static str, &'static str),
    reason: &'static str,
    stamp: Option<&'static str>,
}

const CLAUDE_CODE: Dialect = Dialect {
    harness: "claude-code",
    start: "SessionStart",
    prompt: "UserPromptSubmit",
    before_tool: "PreToolUse",
    tool_fields: ["tool_name", "tool_input"],
    shell: "Bash",
    slack: "mcp__claude_ai_Slack__slack_send_message",
    own_tool: "mcp__plugin_voix_voix__get_resolved_voice",
    note: "hookSpecificOutput.additionalContext",
    refusal: ("hookSpecificOutput.permissionDecision", "deny"),
    reason: "hookSpecificOutput.permissionDecisionReason",
    stamp: Some("hookSpecificOutput.updatedInput"),
};

const DIALECTS: [Dialect; 4] = [
    CLAUDE_CODE,
    Dialect {
        harness: "codex",
        own_tool: "mcp__voix__get_resolved_voice",
        stamp: None,
        ..CLAUDE_CODE
    },
    Dialect {
        harness: "gemini",
        prompt: "BeforeAgent",
        before_tool: "BeforeTool",
        shell: "run_shell_command",
        slack: "mcp_slack_slack_send_message",
        own_tool: "mcp_voix_get_resolved_voice",
        refusal: ("decision", "deny"),
        reason: "reason",
        stamp: Some("hookSpecificOutput.tool_input"),
        ..CLAUDE_CODE
    },
    Dialect {
        harness: "omp",
        start: "session_start",
        prompt: "before_agent_start",
        before_tool: "tool_call",
        tool_fields: ["toolName", "input"],
        shell: "bash",
        slack: "mcp__slack_send_message",
        own_tool: "mcp__voix_get_resolved_voice",
        note: "message.content",
        refusal: ("block", "true"),
        reason: "reason",
        stamp: Some("input"),
    },
];

impl Dialect {
    fn call(&self, session: &Session, tool: &str, input: Value) -> Value {
        session.tell(
            self.harness,
            self.before_tool,
            json!({self.tool_fields[0]: tool, self.tool_fields[1]: input}),
        )
    }
}

#[test]
fn every_harness_gets_its_notes() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["stay calm"]);
    agent.fact(None, "keeps bees");
    agent.contact("Marie", json!({}));
    for Dialect {
        harness,
        start,
        prompt,
        note,
        ..
    } in DIALECTS
    {
        let session = voix.session(harness);
        has(
            session
                .tell(harness, start, json!({"source": "startup"}))
                .text(note),
            &["keeps bees", "not fetched"],
        );
        agent.delivered(json!({"session": harness}));
        let answer = session.tell(harness, prompt, json!({"prompt": "What did Marie say?"}));
        has(answer.text(note), &["voice: current", "person: Marie"]);
        assert!(
            harness == "omp" || answer.text("hookSpecificOutput.hookEventName") == prompt,
            "{answer}"
        );
    }
    assert_eq!(
        voix.session("gemini")
            .tell("gemini", "PreCompress", json!({})),
        Value::Null
    );
    has(
        voix.session("omp")
            .tell("omp", "session_compact", json!({})),
        &["not fetched"],
    );
}

#[test]
fn every_harness_gets_the_last_check_and_one_that_cannot_ask_gets_a_warning() {
    let voix = Sandbox::new();
    voix.agent().voice("general", json!({}), &["no emoji"]);
    for dialect in DIALECTS {
        let session = voix.session(dialect.harness);
        let commit = |message| {
            dialect.call(
                &session,
                dialect.shell,
                json!({"command": format!("git commit -m '{message}'")}),
            )
        };
        let post = dialect.call(
            &session,
            dialect.slack,
            json!({"channel_id": "C1", "message": "Live 🎉"}),
        );
        for answer in [post, commit("Ship 🎉"), commit("Ship 🎉")] {
            assert_eq!(answer.text(dialect.refusal.0), dialect.refusal.1);
            has(answer.text(dialect.reason), &["no emoji"]);
        }
        let third = commit("Ship 🎉");
        if dialect.harness == "claude-code" {
            assert_eq!(third.text(dialect.refusal.0), "ask");
        } else {
            assert_eq!(third, json!({"systemMessage": third.text("systemMessage")}));
        }
        assert_eq!(commit("Ship"), Value::Null, "{}", dialect.harness);
    }
}

#[test]
fn the_session_is_stamped_into_voixs_own_calls_with_no_decision() {
    let voix = Sandbox::new();
    let session = voix.session("s");
    for dialect in DIALECTS {
        let answer = dialect.call(
            &session,
            dialect.own_tool,
            json!({"act": "email_send", "session": "wrong"}),
        );
        match dialect.stamp {
            Some(path) => assert_eq!(answer.text(path), r#"{"act":"email_send","session":"s"}"#),
            None => assert_eq!(answer, Value::Null),
        }
        lacks(answer, &["decision"]);
    }
    let child = session.with(json!({"agent_id": "a1"}));
    has(
        CLAUDE_CODE.call(&child, CLAUDE_CODE.own_tool, json!({})),
        &["\"s/a1\""],
    );
    assert_eq!(
        CLAUDE_CODE.call(&child, "mcp__crm__get_persona", json!({})),
        Value::Null
    );
}

#[test]
fn codex_names_its_session_beside_the_arguments() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["stay calm"]);
    for (agent, session) in [(agent, "after other calls"), (voix.agent(), "first call")] {
        let call =
            json!({"name": "get_resolved_voice", "arguments": {}, "_meta": {"sessionId": session}});
        agent.request("tools/call", call);
        has(
            voix.session(session)
                .tell("codex", "UserPromptSubmit", json!({"prompt": "ok"})),
            &["voice: current"],
        );
    }
}

#[test]
fn no_input_and_no_flag_makes_a_hook_harm_its_host() {
    let voix = Sandbox::new();
    voix.agent().voice("general", json!({}), &["stay calm"]);
    let session = voix.session("s");
    let prompt = event("UserPromptSubmit", "s", json!({"prompt": "hello"}));
    let inputs: [Vec<u8>; 9] = [
        b"".into(),
        b"\x00\xc3\x28".into(),
        b"null".into(),
        prompt[..prompt.len() / 2].into(),
        "{\"a\":".repeat(50_000).into(),
        prompt.replace("hello", "\\udc00").into(),
        event(
            "UserPromptSubmit",
            "s",
            json!({"prompt": [1], "cwd": 7, "model": {}}),
        )
        .into(),
        event(
            "PreToolUse",
            "s",
            json!({"tool_name": "Bash", "tool_input": null}),
        )
        .into(),
        event("FromTheFuture", "s", json!({})).into(),
    ];
    for input in inputs {
        for Dialect { harness, .. } in DIALECTS {
            voix.command(&["hook", "--harness", harness])
                .input(input.clone())
                .does_no_harm();
        }
    }
    for flags in [
        &["hook", "--harness"][..],
        &["hook", "--harness", "emacs"],
        &["--json", "hook", "--new", "x"],
    ] {
        voix.command(flags).input(prompt.clone()).does_no_harm();
    }
    let from_cursor = event(
        "UserPromptSubmit",
        "s",
        json!({"prompt": "hello", "cursor_version": "3.2"}),
    );
    assert_eq!(
        voix.command(&["hook"]).input(from_cursor).does_no_harm(),
        ""
    );
    assert_eq!(session.prompt().voice(), "not fetched");
}

#[test]
fn a_hook_whose_input_never_ends_gives_up() {
    let voix = Sandbox::new();
    let mut hook = voix.command(&["hook"]).spawn();
    eventually("the hook exits", || hook.try_wait().unwrap().is_some());
    assert!(hook.wait().unwrap().success());
}
