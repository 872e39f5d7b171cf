//! Printing for people or for programs, and reading the files that people name.

use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::json;

use crate::error::{Error, Result};
use crate::ops::views::RegisterView;
use crate::people::ContactKind;
use crate::refuse;

/// For an import, a backup or a check of a very large store.
pub const LONG_PATIENCE: Duration = Duration::from_secs(600);

#[derive(Debug, Clone, Copy)]
pub enum Exit {
    Success = 0,
    /// A refusal, or something found.
    Finding = 1,
    /// Wrong usage, or a fault.
    Fault = 2,
}

#[derive(Debug, Clone, Copy)]
pub struct Output {
    pub json: bool,
}

/// Ends with one line break. A reader that has gone, such as `head`, is no fault.
pub fn print(text: &str) {
    _ = io::stdout().lock().write_all(format!("{}\n", text.trim_end_matches('\n')).as_bytes());
}

impl Output {
    pub fn show<T: Serialize>(self, value: &T, in_words: impl FnOnce(&T) -> String) {
        print(&if self.json { serde_json::to_string_pretty(value).unwrap_or_default() } else { in_words(value) });
    }

    pub fn error(self, error: &Error) {
        _ = writeln!(io::stderr(), "voix: {}", inert(&error.to_string()));
        if self.json {
            print(&json!({ "error": error.to_string() }).to_string());
        }
    }
}

/// Users' text without the control characters by which it could drive the terminal.
pub fn inert(text: &str) -> String {
    text.replace("\r\n", "\n")
        .chars()
        .map(|c| if c.is_control() && c != '\n' && c != '\t' { '\u{fffd}' } else { c })
        .collect()
}

/// When a register applies, in words.
pub fn occasion(register: &RegisterView) -> String {
    let group_mark = if register.audience_kind == Some(ContactKind::Group) { " (group)" } else { "" };
    let parts = [
        register.situation.as_ref().map(|slug| format!("situation {slug}")),
        register.audience.as_ref().map(|name| format!("to {name}{group_mark}")),
        register.act.map(|act| act.to_string()),
        register.direction.map(|direction| direction.to_string()),
        register.language.as_ref().map(|language| format!("in {language}")),
        register.model.as_ref().map(|model| format!("model {model}")),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
        .filter(|words| !words.is_empty())
        .unwrap_or_else(|| "always".to_owned())
}

/// Shown on a terminal until it is dropped.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(message).with_finish(indicatif::ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

pub fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::fault(format!("cannot read {}: {error}", path.display()))
}

/// A file, or standard input for `-`. No more than `limit` bytes are ever held.
pub fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let size = match path.metadata() {
        _ if path == Path::new("-") => read(&mut io::stdin().lock()),
        Ok(metadata) if metadata.len() > limit as u64 => Ok(usize::MAX),
        _ => std::fs::File::open(path).and_then(|mut file| read(&mut file)),
    };
    if size.map_err(|error| unreadable(path, &error))? > limit {
        refuse!("file", "is over the limit of {} MiB; split it", limit >> 20);
    }
    Ok(bytes)
}
