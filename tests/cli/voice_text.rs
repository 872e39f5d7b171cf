//! The voice as the text that an agent reads.

use crate::sandbox::*;

#[test]
fn the_voice_as_text_lists_layers_then_facets_then_examples() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &[]);
    agent.voice("email", json!({"act": "email_send"}), &[]);
    agent.call(
        "update_atom_group",
        json!({"group": "email", "examples": ["Hi Sam,\n\nDone.\n\nNoor"]}),
    );
    for (text, facet, group) in [
        ("stay calm", "tone", "general"),
        ("link the ticket", "other", "email"),
        ("lead with the ask", "structure", "email"),
        ("no semicolons", "mechanical", "email"),
        ("be warm", "tone", "email"),
    ] {
        agent.call(
            "add_voice_atom",
            json!({"text": text, "facet": facet, "groups": [group], "status": "verified"}),
        );
    }
    insta::assert_snapshot!(agent.prose("get_resolved_voice", json!({"act": "email_send"})), @r"
    Write in this voice. Where layers disagree, the earlier one wins.

    ## email (email_send)
    Tone:
    - be warm
    Mechanics:
    - no semicolons
    Structure:
    - lead with the ask
    Other:
    - link the ticket
    <example>
    Hi Sam,

    Done.

    Noor
    </example>

    ## general
    Tone:
    - stay calm
    ");
    lacks(agent.prose("get_resolved_voice", json!({})), &["wins"]);
}

#[test]
fn a_long_voice_drops_examples_then_the_lowest_layers_and_says_so() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("general", json!({}), &["lowest rule"]);
    agent.voice("email", json!({"act": "email_send"}), &["highest rule"]);
    let examples = ["a", "b", "c"].map(|letter| letter.repeat(15_000));
    agent.call(
        "update_atom_group",
        json!({"group": "email", "examples": examples}),
    );
    let text = || agent.prose("get_resolved_voice", json!({"act": "email_send"}));
    has(text(), &["highest rule", "lowest rule", "Left out"]);
    assert!(text().chars().count() < 40_000);

    for number in 0..21 {
        agent.atom(&format!("{number} {}", "x".repeat(1_990)), &["email"]);
    }
    has(text(), &["highest rule", "Left out"]);
    lacks(text(), &["lowest rule", "aaaa"]);
    assert!(text().chars().count() < 40_000);
}
