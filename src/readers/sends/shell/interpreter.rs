//! The state of a script that is being followed.

use super::memory::Memory;
use crate::readers::sends::outgoing::{Outgoing, ReadFile};
use crate::readers::sends::table::Table;

pub(super) struct Interpreter<'a> {
    pub table: &'a Table,
    pub read_file: ReadFile<'a>,
    pub memory: Memory<'a>,
    pub depth: usize,
    pub sends: Vec<Outgoing>,
}
