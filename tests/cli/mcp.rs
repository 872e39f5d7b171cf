//! MCP over stdio: what is listed, and how arguments are read.

use crate::sandbox::*;

const TOOLS: &str = "add_atom_group add_persona_subject add_register add_voice_atom bind_voice_atom check_draft \
    delete_atom_group delete_persona_subject delete_register delete_voice_atom fact_add fact_delete fact_resolve \
    fact_update get_atom_group get_persona get_register get_resolved_voice get_voice_ask learn_from_edit \
    list_atom_groups list_conflicts list_persona_subjects list_registers list_voice_suggestions remember_voice \
    resolve_conflict resolve_voice_ask unbind_voice_atom update_atom_group update_persona_subject \
    update_persona_summary update_register update_voice_atom";

#[test]
fn the_tool_list_is_complete_flat_small_and_needs_no_server() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let listed = agent.request("tools/list", json!({}))["result"].take();
    let mut names = listed.list("tools.name");
    names.sort();
    assert_eq!(names.join(" "), TOOLS);
    assert!(
        listed.to_string().len() < 28_000,
        "{} bytes",
        listed.to_string().len()
    );
    lacks(
        &listed,
        &[
            "\"$ref\"",
            "\"$defs\"",
            "\"anyOf\"",
            "\"oneOf\"",
            "\"const\"",
            "\"type\":[",
        ],
    );

    for tool in listed["tools"].as_array().unwrap() {
        let name = tool.text("name");
        let starts = |verbs: &[&str]| verbs.iter().any(|verb| name.starts_with(verb));
        assert_eq!(tool.text("inputSchema.properties.session.type"), "string");
        assert!(
            (20..2_048).contains(&tool.text("description").len()),
            "{name}"
        );
        assert_eq!(
            tool["annotations"]["readOnlyHint"],
            starts(&["get_", "list_", "check_"]),
            "{name}"
        );
        assert!(
            !name.contains("delete") || tool["annotations"]["destructiveHint"] == true,
            "{name}"
        );
        assert_eq!(
            tool["inputSchema"]["properties"].get("profile"),
            None,
            "{name}"
        );
        let is_up_front = tool["_meta"]["anthropic/alwaysLoad"] == true;
        assert_eq!(
            is_up_front,
            starts(&["get_resolved_voice", "get_persona", "remember_voice"]),
            "{name}"
        );
    }
    assert!(!voix.data.exists());
}

#[test]
fn the_briefing_comes_as_instructions_and_as_a_prompt() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let instructions = agent.greeting.text("instructions");
    assert!(
        instructions.chars().count() <= 2_048,
        "some clients cut instructions there"
    );
    let name = agent
        .request("prompts/list", json!({}))
        .text("result.prompts.name");
    let prompt = agent
        .request("prompts/get", json!({"name": name}))
        .text("result.messages.content.text");
    for text in [instructions, prompt] {
        has(text, &["get_resolved_voice", "remember_voice"]);
    }
}

#[test]
fn a_client_of_the_sessionless_protocol_is_served() {
    let voix = Sandbox::new();
    let agent = Agent::unintroduced(voix.command(&["mcp"]));
    let meta = json!({"_meta": {
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientInfo": {"name": "tests", "version": "1"},
        "io.modelcontextprotocol/clientCapabilities": {},
    }});
    has(
        agent
            .request("server/discover", meta.clone())
            .list("result.supportedVersions")
            .concat(),
        &["2026-07-28"],
    );
    let reply = agent.request(
        "tools/call",
        meta.with(json!({"name": "list_registers", "arguments": {}})),
    );
    assert_eq!(reply.text("result.content.text"), r#"{"registers":[]}"#);
}

#[test]
fn a_call_is_answered_alike_whatever_came_before_it() {
    let voix = Sandbox::new();
    voix.agent().fact("Sam", "likes tea");
    let terms = |version| json!({"io.modelcontextprotocol/protocolVersion": version, "io.modelcontextprotocol/clientCapabilities": {}});
    let sessionless = Agent::unintroduced(voix.command(&["mcp"]));
    sessionless.request("server/discover", json!({"_meta": terms("2026-07-28")}));
    for (agent, meta) in [
        (voix.agent(), json!({"progressToken": 1})),
        (sessionless, terms("2026-07-28")),
    ] {
        let usual = json!({"name": "get_persona", "arguments": {"subject": "Sam"}, "_meta": meta});
        let answer = |params: &Value| {
            agent
                .request("tools/call", params.clone())
                .with(json!({"id": 0}))
        };
        for change in [
            json!({}),
            json!({"arguments": {"subject": "nobody"}}),
            json!({"arguments": null}),
            json!({"arguments": ["Sam"]}),
            json!({"name": "no_such_tool"}),
            json!({"_meta": {}}),
            json!({"_meta": terms("2026-07-28")}),
            json!({"_meta": terms("1999-01-01")}),
        ] {
            let call = usual.clone().with(change);
            agent.request("prompts/list", json!({"_meta": meta}));
            let (first, repeated) = (answer(&call), answer(&call));
            has(answer(&usual), &["likes tea"]);
            assert_eq!([repeated, answer(&call)], [first.clone(), first], "{call}");
        }
    }
}

#[test]
fn half_an_emoji_costs_one_character_in_any_call() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    for name in ["Sam", "Kofi"] {
        let params = format!(
            r#"{{"name": "fact_add", "arguments": {{"subject": "{name}", "content": "tea \ud83d"}}}}"#
        );
        agent.write(&format!(
            r#"{{"jsonrpc": "2.0", "id": "x", "method": "tools/call", "params": {params}}}"#
        ));
        assert_eq!(agent.read().text("id"), "x");
        assert_eq!(agent.traits(name), ["tea \u{fffd}"]);
    }
}

