//! Calls go in; what comes out is compared as one line a message: `act [recipients] Role:text | Role:text`.

mod robustness;
mod shell;
mod tools;

use std::path::Path;
use std::sync::LazyLock;

use serde_json::{Value, json};

use super::outgoing::Outgoing;
use super::{Senders, ToolCall};

static BUILT_IN: LazyLock<Senders> = LazyLock::new(built_in);

fn built_in() -> Senders {
    Senders::built_in().expect("the built-in table is valid")
}

fn disk(path: &Path) -> Option<String> {
    let text = match path.to_str()? {
        "note.md" => "On disk\n",
        "api/note.md" => "In api\n",
        "/tmp/note.md" => "In tmp\n",
        _ => return None,
    };
    Some(text.to_owned())
}

fn describe(senders: &Senders, call: &ToolCall) -> String {
    let line = |send: &Outgoing| {
        let act = json!(send.act);
        let to: Vec<&str> = send
            .recipients
            .iter()
            .map(|to| to.handle.as_str())
            .collect();
        let parts: Vec<String> = send
            .parts
            .iter()
            .map(|part| format!("{:?}:{}", part.role, part.text))
            .collect();
        format!(
            "{} [{}] {}",
            act.as_str().unwrap_or_default(),
            to.join(","),
            parts.join(" | ")
        )
    };
    senders
        .recognise(call, &disk)
        .iter()
        .flatten()
        .map(line)
        .collect::<Vec<_>>()
        .join(" ++ ")
}

fn mcp(name: &str, input: Value) -> ToolCall {
    ToolCall::Mcp {
        name: name.to_owned(),
        input,
    }
}

fn bash(command: &str) -> ToolCall {
    ToolCall::Shell {
        command: command.to_owned(),
        env: Default::default(),
    }
}

#[test]
fn the_built_in_table_is_valid_and_can_be_shared_between_threads() {
    fn shared(_: impl Send + Sync) {}
    shared(built_in());
}

#[test]
fn a_users_entries_win() {
    let user = r#"
        [[tool]]
        names = ["slack_post_message"]
        silent = true

        [[tool]]
        names = ["create_issue"]
        act = "record_write"
        body = ["body"]

        [[command]]
        words = "jj describe|desc"
        act = "commit_message"
        message = ["-m"]

        [[command]]
        words = "git tag"
        silent = true
    "#;
    let senders = built_in().extended_with(user).expect("a valid extension");
    for (call, expected) in [
        (mcp("mcp__s__slack_post_message", json!({"text": "Hi"})), ""),
        (
            mcp("mcp__s__create_issue", json!({"body": "Hi"})),
            "record_write [] Body:Hi",
        ),
        (bash("jj desc -m Hi"), "commit_message [] Message:Hi"),
        (
            bash("git tag v1 -m Hi; git commit -m Ho"),
            "commit_message [] Message:Ho",
        ),
    ] {
        assert_eq!(describe(&senders, &call), expected, "{call:?}");
    }
}

#[test]
fn a_bad_table_says_what_and_where() {
    for (user, expected) in [
        (
            "[[tool]]\nnames = ['a']\nbodi = ['b']",
            "line 3: unknown field `bodi`",
        ),
        (
            "[[tool]]\nnames = ['a']\nbody = ['b:rtf']",
            "line 3: unknown variant `rtf`",
        ),
        (
            "[[tool]]\nnames = ['a']\nbody = ['b']",
            "[[tool]] number 1: give an `act`",
        ),
        (
            "[[command]]\nwords = 'a'\nbody = ['m']",
            "line 3: `m` is not a flag",
        ),
        (
            "[[route]]\napi = 'a'\npaths = []\ntool = 'b'",
            "[[route]] number 1: `tool` names no",
        ),
    ] {
        let error = built_in().extended_with(user).expect_err(user).to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}
