//! `voix mcp`: speaks MCP on standard input and output, and carries each call to the server.

use std::io::{self, BufRead, Read, Write};
use std::sync::Mutex;
use std::time::Duration;

use rmcp::model::{CallToolRequest, JsonRpcMessage, JsonRpcRequest};
use rmcp::service::{RequestContext, RxJsonRpcMessage, TxJsonRpcMessage};
use rmcp::transport::Transport;
use rmcp::{RoleServer, ServiceExt};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::handler::{Backend, Call, Handler};
use crate::daemon::Client;
use crate::error::{Error, Result};
use crate::limits;

const PATIENCE: Duration = Duration::from_secs(20);
/// Clients put a request's id at one end of it or the other.
const ID_MARGIN: usize = 200;

/// Calls block the one thread, so pipelined writes land in the order sent.
struct Bridge(Mutex<Client>);

impl Backend for Bridge {
    async fn call(&self, Call { tool, arguments, session }: Call, _: &RequestContext<RoleServer>) -> Result<String> {
        let mut client = self.0.lock().map_err(|_| Error::panicked())?;
        client.caller.session = session;
        client.tool(&tool, &arguments)
    }
}

/// Returns when standard input ends.
pub fn serve_stdio(mut client: Client) -> Result<()> {
    client.patience = PATIENCE;
    let (sender, receiver) = mpsc::unbounded_channel();
    let sender = Mutex::new(Some(sender));
    // Input is read whenever there is nothing else to do: waking a second thread would add a sixth to each call.
    let read_when_idle = move || {
        if let Ok(mut sender) = sender.lock() {
            sender
                .take_if(|sender| !next_message(io::stdin().lock()).is_ok_and(|message| sender.send(message).is_ok()));
        }
    };
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.enable_time().on_thread_park(read_when_idle).build().map_err(Error::fault)?;
    let serving = runtime.spawn(async {
        match Handler(Bridge(Mutex::new(client))).serve(Lines(receiver)).await {
            Ok(running) => running.waiting().await.map(drop).map_err(Error::fault),
            Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(Error::fault(error)),
        }
    });
    runtime.block_on(serving).map_err(Error::fault)?
}

/// rmcp's own stdio transport would buffer a line of any length.
struct Lines(mpsc::UnboundedReceiver<RxJsonRpcMessage<RoleServer>>);

impl Transport<RoleServer> for Lines {
    type Error = io::Error;

    fn send(&mut self, message: TxJsonRpcMessage<RoleServer>) -> impl Future<Output = io::Result<()>> + Send + 'static {
        std::future::ready(write_line(&message))
    }

    async fn receive(&mut self) -> Option<RxJsonRpcMessage<RoleServer>> {
        self.0.recv().await
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write_line(message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    io::stdout().lock().write_all(&line)
}

/// Answers any line that is no message by itself. The end of the input is an error.
fn next_message(mut input: impl BufRead) -> io::Result<RxJsonRpcMessage<RoleServer>> {
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(limits::REQUEST as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        } else if line.len() > limits::REQUEST && !line.ends_with(b"\n") {
            let text = "The request is over the limit of 8 MiB. Nothing was changed; send less at once.";
            let id = skip_rest(&mut input, line)?;
            write_line(
                &json!({ "jsonrpc": "2.0", "id": id, "result": { "content": [{ "type": "text", "text": text }], "isError": true } }),
            )?;
        } else if !line.trim_ascii().is_empty() {
            match tool_call(&line).map_or_else(|| crate::text::parse_json(&line), Ok) {
                Ok(message) => return Ok(message),
                Err(error) => reject(&line, &error)?,
            }
        }
    }
}

/// Nearly every message is one, and rmcp would first try it as each other kind.
fn tool_call(line: &[u8]) -> Option<RxJsonRpcMessage<RoleServer>> {
    let JsonRpcRequest { id, request, .. } = serde_json::from_slice::<JsonRpcRequest<CallToolRequest>>(line).ok()?;
    Some(JsonRpcMessage::request(request.into(), id))
}

fn reject(line: &[u8], error: &serde_json::Error) -> io::Result<()> {
    let (code, id) = match serde_json::from_slice::<Value>(line) {
        Ok(message) if message.get("method").is_some() && message.get("id").is_none() => return Ok(()),
        Ok(message) => (-32600, message.get("id").cloned()),
        Err(_) => (-32700, None),
    };
    write_line(
        &json!({ "jsonrpc": "2.0", "id": id, "error": { "code": code, "message": format!("not a valid request: {error}") } }),
    )
}

/// Reads an oversized line to its end without keeping it, and returns its id if that can be found.
fn skip_rest(input: &mut impl BufRead, mut line: Vec<u8>) -> io::Result<Option<Value>> {
    let head = String::from_utf8_lossy(&line[..ID_MARGIN]).into_owned();
    loop {
        line.drain(..line.len().saturating_sub(ID_MARGIN));
        if line.ends_with(b"\n") || input.by_ref().take(1 << 20).read_until(b'\n', &mut line)? == 0 {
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