#[test]
fn arguments_are_read_as_models_send_them() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.group("a", &[]);
    agent.group("b", &[]);
    let atom =
        |text, groups| json!({"text": text, "groups": groups, "status": "verified", "facet": null});
    let as_text = json!({"checks": r#"[{"kind": "max_words", "value": "9"}]"#});
    for (tool, arguments, path, expected) in [
        (
            "add_voice_atom",
            atom("one", "a"),
            "atom.groups",
            &["a"][..],
        ),
        (
            "add_voice_atom",
            atom("two", r#"["a", "b"]"#),
            "atom.groups",
            &["a", "b"],
        ),
        (
            "add_voice_atom",
            atom("three", "a").with(as_text),
            "atom.checks.value",
            &["9"],
        ),
        (
            "add_register",
            json!({"group": "a", "priority": "-2"}),
            "register.priority",
            &["-2"],
        ),
        (
            "add_register",
            json!({"group": "a", "global": "true"}),
            "register.global",
            &["true"],
        ),
        (
            "add_register",
            json!({"group": "a", "global": "false", "act": null}),
            "register.global",
            &["false"],
        ),
        (
            "add_persona_subject",
            json!({"name": "Jo", "aliases": "Doe, Jo"}),
            "subject.aliases",
            &["Doe, Jo"],
        ),
    ] {
        assert_eq!(
            agent.call(tool, arguments.clone()).list(path),
            expected,
            "{arguments}"
        );
    }
}

#[test]
fn a_bad_argument_is_named_with_its_remedy() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.group("a", &[]);
    for (tool, arguments, words) in [
        ("add_register", json!({}), &["`group`"][..]),
        (
            "add_register",
            json!({"group": "a", "lang": "fr"}),
            &["`lang`", "language"],
        ),
        (
            "add_register",
            json!({"group": "a", "priority": "high"}),
            &["`priority`", "number"],
        ),
        (
            "add_register",
            json!({"group": "a", "global": "perhaps"}),
            &["`global`", "true"],
        ),
        (
            "add_register",
            json!({"group": "a", "act": "telegram"}),
            &["`act`", "slack_post"],
        ),
        ("list_persona_subjects", json!({"limit": -1}), &["`limit`"]),
        (
            "list_registers",
            json!({"profile": "other"}),
            &["`profile`"],
        ),
        ("delete_voice_atom", json!({"id": "999"}), &["`id`"]),
    ] {
        has(agent.refusal(tool, arguments), words);
    }
    assert_eq!(
        agent
            .call("list_registers", json!({"session": "s"}))
            .list("registers"),
        NONE
    );
}

#[test]
fn a_broken_message_costs_only_itself_and_pipelined_writes_keep_their_order() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.write("{not json");
    assert_eq!(agent.read().text("error.code"), "-32700");
    assert_eq!(
        agent
            .request("no/such/method", json!({}))
            .text("error.code"),
        "-32601"
    );
    has(
        agent
            .request("tools/call", json!({"name": "no_such_tool"}))
            .text("error.message"),
        &["tools/list"],
    );

    for id in 0..20 {
        let params = json!({"name": "add_atom_group", "arguments": {"slug": format!("g{id:02}")}});
        agent.write(
            &json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params})
                .to_string(),
        );
    }
    (0..20).for_each(|_| _ = agent.read());
    let slugs = agent
        .call("list_atom_groups", json!({}))
        .list("groups.slug");
    assert!(slugs.len() == 20 && slugs.is_sorted(), "{slugs:?}");
}

#[test]
fn the_bridge_exits_when_its_input_ends() {
    assert_eq!(Sandbox::new().run(&["mcp"]), "");
}

#[test]
fn a_batch_is_answered_as_one() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.write(r#"[{"jsonrpc":"2.0","id":7,"method":"ping"},{"jsonrpc":"2.0","method":"notifications/initialized"},{"jsonrpc":"2.0","id":8,"method":"ping"}]"#);
    let mut ids = json!({"replies": agent.read()}).list("replies.id");
    ids.sort();
    assert_eq!(ids, ["7", "8"]);
}
