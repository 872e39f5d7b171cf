//! Sends the server's warnings and panics to the log in the data folder.

use std::io::{self, Write};

use crate::doors::client::Home;

/// Takes one formatted event at a time.
struct LogLine(Home);

impl Write for LogLine {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0
            .log(&format!("server: {}", String::from_utf8_lossy(line)));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn log_to(home: Home) {
    use tracing_subscriber::prelude::*;
    // Libraries quote requests in their events, and so would log prompts and drafts.
    let only_ours = tracing_subscriber::filter::Targets::new()
        .with_target(env!("CARGO_CRATE_NAME"), tracing::Level::WARN);
    let lines = tracing_subscriber::fmt()
        .without_time()
        .with_level(false)
        .with_target(false)
        .with_writer(move || LogLine(home.clone()));
    _ = tracing::subscriber::set_global_default(lines.finish().with(only_ours));
    // A panic's message may quote the text being read, so only its place is kept.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(
            "panic at {}",
            panic
                .location()
                .map(ToString::to_string)
                .unwrap_or_default()
        )
    }));
}
