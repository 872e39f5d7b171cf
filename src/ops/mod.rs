//! Each operation once, whichever door it came through. A type holds the arguments; where it is an MCP tool,
//! its doc comments are the description that the agent reads.

pub(crate) mod activity;
mod announce;
mod answer;
pub(crate) mod arguments;
pub(crate) mod asks;
mod atom_report;
pub(crate) mod atoms;
pub(crate) mod changes;
pub(crate) mod check;
pub(crate) mod config;
pub(crate) mod conflicts;
pub(crate) mod contacts;
mod context;
pub(crate) mod disk;
pub(crate) mod explain;
pub(crate) mod facts;
mod gate;
pub(crate) mod groups;
pub(crate) mod hook;
pub(crate) mod learn;
pub(crate) mod lint;
pub(crate) mod linting;
pub(crate) mod listing;
pub(crate) mod overview;
#[cfg(debug_assertions)]
pub(crate) mod panic_test;
mod parsed_files;
pub(crate) mod people_views;
mod place;
pub(crate) mod prefer;
pub(crate) mod profiles;
pub(crate) mod registers;
pub(crate) mod remember;
mod replies;
mod reply;
mod repository;
pub(crate) mod resolve;
mod service;
pub(crate) mod sharing;
pub(crate) mod stats;
pub(crate) mod team;
pub(crate) mod transfer;
pub(crate) mod views;
pub(crate) mod widening;
mod written_files;

pub(crate) use answer::Answer;
pub(crate) use context::{Caller, Context, Operation};
pub(crate) use place::{Place, PlaceMemo};
pub(crate) use replies::Written;
pub(crate) use service::{OwnTables, Service};
