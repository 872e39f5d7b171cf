//! Any text, as a team's file.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| voix::internals::fuzz_team(input));
