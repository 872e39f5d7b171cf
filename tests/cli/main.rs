//! Tests of the real binary, each in a throwaway home. `sandbox` has the three ways in: commands, MCP and hooks.

#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

mod sandbox;

mod asks;
mod atoms;
mod check;
mod commands;
mod contacts;
mod crashes;
mod doctor;
mod erasure;
mod export;
mod files;
mod fixtures;
mod git_hook;
mod groups;
mod harnesses;
mod http;
mod import;
mod last_check;
mod learn;
mod lifecycle;
mod limits;
mod lint;
mod linter;
mod mail_folders;
mod mcp;
mod model;
mod notes;
mod ownership;
mod profiles;
mod ranking;
mod recipients;
mod registers;
mod remember;
mod replies;
mod saving;
mod scores;
mod senders;
mod setup;
mod store_faults;
mod team;
mod traits;
mod undo;
mod voice_notes;
mod voice_text;
mod wrong_refusals;
