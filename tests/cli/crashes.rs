//! A server that is killed, frozen or panics.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::time::Duration;

use crate::sandbox::*;

#[test]
fn kills_during_writes_lose_nothing_acknowledged_and_half_apply_nothing() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    let mut acknowledged = 0;
    // One write makes a person, a group, a register and an atom.
    let mut write = || {
        let name = format!(
            "{:x}",
            (acknowledged as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        );
        agent.call(
            "remember_voice",
            json!({"text": format!("rule {name}"), "status": "verified", "audience": name}),
        );
        acknowledged += 1;
    };
    for round in 0..5 {
        write();
        let pid = voix.pid().unwrap();
        let killer = std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(5 + 13 * round));
            signal(pid, libc::SIGKILL);
        });
        while !killer.is_finished() {
            write();
        }
        write();
        assert_ne!(voix.pid(), Some(pid));
    }
    voix.run(&["doctor"]);
    let export = voix.json(&["export", "--with-people"]);
    let counts = ["atoms", "groups", "registers", "contacts"].map(|kind| export.list(kind).len());
    assert_eq!(
        counts,
        [acknowledged, acknowledged, acknowledged, acknowledged + 1]
    );
}

/// Reads a `u32` length and that many bytes, and returns both.
fn chunk(mut stream: &UnixStream) -> Vec<u8> {
    let mut length = [0; 4];
    stream.read_exact(&mut length).unwrap();
    let mut bytes = vec![0; u32::from_be_bytes(length) as usize];
    stream.read_exact(&mut bytes).unwrap();
    [&length[..], &bytes].concat()
}

#[test]
fn a_write_whose_reply_was_lost_is_retried_but_not_applied_twice() {
    let (voix, front) = (Sandbox::new(), Sandbox::new());
    voix.agent().group("general", &[]);
    fs::create_dir(&front.data).unwrap();
    let relay = UnixListener::bind(front.data.join("voix.sock")).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for is_retry in [false, true] {
                voix.start();
                let mut client = relay.accept().unwrap().0;
                let mut server = UnixStream::connect(voix.data.join("voix.sock")).unwrap();
                (0..3).for_each(|_| server.write_all(&chunk(&client)).unwrap());
                let mut tag = [0];
                server.read_exact(&mut tag).unwrap();
                match is_retry {
                    true => client
                        .write_all(&[&tag[..], &chunk(&server)].concat())
                        .unwrap(),
                    false => signal(voix.pid().unwrap(), libc::SIGKILL),
                }
            }
        });
        let added = front.json(&["call", "add_register", r#"{"group": "general"}"#]);
        assert_eq!(
            voix.json(&["call", "list_registers"]).list("registers.id"),
            [added.text("register.id")]
        );
    });
}

/// Stops a process until it is dropped.
struct Frozen(i64);

impl Drop for Frozen {
    fn drop(&mut self) {
        signal(self.0, libc::SIGCONT);
    }
}

#[test]
fn a_frozen_server_holds_up_no_hook_and_commands_say_so() {
    let voix = Sandbox::new();
    voix.run(&["add", "no emoji"]);
    let frozen = Frozen(voix.pid().unwrap());
    signal(frozen.0, libc::SIGSTOP);
    std::thread::scope(|scope| {
        scope.spawn(|| has(voix.command(&["show"]).fails(2), &["not answering"]));
        let send =
            json!({"tool_name": "Bash", "tool_input": {"command": "git commit -m 'Ship 🎉'"}});
        let long_prompt = json!({"prompt": "word ".repeat(100_000)});
        let events = [
            event("PreToolUse", "s", send),
            event("UserPromptSubmit", "s", long_prompt),
        ];
        let answers = events.map(|event| voix.command(&["hook"]).input(event).does_no_harm());
        has(&answers[0], &["systemMessage"]);
        assert_eq!(answers[1], "");
    });
    let pid = frozen.0;
    drop(frozen);
    assert_eq!(voix.session("t").prompt().voice(), "not fetched");
    assert_eq!(voix.pid(), Some(pid));
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_costs_one_request_and_leaves_no_half_write() {
    let voix = Sandbox::new();
    let (mut client, pid) = (voix.client("default"), voix.pid());
    for (number, panic) in ["InRequest", "InStore"].into_iter().enumerate() {
        has(client.run("panic", &json!(panic)).unwrap_err(), &["bug"]);
        voix.run(&["add", &format!("rule {number}")]);
    }
    assert_eq!(voix.pid(), pid);
    assert_eq!(voix.json(&["profile"]).list("profiles.name"), ["default"]);
    has(voix.run(&["doctor"]), &["panic at"]);
}

#[test]
fn a_command_that_gave_up_is_not_applied_when_the_server_wakes() {
    let voix = Sandbox::new();
    voix.run(&["add", "be brief"]);
    let server = voix.pid().unwrap();
    signal(server, libc::SIGSTOP);
    let ran = voix.command(&["add", "no emoji"]).finish();
    signal(server, libc::SIGCONT);
    assert_eq!(ran.code, Some(2), "{ran:?}");
    voix.run(&["add", "stay calm"]);
    assert_eq!(voix.agent().delivered(json!({})), ["be brief", "stay calm"]);
}
