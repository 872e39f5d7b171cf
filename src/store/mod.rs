//! The SQLite file: opening it safely, saving a write in one transaction, and the journal.

mod commit;
mod connection;
mod counts;
mod error;
mod journal;
mod load;
mod migrations;
mod open;
mod sessions;

pub(crate) use connection::Database;
pub(crate) use counts::{Count, CountRow};
pub(crate) use journal::{Entry, Signature};
pub(crate) use sessions::{CheckLog, RefusedSend, SessionRows, SessionTable};
