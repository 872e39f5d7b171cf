//! Shell commands. The command is parsed and followed on paper, far enough to know each program's arguments,
//! its input and the files written before it. Nothing runs, and anything computed stays unknown.

mod builtins;
mod command;
mod escapes;
mod flags;
mod memory;
mod prepare;
mod request;
mod script;
mod send;
mod walk;
mod words;

pub use command::{Command, Program};
use memory::Memory;

use super::table::Table;
use super::{Outgoing, ReadFile};

struct Interpreter<'a> {
    table: &'a Table,
    read_file: ReadFile<'a>,
    memory: Memory<'a>,
    depth: usize,
    sends: Vec<Outgoing>,
}

pub fn recognise(table: &Table, command: &str, read_file: ReadFile<'_>) -> Vec<Outgoing> {
    // Most commands end here, unparsed.
    if !table.commands.iter().any(|entry| entry.is_mentioned_in(command)) {
        return Vec::new();
    }
    let mut interpreter = Interpreter { table, read_file, memory: Memory::new(read_file), depth: 0, sends: Vec::new() };
    let stdin = interpreter.memory.unknown();
    interpreter.run_script(command, &stdin);
    if interpreter.memory.is_exhausted() { Vec::new() } else { interpreter.sends }
}
