//! One server: how it starts, is replaced and leaves.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::Command;
use std::time::Duration;

use crate::sandbox::*;

/// Asks nothing of the server, which would count as use.
fn has_left(lock: &fs::File) -> bool {
    lock.try_lock().is_ok() && lock.unlock().is_ok()
}

fn server_lock(voix: &Sandbox) -> fs::File {
    fs::File::open(voix.data.join("server.lock")).unwrap()
}

#[test]
fn status_starts_nothing_and_stop_returns_once_the_server_has_gone() {
    let voix = Sandbox::new();
    assert_eq!(voix.json(&["status"])["running"], false);
    voix.stop();
    assert!(!voix.data.exists());

    voix.run(&["add", "be brief"]);
    let status = voix.json(&["status"]);
    assert_eq!(
        [status.text("running"), status.text("version")],
        ["true", env!("CARGO_PKG_VERSION")]
    );
    voix.stop();
    assert!(has_left(&server_lock(&voix)));
    assert_eq!(voix.pid(), None);
}

#[test]
fn the_data_folder_is_private_however_long_its_path() {
    let voix = Sandbox::with_folders("home", &"long-".repeat(30));
    fs::create_dir(&voix.data).unwrap();
    fs::set_permissions(&voix.data, fs::Permissions::from_mode(0o755)).unwrap();
    voix.run(&["add", "be brief"]);
    for path in files(&voix.data)
        .into_keys()
        .map(|name| voix.data.join(name))
        .chain([voix.data.clone()])
    {
        assert_eq!(
            path.metadata().unwrap().permissions().mode() & 0o077,
            0,
            "{}",
            path.display()
        );
    }
}

#[test]
fn serve_prints_its_addresses_and_only_a_port_that_was_asked_for_must_be_free() {
    let (voix, neighbour) = (Sandbox::new(), Sandbox::new());
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    has(voix.command(&["serve", "--port", &port]).fails(2), &[&port]);

    // It has the default port now, unless something else had it already.
    neighbour.start();
    let mut server = voix.command(&["serve"]).spawn();
    let lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let printed: String = lines.take(4).map(Result::unwrap).collect();
    let status = voix.json(&["status"]);
    has(printed, &[&status.text("ui_url"), &status.text("mcp_url")]);
    has(voix.command(&["serve"]).fails(1), &["already running"]);
    signal(server.id().into(), libc::SIGTERM);
    assert!(server.wait().unwrap().success());
}

#[test]
fn the_demo_has_sample_data_and_leaves_the_users_store_alone() {
    let voix = Sandbox::new();
    let mut demo = voix.command(&["demo", "--no-open"]).spawn();
    let mut said = String::new();
    BufReader::new(demo.stderr.as_mut().unwrap())
        .read_line(&mut said)
        .unwrap();
    let stores = || {
        files(voix.home.parent().unwrap())
            .into_iter()
            .filter(|(name, _)| name.ends_with("/voix.db"))
    };
    let while_running = stores().count();
    signal(demo.id().into(), libc::SIGINT);
    let ended = demo.wait_with_output().unwrap();
    has(said, &["untouched"]);
    has(
        String::from_utf8_lossy(&ended.stdout),
        &["http://127.0.0.1:"],
    );
    assert_eq!(
        (while_running, stores().count(), voix.data.exists()),
        (1, 0, false)
    );
}

