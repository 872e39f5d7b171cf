//! `voix mcp`: speaks MCP on standard input and output, and carries each call to the server.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rmcp::service::{RequestContext, RxJsonRpcMessage, TxJsonRpcMessage};
use rmcp::transport::Transport;
use rmcp::{RoleServer, ServiceExt};
use tokio::sync::mpsc;

use super::handler::{Backend, Call, Handler};
use super::lines::{read_line, reject, write_line};
use super::shortcut::Shortcut;
use crate::daemon::Client;
use crate::error::{Error, Result};

const PATIENCE: Duration = Duration::from_secs(20);

/// Calls block the one thread, so pipelined writes land in the order sent, and the lock is never waited for.
#[derive(Clone)]
struct Bridge(Arc<Mutex<State>>);

struct State {
    client: Client,
    shortcut: Shortcut,
}

impl Bridge {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Answers lines until one is for rmcp.
    fn next_message(&self) -> io::Result<RxJsonRpcMessage<RoleServer>> {
        let (mut input, State { client, shortcut }) = (io::stdin().lock(), &mut *self.state());
        loop {
            let line = read_line(&mut input)?;
            client.knock();
            match shortcut.answer(&line, client) {
                Some(response) => write_line(&response)?,
                None => match crate::text::parse_json(&line) {
                    Ok(message) => return Ok(message),
                    Err(error) => reject(&line, &error)?,
                },
            }
        }
    }
}

impl Backend for Bridge {
    async fn call(&self, Call { tool, arguments, session }: Call, _: &RequestContext<RoleServer>) -> Result<String> {
        let client = &mut self.state().client;
        client.caller.session = session;
        client.tool(&tool, &arguments)
    }
}

/// Returns when standard input ends.
pub fn serve_stdio(mut client: Client) -> Result<()> {
    client.patience = PATIENCE;
    let bridge = Bridge(Arc::new(Mutex::new(State { client, shortcut: Shortcut::default() })));
    let (sender, messages) = mpsc::unbounded_channel();
    let (sender, reader) = (Mutex::new(Some(sender)), bridge.clone());
    // Input is read only when rmcp has nothing left to do, so the shortcut never overtakes an earlier call.
    let read_when_idle = move || {
        if let Ok(mut sender) = sender.lock() {
            sender.take_if(|sender| !reader.next_message().is_ok_and(|message| sender.send(message).is_ok()));
        }
    };
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.enable_time().on_thread_park(read_when_idle).build().map_err(Error::fault)?;
    let serving = runtime.spawn(async {
        match Handler(bridge.clone()).serve(Stdio { messages, bridge }).await {
            Ok(running) => running.waiting().await.map(drop).map_err(Error::fault),
            Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(Error::fault(error)),
        }
    });
    runtime.block_on(serving).map_err(Error::fault)?
}

struct Stdio {
    messages: mpsc::UnboundedReceiver<RxJsonRpcMessage<RoleServer>>,
    bridge: Bridge,
}

impl Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(&mut self, message: TxJsonRpcMessage<RoleServer>) -> impl Future<Output = io::Result<()>> + Send + 'static {
        let written = write_line(&message);
        self.bridge.state().shortcut.learn_from(message);
        std::future::ready(written)
    }

    async fn receive(&mut self) -> Option<RxJsonRpcMessage<RoleServer>> {
        self.messages.recv().await
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}
