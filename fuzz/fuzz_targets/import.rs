//! Any bytes, as each kind of file that can be imported and as a mailbox.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| voix::internals::fuzz_import(input));
