//! `check_draft` and `voix check`.

use crate::sandbox::*;

fn broken(agent: &Agent, text: &str, probe: Value) -> Vec<String> {
    agent
        .call("check_draft", probe.with(json!({"text": text})))
        .list("findings.rule")
}

#[test]
fn each_kind_of_check_tells_a_broken_draft_from_a_clean_one() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let id = agent.voice("general", json!({}), &["the rule"]).remove(0);
    let english = "The new version has been live for everyone since this morning.";
    for (kind, value, bad, good) in [
        (
            "no_em_dash",
            json!(null),
            "Done — at last",
            "Pages 8–10, `a — b`",
        ),
        ("no_emoji", json!(null), "Done 🎉", "> Done 🎉\n\nThanks"),
        (
            "no_exclamation",
            json!(null),
            "Done!",
            "See https://acme.test/#!/done",
        ),
        (
            "no_bullets",
            json!(null),
            "Done:\n- one\n- two",
            "Done:\n```\n- one\n```",
        ),
        (
            "no_headings",
            json!(null),
            "## Done\n\nIt works",
            "Fixes #12",
        ),
        ("no_bold", json!(null), "It is **done**", "It is 2 ** 3"),
        (
            "no_greeting",
            json!(null),
            "Hi Sam,\n\nDone.",
            "High load again.",
        ),
        (
            "no_ai_credit",
            json!(null),
            "Fix\n\nCo-Authored-By: Claude <noreply@anthropic.com>",
            "Fix",
        ),
        (
            "lowercase",
            json!(null),
            "Done now",
            "done with `Cargo.toml`",
        ),
        (
            "french_spacing",
            json!(null),
            "Tu viens ce soir?",
            "Tu viens ce soir\u{a0}?",
        ),
        (
            "conventional_commit",
            json!(null),
            "Fix the pool",
            "fix(db): close the pool",
        ),
        (
            "forbid_text",
            json!("let's go"),
            "LET’S GO now",
            "let's golf",
        ),
        (
            "require_text",
            json!("thanks"),
            "Thanksgiving",
            "Done, Thanks",
        ),
        ("starts_with", json!("hey"), "So, hey", "Hey, done"),
        ("ends_with", json!("Noor"), "Noor did it", "Done.\n\nNoor"),
        ("forbid_pattern", json!(r"\d{4}"), "In 2031", "In 31"),
        ("require_pattern", json!(r"OPS-\d+"), "Done", "Done, OPS-12"),
        ("max_words", json!(3), "one two three four", "one two three"),
        (
            "max_sentences",
            json!(1),
            "It works. Ship it.",
            "It works in v1.2.",
        ),
        ("max_chars", json!(4), "éééé!", "éééé"),
        (
            "max_subject_chars",
            json!(5),
            "Longer\n\nbody",
            "Short\n\na longer body",
        ),
        (
            "max_line_chars",
            json!(9),
            "Short\n\na much longer body",
            "Short\n\nand short",
        ),
        (
            "address",
            json!("vous"),
            "Peux-tu me renvoyer le contrat ?",
            "Pouvez-vous me renvoyer le contrat ?",
        ),
        (
            "language",
            json!("en"),
            "La nouvelle version est en ligne depuis ce matin pour tout le monde.",
            english,
        ),
    ] {
        agent.call(
            "update_voice_atom",
            json!({"id": id, "checks": [{"kind": kind, "value": value}]}),
        );
        assert_ne!(
            broken(&agent, bad, json!({})),
            NONE,
            "{kind} let {bad:?} through"
        );
        assert_eq!(
            broken(&agent, good, json!({})),
            NONE,
            "{kind} refused {good:?}"
        );
    }
}

#[test]
fn a_finding_counts_characters_from_one_and_the_rest_is_unchecked() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let ids = agent.voice("general", json!({}), &["don't say 'leverage'", "be warm"]);
    let verdict = agent.call(
        "check_draft",
        json!({"text": "Déjà vu.\r\nÇa 🎉 Leverage it"}),
    );
    let fields = [
        "ok",
        "findings.atom",
        "findings.line",
        "findings.column",
        "unchecked",
    ];
    assert_eq!(
        fields.map(|path| verdict.text(path)),
        ["false", &ids[0], "2", "6", &ids[1]]
    );
    has(verdict.text("findings.excerpt"), &["Leverage"]);
    has(
        agent.prose("check_draft", json!({"text": "Use it"})),
        &["be warm"],
    );
}

#[test]
fn a_higher_or_newer_atom_suspends_a_check() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["no emoji", "at most 3 words"]);
    agent.voice("email", json!({"act": "email_send"}), &["at most 6 words"]);
    let [five, seven] = [5, 7].map(|count| "word ".repeat(count));
    assert_eq!(broken(&agent, &five, json!({})), ["at most 3 words"]);
    assert_eq!(broken(&agent, &five, json!({"act": "email_send"})), NONE);
    assert_eq!(
        broken(&agent, &seven, json!({"act": "email_send"})),
        ["at most 6 words"]
    );

    agent.guess("emoji are welcome", &["general"]);
    assert_eq!(broken(&agent, "Done 🎉", json!({})), ["no emoji"]);
    agent.atom("emoji are welcome", &["general"]);
    assert_eq!(broken(&agent, "Done 🎉", json!({})), NONE);
}

#[test]
fn the_command_shows_each_finding_under_its_line() {
    let voix = Sandbox::new();
    voix.agent().voice(
        "email",
        json!({"act": "email_send"}),
        &["never say \"synergy\"", "be warm"],
    );
    voix.write("draft.md", "Hello,\n日本 has synergy for us.\n");
    let report = voix
        .command(&["check", "draft.md", "--act", "email_send"])
        .fails(1);
    has(
        &report,
        &[
            "never say \"synergy\"",
            "draft.md:2:8",
            "1 finding",
            "Unchecked: 1 rule",
        ],
    );
    has(
        &report,
        &["2 | 日本 has synergy for us.\n  |          ^^^^^^^ "],
    );
    lacks(&report, &["\u{1b}"]);

    voix.run(&["check", "draft.md", "--act", "slack_post"]);
    let piped = |text: &str| {
        voix.command(&["check", "--act", "email_send", "--json"])
            .input(text)
    };
    assert_eq!(
        serde_json::from_str::<Value>(&piped("synergy").fails(1)).unwrap()["ok"],
        false
    );
    has(piped("teamwork").succeeds(), &["\"ok\": true"]);
    has(
        voix.command(&["check", "missing.md"]).fails(2),
        &["missing.md"],
    );
}

#[test]
fn an_address_gets_the_voice_of_its_domain() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact(
        "Acme",
        json!({"kind": "group", "handles": ["@acme.example"]}),
    );
    voix.run(&["add", "no emoji", "--to", "Acme"]);
    let draft = json!({"text": "Done 🎉", "audience": "bob@acme.example"});
    assert_eq!(agent.call("check_draft", draft)["ok"], false);
}
