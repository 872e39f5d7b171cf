//! Calls in the forms that real servers and commands take, under one rule.

use crate::sandbox::*;

#[test]
fn a_dash_is_refused_where_it_is_sent_and_nowhere_else() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["no em dashes"]);
    let session = voix.session("s");
    let is_wrong = |(number, line): &(usize, &str)| {
        let (case, id): (Value, _) = (serde_json::from_str(line).unwrap(), format!("s{number}"));
        agent.delivered(json!({"session": id}));
        let is_gemini = !["mcp__", "Bash"]
            .iter()
            .any(|start| case.text("tool_name").starts_with(start));
        let (harness, event) = if is_gemini {
            ("gemini", "BeforeTool")
        } else {
            ("claude-code", "PreToolUse")
        };
        let answer = session
            .with(json!({"session_id": id}))
            .tell(harness, event, case.clone());
        answer.to_string().contains("\"deny\"") != (case["expect"] == "deny")
    };
    let wrong: Vec<_> = include_str!("../cases/senders.jsonl")
        .lines()
        .enumerate()
        .filter(is_wrong)
        .map(|(_, line)| line)
        .collect();
    assert_eq!(wrong.join("\n"), "");
}

#[test]
fn a_rule_on_slacks_markup_holds_only_where_markdown_would_show_raw() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice(
        "slack",
        json!({"act": "slack_post"}),
        &["use Slack's markup, not Markdown"],
    );
    agent.delivered(json!({"act": "slack_post", "session": "s"}));
    let session = voix.session("s");
    let post = |text: &str| {
        session
            .send(
                "mcp__slack__slack_post_message",
                json!({"channel_id": "C1", "text": text}),
            )
            .0
    };
    assert_eq!(
        [
            post("**Done**"),
            post("*Done*"),
            session.slack("C1", "**Done**").0
        ],
        [Decision::Deny, Decision::Pass, Decision::Pass]
    );
}

#[test]
fn what_a_harness_says_of_the_tools_place_is_believed() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["no em dashes"]);
    agent.delivered(json!({"session": "s"}));
    let (session, body) = (voix.session("s"), voix.write("body.md", "a — b"));
    let bash = |command: String| json!({"tool_name": "Bash", "tool_input": {"command": command}});
    let (relative, absolute) = (
        bash("gh pr comment 1 -F body.md".into()),
        bash(format!("gh pr comment 2 -F {}", body.display())),
    );
    for (harness, event, call, is_refused) in [
        ("claude-code", "PreToolUse", relative.clone(), true),
        (
            "claude-code",
            "PreToolUse",
            relative.clone().with(json!({"timestamp": "from VS Code"})),
            false,
        ),
        ("codex", "PreToolUse", relative, false),
        ("codex", "PreToolUse", absolute.clone(), true),
        (
            "codex",
            "PreToolUse",
            absolute
                .clone()
                .with(json!({"tool_target_is_remote": true})),
            false,
        ),
        (
            "codex",
            "PreToolUse",
            absolute.with(json!({"review_only": true})),
            false,
        ),
        (
            "omp",
            "tool_call",
            json!({"toolName": "bash", "input": {"command": "git commit -m \"$MSG\"", "env": {"MSG": "a — b"}}}),
            true,
        ),
        (
            "omp",
            "tool_call",
            json!({"toolName": "github", "input": {"op": "pr_create", "title": "a — b"}}),
            true,
        ),
        (
            "gemini",
            "BeforeTool",
            json!({"tool_name": "mcp_a_long...message", "tool_input": {"text": "a — b"},
            "mcp_context": {"server_name": "a_long_name", "tool_name": "slack_post_message"}}),
            true,
        ),
    ] {
        assert_eq!(
            session
                .tell(harness, event, call.clone())
                .to_string()
                .contains("no em dashes"),
            is_refused,
            "{call}"
        );
    }
}
