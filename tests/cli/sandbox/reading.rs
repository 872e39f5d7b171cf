//! Short ways to look into replies.

use serde_json::Value;

pub const NONE: [&str; 0] = [];

pub trait Pick {
    /// The values at a path such as `layers.atoms.text`, as text. Arrays are crossed, and `null` gives nothing.
    fn list(&self, path: &str) -> Vec<String>;

    /// The only value at a path.
    fn text(&self, path: &str) -> String;

    /// This object with the fields of another.
    fn with(self, more: Value) -> Value;
}

impl Pick for Value {
    #[track_caller]
    fn list(&self, path: &str) -> Vec<String> {
        let mut level = vec![self];
        for key in path.split('.') {
            let mut next = Vec::new();
            for value in level {
                match value.get(key) {
                    Some(Value::Array(items)) => next.extend(items),
                    Some(Value::Null) => {}
                    Some(found) => next.push(found),
                    None => panic!("no `{key}` for `{path}` in {self}"),
                }
            }
            level = next;
        }
        level
            .into_iter()
            .map(|value| {
                value
                    .as_str()
                    .map_or_else(|| value.to_string(), str::to_owned)
            })
            .collect()
    }

    #[track_caller]
    fn text(&self, path: &str) -> String {
        let mut found = self.list(path);
        assert_eq!(found.len(), 1, "expected one `{path}` in {self}");
        found.remove(0)
    }

    fn with(mut self, more: Value) -> Value {
        self.as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        self
    }
}

#[track_caller]
pub fn has(text: impl ToString, pieces: &[&str]) {
    let text = text.to_string();
    for piece in pieces {
        assert!(text.contains(piece), "expected {piece:?} in:\n{text:.4000}");
    }
}

/// Ignores case.
#[track_caller]
pub fn lacks(text: impl ToString, pieces: &[&str]) {
    let text = text.to_string();
    for piece in pieces {
        assert!(
            !text.to_lowercase().contains(&piece.to_lowercase()),
            "did not expect {piece:?} in:\n{text:.4000}"
        );
    }
}
