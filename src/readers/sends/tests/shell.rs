//! Shell commands, trap by trap.

use super::{BUILT_IN, bash, describe};

fn check(cases: &[(&str, &str)]) {
    for (command, expected) in cases {
        assert_eq!(describe(&BUILT_IN, &bash(command)), *expected, "{command}");
    }
}

fn commits(cases: &[(&str, &str)]) {
    for &(command, message) in cases {
        check(&[(
            command,
            format!("commit_message [] Message:{message}").as_str(),
        )]);
    }
}

fn silent(commands: &[&str]) {
    for &command in commands {
        check(&[(command, "")]);
    }
}

#[test]
fn flags_and_quoting() {
    commits(&[
        ("git commit -am Fix", "Fix"),
        ("git commit -unormal -m\"Fix\" -- -m", "Fix"),
        (
            "git commit -m A --message=B --trailer Refs=7",
            "A\n\nB\n\nRefs: 7",
        ),
        ("git commit -m --dry-run", "--dry-run"),
        (r"git commit -m 'It'\''s'\ in", "It's in"),
        (
            r"git commit -m $'A\n\xe2\x80\x94 \'b\\' -m 'C'",
            "A\n— 'b\\\n\nC",
        ),
        (
            "git commit -m \"A\n\n  # 5$ \\\"b\\\" \\n\"",
            "A\n\n  # 5$ \"b\" \\n",
        ),
        ("git commit \\\n  -m Fi\\\nx # it's done", "Fix"),
        ("git commit >/dev/null -m Fix 2>&1 | tail -1", "Fix"),
    ]);
}

#[test]
fn chains_and_launchers() {
    commits(&[
        ("a | b | c\ngit commit -m Fix > log", "Fix"),
        ("A=1 B=2\n\\git commit -m Fix", "Fix"),
        ("(cd api && A=1 /usr/bin/git -c a=b commit -m Fix) &", "Fix"),
        ("if true\nthen\n  git commit -m Fix\nfi", "Fix"),
        (
            "sudo -u ci env A=1 timeout 5 command git commit -m Fix",
            "Fix",
        ),
        ("time bash -lc 'git commit -m \"Fix\"'", "Fix"),
    ]);
}

#[test]
fn heredocs_and_pipes() {
    commits(&[
        (
            "git commit -m \"$(cat <<'EOF'\nIt's \" ) && `a` $B\nEOF\n)\" && git push",
            "It's \" ) && `a` $B",
        ),
        (
            "git commit -F - <<'EOF'; git push\nEOF errors\n EOF\nEOF",
            "EOF errors\n EOF",
        ),
        (
            "V=2; git commit -F - <<-EOF 2>&1 | tail\n\tBump to $V \\$\n\tEOF",
            "Bump to 2 $",
        ),
        ("git add . && cat <<EOF | git commit -F -\nFix\nEOF", "Fix"),
        ("git commit -F - <<< 'Fix it'", "Fix it"),
        (r"printf '%s\n\n' A B | git commit --file=-", "A\n\nB"),
        (r"git commit -F <(echo -e 'A\nB')", "A\nB"),
    ]);
}

#[test]
fn variables() {
    commits(&[
        ("M=Fix; export M+=' it'; git commit -m \"${M}\"", "Fix it"),
        ("M=A; (M=B); git commit -m $M", "A"),
        (
            "read -r -d '' M <<'EOF' || true\nFix\nEOF\ngit commit -m \"$M\"",
            "Fix",
        ),
    ]);
}

#[test]
fn files() {
    commits(&[
        ("git commit -F note.md", "On disk"),
        ("git commit -m \"$(< /tmp/note.md)\"", "In tmp"),
        ("cd api && git commit -F ./note.md", "In api"),
        ("git -C api commit -F note.md", "In api"),
        ("(cd api); git commit -F - < note.md", "On disk"),
        (
            "cat > note.md <<EOF\nNew\nEOF\necho More >> note.md; git commit -F note.md",
            "New\nMore",
        ),
        (
            "f=$(mktemp); echo New | tee \"$f\"; git -C api commit -F $f",
            "New",
        ),
    ]);
    silent(&[
        "./generate > note.md && git commit -F note.md",
        "sed -i s/a/b/ note.md && git commit -F note.md",
        "echo New > /repo/note.md && git commit -F note.md",
        "cd \"$ELSEWHERE\" && git commit -F note.md",
        "git commit -F missing.md",
    ]);
}

#[test]
fn computed_text_is_never_guessed() {
    silent(&[
        "git commit -m \"$(date)\"",
        "M=Fix git commit -m \"$M\"",
        "M=A; if b; then M=C; fi; git commit -m \"$M\"",
        "M=A; b || M=C; git commit -m \"$M\"",
        "M=A; for M in b c; do git commit -m \"$M\"; done",
        "./generate | git commit -F -",
    ]);
    check(&[
        (
            "git commit -m \"Bump to $V on `date`\"",
            "commit_message [] Fragment:Bump to \u{fffc} on \u{fffc}",
        ),
        (
            "git commit --fixup HEAD -m More",
            "commit_message [] Fragment:More",
        ),
    ]);
}

#[test]
fn commands_that_send_nothing() {
    silent(&[
        "git commit --dry-run -m Fix",
        "git commit --amend --no-edit",
        "git commit -C HEAD",
        "git stash -m commit",
        "git log --grep commit -m Fix",
        "echo git commit -m Fix # git commit -m Fix",
        "cat > go.sh <<'EOF'\ngit commit -m Fix\nEOF",
        "command -v git commit -m Fix",
        "git commit -m 'Unclosed",
        "gh pr create --fill -m Sprint",
        "glab mr update 4 -b main -d -",
        "gh api -X GET repos/o/r/issues -f body=B",
        "gh api repos/o/r/issues/1/reactions -f content=heart",
    ]);
}

#[test]
fn forge_clients() {
    check(&[
        ("git tag -am Notes v1", "release_note [] Body:Notes"),
        (
            "gh pr new -t T -F note.md -r a,b -a @me",
            "pr_create [a,b] Title:T | Body:On disk",
        ),
        ("gh pr review 4 -c -b B", "pr_review [] Body:B"),
        ("gh issue -R o/r close 4 -c B", "issue_comment [] Body:B"),
        (
            "gh release create v1 -n N --generate-notes",
            "release_note [] Fragment:N",
        ),
        (
            "gh api repos/$R/issues/$N/comments -F body=@note.md",
            "issue_comment [] Body:On disk",
        ),
        (
            "gh api repos/{owner}/{repo}/pulls/4/reviews -f 'comments[][body]=C'",
            "pr_review [] Fragment:C",
        ),
        (
            r#"echo '{"title":"T"}' | gh api repos/o/r/pulls --input -"#,
            "pr_create [] Title:T",
        ),
        (
            r#"gh api graphql -f query='mutation { addComment(input: {body: "B"}) { id } }'"#,
            "issue_comment [] Body:B",
        ),
        (
            "glab mr create -t T -d D -b main --reviewer sam",
            "pr_create [sam] Title:T | Body:D",
        ),
        (
            "glab release create v1 -n Name -N Notes",
            "release_note [] Title:Name | Body:Notes",
        ),
        (
            "tea comment --repo o/r 4 'Looks fine'",
            "issue_comment [] Body:Looks fine",
        ),
        (
            "git commit -m M && tea pr reject 4 No",
            "commit_message [] Message:M ++ pr_review [] Body:No",
        ),
    ]);
}
