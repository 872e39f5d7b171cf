//! `voix setup`, which edits other programs' files.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::sandbox::*;

const DESKTOP: &str = if cfg!(target_os = "macos") {
    "Library/Application Support/Claude/claude_desktop_config.json"
} else {
    ".config/Claude/claude_desktop_config.json"
};
const JSON: &str = "{\n\t// mine\n\t\"zebra\": 1,\n\
    \t\"mcpServers\": {\n\t\t\"crm\": { \"command\": \"crm\" }\n\t},\n\t\"apple\": 2\n}\n";
const TOML: &str = "# mine\nzebra = 1\napple = 2\n\n[mcp_servers.crm]\ncommand = \"crm\"\n";
/// Each target, the file that lists its MCP servers, and such a file as a user might have it.
const TARGETS: [(&str, &str, &str); 5] = [
    ("claude-code", ".claude.json", JSON),
    ("claude-desktop", DESKTOP, JSON),
    ("omp", ".omp/agent/mcp.json", JSON),
    ("codex", ".codex/config.toml", TOML),
    ("gemini", ".gemini/settings.json", JSON),
];

fn settings(voix: &Sandbox, path: &str) -> Value {
    match path.ends_with(".toml") {
        true => toml::from_str(&voix.read(path)).unwrap(),
        false => serde_json::from_str(&voix.read(path)).unwrap(),
    }
}

fn without_backups(voix: &Sandbox) -> BTreeMap<String, String> {
    let kept = files(&voix.home)
        .into_iter()
        .filter(|(name, _)| !name.contains(".voix-backup"));
    kept.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap()))
        .collect()
}

#[test]
fn each_target_is_previewed_set_up_once_and_removed_without_a_trace() {
    for (target, file, _) in TARGETS {
        let voix = Sandbox::new();
        has(voix.run(&["setup", target, "--dry-run"]), &[file]);
        assert_eq!(fs::read_dir(&voix.home).unwrap().count(), 0, "{target}");

        has(voix.run(&["setup", target]), &[file]);
        let installed = files(&voix.home);
        has(voix.run(&["setup", target]), &["nothing to change"]);
        assert!(
            files(&voix.home) == installed,
            "a second run changed {target}"
        );

        voix.run(&["setup", target, "--remove"]);
        assert_eq!(without_backups(&voix), BTreeMap::new(), "{target}");
    }
}

#[test]
fn foreign_settings_keep_their_order_comments_and_permissions() {
    for (target, file, original) in TARGETS {
        let voix = Sandbox::new();
        let path = voix.write(file, original);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        voix.run(&["setup", target]);
        let edited = voix.read(file);
        let places = ["mine", "zebra", "apple"].map(|word| edited.find(word));
        assert!(places[0].is_some() && places.is_sorted(), "{edited}");
        has(&edited, &["\"crm\"", "voix"]);
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(voix.read(format!("{file}.voix-backup")), original);

        voix.run(&["setup", target, "--remove"]);
        assert_eq!(
            without_backups(&voix),
            [(file.to_owned(), original.to_owned())].into(),
            "{target}"
        );
    }
}

#[test]
fn removal_spares_the_users_hooks_rules_and_later_changes() {
    let (voix, file) = (Sandbox::new(), ".claude/settings.json");
    let own = json!({
        "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "lint"}]}]},
        "permissions": {"allow": ["mcp__voix__get_persona"]},
    });
    voix.write(file, own.to_string());
    voix.run(&["setup", "claude-code"]);
    let installed = settings(&voix, file);
    assert_eq!(installed.list("hooks.PreToolUse.hooks.command").len(), 2);
    let allowed = installed.list("permissions.allow").join(" ");
    has(
        &allowed,
        &["mcp__voix__get_resolved_voice", "mcp__voix__remember_voice"],
    );
    lacks(&allowed, &["update_voice_atom", "delete", "*"]);
    has(
        voix.read(".claude/skills/voice-register/SKILL.md"),
        &["name: voice-register"],
    );

    voix.write(file, installed.with(json!({"theme": "dark"})).to_string());
    voix.run(&["setup", "claude-code", "--remove"]);
    assert_eq!(settings(&voix, file), own.with(json!({"theme": "dark"})));
}

#[test]
fn an_unparsable_file_leaves_its_whole_target_alone() {
    for (target, file, _) in TARGETS {
        let voix = Sandbox::new();
        voix.write(file, "{ \"unclosed\": [");
        let before = files(&voix.home);
        has(voix.command(&["setup", target]).fails(1), &[file]);
        assert_eq!(files(&voix.home), before, "{target}");
    }
}

#[test]
fn a_symlinked_file_is_edited_where_it_leads() {
    for (target, file, original) in TARGETS {
        let voix = Sandbox::new();
        let link = voix.home.join(file);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        symlink(voix.write("dotfiles/settings", original), &link).unwrap();
        voix.run(&["setup", target]);
        has(voix.read("dotfiles/settings"), &["voix"]);
        voix.run(&["setup", target, "--remove"]);
        assert!(link.is_symlink(), "{target}");
        assert_eq!(voix.read(file), original);
    }
}

