//! JSON-RPC, one message a line. rmcp's own stdio transport would buffer a line of any length.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::model::limits;

/// Clients put a request's id at one end of it or the other.
const ID_MARGIN: usize = 200;
/// Room for most lines.
const USUAL_LENGTH: usize = 1_000;

pub(super) fn write_line(message: &impl Serialize) -> io::Result<()> {
    let mut line = Vec::with_capacity(USUAL_LENGTH);
    serde_json::to_writer(&mut line, message)?;
    line.push(b'\n');
    io::stdout().lock().write_all(&line)
}

/// Skips blank lines, and answers oversized ones by itself. The end of the input is an error.
pub(super) fn read_line(mut input: impl BufRead) -> io::Result<Vec<u8>> {
    loop {
        let mut line = Vec::with_capacity(USUAL_LENGTH);
        if input
            .by_ref()
            .take(limits::REQUEST as u64 + 1)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return Err(io::ErrorKind::UnexpectedEof.into());
        } else if line.len() > limits::REQUEST && !line.ends_with(b"\n") {
            let text =
                "The request is over the limit of 8 MiB. Nothing was changed; send less at once.";
            let result = json!({ "resultType": "complete", "content": [{ "type": "text", "text": text }], "isError": true });
            write_line(&match skip_rest(&mut input, line)? {
                Some(id) => json!({ "jsonrpc": "2.0", "id": id, "result": result }),
                None => error_reply(None, -32600, text),
            })?;
        } else if !line.trim_ascii().is_empty() {
            return Ok(line);
        }
    }
}

/// The answer to a line that is no message, unless it was meant as a notification.
pub(super) fn rejection(line: &[u8], error: &serde_json::Error) -> Option<Value> {
    let (code, id) = match serde_json::from_slice::<Value>(line) {
        Ok(message) if message.get("method").is_some() && message.get("id").is_none() => {
            return None;
        }
        Ok(message) => (-32600, message.get("id").cloned()),
        Err(_) => (-32700, None),
    };
    Some(error_reply(
        id,
        code,
        &format!("not a valid request: {error}"),
    ))
}

/// An id that is not known is left out.
fn error_reply(id: Option<Value>, code: i32, message: &str) -> Value {
    let mut reply = json!({ "jsonrpc": "2.0", "error": { "code": code, "message": message } });
    if let Some(id) = id.filter(|id| !id.is_null()) {
        reply["id"] = id;
    }
    reply
}

/// Reads an oversized line to its end without keeping it, and returns its id if that can be found.
fn skip_rest(input: &mut impl BufRead, mut line: Vec<u8>) -> io::Result<Option<Value>> {
    let head = String::from_utf8_lossy(&line[..ID_MARGIN]).into_owned();
    loop {
        line.drain(..line.len().saturating_sub(ID_MARGIN));
        if line.ends_with(b"\n") || input.by_ref().take(1 << 20).read_until(b'\n', &mut line)? == 0
        {
            break;
        }
    }
    let tail = String::from_utf8_lossy(&line);
    let after_key = head
        .split("\"params\"")
        .next()
        .and_then(|head| head.split_once("\"id\""))
        .or_else(|| tail.rsplit_once("\"id\""));
    let value = after_key
        .map(|(_, rest)| rest.trim_start().trim_start_matches(':'))
        .and_then(|rest| rest.split([',', '}']).next());
    Ok(value.and_then(|value| serde_json::from_str(value).ok()))
}
