//! Shell commands. The command is parsed and followed on paper, far enough to know each program's arguments,
//! its input and the files written before it. Nothing runs, and anything computed stays unknown.

mod builtins;
mod escapes;
mod interpreter;
mod jq;
mod memory;
mod prepare;
mod request;
mod script;
mod send;
mod walk;
mod words;

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::outgoing::{Outgoing, ReadFile};
use super::table::Table;
use interpreter::Interpreter;
use memory::Memory;

fn follow<'a>(
    table: &'a Table,
    command: &str,
    env: &BTreeMap<String, String>,
    read_file: ReadFile<'a>,
) -> Interpreter<'a> {
    let mut interpreter = Interpreter {
        table,
        read_file,
        memory: Memory::new(read_file),
        depth: 0,
        sends: Vec::new(),
    };
    env.iter()
        .for_each(|(name, value)| interpreter.memory.set(name, value.clone()));
    let stdin = interpreter.memory.unknown();
    interpreter.run_script(command, &stdin);
    interpreter
}

pub(crate) fn recognise(
    table: &Table,
    command: &str,
    env: &BTreeMap<String, String>,
    read_file: ReadFile<'_>,
) -> Option<Vec<Outgoing>> {
    // Most commands end here, unparsed.
    if !table
        .commands
        .iter()
        .any(|entry| !entry.is_launcher() && entry.is_mentioned_in(command))
    {
        return Some(Vec::new());
    }
    let interpreter = follow(table, command, env, read_file);
    (!interpreter.memory.is_exhausted()).then_some(interpreter.sends)
}

pub(crate) fn files_written(
    table: &Table,
    command: &str,
    env: &BTreeMap<String, String>,
) -> Vec<PathBuf> {
    follow(table, command, env, &|_| None)
        .memory
        .authored
        .into_iter()
        .collect()
}
