//! Printing for people or for programs, and reading the files that people name.

use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use clap::Args;
use encoding_rs::Encoding;
use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::json;

use crate::model::{CommandRefusal, Error, Result, refuse};
use crate::readers::learn::file_text;
use crate::text::Decoded;

/// For an import, a backup or a check of a very large store.
pub(crate) const LONG_TIMEOUT: Duration = Duration::from_secs(600);

#[derive(Debug, Clone, Copy)]
pub(crate) enum Exit {
    Success = 0,
    /// A refusal, or something found.
    Finding = 1,
    /// Wrong usage, or a fault.
    Fault = 2,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Output {
    pub json: bool,
}

/// Ends with one line break. A reader that has gone, such as `head`, is no fault.
pub(crate) fn print(text: &str) {
    _ = io::stdout()
        .lock()
        .write_all(format!("{}\n", text.trim_end_matches('\n')).as_bytes());
}

impl Output {
    pub(crate) fn show<T: Serialize>(self, value: &T, in_words: impl FnOnce(&T) -> String) {
        print(&if self.json {
            to_json(value)
        } else {
            in_words(value)
        });
    }

    pub(crate) fn error(self, error: &Error) {
        _ = writeln!(io::stderr(), "voix: {}", inert(&error.to_string()));
        if self.json {
            print(&inert_json(
                &json!({ "error": error.to_string() }).to_string(),
            ));
        }
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    inert_json(&serde_json::to_string_pretty(value).unwrap_or_default())
}

/// JSON lets the controls above ASCII stand unescaped, and terminals obey them.
pub(crate) fn inert_json(json: &str) -> String {
    let escaped = |c: char| match c {
        '\u{7f}'..='\u{9f}' => format!("\\u{:04x}", u32::from(c)),
        other => other.to_string(),
    };
    if json.contains(|c| ('\u{7f}'..='\u{9f}').contains(&c)) {
        json.chars().map(escaped).collect()
    } else {
        json.to_owned()
    }
}

/// Users' text without the control characters by which it could drive the terminal.
pub(crate) fn inert(text: &str) -> String {
    text.replace("\r\n", "\n")
        .chars()
        .map(|c| {
            if c.is_control() && c != '\n' && c != '\t' {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}

/// Shown on a terminal until it is dropped.
pub(crate) fn spinner(message: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner()
        .with_message(message)
        .with_finish(indicatif::ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::fault(format!("cannot read {}: {error}", path.display()))
}

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct EncodingFlag {
    /// The file's encoding, such as windows-1252 or macintosh [default: guessed]
    #[arg(long, value_parser = parse_encoding)]
    pub encoding: Option<&'static Encoding>,
}

fn parse_encoding(name: &str) -> Result<&'static Encoding, String> {
    let unknown = || CommandRefusal::UnknownEncoding { name: inert(name) }.to_string();
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(unknown)
}

impl EncodingFlag {
    /// Reads a file as text, and says so on standard error if its encoding was only guessed.
    pub(crate) fn read(self, path: &Path, limit: usize) -> Result<Decoded> {
        let bytes = read_limited(path, limit)?;
        let has_mark = Encoding::for_bom(&bytes).is_some();
        let decoded = file_text(bytes, self.encoding)?;
        self.name_guess(path, has_mark, &decoded);
        Ok(decoded)
    }

    pub(crate) fn name_guess(self, path: &Path, has_mark: bool, decoded: &Decoded) {
        let is_stated = self.encoding.is_some() || has_mark;
        if !is_stated && decoded.encoding != encoding_rs::UTF_8 {
            let (name, encoding) = (inert(&path.display().to_string()), decoded.encoding.name());
            _ = writeln!(
                io::stderr(),
                "voix: read {name} as {encoding}; if its accents are wrong, pass --encoding"
            );
        }
    }
}

/// A file, or standard input for `-`. No more than `limit` bytes are ever held.
pub(crate) fn read_limited(path: &Path, limit: usize) -> Result<Vec<u8>> {
    // Room for the whole file at once, since a growing buffer may take twice that.
    let length = path.metadata().map_or(0, |file| file.len());
    let room = if length > limit as u64 { 0 } else { length + 1 };
    let mut bytes = Vec::with_capacity(room as usize);
    let mut read = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let size = match path.metadata() {
        _ if path == Path::new("-") => read(&mut io::stdin().lock()),
        Ok(metadata) if metadata.len() > limit as u64 => Ok(usize::MAX),
        _ => std::fs::File::open(path).and_then(|mut file| read(&mut file)),
    };
    if size.map_err(|error| unreadable(path, &error))? > limit {
        refuse!(
            "file",
            CommandRefusal::FileTooLarge {
                mebibytes: limit >> 20
            }
        );
    }
    Ok(bytes)
}
