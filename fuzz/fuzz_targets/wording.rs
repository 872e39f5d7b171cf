//! A first line read as a rule, whose checks then run on the rest.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| voix::internals::fuzz_wording(input));
