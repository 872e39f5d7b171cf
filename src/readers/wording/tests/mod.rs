//! Wordings and the checks that they give.

use super::cues::FEATURES;
mod guides;

use super::ReadCheck;
use super::read::{read_checks, read_rule};
use crate::model::{Check, ValueType};
use crate::text::Document;

/// Each case is an atom and its checks, as `kind` or `kind=value`, set apart by `; `. A `~` marks one
/// that only warns, and `@` the acts that it is confined to.
#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let name = |ReadCheck {
                    check,
                    is_firm,
                    acts,
                }: &ReadCheck| {
        let is_pattern = check.kind().value_type() == ValueType::Pattern;
        let value = check.value().filter(|_| !is_pattern);
        let value = value.map(|value| format!("={value}")).unwrap_or_default();
        let acts: String = acts.iter().map(|act| format!("@{act}")).collect();
        format!(
            "{}{}{value}{acts}",
            if *is_firm { "" } else { "~" },
            check.kind()
        )
    };
    let misread = cases.iter().filter_map(|(text, expected)| {
        let found = read_rule(text)
            .iter()
            .map(name)
            .collect::<Vec<_>>()
            .join("; ");
        (found != *expected).then(|| format!("{text}: [{found}] in place of [{expected}]"))
    });
    assert_eq!(misread.collect::<Vec<_>>().join("\n"), "");
}

#[track_caller]
fn assert_unchecked(texts: &[&str]) {
    assert_reads(&texts.iter().map(|text| (*text, "")).collect::<Vec<_>>());
}

