//! A first line that names a file, whose prose is then found in the rest.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| voix::internals::fuzz_file(input));
