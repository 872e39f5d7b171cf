//! The check of the files that an agent writes.

use crate::sandbox::*;

/// Plays both events around a tool that leaves `content` at `path`, and returns all that was answered.
fn write_with(
    voix: &Sandbox,
    session: &Session,
    (harness, call): (&str, Value),
    path: &str,
    content: impl AsRef<[u8]>,
) -> String {
    let [before, after] = match harness {
        "gemini" => ["BeforeTool", "AfterTool"],
        "omp" => ["tool_call", "tool_result"],
        _ => ["PreToolUse", "PostToolUse"],
    };
    assert_eq!(session.tell(harness, before, call.clone()), Value::Null);
    voix.write(format!("shop/{path}"), content);
    Some(session.tell(harness, after, call))
        .filter(|answer| !answer.is_null())
        .map(|answer| answer.to_string())
        .unwrap_or_default()
}

fn write(voix: &Sandbox, session: &Session, path: &str, content: impl AsRef<[u8]>) -> String {
    write_with(
        voix,
        session,
        (
            "claude-code",
            json!({"tool_name": "Write", "tool_input": {"file_path": path}}),
        ),
        path,
        content,
    )
}

fn shop<'a>(voix: &'a Sandbox, rules: &[&str]) -> Session<'a> {
    let shop = voix.repository("shop");
    rules
        .iter()
        .for_each(|rule| _ = voix.command(&["add", rule]).in_folder(&shop).succeeds());
    voix.session("s").with(json!({"cwd": shop}))
}

#[test]
fn each_harness_names_its_files_in_its_own_way() {
    let voix = Sandbox::new();
    let session = shop(&voix, &["no em dashes"]);
    let tool = |name: &str, input: Value| json!({"tool_name": name, "tool_input": input});
    let patch = "*** Begin Patch\n*** Update File: a.md\n+x\n*** End Patch";
    let calls = [
        (
            "claude-code",
            tool("Edit", json!({"file_path": voix.home.join("shop/a.md")})),
        ),
        (
            "claude-code",
            tool(
                "Bash",
                json!({"command": "mkdir d; cd d && cat >> ../a.md <<'EOF'\nx\nEOF"}),
            ),
        ),
        ("codex", tool("apply_patch", json!({"command": patch}))),
        ("gemini", tool("replace", json!({"file_path": "a.md"}))),
        (
            "omp",
            json!({"toolName": "edit", "input": {"input": "[a.md#0127]\n+x"}}),
        ),
        ("opencode", tool("write", json!({"filePath": "a.md"}))),
        ("copilot", tool("Edit", json!(patch))),
    ];
    let mut content = String::new();
    for (index, call) in calls.into_iter().enumerate() {
        content += &format!("Line{index} — new{index}.\n");
        let answer = write_with(&voix, &session, call, "a.md", &content);
        has(&answer, &["[voix] file:", &format!("a.md:{}:", index + 1)]);
        assert_eq!(answer.matches("a.md:").count(), 1, "{answer}");
    }
}

#[test]
fn the_voice_is_handed_over_once_and_then_a_clean_file_adds_nothing() {
    let voix = Sandbox::new();
    let session = shop(
        &voix,
        &[
            "be plain",
            "at most 3 words",
            "say \"use\", not \"utilize\"",
        ],
    );
    let first = write(&voix, &session, "a.md", "Four words are fine.");
    has(&first, &["be plain"]);
    lacks(&first, &["3 words", "a.md:"]);
    assert_eq!(write(&voix, &session, "b.md", "We avoid \"utilize\"."), "");
    has(
        write(&voix, &session, "c.py", "utilize = 1\n# Utilize it.\n"),
        &["c.py:2:", "Use"],
    );
    let many = write(&voix, &session, "d.md", "We utilize it.\n\n".repeat(300));
    assert_eq!(many.matches("d.md:").count(), 12);
    has(many, &["288 more"]);
}

#[test]
fn what_cannot_or_should_not_be_read_is_let_through() {
    let voix = Sandbox::new();
    let session = shop(&voix, &["no em dashes"]);
    voix.write("shop/docs/.gitignore", "out/\n");
    let huge = "a — b\n".repeat(200_000);
    for (path, content) in [
        ("docs/out/a.md", "a — b"),
        ("huge.md", &huge),
        ("binary.md", "a — b\0"),
        ("../outside.md", "a — b"),
        ("a.json", "a — b"),
    ] {
        assert_eq!(write(&voix, &session, path, content), "", "{path}");
    }
    let output = (
        "claude-code",
        json!({"tool_name": "Bash", "tool_input": {"command": "echo start; pandoc a > a.md"}}),
    );
    assert_eq!(write_with(&voix, &session, output, "a.md", "a — b"), "");
    has(
        write(
            &voix,
            &session,
            "old.md",
            b"Caf\xe9 ferm\xe9 \x97 d\xe9j\xe0.",
        ),
        &["old.md:1:"],
    );
}