#[test]
fn bans() {
    assert_reads(&[
        (
            "Please stop using em dashes, they make me sound like a robot.",
            "no_em_dash",
        ),
        ("emoji are not allowed", "no_emoji"),
        ("jamais de n'hésitez pas", "forbid_word=n'hésitez pas"),
        ("use Slack's markup, not Markdown", "no_raw_markdown"),
        ("use `-` for bullets", "forbid_pattern"),
        (r#"write "e-mail" not "mail""#, "forbid_word=mail"),
        ("Emoji? Never.", "no_emoji"),
        ("never use the — character", "no_em_dash"),
        ("no emoji in Slack messages", "no_emoji"),
        ("no trailing period in the subject", "no_subject_period"),
        ("don't credit the AI as co-author", "no_ai_credit"),
        ("pas de tirets cadratins", "no_em_dash"),
        ("pas de co-auteur IA", "no_ai_credit"),
        ("les emojis, jamais !", "no_emoji"),
        ("Vermeide es, Emojis zu verwenden", "no_emoji"),
        ("Lass die Begrüßung weg", "no_greeting"),
        ("los emojis están prohibidos", "no_emoji"),
    ]);
}

#[test]
fn lists_and_where_they_end() {
    assert_reads(&[
        (
            "no emoji, bold or headings",
            "no_emoji; no_bold; no_headings",
        ),
        ("emoji and bold are banned", "no_emoji; no_bold"),
        ("no em dashes, commas or periods instead", "no_em_dash"),
        ("no bullets, headings are fine", "no_bullets"),
        ("bullets yes, headings no", "no_headings"),
        (
            "lowercase, no emoji, two sentences max",
            "lowercase; no_emoji; max_sentences=2",
        ),
        (
            "No em dashes. If you need a pause, use a comma.",
            "no_em_dash",
        ),
        ("n'utilise ni puces ni titres", "no_bullets; no_headings"),
        (
            "weder Emojis noch Ausrufezeichen",
            "no_emoji; no_exclamation",
        ),
    ]);
}

#[test]
fn wording() {
    assert_reads(&[
        ("don't say 'leverage'", "forbid_word=leverage"),
        ("banned words: foo, bar", "forbid_word=foo; forbid_word=bar"),
        ("stop saying just", "forbid_word=just"),
        (
            "instead of \"purchase\" write \"buy\"",
            "forbid_word=purchase",
        ),
        ("never use the 🙏 emoji", "forbid_text=🙏"),
        ("Start with \"Hi [Name],\"", "starts_with=Hi"),
        ("always include \"Test plan\"", "require_text=Test plan"),
        (
            "termine toujours par « Bien à vous »",
            "ends_with=Bien à vous",
        ),
        ("ne dis jamais du coup", "forbid_word=du coup"),
        (
            "„Meeting“ durch „Besprechung“ ersetzen",
            "forbid_word=Meeting",
        ),
        (
            "usa «equipo» en lugar de «recursos»",
            "forbid_word=recursos",
        ),
    ]);
}

#[test]
fn limits() {
    assert_reads(&[
        ("subject under 50 characters", "max_subject_chars=50"),
        (
            "Subject: max 50 chars, body wrapped at 72",
            "max_subject_chars=50; max_line_chars=72",
        ),
        ("50 words, no more", "max_words=50"),
        ("one or two sentences", "max_sentences=2"),
        ("short sentences, 20 words max", "max_sentence_words=20"),
        ("one emoji per message", "max_emoji=1"),
        ("cent cinquante mots maximum", "max_words=150"),
        ("1 000 caractères max", "max_chars=1000"),
        ("50 Wörter nicht überschreiten", "max_words=50"),
        ("no superes las 100 palabras", "max_words=100"),
    ]);
}

#[test]
fn what_is_asked_for() {
    assert_reads(&[
        ("n'écris qu'en minuscules", "lowercase"),
        ("ne me vouvoie pas", "address=tu"),
        ("immer per Sie", "address=vous"),
        ("responde siempre en español", "language=es"),
        (
            "Use Conventional Commits (feat:, fix:, chore:)",
            "conventional_commit",
        ),
        ("mets une espace insécable avant : ; ? !", "french_spacing"),
    ]);
}

#[test]
fn a_rule_that_holds_in_part_is_unchecked() {
    assert_unchecked(&[
        "no emoji in long reports",
        "Clients: no emoji",
        "not too many emoji",
        "no emoji, but a thumbs up is fine",
        "don't bold everything",
        "don't use \"impact\" as a verb",
        "start with a summary, two sentences max",
        "tu or vous",
        "pas d'emojis avec les clients",
        "no abuses de los emojis",
    ]);
}

#[test]
fn a_look_alike_is_unchecked() {
    assert_unchecked(&[
        "don't skip the greeting",
        "no greeting needed",
        "emoji are not banned",
        "don't be bold",
        "emoji don't count",
        "lowercase is not professional",
        "no rambling, bullet points",
        "facts rather than opinions",
        "at least 50 words",
        "ne dis pas de bêtises",
        "lass die Anrede nicht weg",
        "no olvides saludar",
    ]);
}

#[test]
fn patterns_catch_what_the_rule_names() {
    for (text, breaks, passes) in [
        ("no semicolons", "It is late; go home.", "TL;DR: go home ;)"),
        (
            "no parentheses",
            "It works (mostly).",
            "Call run() on the file(s).",
        ),
        ("no ellipses", "Well... maybe", "See a..b"),
        (
            "write \"GitHub\", not \"Github\"",
            "It is on Github.",
            "It is on GitHub.",
        ),
        (
            "never sign off with \"Best\"",
            "See you.\n\nBest,\nNoor",
            "This is the best plan we have.",
        ),
        (
            "don't start sentences with \"But\"",
            "It ran. But it failed.",
            "It ran but it failed.",
        ),
        (
            "end with \"Thanks\" or \"Cheers\"",
            "See you.",
            "See you.\n\nCheers,\nNoor",
        ),
    ] {
        let checks: Vec<Check> = read_checks(text);
        let is_broken = |draft: &str| {
            checks
                .iter()
                .any(|check| check.is_broken_by(&Document::new(draft)))
        };
        assert!(is_broken(breaks) && !is_broken(passes), "{text}");
    }
}

#[test]
fn quoted_wording_is_held_to_what_the_rule_says_of_it() {
    let imperative = r#"Use the imperative: "fix", not "fixed" or "fixes""#;
    let capital = r#"Write "Slack" with a capital, not "slack""#;
    for (rule, draft, is_broken) in [
        (imperative, "Fixed the retry", true),
        (imperative, "api: fixes the retry", true),
        (imperative, "Fix the retry\n\nFixes #12", false),
        (
            "À l'impératif : « ajoute », pas « ajouté »",
            "Retire l'option\n\nJ'ai ajouté un test.",
            false,
        ),
        (imperative, "[api] PAY-12 Fixed the retry", true),
        (
            r#"Use the imperative mood, and write "config", not "configuration""#,
            "Fix the configuration",
            true,
        ),
        (capital, "Ping me on Slack.", false),
        (capital, "Ping me on slack.", true),
        (
            "Écris « État » avec une majuscule",
            "Le budget de l'État",
            false,
        ),
    ] {
        let breaks = |check: Check| check.is_broken_by(&Document::new(draft));
        assert_eq!(
            read_checks(rule).into_iter().any(breaks),
            is_broken,
            "{rule}: {draft}"
        );
    }
}

#[test]
fn every_pattern_of_a_feature_compiles() {
    for (name, feature) in &FEATURES.value {
        let in_subject = [&feature.banned_in_subject, &feature.required_in_subject];
        let at_ends = [&feature.banned_at_start, &feature.banned_at_end];
        for check in [
            [&feature.banned, &feature.required],
            in_subject,
            at_ends,
            [&feature.suspect; 2],
        ]
        .into_iter()
        .flatten()
        .flatten()
        {
            assert!(
                Check::parse(check.kind(), check.value().as_deref(), None).is_ok(),
                "{name}: {check:?}"
            );
        }
    }
}

#[test]
fn a_word_of_two_languages_is_read_in_the_one_where_it_counts() {
    assert_reads(&[
        ("max 2 phrases", "max_sentences=2"),
        ("3 phrases maximum", "max_sentences=3"),
    ]);
    assert_unchecked(&["no stock phrases"]);
}
