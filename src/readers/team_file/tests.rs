//! Files go in, and rules or faults come out.

use super::TeamFile;
use crate::model::{Check, CheckKind};

#[test]
fn it_reads_as_people_save_it() {
    let source = "Version = 1\r\n[[Rule]]\r\nText = 'Short'\r\nAct = 'Commit-Message'\r\nlanguage = 'French'\r\n\
            checks = [{ kind = 'MAX_WORDS', value = 5 }]\r\n[[rule]]\r\ntext = '''\r\nTwo'''\r\nact = ['pr_create', 'doc_write']\r\npaths = './docs/**'";
    let rules = TeamFile::parse(source).unwrap().rules;
    let read: Vec<_> = rules
        .iter()
        .map(|rule| (rule.atom.text.as_str(), rule.occasion(), rule.line))
        .collect();
    assert_eq!(
        read,
        [
            ("Short", "commit_message, in fr".into(), 2),
            ("Two", "pr_create or doc_write, files docs/**".into(), 7)
        ]
    );
    assert_eq!(rules[0].atom.given_checks, Some(vec![Check::MaxWords(5)]));
}

#[test]
fn a_list_of_banned_words_bans_each() {
    let source =
        "[[rule]]\ntext = 'a'\nchecks = [{ kind = 'forbid_word', value = ['so', 'very'] }]";
    let expected = ["so", "very"].map(|word| Check::ForbidWord(word.into()));
    assert_eq!(
        TeamFile::parse(source).unwrap().rules[0].atom.given_checks,
        Some(expected.to_vec())
    );
}

#[test]
fn the_schema_for_editors_lists_every_kind() {
    let schema: serde_json::Value =
        serde_json::from_str(include_str!("../../../data/voix.schema.json")).unwrap();
    let listed = schema.pointer("/$defs/check/properties/kind/enum").unwrap();
    let listed: std::collections::BTreeSet<_> = listed
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|kind| kind.as_str())
        .collect();
    assert_eq!(listed, CheckKind::WORDS.iter().copied().collect());
}

#[test]
fn a_mistake_names_its_line_and_the_remedy() {
    for (source, line, remedy) in [
        ("version = 2", 1, "upgrade"),
        (
            "[[rule]]\ntext = 'a'\nact = 'email_send'",
            3,
            "commit_message",
        ),
        ("[[rule]]\ntext = 'a'\n\naudience = 'Marie'", 4, "`paths`"),
        ("[[rule]]\ntext = ' '", 2, "give some text"),
        (
            "[[rule]]\ntext = 'a'\nchecks = [\n{ kind = 'max_words' }]",
            4,
            "whole number",
        ),
        ("[[rule]]\ntext = 'a'\nlevel = 'fatal'", 3, "warning"),
        ("[rule]\ntext = 'a'", 1, "[[rule]]"),
        ("ignore = '!docs'", 1, "exception"),
        (
            "[[rule]]\ntext = 'a'\nignore = 'b'",
            3,
            "above the first rule",
        ),
        (
            "[[rule]]\ntext = 'a'\nchecks = [{ kind = 'no_emojis' }]",
            3,
            "\"no_emoji\"",
        ),
        (
            "[[rule]]\ntext = 'a'\nact = 'pr_create'\npaths = 'docs'",
            2,
            "remove `paths`",
        ),
    ] {
        let fault = TeamFile::parse(source).unwrap_err().in_english();
        assert!(
            fault.line == line && fault.problem.contains(remedy),
            "{source}: {fault}"
        );
    }
}
