//! Files on disk that are read at each call, and parsed again only when they have changed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::disk::read_text;

const MOST_KEPT: usize = 256;

pub(super) struct ParsedFiles<T>(Mutex<HashMap<PathBuf, (String, Arc<T>)>>);

impl<T> Default for ParsedFiles<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> ParsedFiles<T> {
    /// Nothing for a file that is missing or cannot be read.
    pub(super) fn get(&self, path: &Path, parse: impl FnOnce(&str) -> T) -> Option<Arc<T>> {
        let text = read_text(path)?;
        if let Some((_, parsed)) = self
            .0
            .lock()
            .ok()?
            .get(path)
            .filter(|(known, _)| *known == text)
        {
            return Some(parsed.clone());
        }
        let parsed = Arc::new(parse(&text));
        let mut kept = self.0.lock().ok()?;
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        kept.insert(path.to_owned(), (text, parsed.clone()));
        Some(parsed)
    }
}
