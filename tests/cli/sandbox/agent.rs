//! An MCP client that keeps one `voix mcp` open, as a harness does.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};

use serde_json::{Value, json};

use super::process::LONGEST_WAIT;
use super::{Pick, Run};

const PROSE_TOOLS: [&str; 3] = ["get_resolved_voice", "get_persona", "check_draft"];

pub struct Agent {
    /// The result of `initialize`.
    pub greeting: Value,
    process: Child,
    lines: Receiver<String>,
}

impl Agent {
    pub fn start(command: Run) -> Self {
        let mut agent = Self::unintroduced(command);
        let client = json!({"name": "tests", "version": "1"});
        let hello =
            json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client});
        agent.greeting = agent.request("initialize", hello)["result"].take();
        agent.write(r#"{"jsonrpc": "2.0", "method": "notifications/initialized"}"#);
        agent
    }

    pub fn unintroduced(mut command: Run) -> Self {
        let mut process = command.spawn();
        let (output, (sender, lines)) = (BufReader::new(process.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self {
            greeting: Value::Null,
            process,
            lines,
        }
    }

    pub fn write(&self, line: &str) {
        self.process
            .stdin
            .as_ref()
            .unwrap()
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
    }

    #[track_caller]
    pub fn read(&self) -> Value {
        serde_json::from_str(
            &self
                .lines
                .recv_timeout(LONGEST_WAIT)
                .expect("an answer from `voix mcp`"),
        )
        .unwrap()
    }

    #[track_caller]
    pub fn request(&self, method: &str, params: Value) -> Value {
        self.write(
            &json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string(),
        );
        self.read()
    }

    /// A tool's text, or its refusal.
    #[track_caller]
    pub fn attempt(&self, tool: &str, arguments: Value) -> Result<String, String> {
        let reply = self.request("tools/call", json!({"name": tool, "arguments": arguments}));
        let text = reply.text("result.content.text");
        assert_eq!(reply["result"].get("structuredContent"), None);
        if reply["result"]["isError"] == true {
            Err(text)
        } else {
            Ok(text)
        }
    }

    #[track_caller]
    pub fn prose(&self, tool: &str, arguments: Value) -> String {
        match self.attempt(tool, arguments.clone()) {
            Ok(text) => text,
            Err(refusal) => panic!("{tool} refused {:.300}: {refusal}", arguments.to_string()),
        }
    }

    #[track_caller]
    pub fn call(&self, tool: &str, arguments: Value) -> Value {
        let format = if PROSE_TOOLS.contains(&tool) {
            json!({"format": "json"})
        } else {
            json!({})
        };
        serde_json::from_str(&self.prose(tool, arguments.with(format))).unwrap()
    }

    #[track_caller]
    pub fn refusal(&self, tool: &str, arguments: Value) -> String {
        match self.attempt(tool, arguments.clone()) {
            Ok(text) => panic!("{tool} took {:.300}: {text:.300}", arguments.to_string()),
            Err(refusal) => refusal,
        }
    }

    #[track_caller]
    pub fn group(&self, slug: &str, includes: &[&str]) {
        self.call(
            "add_atom_group",
            json!({"slug": slug, "includes": includes}),
        );
    }

    /// A group of verified atoms and its register, both under one slug. Returns the atoms' ids.
    #[track_caller]
    pub fn voice(&self, slug: &str, axes: Value, atoms: &[&str]) -> Vec<String> {
        self.group(slug, &[]);
        self.call(
            "add_register",
            axes.with(json!({"slug": slug, "group": slug})),
        );
        atoms.iter().map(|text| self.atom(text, &[slug])).collect()
    }

    #[track_caller]
    pub fn atom(&self, text: &str, groups: &[&str]) -> String {
        self.call(
            "add_voice_atom",
            json!({"text": text, "groups": groups, "status": "verified"}),
        )
        .text("atom.id")
    }

    #[track_caller]
    pub fn guess(&self, text: &str, groups: &[&str]) -> String {
        self.call(
            "add_voice_atom",
            json!({"text": text, "groups": groups, "status": "unverified"}),
        )
        .text("atom.id")
    }

    #[track_caller]
    pub fn contact(&self, name: &str, fields: Value) -> String {
        self.call("add_persona_subject", fields.with(json!({"name": name})))
            .text("subject.id")
    }

    /// With no subject, about the user.
    #[track_caller]
    pub fn fact<'a>(&self, subject: impl Into<Option<&'a str>>, content: &str) -> String {
        self.call(
            "fact_add",
            json!({"subject": subject.into(), "content": content}),
        )
        .text("fact.id")
    }

    #[track_caller]
    pub fn traits<'a>(&self, subject: impl Into<Option<&'a str>>) -> Vec<String> {
        self.call("get_persona", json!({"subject": subject.into()}))
            .list("traits.content")
    }

    /// Without the user.
    pub fn colleagues(&self) -> Vec<String> {
        self.call("list_persona_subjects", json!({}))
            .list("subjects.name")
            .split_off(1)
    }

    #[track_caller]
    pub fn layers(&self, probe: Value) -> Vec<String> {
        self.call("get_resolved_voice", probe).list("layers.group")
    }

    #[track_caller]
    pub fn delivered(&self, probe: Value) -> Vec<String> {
        self.call("get_resolved_voice", probe)
            .list("layers.atoms.text")
    }

    /// Each atom of a group as `text (status)`.
    #[track_caller]
    pub fn atoms_in(&self, group: &str) -> Vec<String> {
        let group = self.call("get_atom_group", json!({"group": group}));
        let atoms = group
            .list("atoms.text")
            .into_iter()
            .zip(group.list("atoms.status"));
        atoms
            .map(|(text, status)| format!("{text} ({status})"))
            .collect()
    }
}

impl Drop for Agent {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
