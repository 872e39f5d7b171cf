//! The ways in. A door parses its input, calls an operation and renders the result.

pub(crate) mod cli;
pub(crate) mod client;
pub(crate) mod hook;
pub(crate) mod mcp;
pub(crate) mod server;
pub(crate) mod setup;
pub(crate) mod web;
