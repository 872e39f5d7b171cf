//! Whose voice a message is held to.

use crate::sandbox::*;

fn say(agent: &Agent, text: &str, audience: &str) -> Value {
    agent.call(
        "remember_voice",
        json!({"text": text, "status": "verified", "audience": audience}),
    )
}

/// The decision on the second try, since the first only hands the voice over.
fn mail(session: &Session, to: &str, copy: &[&str], body: &str) -> (Decision, String) {
    let message = json!({"to": [to], "cc": copy, "subject": "Livraison", "body": body});
    session.send("mcp__gmail__send_email", message.clone());
    let outcome = session.send("mcp__gmail__send_email", message);
    session.prompt();
    outcome
}

#[test]
fn someone_in_copy_never_overrules_the_addressee() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact("Madame Roux", json!({"handles": ["roux@port.test"]}));
    agent.contact("Omar", json!({"handles": ["omar@shop.test"]}));
    say(&agent, "vouvoie", "Madame Roux");
    say(&agent, "tutoie", "Omar");
    let session = voix.session("s");
    let send = |body| mail(&session, "roux@port.test", &["omar@shop.test"], body);
    assert_eq!(
        send("Pouvez-vous confirmer la date de livraison ?").0,
        Decision::Pass
    );
    let (decision, reason) = send("Peux-tu confirmer la date de livraison ?");
    assert_eq!(decision, Decision::Deny);
    lacks(reason, &["tutoie"]);
}

#[test]
fn everyone_at_a_groups_domain_is_a_member() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.contact(
        "the port",
        json!({"kind": "group", "handles": ["@port.test"]}),
    );
    say(&agent, "no exclamation marks", "the port");
    let session = voix.session("s");
    for (to, expected) in [
        ("new@port.test", Decision::Deny),
        ("new@airport.test", Decision::Pass),
    ] {
        assert_eq!(
            mail(&session, to, &[], "The crates are here!").0,
            expected,
            "{to}"
        );
    }
}

#[test]
fn an_unknown_id_is_taken_for_the_person_just_fetched_until_the_next_prompt() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    has(
        &say(&agent, "no exclamation marks", "Omar")["warnings"],
        &["handle"],
    );
    let session = voix.session("s");
    session.prompt();
    agent.delivered(json!({"audience": "Omar", "act": "slack_post", "session": "s"}));
    assert_eq!(session.slack("C0GENERAL", "Shipped!").0, Decision::Pass);
    let (decision, reason) = session.slack("U0OMAR", "Shipped!");
    assert_eq!(decision, Decision::Deny);
    has(reason, &["Omar", "handle"]);
    session.prompt();
    assert_eq!(session.slack("U0OMAR", "Shipped!").0, Decision::Pass);
}
