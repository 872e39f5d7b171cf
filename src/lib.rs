//! voix keeps how its user writes, and to whom, and hands that to their AI agent at the moment of
//! writing.
//!
//! The interface is the binary. Each module below is a layer that imports only those listed after
//! it; `docs/architecture.md` describes them, and `tests/tidy.rs` keeps them so.

#![deny(unsafe_code)]
#![warn(unreachable_pub)]

mod doors;

mod ops;

mod actors;

mod store;

mod rules;

mod readers;

mod model;

mod text;

#[doc(hidden)]
pub mod internals;

/// Runs the `voix` command.
pub fn main() -> std::process::ExitCode {
    doors::cli::main()
}

/// Property tests replay the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
