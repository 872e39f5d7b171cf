//! Shell commands. The command is parsed and followed on paper, far enough to know each program's arguments,
//! its input and the files written before it. Nothing runs, and anything computed stays unknown.

mod builtins;
mod escapes;
mod interpreter;
mod memory;
mod prepare;
mod request;
mod script;
mod send;
mod walk;
mod words;

use super::outgoing::{Outgoing, ReadFile};
use super::table::Table;
use interpreter::Interpreter;
use memory::Memory;

pub(crate) fn recognise(
    table: &Table,
    command: &str,
    read_file: ReadFile<'_>,
) -> Option<Vec<Outgoing>> {
    // Most commands end here, unparsed.
    if !table
        .commands
        .iter()
        .any(|entry| entry.is_mentioned_in(command))
    {
        return Some(Vec::new());
    }
    let mut interpreter = Interpreter {
        table,
        read_file,
        memory: Memory::new(read_file),
        depth: 0,
        sends: Vec::new(),
    };
    let stdin = interpreter.memory.unknown();
    interpreter.run_script(command, &stdin);
    (!interpreter.memory.is_exhausted()).then_some(interpreter.sends)
}
