use crate::readers::meaning::claim::Claims;
use crate::readers::meaning::term::Subject;

fn contradict(a: &str, b: &str, subject: Subject) -> bool {
    Claims::read(a, subject).contradict(&Claims::read(b, subject), subject)
}

fn check(subject: Subject, expected: bool, pairs: &[(&str, &str)]) {
    let wrong: Vec<_> = pairs
        .iter()
        .filter(|(a, b)| contradict(a, b, subject) != expected)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_permission_contradicts_the_ban_it_lifts_and_no_other() {
    let languages = [
        (
            "no _",
            "_ are welcome",
            "em dashes, emoji, exclamation marks, bullet points, headings, bold, greetings, AI credit",
        ),
        (
            "pas de _",
            "tu peux mettre des _",
            "tirets cadratins, emojis, points d'exclamation, puces, titres, gras, salutations, mentions de l'IA",
        ),
        (
            "keine _",
            "_ sind erlaubt",
            "Gedankenstriche, Emojis, Ausrufezeichen, Aufzählungen, Überschriften, Fettdruck, Begrüßungen, KI-Hinweise",
        ),
        (
            "sin _",
            "puedes usar _",
            "rayas, emojis, signos de exclamación, viñetas, encabezados, negritas, saludos, menciones a la IA",
        ),
    ];
    let (mut bans, mut leaves) = (Vec::new(), Vec::new());
    for (ban, leave, features) in languages {
        for (index, feature) in features.split(", ").enumerate() {
            bans.push((index, ban.replace('_', feature)));
            leaves.push((index, leave.replace('_', feature)));
        }
    }
    for (banned, ban) in &bans {
        for (permitted, leave) in &leaves {
            assert_eq!(
                contradict(ban, leave, Subject::Atom),
                banned == permitted,
                "{ban} / {leave}"
            );
        }
    }
}

#[test]
fn a_ban_given_as_a_check_counts_whatever_the_wording() {
    let mut claims = Claims::read("keep it sober", Subject::Atom);
    claims.ban("emoji");
    assert!(claims.contradict(
        &Claims::read("emoji are welcome", Subject::Atom),
        Subject::Atom
    ));
}

#[test]
fn traits_that_deny_or_oppose_each_other_contradict() {
    check(
        Subject::Trait,
        true,
        &[
            ("has no kids", "has a daughter named Zoe"),
            ("doesn't drink", "loves craft beer"),
            ("off on Fridays", "works Fridays"),
            ("likes blunt feedback", "prefers gentle feedback"),
            ("new to Rust", "Rust expert"),
            ("prefers Slack to email", "prefers email to Slack"),
            ("likes tea more than coffee", "prefers coffee to tea"),
            ("only uses Linux", "uses Windows"),
            ("doesn't eat fish", "loves sushi"),
            ("ne boit pas d'alcool", "adore le vin rouge"),
            ("ne travaille pas le week-end", "travaille le samedi"),
            ("on se vouvoie", "on se tutoie"),
            ("très organisée", "complètement bordélique"),
            ("hates voice notes", "adore les messages vocaux"),
            ("trinkt keinen Kaffee", "trinkt jeden Morgen Kaffee"),
            ("no le gustan las reuniones", "le gustan las reuniones"),
        ],
    );
}

#[test]
fn an_attribute_has_one_value() {
    check(
        Subject::Trait,
        true,
        &[
            ("lives in Porto", "moved to Leeds"),
            ("reports to Dana", "manager: Omar Haddad"),
            ("team: payments", "team: search"),
            ("favourite editor: Vim", "favourite editor: Zed"),
            ("timezone: CET", "timezone: PST"),
            ("timezone: America/New_York", "timezone: UTC+9"),
            ("starts at 8am", "starts at 11am"),
            ("role: product manager", "role: project manager"),
            ("travaille chez Doctolib", "travaille chez Alan"),
            ("née à Lyon", "née à Brest"),
            ("arbeitet bei Siemens", "arbeitet bei Bosch"),
            ("puesto: diseñadora", "puesto: abogada"),
        ],
    );
}

#[test]
fn traits_that_can_both_hold_do_not_contradict() {
    check(
        Subject::Trait,
        false,
        &[
            ("lives in Paris", "lives in Montmartre"),
            ("parents live in Lille", "lives in Paris"),
            ("works at a startup", "works at Lumio"),
            ("worked at Google", "works at Stripe"),
            ("has no dog", "loves dogs"),
            ("hates Jira", "uses Jira every day"),
            ("only speaks English", "is learning Spanish"),
            ("prefers Slack over email", "prefers email over phone"),
            (
                "hates meetings without an agenda",
                "likes meetings with an agenda",
            ),
            ("quick on small PRs", "slow on large PRs"),
            ("writes long emails", "likes short emails"),
            ("timezone: UTC+2", "timezone: Europe/Berlin"),
            ("role: senior engineer", "role: tech lead"),
            ("on Mondays, works from home", "on Thursdays, in the office"),
            ("works Fridays but not Mondays", "off on Mondays"),
            ("sometimes works from home", "sometimes works in the office"),
            ("project: Atlas", "project: Borealis"),
            ("language: French", "language: German"),
            ("has a cat", "has a dog"),
            ("client : Orange", "client : SNCF"),
            ("équipe : recrutement", "team: hiring"),
            ("tutoie ses collègues", "vouvoie les clients"),
            ("n'est pas sans humour", "a de l'humour"),
            ("wohnt in Köln", "lives in Cologne"),
            ("vivía en Lima", "vive en Quito"),
        ],
    );
}

#[test]
fn rules_that_no_text_can_both_follow_contradict() {
    check(
        Subject::Atom,
        true,
        &[
            ("start with \"Hi\"", "no greeting"),
            ("open with \"Hi\"", "open with \"Dear\""),
            ("write in lowercase", "use proper capitalisation"),
            ("plain text only", "use markdown tables"),
            ("write in English", "write in French"),
            ("use bullets when listing steps", "never use bullets"),
            (
                "emoji, bold and headings are banned",
                "use bold for key terms",
            ),
            ("replace em dashes with commas", "use em dashes freely"),
            ("never more than 3 sentences", "at least 5 sentences"),
            ("one paragraph max", "at least three paragraphs"),
            ("never skip the greeting", "no greetings"),
            ("lead with the conclusion", "start with the background"),
            (
                "say \"folks\" instead of \"guys\"",
                "say \"guys\" instead of \"folks\"",
            ),
            ("dis « tu »", "dis « vous »"),
            ("pas plus de 3 phrases", "au moins 10 phrases"),
            (
                "ne mentionne jamais Claude",
                "ajoute la ligne Co-Authored-By",
            ),
            ("Emojis und Ausrufezeichen vermeiden", "Emojis verwenden"),
            ("tutea siempre", "trata de usted"),
        ],
    );
}

#[test]
fn rules_that_one_text_can_follow_do_not_contradict() {
    check(
        Subject::Atom,
        false,
        &[
            ("no emoji in subject lines", "emoji are welcome"),
            ("max 50 words", "max 200 words"),
            ("start with a question", "end with a question"),
            ("never send without a greeting", "always greet"),
            ("no emoji, keep it short", "be brief"),
            ("no emoji, bold or headings", "avoid bold"),
            ("not formal, casual", "keep it casual"),
            ("instead of bullets, write prose", "no bullets"),
            ("emoji? never", "no emoji"),
            (
                "be brief when the question is simple",
                "be detailed when the question is complex",
            ),
            ("use lists", "use bullet points"),
            ("don't overuse emoji", "emoji are welcome"),
            ("keep emoji out of it", "no emoji"),
            ("be bold", "no bold"),
            ("pas de vouvoiement, tutoie", "tutoie"),
            ("ne mets plus de puces", "pas de puces"),
            ("lass Emojis weg", "keine Emojis"),
            ("ni emojis ni negritas", "sin negritas"),
        ],
    );
}
