//! JSON-RPC batches, which protocol 2025-03-26 requires and rmcp does not read. Their requests are
//! handed over one by one, and the replies gathered here.

use std::io;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::lines::{rejection, write_line};
use crate::text::parse_json;

#[derive(Default)]
pub(crate) struct Batches(Mutex<Vec<PendingBatch>>);

struct PendingBatch {
    awaited: Vec<Value>,
    replies: Vec<Value>,
}

impl Batches {
    /// The messages of one line. What is no message is answered here.
    pub(crate) fn messages_in<M: DeserializeOwned>(&self, line: &[u8]) -> io::Result<Vec<M>> {
        let items = line
            .trim_ascii_start()
            .starts_with(b"[")
            .then(|| parse_json::<Vec<Value>>(line).ok())
            .flatten();
        let Some(items) = items.filter(|items| !items.is_empty()) else {
            return match parse_json(line) {
                Ok(message) => Ok(vec![message]),
                Err(error) => rejection(line, &error)
                    .iter()
                    .try_for_each(write_line)
                    .map(|()| Vec::new()),
            };
        };
        let (mut messages, mut batch) = (
            Vec::new(),
            PendingBatch {
                awaited: Vec::new(),
                replies: Vec::new(),
            },
        );
        for item in items {
            match M::deserialize(&item) {
                Ok(message) => {
                    batch
                        .awaited
                        .extend(item.get("method").and(item.get("id")).cloned());
                    messages.push(message);
                }
                Err(error) => batch
                    .replies
                    .extend(rejection(item.to_string().as_bytes(), &error)),
            }
        }
        if !batch.awaited.is_empty() {
            self.0
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(batch);
        } else if !batch.replies.is_empty() {
            write_line(&batch.replies)?;
        }
        Ok(messages)
    }

    /// Writes a message, or keeps it until its batch is answered whole.
    pub(crate) fn send(&self, message: &impl Serialize) -> io::Result<()> {
        let mut pending = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if pending.is_empty() {
            return write_line(message);
        }
        let reply = serde_json::to_value(message)?;
        let place = |(index, batch): (usize, &PendingBatch)| {
            Some((
                index,
                batch.awaited.iter().position(|id| *id == reply["id"])?,
            ))
        };
        let Some((index, at)) = pending.iter().enumerate().find_map(place) else {
            return write_line(message);
        };
        pending[index].awaited.remove(at);
        pending[index].replies.push(reply);
        if pending[index].awaited.is_empty() {
            write_line(&pending.remove(index).replies)
        } else {
            Ok(())
        }
    }
}
