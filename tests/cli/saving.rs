//! What an agent saves: the line that the user sees, when they are asked first, and taking it back.

use crate::sandbox::*;

fn own_tool(name: &str, arguments: &Value) -> Value {
    json!({"tool_name": format!("mcp__voix__{name}"), "tool_input": arguments})
}

fn is_asked(session: &Session, name: &str, arguments: Value) -> bool {
    let answer = session.tell("claude-code", "PreToolUse", own_tool(name, &arguments));
    assert_eq!(answer.text("hookSpecificOutput.updatedInput.session"), "s");
    answer["hookSpecificOutput"]["permissionDecision"] == "ask"
}

#[test]
fn a_correction_is_noticed_saved_in_one_call_and_shown_once() {
    let voix = Sandbox::new();
    let session = voix.session("s");
    assert!(
        session
            .say("stop putting emoji in messages to Marie")
            .has("correction")
    );
    let arguments = json!({"audience": "Marie", "handles": ["U04MARIE"], "status": "verified", "rules": [{"text": "no emoji"}, {"text": "be blunt"}]});
    assert!(!is_asked(&session, "remember_voice", arguments.clone()));
    let reply = voix.agent().prose("remember_voice", arguments.clone());
    assert!(reply.len() < 500, "{reply}");
    let after = || {
        session.tell(
            "claude-code",
            "PostToolUse",
            own_tool("remember_voice", &arguments),
        )
    };
    has(
        after().text("systemMessage"),
        &[
            "\"no emoji\" (to Marie)",
            "\"be blunt\"",
            "U04MARIE",
            "voix undo",
        ],
    );
    assert_eq!(after(), Value::Null);
}

#[test]
fn a_write_that_replaces_or_reaches_other_projects_is_put_to_the_user() {
    let voix = Sandbox::new();
    let (agent, session) = (voix.agent(), voix.session("s"));
    voix.agent_in("other").fact(None, "likes tea");
    let guess = agent
        .call(
            "remember_voice",
            json!({"text": "no bold", "status": "unverified", "global": true}),
        )
        .text("atom.id");
    let rule = |more: Value| json!({"status": "verified"}).with(more);
    for (tool, arguments, expected) in [
        (
            "remember_voice",
            rule(json!({"text": "no emoji", "global": "false"})),
            false,
        ),
        (
            "remember_voice",
            rule(json!({"text": "no emoji", "global": "true"})),
            true,
        ),
        (
            "remember_voice",
            rule(json!({"rules": json!([{"text": "a", "replaces": guess}]).to_string()})),
            true,
        ),
        (
            "fact_add",
            json!({"content": "likes tea", "global": true}),
            true,
        ),
        (
            "resolve_voice_ask",
            json!({"id": guess, "outcome": "accepted"}),
            true,
        ),
    ] {
        assert_eq!(
            is_asked(&session, tool, arguments.clone()),
            expected,
            "{arguments}"
        );
    }
    assert_eq!(agent.delivered(json!({})), NONE);
}

#[test]
fn rules_are_listed_by_occasion_removed_and_brought_back() {
    let voix = Sandbox::new();
    voix.run(&["add", "no emoji", "--to", "Jean-François"]);
    voix.run(&["add", "be brief", "--profile", "other"]);
    let listed = voix.run(&["list", "francois", "jean"]);
    has(&listed, &["to Jean-François", "no emoji", "before a send"]);
    lacks(voix.run(&["list"]), &["be brief", "atoms", "register"]);
    let other = voix.json(&["list", "--profile", "other"]).text("rules.id");
    has(voix.command(&["rm", &other]).fails(1), &["voix list"]);
    has(
        voix.run(&["rm", &voix.json(&["list"]).text("rules.id")]),
        &["no emoji"],
    );
    let left = ["undo", "redo"].map(|command| {
        voix.run(&[command]);
        voix.json(&["list"]).list("rules.text").len()
    });
    assert_eq!(left, [1, 0]);
}

#[test]
fn setup_allows_everyday_writes_unless_told_not_to_and_a_bare_removal_is_whole() {
    let voix = Sandbox::new();
    let shop = voix.repository("shop");
    voix.run(&["add", "no emoji", "--global"]);
    voix.command(&["setup", "claude-code", "opencode", "copilot", "git"])
        .in_folder(&shop)
        .succeeds();
    has(
        voix.read(".claude/settings.json"),
        &["mcp__voix__remember_voice"],
    );
    has(
        voix.read(".config/opencode/opencode.json"),
        &["\"voix_delete_voice_atom\": \"ask\""],
    );
    voix.run(&["setup", "claude-code", "--ask-before-writes"]);
    lacks(voix.read(".claude/settings.json"), &["remember_voice"]);
    has(
        voix.run(&["setup", "--remove"]),
        &[voix.data.to_str().unwrap()],
    );
    assert_eq!(voix.pid(), None);
    assert_eq!(
        files(&voix.home)
            .keys()
            .filter(|name| !name.starts_with("shop/") && !name.contains("backup"))
            .collect::<Vec<_>>(),
        NONE
    );
    voix.commit(&shop, "Ship 🎉").succeeds();
}
