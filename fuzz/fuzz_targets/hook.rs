//! Any payload, through each harness's adapter and on to the readers of prompts and tool calls.
#![no_main]

use std::sync::LazyLock;

use voix::harness::Harness;
use voix::ops::hook::Moment;
use voix::outbound::Senders;
use voix::text::{Document, detect_language};

static SENDERS: LazyLock<Senders> = LazyLock::new(|| Senders::built_in().expect("the built-in table loads"));

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    for heard in Harness::ALL.iter().filter_map(|harness| harness.hear(payload)) {
        match heard.moment {
            Moment::Prompt(text) => {
                let document = Document::new(&text);
                _ = (detect_language(&document), voix::meaning::asks_to_write(&document, &[]));
            }
            Moment::Tool(call, _) => _ = SENDERS.recognise(&call, &|_| None),
            _ => {}
        }
    }
});
