//! Parts run against real files in a temporary folder.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::*;
use crate::doors::setup::edit::plan::{Direction, Plan};
use crate::doors::setup::fault::Result;
use crate::doors::setup::launch::Launch;

const EVENTS: &[Event] = &[Event {
    name: "PreToolUse",
    matcher: Some("Bash"),
}];

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().expect("a folder"))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str, mode: u32) -> PathBuf {
        let path = self.path(name);
        fs::write(&path, text).expect("a file");
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).expect("a mode");
        path
    }

    /// The number of changes made.
    fn run(&self, parts: &[Box<dyn Part>], direction: Direction) -> Result<usize> {
        let mut plan = Plan::new(self.0.path(), direction)?;
        for part in parts {
            match direction {
                Direction::Add => part.add(&mut plan)?,
                Direction::Remove => part.remove(&mut plan)?,
            }
        }
        let changes = plan.changes().len();
        plan.apply()?;
        Ok(changes)
    }

    /// Adds and removes, twice each, and expects the file's own bytes back.
    fn round_trip(&self, parts: &[Box<dyn Part>], file: &Path) {
        let original = read(file);
        assert!(self.run(parts, Direction::Add).expect("added") > 0);
        assert!(read(file).contains("voix"));
        assert_eq!(self.run(parts, Direction::Add).expect("added again"), 0);
        self.run(parts, Direction::Remove).expect("removed");
        assert_eq!(
            self.run(parts, Direction::Remove).expect("removed again"),
            0
        );
        assert_eq!(read(file), original);
    }
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).expect("a readable file")
}

fn launch() -> Launch {
    Launch {
        program: "/opt/Zoé Vidal/voix".to_owned(),
        home: Some("/data".to_owned()),
    }
}

fn json_parts(file: &Path) -> Vec<Box<dyn Part>> {
    let command = "'/opt/Zoé Vidal/voix' hook".to_owned();
    let rules = vec!["mcp__voix__a".to_owned(), "mcp__voix__b".to_owned()];
    vec![
        Box::new(Hooks {
            file: file.to_owned(),
            events: EVENTS,
            command,
            timeout: 5,
        }),
        Box::new(AllowedTools {
            file: file.to_owned(),
            rules,
        }),
        Box::new(JsonServer {
            file: file.to_owned(),
            server: launch().server(None),
        }),
    ]
}

#[test]
fn json_comes_back_byte_for_byte() {
    for original in [
        "",
        "{}",
        r#"{"z":1,"a":[]}"#,
        "\u{feff}{\r\n\t\"model\": \"opus\" // mine\r\n}\r\n",
        r#"{"hooks": {"PreToolUse": []}, "mcpServers": {}, "permissions": {"allow": []}}"#,
        r#"{"permissions": {"allow": ["mcp__voix__a"]}}"#,
        r#"{"hooks": {"PreToolUse": [{"hooks": [{"command": "echo voix hook"}]}]}}"#,
    ] {
        let folder = Folder::new();
        let file = folder.write("settings.json", original, 0o644);
        folder.round_trip(&json_parts(&file), &file);
    }
}

#[test]
fn toml_comes_back_byte_for_byte() {
    for original in [
        "",
        "# mine\nmodel = 'x' # here\n\n[mcp_servers.notes]\ncommand = 'notes'\n\n[tui]\na = 1\n",
        "model = 'x'\r\n\r\n[mcp_servers]\r\n",
    ] {
        let folder = Folder::new();
        let file = folder.write("config.toml", original, 0o644);
        let server = launch().server(None);
        let part = TomlServer {
            file: file.clone(),
            server,
            approved: vec!["get_persona"],
        };
        folder.round_trip(&[Box::new(part)], &file);
    }
}

#[test]
fn removal_takes_the_files_and_folders_that_setup_made() {
    let folder = Folder::new();
    let mut parts = json_parts(&folder.path("deep/settings.json"));
    parts.push(Box::new(OwnFile::skill(folder.0.path())));
    folder.run(&parts, Direction::Add).expect("added");
    folder.run(&parts, Direction::Remove).expect("removed");
    assert_eq!(fs::read_dir(folder.0.path()).expect("a listing").count(), 0);
}

#[test]
fn one_bad_file_leaves_every_file_alone() {
    for bad in [
        r#"{"hooks": {"#,
        "[]",
        r#"{"hooks": []}"#,
        r#"{"hooks": {}, "hooks": {}}"#,
        r#"{"mcpServers": {"voix": {"command": "other"}}}"#,
    ] {
        let folder = Folder::new();
        let file = folder.write("bad.json", bad, 0o644);
        let mut parts = json_parts(&folder.path("good.json"));
        parts.extend(json_parts(&file));
        assert!(
            folder.run(&parts, Direction::Add).is_err(),
            "accepted {bad}"
        );
        assert_eq!(read(&file), bad);
        assert!(!folder.path("good.json").exists());
    }
}

#[test]
fn a_linked_file_keeps_its_link_and_mode_and_is_backed_up() {
    let folder = Folder::new();
    let real = folder.write("dotfile.json", "{}", 0o640);
    let link = folder.path("settings.json");
    symlink("dotfile.json", &link).expect("a link");
    folder
        .run(&json_parts(&link), Direction::Add)
        .expect("added");
    assert!(link.is_symlink());
    assert!(read(&real).contains("voix"));
    assert_eq!(
        real.metadata().expect("metadata").permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(read(&folder.path("settings.json.voix-backup")), "{}");
}

#[test]
fn the_git_hook_runs_the_earlier_one_and_blocks_only_on_a_finding() {
    let folder = Folder::new();
    let earlier = "#!/bin/sh\nbasename \"$0\" > \"$1\"\n";
    let path = folder.write("commit-msg", earlier, 0o755);
    let program = folder.write("voix", "#!/bin/sh\nexit $STATUS\n", 0o755);
    let launch = Launch {
        program: program.display().to_string(),
        home: None,
    };
    let parts: [Box<dyn Part>; 1] = [Box::new(GitHook {
        path: path.clone(),
        launch,
    })];
    folder.round_trip(&parts, &path);

    folder.run(&parts, Direction::Add).expect("added");
    let message = folder.path("message");
    for (status, passes) in [("0", true), ("1", false), ("2", true)] {
        let hook = Command::new("sh")
            .args([&path, &message])
            .env("STATUS", status)
            .status();
        assert_eq!(hook.expect("a run").success(), passes);
    }
    assert_eq!(read(&message), "commit-msg\n");
}
