//! `voix mcp`: speaks MCP on standard input and output, and carries each call to the server.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rmcp::service::{RequestContext, RxJsonRpcMessage, TxJsonRpcMessage};
use rmcp::transport::Transport;
use rmcp::{RoleServer, ServiceExt};
use tokio::sync::mpsc;

use super::batches::Batches;
use super::handler::{Backend, Call, Handler};
use super::lines::read_line;
use crate::doors::client::Client;
use crate::model::{Error, Result};

const TIMEOUT: Duration = Duration::from_secs(20);

/// Calls block the one thread, so pipelined writes land in the order sent, and the lock is never waited for.
#[derive(Clone)]
struct Bridge(Arc<Mutex<Client>>);

impl Backend for Bridge {
    async fn call(
        &self,
        Call {
            tool,
            arguments,
            session,
        }: Call,
        _: &RequestContext<RoleServer>,
    ) -> Result<String> {
        let mut client = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        client.caller.session = session;
        client.tool(&tool, &arguments)
    }
}

/// Returns when standard input ends.
pub(crate) fn serve_stdio(mut client: Client) -> Result<()> {
    client.timeout = TIMEOUT;
    let bridge = Bridge(Arc::new(Mutex::new(client)));
    let (sender, messages) = mpsc::channel(1);
    let batches = Arc::new(Batches::default());
    let reader = batches.clone();
    // A line that is no message is answered with an error, where rmcp's own transport would stop.
    std::thread::spawn(move || {
        while let Ok(messages) =
            read_line(&mut io::stdin().lock()).and_then(|line| reader.messages_in(&line))
        {
            if messages
                .into_iter()
                .any(|message| sender.blocking_send(message).is_err())
            {
                break;
            }
        }
    });
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime
        .enable_time()
        .build()
        .map_err(Error::fault)?
        .block_on(async {
            match Handler(bridge).serve(Stdio { messages, batches }).await {
                Ok(running) => running.waiting().await.map(drop).map_err(Error::fault),
                Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => Ok(()),
                Err(error) => Err(Error::fault(error)),
            }
        })
}

struct Stdio {
    batches: Arc<Batches>,
    messages: mpsc::Receiver<RxJsonRpcMessage<RoleServer>>,
}

impl Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(
        &mut self,
        message: TxJsonRpcMessage<RoleServer>,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        std::future::ready(self.batches.send(&message))
    }

    async fn receive(&mut self) -> Option<RxJsonRpcMessage<RoleServer>> {
        self.messages.recv().await
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}
