//! Reads a file that a tool call names.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::model::limits;
use crate::text::decode;

/// Nothing for a pipe or a device, which could block.
pub(super) fn read_text(path: &Path) -> Option<String> {
    let is_stream = path.starts_with("/dev") || path.starts_with("/proc");
    path.metadata()
        .ok()
        .filter(|metadata| metadata.is_file() && !is_stream)?;
    let mut bytes = Vec::new();
    // Well past the limit, or trimming could bring a long file under it, cut short.
    std::fs::File::open(path)
        .ok()?
        .take(3 * limits::DRAFT as u64)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(decode(&bytes, None).text)
}

/// The path with its leading `~`, if any, spelt out.
pub(crate) fn in_home(path: PathBuf) -> Option<PathBuf> {
    match path.strip_prefix("~") {
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => Some(path),
    }
}
