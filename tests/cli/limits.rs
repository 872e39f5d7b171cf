//! Each limit is refused by name under a cap on memory, and nothing grows without bound.

use std::fs;

use crate::sandbox::*;

const CAP: Limit = Limit::Memory(150 << 20);

/// The server that it starts is capped too.
fn capped_agent(voix: &Sandbox) -> Agent {
    let agent = Agent::start(voix.command(&["mcp"]).limit(CAP));
    agent.voice("general", json!({}), &["no emoji"]);
    agent
}

#[test]
fn text_is_taken_up_to_its_limit_in_characters_and_refused_past_it() {
    let voix = Sandbox::new();
    let agent = capped_agent(&voix);
    for (tool, arguments, argument, limit) in [
        (
            "add_voice_atom",
            json!({"groups": ["general"], "status": "verified"}),
            "text",
            2_000,
        ),
        (
            "remember_voice",
            json!({"status": "verified"}),
            "text",
            2_000,
        ),
        ("fact_add", json!({}), "content", 2_000),
        ("add_persona_subject", json!({}), "name", 200),
        ("add_atom_group", json!({"slug": "named"}), "name", 200),
        (
            "update_atom_group",
            json!({"group": "general"}),
            "examples",
            20_000,
        ),
        ("update_persona_summary", json!({}), "summary", 20_000),
    ] {
        let of_length = |length| {
            arguments
                .clone()
                .with(json!({argument: "é".repeat(length)}))
        };
        has(
            agent.refusal(tool, of_length(limit + 1)),
            &[argument, &limit.to_string()],
        );
        agent.call(tool, of_length(limit));
    }
}

#[test]
fn an_oversized_draft_request_or_file_is_refused_and_the_server_carries_on() {
    let voix = Sandbox::new();
    let (agent, pid) = (capped_agent(&voix), voix.pid());
    let draft = "x".repeat((1 << 20) + 1);
    has(
        agent.refusal("check_draft", json!({"text": draft})),
        &["1 MiB"],
    );
    has(
        agent.refusal("learn_from_edit", json!({"draft": "a", "final": draft})),
        &["1 MiB"],
    );
    has(
        agent.refusal("check_draft", json!({"text": draft.repeat(8)})),
        &["8 MiB"],
    );

    fs::File::create(voix.home.join("huge.csv"))
        .unwrap()
        .set_len((200 << 20) + 1)
        .unwrap();
    has(
        voix.command(&["import", "huge.csv"]).limit(CAP).fails(1),
        &["200 MiB"],
    );
    has(
        voix.command(&["check", "huge.csv"]).limit(CAP).fails(1),
        &["1 MiB"],
    );
    has(
        voix.command(&["call", "check_draft", "-"])
            .input(draft.repeat(8))
            .limit(CAP)
            .fails(1),
        &["8 MiB"],
    );
    assert_eq!(agent.delivered(json!({})), ["no emoji"]);
    assert_eq!(voix.pid(), pid);
}

#[test]
fn a_hook_lets_an_oversized_event_through_and_says_so() {
    let voix = Sandbox::new();
    capped_agent(&voix);
    voix.warm_up();
    let long = format!("🎉{}", "x".repeat(1 << 20));
    let send = json!({"tool_name": "mcp__slack__slack_send_message", "tool_input": {"channel_id": "C1", "message": long}});
    for (name, fields, limit) in [
        ("UserPromptSubmit", json!({"prompt": long}), "1 MiB"),
        ("PreToolUse", send, "1 MiB"),
        (
            "UserPromptSubmit",
            json!({"prompt": long.repeat(9)}),
            "8 MiB",
        ),
    ] {
        has(
            voix.command(&["hook"])
                .input(event(name, "s", fields))
                .limit(CAP)
                .does_no_harm(),
            &["systemMessage", limit],
        );
    }
}

#[test]
fn includes_and_memberships_stop_at_thirty_two_deep() {
    let voix = Sandbox::new();
    let agent = capped_agent(&voix);
    for (tool, name, link, kind) in [
        ("add_atom_group", "slug", "includes", json!({})),
        (
            "add_persona_subject",
            "name",
            "member_of",
            json!({"kind": "group"}),
        ),
    ] {
        let level = |depth: usize| {
            let previous = depth.checked_sub(1).map(|depth| [format!("level-{depth}")]);
            kind.clone()
                .with(json!({name: format!("level-{depth}"), link: previous}))
        };
        (0..=32).for_each(|depth| _ = agent.call(tool, level(depth)));
        has(agent.refusal(tool, level(33)), &[link, "32"]);
    }
    has(
        agent.refusal(
            "update_atom_group",
            json!({"group": "level-0", "includes": ["general"]}),
        ),
        &["32"],
    );
}

#[test]
fn old_sessions_are_dropped() {
    let voix = Sandbox::new();
    let mut client = voix.client("default");
    for number in 0..2_100 {
        client.set_session(&format!("s{number}"));
        client.run("hook", &json!({ "event": "Activity" })).unwrap();
    }
    voix.stop();
    assert_eq!(voix.number("SELECT count(*) FROM sessions"), 2_000);
    assert_eq!(
        voix.number("SELECT count(*) FROM sessions WHERE key = 's2099'"),
        1
    );
}

#[test]
fn old_journal_entries_are_dropped() {
    let voix = Sandbox::new();
    voix.run(&["add", "be brief"]);
    let years_of_writes =
        "WITH RECURSIVE later(id) AS (SELECT 2 UNION SELECT id + 1 FROM later WHERE id < 10999)
        INSERT INTO journal (id, at, profile, author, operation, size, changes)
        SELECT later.id, at, profile, author, operation, size, '[]' FROM later, journal";
    voix.sql().execute(years_of_writes, []).unwrap();
    voix.run(&["add", "stay calm"]);
    assert_eq!(voix.number("SELECT count(*) FROM journal"), 10_000);
    has(voix.run(&["undo"]), &["stay calm"]);
}

#[test]
fn the_log_keeps_one_earlier_file() {
    let voix = Sandbox::new();
    for _ in 0..3 {
        voix.write(voix.data.join("voix.log"), "an old fault\n".repeat(40_000));
        voix.command(&["hook"]).input("not JSON").does_no_harm();
    }
    assert_eq!(voix.files_holding("an old fault"), ["voix.log.1"]);
    assert_eq!(voix.read(voix.data.join("voix.log")).lines().count(), 1);
}
