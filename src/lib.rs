//! voix keeps how its user writes, and to whom, and hands that to their AI agent at the moment of writing.
//!
//! The interface is the binary; this library exists for its tests, benchmarks and fuzzers.
//! `docs/architecture.md` describes the layers below, and `tests/tidy.rs` keeps their imports pointing one way.

// Plain code: no actors, SQL or I/O.
pub mod draft;
pub mod error;
pub mod id;
mod keywords;
pub mod learn;
pub mod limits;
pub mod meaning;
pub mod outbound;
pub mod people;
pub mod session;
pub mod text;
pub mod voice;
pub mod world;

// State, and the operations on it.
mod actors;
pub mod ops;
mod store;

// Doors, and the process behind them.
pub mod cli;
pub mod daemon;
pub mod harness;
mod mcp;
mod server;
mod setup;
mod web;

/// Property tests replay the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
