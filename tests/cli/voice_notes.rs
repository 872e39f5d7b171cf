//! The notes that say whether an agent holds the user's voice.

use crate::sandbox::*;

const FRENCH: &str =
    "Pourquoi est-ce que cette fonction renvoie une liste vide quand le cache est froid ?";

#[test]
fn the_voice_is_not_fetched_then_current_then_changed() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let ids = agent.voice("everyday", json!({}), &["stay calm", "be brief"]);
    let session = voix.session("s-42");
    for note in [session.start("startup"), session.prompt(), session.prompt()] {
        has(
            note.parts("voice").concat(),
            &[
                "not fetched",
                "everyday",
                "2 atoms",
                "get_resolved_voice",
                "s-42",
                "unknown",
            ],
        );
        lacks(note.0, &["calm", "brief"]);
    }
    let fetch = || agent.delivered(json!({"session": "s-42", "model": "unknown"}));
    fetch();
    agent.voice("email", json!({"act": "email_send"}), &["be warm"]);
    agent.call(
        "add_voice_atom",
        json!({"text": "be dry", "groups": ["everyday"], "status": "declined"}),
    );
    assert_eq!(session.prompt().0, "[voix] voice: current");
    assert_eq!(voix.session("another").prompt().voice(), "not fetched");

    agent.call(
        "update_voice_atom",
        json!({"id": ids[0], "text": "stay very calm"}),
    );
    assert_eq!(session.prompt().voice(), "changed");
    fetch();
    assert_eq!(session.prompt().voice(), "current");
    agent.call("delete_register", json!({"register": "everyday"}));
    assert_eq!(session.prompt().voice(), "changed");
    fetch();
    assert_eq!(session.prompt().0, "");
}

#[test]
fn what_an_agent_holds_survives_a_restart_and_a_resume_but_not_a_compaction() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("everyday", json!({}), &["stay calm"]);
    voix.session("s").start("startup");
    agent.delivered(json!({"session": "s"}));
    voix.stop();
    let session = voix.session("s");
    session.start("resume");
    assert_eq!(session.prompt().voice(), "current");
    assert_eq!(
        [session.start("compact").voice(), session.prompt().voice()],
        ["not fetched"; 2]
    );
}

#[test]
fn a_subagent_holds_its_own_voice() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("everyday", json!({}), &["stay calm"]);
    let session = voix.session("s");
    agent.delivered(json!({"session": "s/first"}));
    assert_eq!(session.prompt().voice(), "not fetched");

    agent.delivered(json!({"session": "s"}));
    let note = session.note("SubagentStart", json!({"agent_id": "second"}));
    has(note.parts("voice").concat(), &["not fetched", "s/second"]);
    assert!(note.has("writing"), "{note:?}");
}

#[test]
fn each_language_of_the_prompts_is_fetched_once() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("english", json!({"language": "en"}), &["be plain"]);
    agent.voice("french", json!({"language": "fr"}), &["sois direct"]);
    let session = voix.session("s");
    let fetch = || agent.layers(json!({"session": "s"}));
    assert_eq!(session.prompt().voice(), "not fetched");
    assert_eq!(fetch(), ["english"]);
    assert_eq!(
        [session.say(FRENCH).voice(), session.say("ok").voice()],
        ["not fetched"; 2]
    );
    assert_eq!(fetch(), ["french"]);
    assert_eq!(
        [session.say(FRENCH).voice(), session.prompt().voice()],
        ["current"; 2]
    );

    agent.layers(json!({"session": "s", "language": "fr"}));
    session.prompt();
    assert_eq!(
        fetch(),
        ["french"],
        "a language that the agent named stands while the prompts keep theirs"
    );
}

#[test]
fn the_model_is_the_last_that_a_hook_or_the_agent_named() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("opus", json!({"model": "*opus*"}), &["be plain"]);
    agent.voice("haiku", json!({"model": "*haiku*"}), &["be thorough"]);
    let session = voix.session("s");
    let fetch = |model| agent.layers(json!({"session": "s", "model": model}));
    session
        .with(json!({"model": "claude-opus-5"}))
        .start("startup");
    assert_eq!(fetch("unknown"), ["opus"]);
    session.note(
        "PostModelSwitch",
        json!({"from_model": "claude-opus-5", "to_model": "claude-haiku-5"}),
    );
    has(session.prompt().0, &["not fetched", "haiku"]);
    fetch("claude-opus-5");
    assert_eq!(fetch("unknown"), ["opus"]);
}

#[test]
fn each_situation_is_named_with_its_when_and_its_change_is_told() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.voice("everyday", json!({}), &["stay calm"]);
    agent.voice(
        "urgent",
        json!({"situation": "incident", "when": "production is down"}),
        &["facts only"],
    );
    agent.voice(
        "hollow",
        json!({"situation": "party", "when": "there is cake"}),
        &[],
    );
    let session = voix.session("s");
    let note = session.prompt();
    assert_eq!(note.names("situation"), ["incident"]);
    has(&note.0, &["production is down", "outranks"]);
    lacks(&note.0, &["facts only"]);

    agent.delivered(json!({"session": "s", "situation": "incident"}));
    assert_eq!(session.prompt().voice(), "current");
    agent.atom("give timestamps", &["urgent"]);
    assert_eq!(session.prompt().voice(), "changed");
    agent.delivered(json!({"session": "s", "situation": "incident"}));
    assert_eq!(session.prompt().voice(), "current");
}
