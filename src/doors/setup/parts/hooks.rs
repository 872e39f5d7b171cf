//! Command hooks, in the shape that Claude Code, Codex and Gemini share:
//! `{"hooks": {EVENT: [{"matcher": ..., "hooks": [{"type": "command", "command": ...}]}]}}`.
//!
//! The command is one shell line, not a program with `args`. Other tools read these files too, and
//! one that ignored `args` would run a bare `voix`, whose usage error blocks the user's prompt.

use std::path::PathBuf;

use jsonc_parser::cst::{CstArray, CstObject};
use serde_json::{Value, json};

use super::part::{Found, Part, State};
use crate::doors::setup::edit::json as settings;
use crate::doors::setup::edit::json::Document;
use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::fault::Result;
use crate::doors::setup::launch::is_voix;

pub(crate) struct Event {
    pub name: &'static str,
    /// A regular expression on the tool's name.
    pub matcher: Option<&'static str>,
}

pub(crate) struct Hooks {
    pub file: PathBuf,
    pub events: &'static [Event],
    pub command: String,
    /// In the harness's own unit.
    pub timeout: u32,
}

/// A hook of ours in the file, with what encloses it.
struct Installed {
    group: CstObject,
    siblings: CstArray,
    hook: CstObject,
    program: String,
    command: String,
}

impl Part for Hooks {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        settings::edit(plan, &self.file, |document| {
            for event in self.events {
                let groups = document.array_or_create(&["hooks", event.name])?;
                let ours = installed(&groups);
                // In place if possible: Codex ties the user's trust to a hook's position.
                if let [only] = ours.as_slice()
                    && only.matcher().as_deref() == event.matcher
                {
                    settings::set(&only.hook, "command", &json!(self.command));
                    if let Some(args) = only.hook.get("args") {
                        args.remove();
                    }
                } else {
                    ours.into_iter().for_each(Installed::remove);
                    groups.append(settings::input(&self.group(event)));
                }
            }
            Ok(())
        })
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        settings::edit(plan, &self.file, |document| {
            for event in self.events {
                let ours = installed_on(document, event)?;
                if !ours.is_empty() {
                    ours.into_iter().for_each(Installed::remove);
                    document.prune(&["hooks", event.name])?;
                }
            }
            Ok(())
        })
    }

    fn inspect(&self) -> Result<Option<Found>> {
        let document = Document::read(&self.file)?;
        let mut found = Found::with_program("hooks", &self.file, None);
        let mut counts = Vec::new();
        for event in self.events {
            let ours = installed_on(&document, event)?;
            counts.push(ours.len());
            for hook in ours {
                found.programs.push(hook.program);
                found.hooks.push(hook.command);
            }
        }
        found.state = match counts.iter().max() {
            None | Some(0) => State::Absent,
            Some(1) if counts.contains(&0) => State::Incomplete,
            Some(1) => State::Complete,
            Some(_) => State::Doubled,
        };
        Ok(Some(found))
    }
}

impl Hooks {
    fn group(&self, event: &Event) -> Value {
        let hooks =
            json!([{ "type": "command", "command": self.command, "timeout": self.timeout }]);
        match event.matcher {
            Some(matcher) => json!({ "matcher": matcher, "hooks": hooks }),
            None => json!({ "hooks": hooks }),
        }
    }
}

impl Installed {
    fn matcher(&self) -> Option<String> {
        let matcher = self.group.get("matcher")?.value()?;
        settings::value_of(&matcher).as_str().map(str::to_owned)
    }

    fn remove(self) {
        self.hook.remove();
        if self.siblings.elements().is_empty() {
            self.group.remove();
        }
    }
}

fn installed_on(document: &Document, event: &Event) -> Result<Vec<Installed>> {
    let groups = document.array(&["hooks", event.name])?;
    Ok(groups.as_ref().map(installed).unwrap_or_default())
}

fn installed(groups: &CstArray) -> Vec<Installed> {
    let mut ours = Vec::new();
    for group in groups.elements() {
        let Some(group) = group.as_object() else {
            continue;
        };
        let Some(siblings) = group.array_value("hooks") else {
            continue;
        };
        for node in siblings.elements() {
            if let Some(hook) = node.as_object()
                && let Some((program, command)) = voix_command(&settings::value_of(&node))
            {
                let (group, siblings) = (group.clone(), siblings.clone());
                ours.push(Installed {
                    group,
                    siblings,
                    hook,
                    program,
                    command,
                });
            }
        }
    }
    ours
}

/// The program and shell line of a hook that runs `voix hook`, in either of the two forms.
fn voix_command(hook: &Value) -> Option<(String, String)> {
    let mut line = hook["command"].as_str()?.to_owned();
    if let Some(args) = hook["args"].as_array() {
        let args = args.iter().filter_map(Value::as_str);
        line = shlex::try_join(std::iter::once(line.as_str()).chain(args)).ok()?;
    }
    match shlex::split(&line)?.as_slice() {
        [program, verb, ..] if verb == "hook" && is_voix(program) => Some((program.clone(), line)),
        _ => None,
    }
}
