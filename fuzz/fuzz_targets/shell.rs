//! Any shell command. Every file that it names seems to exist.
#![no_main]

use std::sync::LazyLock;

use voix::outbound::{Senders, ToolCall};

static SENDERS: LazyLock<Senders> = LazyLock::new(|| Senders::built_in().expect("the built-in table loads"));

libfuzzer_sys::fuzz_target!(|command: &str| {
    let call = ToolCall::Shell { command: command.to_owned() };
    for message in SENDERS.recognise(&call, &|path| Some(format!("Body of {}", path.display()))) {
        assert!(!message.parts.is_empty(), "a send with nothing to read");
    }
});
