//! Any bytes, as each kind of file that can be imported and as a mailbox.
#![no_main]

use voix::learn::{Import, MailHabits, read_import};
use voix::world::Export;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["file", "a.csv", ".mailmap", "a.json"] {
        if let Ok(Import::Export(text)) = read_import(name, bytes) {
            _ = Export::parse(&text);
        }
    }
    let mut habits = MailHabits::new(None);
    if habits.read(bytes).is_ok() {
        habits.proposals();
    }
});
