//! Starts the server on demand, once, however many callers find it missing at the same moment.

use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::home::Home;
use super::platform::{self, Stream};
use crate::model::{Error, Result};

const POLL: Duration = Duration::from_millis(2);

pub(super) fn connect_or_start(home: &Home, deadline: Instant) -> Result<Stream> {
    let socket = home.socket()?;
    let (mut start_lock, mut child) = (None, None::<Child>);
    let connected = loop {
        match platform::connect(&socket) {
            Ok(stream) => break Ok(stream),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                break Err(Error::fault(format!(
                    "this process may not connect to the server ({error}); run it outside the sandbox"
                )));
            }
            Err(_) => {}
        }
        if Instant::now() > deadline {
            break Err(Error::fault(
                "the server is taking too long to start; if that lasts, run `voix doctor`",
            ));
        }
        match &mut child {
            Some(server) => {
                if server.try_wait().is_ok_and(|exit| exit.is_some()) {
                    last_words(server).map_or(Ok(()), Err)?;
                    // It found another server in its place.
                    child = None;
                }
            }
            None if start_lock.is_none() => {
                home.create()?;
                start_lock = home.try_start_lock()?;
                // The last holder may have started the server, so probe again at once.
                if start_lock.is_some() {
                    continue;
                }
            }
            // While the server's lock is taken, one is still loading or still leaving.
            None => {
                child = home
                    .try_server_lock()?
                    .map(drop)
                    .map(|()| spawn(home))
                    .transpose()?
            }
        }
        std::thread::sleep(POLL);
    };
    // A long-lived `voix mcp` would otherwise keep a dead server as a zombie.
    if let Some(mut server) = child {
        std::thread::spawn(move || server.wait());
    }
    connected
}

fn spawn(home: &Home) -> Result<Child> {
    let mut command = Command::new(own_program()?);
    command
        .args(["serve", "--auto"])
        .env("VOIX_HOME", home.path())
        .env_remove("VOIX_PROFILE")
        .current_dir("/");
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    platform::detach(&mut command);
    command
        .spawn()
        .map_err(|error| Error::fault(format!("could not start the server: {error}")))
}

/// An upgrade may have put a new binary in this one's place, or removed it and moved the link by
/// which it was called.
fn own_program() -> Result<PathBuf> {
    let path = std::env::current_exe().map_err(Error::fault)?;
    let in_place = path
        .to_str()
        .and_then(|path| path.strip_suffix(" (deleted)"))
        .map_or_else(|| path.clone(), PathBuf::from);
    let as_called = std::env::args_os()
        .next()
        .filter(|_| !in_place.exists())
        .map(PathBuf::from);
    Ok(match as_called {
        Some(name) if name.components().count() == 1 => name,
        Some(path) => std::path::absolute(path).map_err(Error::fault)?,
        None => in_place,
    })
}

/// Why a server that was just started has exited, unless it had no need to run.
fn last_words(server: &mut Child) -> Option<Error> {
    let exit = server.wait().ok().filter(|exit| !exit.success())?;
    let mut said = String::new();
    _ = server
        .stderr
        .take()
        .map(|mut pipe| pipe.read_to_string(&mut said));
    // A signal says nothing about the store, and starting again may well work.
    exit.code()?;
    let said = said.trim().trim_start_matches("voix: ");
    Some(Error::fault(if said.is_empty() {
        format!("the server stopped at once ({exit}); run `voix serve` to see why")
    } else {
        said.to_owned()
    }))
}
