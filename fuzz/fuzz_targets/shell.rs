//! Any shell command. Every file that it names seems to exist.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| voix::internals::fuzz_shell(input));