#[test]
fn what_is_recorded_runs_from_awkward_folders_without_the_variable() {
    let voix = Sandbox::with_folders("Zoé d'Arc", "mes $données");
    let lasting = voix.home.join("voix");
    symlink(VOIX, &lasting).unwrap();
    voix.run(&["add", "stay calm"]);
    voix.warm_up();
    let targets = TARGETS.map(|(target, ..)| target);
    voix.program(&lasting, &[&["setup"], &targets[..]].concat())
        .succeeds();

    for file in [
        ".claude/settings.json",
        ".codex/hooks.json",
        ".gemini/settings.json",
    ] {
        let command = settings(&voix, file).text("hooks.SessionStart.hooks.command");
        let hook = voix
            .program(voix.bin.join("sh"), &["-c", &command])
            .without("VOIX_HOME");
        has(
            hook.input(event("SessionStart", file, json!({})))
                .succeeds(),
            &["not fetched"],
        );
    }
    for (_, file, original) in TARGETS {
        let server = &settings(&voix, file)[if original == TOML {
            "mcp_servers"
        } else {
            "mcpServers"
        }]["voix"];
        assert_eq!(
            server["command"],
            json!(lasting),
            "an upgrade replaces what the link leads to"
        );
        let arguments = server.list("args");
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let agent = Agent::start(voix.program(&lasting, &arguments).without("VOIX_HOME"));
        assert_eq!(agent.delivered(json!({})), ["stay calm"], "{file}");
    }
}

#[test]
fn each_harnesss_own_folder_variable_is_honoured() {
    for (target, variable) in [
        ("claude-code", "CLAUDE_CONFIG_DIR"),
        ("omp", "PI_CODING_AGENT_DIR"),
        ("codex", "CODEX_HOME"),
        ("gemini", "GEMINI_CLI_HOME"),
    ] {
        let voix = Sandbox::new();
        voix.command(&["setup", target])
            .env(variable, voix.home.join("elsewhere"))
            .succeeds();
        let written: Vec<_> = files(&voix.home).into_keys().collect();
        assert!(
            !written.is_empty() && written.iter().all(|path| path.starts_with("elsewhere/")),
            "{written:?}"
        );
    }
}

#[test]
fn with_no_target_every_harness_found_is_set_up() {
    let voix = Sandbox::new();
    has(voix.command(&["setup"]).fails(1), &["--print"]);
    fs::create_dir(voix.home.join(".codex")).unwrap();
    symlink(voix.bin.join("sh"), voix.bin.join("gemini")).unwrap();
    assert_eq!(
        voix.json(&["setup"]).list("targets.target"),
        ["codex", "gemini"]
    );
}

#[test]
fn the_plugin_and_setup_never_double_the_hooks() {
    let (voix, file) = (Sandbox::new(), ".claude/settings.json");
    voix.run(&["setup", "claude-code"]);
    voix.write(
        file,
        settings(&voix, file)
            .with(json!({"enabledPlugins": {"voix@voix": true}}))
            .to_string(),
    );
    voix.run(&["setup", "claude-code"]);
    lacks(voix.read(file), &["--harness"]);
    has(voix.read(file), &["mcp__plugin_voix_voix__get_persona"]);
}

#[test]
fn claude_desktop_is_pinned_to_one_profile() {
    let voix = Sandbox::new();
    voix.run(&["setup", "claude-desktop"]);
    voix.run(&["setup", "claude-desktop", "--profile", "work"]);
    assert_eq!(
        settings(&voix, DESKTOP).list("mcpServers.voix.args")[..3],
        ["mcp", "--profile", "work"]
    );
}

#[test]
fn a_data_folder_and_a_profile_given_as_flags_are_passed_on() {
    let voix = Sandbox::new();
    let data = voix.data.to_str().unwrap();
    voix.command(&["setup", "claude-code", "--home", data])
        .without("VOIX_HOME")
        .succeeds();
    has(voix.read(".claude/settings.json"), &[data]);
    has(voix.read(".claude.json"), &[data]);
    has(
        voix.json(&["setup", "--print", "--profile", "work"])
            .list("stdio.mcpServers.voix.args")
            .join(" "),
        &["--profile work"],
    );
}

#[test]
fn print_gives_both_transports_and_writes_nothing() {
    let voix = Sandbox::new();
    let snippets = voix.json(&["setup", "--print"]);
    assert_eq!(snippets.list("stdio.mcpServers.voix.args")[0], "mcp");
    assert_eq!(
        snippets.text("http.mcpServers.voix.url"),
        voix.start().text("mcp_url")
    );
    assert_eq!(files(&voix.home), BTreeMap::new());
}
