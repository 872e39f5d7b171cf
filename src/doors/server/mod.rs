//! The long-lived process: it owns the store, and serves the socket and the web until it is told or has reason to stop.

mod connection;
mod dispatch;
mod faults;
mod own_files;
mod state;

use std::fs::File;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Notify;

use crate::doors::client::Home;
use crate::doors::client::platform::{self, Listener};
use crate::doors::web::Site;
use crate::model::{CommandRefusal, Error, Result, refuse};
use crate::ops::Service;
use state::Server;

const DEFAULT_PORT: u16 = 8649;
const DEFAULT_IDLE: Duration = Duration::from_secs(4 * 3600);
const WATCH_INTERVAL: Duration = Duration::from_secs(1);
/// Clients take the server's lock for an instant, to see whether it is free.
const LOCK_TIMEOUT: Duration = Duration::from_millis(300);

pub(crate) struct Options {
    /// None takes the default port, or any free one if that is taken.
    pub port: Option<u16>,
    /// Started by a client rather than by the user, so it leaves when long idle.
    pub is_automatic: bool,
}

/// Calls `on_ready` once clients can connect, and returns when the server has stopped.
pub(crate) fn run(home: &Home, options: &Options, on_ready: impl FnOnce()) -> Result<()> {
    platform::prepare_to_serve();
    home.create()?;
    let Some(lock) = take_lock(home)? else {
        if options.is_automatic {
            return Ok(());
        }
        refuse!("serve", CommandRefusal::AlreadyServing);
    };
    // `voix stop` waits for the lock, so it is held until the process is gone.
    std::mem::forget(lock);
    faults::log_to(home.clone());
    crate::text::lexicon::install(own_files::lexicons(home));

    actix::System::new().block_on(async {
        let port = bind_port(options.port)?;
        let service = Service::start(&home.store(), own_files::tables(home))?;
        let site = crate::doors::web::start(service, port, home.secret()?).map_err(Error::fault)?;
        let server = Rc::new(Server {
            site,
            stopping: Notify::new(),
        });
        let terminated = platform::termination().map_err(Error::fault)?;
        // Whatever is there was left by a server that is gone: the lock is ours.
        let socket = home.socket()?;
        _ = std::fs::remove_file(&socket);
        let listener = Listener::bind(&socket).map_err(|error| home.unusable(error))?;
        let own_socket = platform::identity(&socket);
        on_ready();
        // Tasks of their own, since this one is polled again with every request.
        let unwanted = until_unwanted(
            server.site.clone(),
            [home.store(), socket.clone()],
            options.is_automatic,
        );
        let accepting = actix::spawn(connection::accept(listener, server.clone()));
        _ = actix::spawn({
            let server = server.clone();
            async move {
                tokio::select! {
                    () = server.stopping.notified() => {}
                    () = terminated => {}
                    () = unwanted => {}
                }
            }
        })
        .await;
        accepting.abort();
        if platform::identity(&socket) == own_socket {
            _ = std::fs::remove_file(&socket);
        }
        server.site.service.stop().await
    })
}

fn take_lock(home: &Home) -> Result<Option<File>> {
    let began = Instant::now();
    loop {
        let lock = home.try_server_lock()?;
        if lock.is_some() || began.elapsed() > LOCK_TIMEOUT {
            return Ok(lock);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn bind_port(wanted: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match wanted {
        Some(port) => bind(port).map_err(|error| {
            Error::fault(format!(
                "cannot listen on port {port}: {error}; choose another --port"
            ))
        }),
        None => bind(DEFAULT_PORT)
            .or_else(|_| bind(0))
            .map_err(|error| Error::fault(format!("cannot listen on loopback: {error}"))),
    }
}

/// Resolves when one of the server's files is gone or replaced, or when an automatic one has been long idle.
async fn until_unwanted(site: Arc<Site>, files: [PathBuf; 2], is_automatic: bool) {
    let longest_idle = std::env::var("VOIX_IDLE_SECONDS")
        .ok()
        .and_then(|seconds| seconds.parse().ok())
        .map_or(DEFAULT_IDLE, Duration::from_secs);
    let identities = || files.each_ref().map(|file| platform::identity(file));
    let at_start = identities();
    while identities() == at_start && !(is_automatic && site.idle_for() > longest_idle) {
        tokio::time::sleep(WATCH_INTERVAL).await;
    }
}
