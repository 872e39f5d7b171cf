//! One project never changes another, unless they share something on purpose.

use crate::sandbox::*;

fn say(agent: &Agent, text: &str, more: Value) -> Value {
    agent.call(
        "remember_voice",
        json!({"text": text, "status": "verified"}).with(more),
    )
}

#[test]
fn the_same_words_in_two_profiles_are_two_rules() {
    let voix = Sandbox::new();
    let (shop, blog) = (voix.agent_in("shop"), voix.agent_in("blog"));
    let id = say(&shop, "no emoji", json!({})).text("atom.id");
    let second = say(&blog, "no emoji", json!({}));
    assert_ne!(second.text("atom.id"), id);
    has(&second, &["global"]);

    shop.call(
        "update_voice_atom",
        json!({"id": id, "text": "use emoji freely"}),
    );
    shop.call("delete_voice_atom", json!({"id": id}));
    voix.run(&["undo", "--profile", "shop"]);
    assert_eq!(shop.delivered(json!({})), ["use emoji freely"]);
    assert_eq!(blog.delivered(json!({})), ["no emoji"]);
}

#[test]
fn an_answer_in_one_profile_leaves_the_others_question_waiting() {
    let voix = Sandbox::new();
    let (shop, blog) = (voix.agent_in("shop"), voix.agent_in("blog"));
    let [id, _] = [&shop, &blog]
        .map(|agent| say(agent, "no bold", json!({"status": "unverified"})).text("atom.id"));
    shop.call(
        "resolve_voice_ask",
        json!({"id": id, "outcome": "accepted"}),
    );
    assert_eq!(blog.delivered(json!({})), NONE);
    assert_eq!(
        voix.json(&["review", "--profile", "blog"])
            .list("asks.text"),
        ["no bold"]
    );
}

#[test]
fn a_write_to_a_shared_rule_names_whom_it_reaches() {
    let voix = Sandbox::new();
    let (shop, blog) = (voix.agent_in("shop"), voix.agent_in("blog"));
    assert_eq!(blog.delivered(json!({})), NONE);
    let id = say(&shop, "no emoji", json!({"global": true})).text("atom.id");
    has(
        &shop.call("delete_voice_atom", json!({"id": id}))["warnings"],
        &["blog"],
    );
    has(
        &voix.json(&["undo", "--profile", "shop"])["warnings"],
        &["blog"],
    );
    assert_eq!(blog.delivered(json!({})), ["no emoji"]);
}

#[test]
fn a_submodule_takes_its_parents_profile() {
    let voix = Sandbox::new();
    let (parent, library) = (voix.repository("shop"), voix.repository("library"));
    let add = [
        "-c",
        "protocol.file.allow=always",
        "submodule",
        "-q",
        "add",
        library.to_str().unwrap(),
        "vendor",
    ];
    // `git submodule` is a shell script, which needs the usual tools.
    voix.git(&parent, &add)
        .env("PATH", std::env::var_os("PATH").unwrap())
        .succeeds();
    let saved = voix
        .command(&["add", "no emoji"])
        .in_folder(&parent.join("vendor"))
        .json();
    assert_eq!(saved.text("profile"), "shop");
}
