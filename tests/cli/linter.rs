//! `voix lint`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::sandbox::*;

const RULES: &str = "ignore = 'old/**'\n[[rule]]\ntext = \"say 'use', not 'utilize'\"\n[[rule]]\ntext = 'be kind'\n";

fn lint(voix: &Sandbox, arguments: &[&str]) -> Run {
    voix.command(&[&["lint"], arguments].concat())
        .in_folder(&voix.home.join("shop"))
}

fn places(voix: &Sandbox, arguments: &[&str]) -> Vec<String> {
    let found: Value =
        serde_json::from_str(&lint(voix, &[arguments, &["--json"]].concat()).finish().out).unwrap();
    found
        .list("findings.path")
        .iter()
        .zip(found.list("findings.line"))
        .map(|(path, line)| format!("{path}:{line}"))
        .collect()
}

#[test]
fn it_reads_what_git_does_not_ignore_and_starts_no_server() {
    let voix = Sandbox::new();
    voix.repository("shop");
    voix.write("shop/.voix.toml", RULES);
    voix.write("shop/.gitignore", "out\n");
    for path in ["a, b.md", ".github/b.md", "old/c.md", "out/d.md"] {
        voix.write(format!("shop/{path}"), "Fine.\n\nWe utilize it.\n");
    }
    assert_eq!(places(&voix, &[]), [".github/b.md:3", "a, b.md:3"]);
    has(
        lint(&voix, &[]).fails(1),
        &["a, b.md:3:4: error", "Not checked", "be kind", "2 errors"],
    );
    has(
        lint(&voix, &["--format", "github"]).fails(1),
        &["::error file=a%2C b.md,line=3,col=4::"],
    );
    has(
        lint(&voix, &["--format", "sarif"]).fails(1),
        &["\"uri\": \"a%2C%20b.md\""],
    );
    assert!(!voix.data.exists());
}

#[test]
fn a_fix_changes_no_other_byte() {
    let voix = Sandbox::new();
    voix.repository("shop");
    voix.write("shop/.voix.toml", RULES);
    let forms: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect()
        },
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    ];
    for saved in forms {
        let path = voix.write(
            "shop/a.sh",
            saved("utilize=1\r\n# Déjà vu, très répété: Utilize it  \r\n"),
        );
        fs::set_permissions(&path, fs::Permissions::from_mode(0o751)).unwrap();
        has(lint(&voix, &["--fix"]).succeeds(), &["Fixed 1"]);
        assert_eq!(
            fs::read(&path).unwrap(),
            saved("utilize=1\r\n# Déjà vu, très répété: Use it  \r\n")
        );
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o751);
    }
}

#[test]
fn it_reads_commits_and_only_the_lines_added_since_a_revision() {
    let voix = Sandbox::new();
    let shop = voix.repository("shop");
    let old = "We utilize one.\n\nSome more text.\n\nAnd yet more text.\n";
    voix.write("shop/.voix.toml", RULES);
    voix.write("shop/a.md", old);
    voix.git(&shop, &["add", "."]).succeeds();
    voix.commit(&shop, "Revert \"Utilize it\"").succeeds();
    voix.git(&shop, &["mv", "a.md", "b.md"]).succeeds();
    voix.commit(&shop, "Rename\n\nWe utilize b.").succeeds();
    voix.write("shop/b.md", format!("{old}\nUtilize two.\n"));
    voix.write("shop/c.md", "Utilize three.\n");
    assert_eq!(places(&voix, &["--since", "HEAD~1"]), ["b.md:7", "c.md:1"]);
    let head = voix.git(&shop, &["log", "-1", "--format=%h:3"]).succeeds();
    assert_eq!(places(&voix, &["--commits", "HEAD"]), [head.trim()]);
    has(
        lint(&voix, &["--commits", "nowhere..HEAD"]).fails(2),
        &["nowhere"],
    );
}

#[test]
fn a_check_that_cannot_fail_is_a_fault() {
    let voix = Sandbox::new();
    voix.repository("shop");
    has(lint(&voix, &[]).fails(2), &["voix export --team"]);
    for (rules, said) in [
        ("", "no rule that can be checked"),
        ("[[rule]]\ntext = 'be kind'", "no rule that can be checked"),
        (
            "\n[[rule]]\ntext = 'no emoji'\nbreaks = ':)'",
            "line 2: no check flags its `breaks`",
        ),
        (
            "[[rule]]\ntext = 'no emoji'\nkeeps = '🎉'",
            "line 1: its `keeps` is flagged",
        ),
    ] {
        voix.write("shop/.voix.toml", rules);
        has(lint(&voix, &[]).fails(2), &[said]);
    }
    voix.write("shop/.voix.toml", RULES);
    has(lint(&voix, &[]).succeeds(), &["0 errors"]);
}