#[test]
fn twenty_cold_hooks_leave_one_server() {
    let voix = Sandbox::new();
    // A copy of its own tells this test's servers from the others'.
    let program = voix.bin.join("voix");
    assert!(
        Command::new("cp")
            .arg(VOIX)
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    std::thread::scope(|scope| {
        for number in 0..20 {
            let prompt = event(
                "UserPromptSubmit",
                &format!("s{number}"),
                json!({"prompt": "hello"}),
            );
            let hook = voix.program(&program, &["hook"]).input(prompt);
            scope.spawn(|| hook.does_no_harm());
        }
    });
    eventually("exactly one server is left", || {
        let listed = Command::new("ps")
            .args(["-Aww", "-o", "pid=", "-o", "args="])
            .output()
            .unwrap()
            .stdout;
        let listed = String::from_utf8_lossy(&listed);
        let ours = listed
            .lines()
            .filter(|line| line.contains(program.to_str().unwrap()));
        let pids: Vec<i64> = ours
            .map(|line| line.split_whitespace().next().unwrap().parse().unwrap())
            .collect();
        voix.pid().is_some_and(|pid| pids == [pid])
    });
}

#[test]
fn eight_agents_writing_to_a_new_store_lose_nothing() {
    let voix = Sandbox::new();
    std::thread::scope(|scope| {
        for writer in 0..8 {
            let agent = voix.agent();
            let rule = move |number| json!({"text": format!("rule {writer}x{number}"), "status": "verified"});
            scope.spawn(move || {
                (0..10).for_each(|number| _ = agent.call("remember_voice", rule(number)))
            });
        }
    });
    let voice = voix.json(&["show"]);
    assert_eq!(
        (voice.list("layers").len(), voice.list("layers.atoms").len()),
        (1, 80)
    );
}

#[test]
fn stale_files_are_recovered_from_without_signalling_anyone() {
    let voix = Sandbox::new();
    let mut bystander = voix
        .program(voix.bin.join("sh"), &["-c", "read -r line"])
        .spawn();
    for file in ["server.lock", "start.lock", "voix.pid"] {
        voix.write(voix.data.join(file), bystander.id().to_string());
    }
    drop(UnixListener::bind(voix.data.join("voix.sock")).unwrap());
    assert_eq!(voix.pid(), None);
    voix.stop();
    voix.run(&["add", "be brief"]);
    voix.stop();
    assert_eq!(bystander.try_wait().unwrap(), None);
    drop(bystander.stdin.take());
    bystander.wait().unwrap();
}

#[test]
fn an_old_and_a_new_binary_in_turn_cause_one_restart() {
    let voix = Sandbox::new();
    let old = Agent::start(voix.command(&["mcp"]).env("VOIX_TEST_VERSION", "0.9.0"));
    let new = Agent::start(voix.command(&["mcp"]).env("VOIX_TEST_VERSION", "0.10.0"));
    let mut servers = Vec::new();
    for (number, agent) in [&old, &new, &old, &new, &old].into_iter().enumerate() {
        agent.group(&format!("g{number}"), &[]);
        let status = voix.json(&["status"]);
        servers.push((status.text("version"), status.text("pid")));
    }
    servers.dedup();
    assert_eq!(
        servers
            .iter()
            .map(|(version, _)| version)
            .collect::<Vec<_>>(),
        ["0.9.0", "0.10.0"]
    );
    assert_eq!(
        old.call("list_atom_groups", json!({})).list("groups").len(),
        5
    );
}

#[test]
fn only_a_server_that_started_itself_leaves_when_idle() {
    let (manual, automatic) = (Sandbox::new(), Sandbox::new());
    let mut server = manual
        .command(&["serve"])
        .env("VOIX_IDLE_SECONDS", "0")
        .spawn();
    eventually("the server is up", || manual.pid().is_some());
    let agent = Agent::start(automatic.command(&["mcp"]).env("VOIX_IDLE_SECONDS", "1"));
    agent.fact(None, "keeps bees");
    let lock = server_lock(&automatic);
    eventually("the idle server leaves", || has_left(&lock));
    assert_eq!(agent.traits(None), ["keeps bees"]);

    std::thread::sleep(Duration::from_millis(200));
    assert_eq!(manual.pid(), Some(server.id().into()));
    manual.stop();
    server.wait().unwrap();
}

#[test]
fn a_server_leaves_when_its_data_folder_is_gone() {
    let voix = Sandbox::new();
    voix.start();
    let lock = server_lock(&voix);
    assert!(!has_left(&lock));
    fs::remove_dir_all(&voix.data).unwrap();
    eventually("the server leaves", || has_left(&lock));
    assert!(!voix.data.exists());
}
