//! Any input at all: no panic, and no long wait.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::{BUILT_IN, bash, describe, mcp};

const SHELL_TOKENS: &str = r#"git~commit~-m~-F~-~ ~ ~ ~"~'~$~$(~${~$'~(~)~{~}~`~\~<<~<<-~<<<~EOF~>~<~|~&&~;~#~=~A~é~cat~printf~%~bash -c~\x"#;
const KEYS: &str = "body html message content rich_text text children type to comments fields tool_name parameters requests";
const TOOLS: &str = "send_email send-mail execute-tool graph-batch API-update-a-block editJiraIssue create_pull_review";

fn one_of(list: &'static str, separator: char) -> impl Strategy<Value = String> {
    select(list.split(separator).map(str::to_owned).collect::<Vec<_>>())
}

fn shell_text() -> impl Strategy<Value = String> {
    let token = prop_oneof![
        12 => one_of(SHELL_TOKENS, '~'),
        1 => Just("\n".to_owned()),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(token, 0..24).prop_map(|tokens| tokens.concat())
}

fn json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![Just(Value::Null), any::<String>().prop_map(Value::String)];
    leaf.prop_recursive(5, 32, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::Array),
            inner
                .clone()
                .prop_map(|value| Value::String(value.to_string())),
            prop::collection::vec((one_of(KEYS, ' '), inner), 0..4)
                .prop_map(|members| Value::Object(members.into_iter().collect())),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 512,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_shell_text(before in shell_text(), after in shell_text()) {
        describe(&BUILT_IN, &bash(&format!("git commit -m {after}")));
        describe(&BUILT_IN, &bash(&format!("{before}\ngit commit -F - <<EOF\n{after}\nEOF")));
    }

    #[test]
    fn any_json(tool in one_of(TOOLS, ' '), input in json()) {
        describe(&BUILT_IN, &mcp(&tool, input));
    }

    #[test]
    fn a_quoted_message_is_read_exactly(middle in "[ -~\né—]{0,40}") {
        let message = format!("A{middle}Z");
        let expected = format!("commit_message [] Message:{message}");
        let single = format!("git commit -m '{}'", message.replace('\'', r"'\''"));
        let heredoc = format!("git commit -m \"$(cat <<'THE_END'\n{message}\nTHE_END\n)\"");
        prop_assert_eq!(&describe(&BUILT_IN, &bash(&single)), &expected);
        prop_assert_eq!(&describe(&BUILT_IN, &bash(&heredoc)), &expected);
    }
}

#[test]
fn huge_commands_return_at_once() {
    for piece in [
        "$(", "a|", "a&&", "{ ", "\"", "<<A ", "A=$A$A;", "`", "bash -c ",
    ] {
        let command = format!("git commit -m Fix; A=a; {}", piece.repeat(50_000));
        let started = Instant::now();
        describe(&BUILT_IN, &bash(&command));
        assert!(started.elapsed() < Duration::from_secs(3), "{piece}");
    }
}

#[test]
fn a_doubling_variable_does_not_fill_memory() {
    let command = format!("A=a; {} git commit -m \"$A\"", "A=$A$A; ".repeat(64));
    assert_eq!(describe(&BUILT_IN, &bash(&command)), "");
}

#[test]
fn a_long_heredoc_is_still_read_and_the_parser_survives_giving_up() {
    describe(&BUILT_IN, &bash(&"git commit;".repeat(50_000)));
    let command = format!("git commit -F - <<EOF\n{}\nEOF", "word ".repeat(200_000));
    assert!(describe(&BUILT_IN, &bash(&command)).len() > 1_000_000);
}
