//! Any payload, through each harness's adapter and on to the readers of prompts and tool calls.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| voix::internals::fuzz_hook(input));
