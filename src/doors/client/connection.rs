//! A blocking client. Every call has a deadline, and one that loses its server is tried again on a new one.

use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::home::Home;
use super::launch::connect_or_start;
use super::platform::{self, Stream, Timed};
use super::wire::{self, Call, Header, Status, VERSION};
use crate::model::{Error, Receipt, Result};
use crate::ops::{Caller, Operation};

const TRIES: usize = 4;

pub(crate) struct Client {
    pub home: Home,
    pub caller: Caller,
    /// How long one call may take, starting the server included.
    pub timeout: Duration,
    stream: Option<Stream>,

    /// Request ids count up from a random one.
    last_id: Option<u64>,
}

impl Client {
    pub(crate) fn new(home: Home, caller: Caller) -> Self {
        Self {
            home,
            caller,
            timeout: Duration::from_secs(8),
            stream: None,
            last_id: None,
        }
    }

    pub(crate) fn run<O: Operation<Output: DeserializeOwned> + Serialize>(
        &mut self,
        operation: &O,
    ) -> Result<O::Output> {
        parse(&self.call(Call::Operation(O::NAME.to_owned()), &to_json(operation)?)?)
    }

    pub(crate) fn run_named(&mut self, operation: &str, arguments: &Value) -> Result<Value> {
        parse(&self.call(Call::Operation(operation.to_owned()), &to_json(arguments)?)?)
    }

    /// The arguments are a JSON object.
    pub(crate) fn tool(
        &mut self,
        name: &str,
        arguments: &(impl Serialize + ?Sized),
    ) -> Result<String> {
        String::from_utf8(self.call(Call::Tool(name.to_owned()), &to_json(arguments)?)?)
            .map_err(Error::fault)
    }

    /// The names of the other profiles that a tool would change.
    pub(crate) fn rehearse(
        &mut self,
        name: &str,
        arguments: &impl Serialize,
    ) -> Result<Vec<String>> {
        parse(&self.call(Call::Rehearsal(name.to_owned()), &to_json(arguments)?)?)
    }

    /// For a browser's command line, which other users of the machine can read.
    pub(crate) fn one_time_url(&mut self) -> Result<String> {
        String::from_utf8(self.call(Call::OneTimeUrl, b"")?).map_err(Error::fault)
    }

    /// Starts the server if need be.
    pub(crate) fn running_status(&mut self) -> Result<Status> {
        parse(&self.call(Call::Status, b"")?)
    }

    /// Starts nothing.
    pub(crate) fn status(&mut self) -> Result<Status> {
        let stopped = || {
            Ok(Status {
                version: VERSION.clone(),
                ..Status::default()
            })
        };
        self.call_if_running(Call::Status)?
            .map_or_else(stopped, |reply| parse(&reply))
    }

    /// Returns once the server has exited, and says whether there was one.
    pub(crate) fn stop(&mut self) -> Result<bool> {
        let deadline = Instant::now() + self.timeout;
        let mut was_running = false;
        // One that is still loading has its lock but no socket yet.
        while self.home.path().is_dir() && self.home.try_server_lock()?.is_none() {
            if Instant::now() > deadline {
                return Err(not_answering());
            } else if !was_running {
                was_running = self.call_if_running(Call::Stop)?.is_some();
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(was_running)
    }

    /// Gives no version, so that it never replaces the server.
    fn call_if_running(&mut self, call: Call) -> Result<Option<Vec<u8>>> {
        let Ok(stream) = platform::connect(&self.home.socket()?) else {
            return Ok(None);
        };
        let request = request(
            "",
            &Header {
                caller: Caller {
                    deadline: None,
                    ..self.caller.clone()
                },
                call,
            },
            b"",
        )?;
        match exchange(&stream, &request, Instant::now() + self.timeout) {
            Ok((wire::DONE, reply)) => Ok(Some(reply)),
            Ok((_, reply)) => Err(parse(&reply)?),
            Err(error) if is_timeout(&error) => Err(not_answering()),
            Err(_) => Ok(None),
        }
    }

    fn call(&mut self, call: Call, arguments: &[u8]) -> Result<Vec<u8>> {
        let deadline = Instant::now() + self.timeout;
        let id = self
            .last_id
            .map_or_else(getrandom::u64, |last| Ok(last.wrapping_add(1)))
            .map_err(Error::fault)?;
        self.last_id = Some(id);
        // The server gives up a little earlier, so that a write in progress is never reported as failed.
        self.caller.deadline = Timestamp::now().checked_add(self.timeout.mul_f32(0.8)).ok();
        for attempt in 0..TRIES {
            // The first try may have been applied, with only its reply lost.
            let receipt = Some(Receipt {
                request: format!("{id:016x}"),
                is_retry: attempt > 0,
            });
            let request = request(
                &VERSION,
                &Header {
                    caller: Caller {
                        receipt,
                        ..self.caller.clone()
                    },
                    call: call.clone(),
                },
                arguments,
            )?;
            let stream = self
                .stream
                .take()
                .map_or_else(|| connect_or_start(&self.home, deadline), Ok)?;
            match exchange(&stream, &request, deadline) {
                Ok((wire::MAKING_WAY, _)) => {}
                Ok((tag, reply)) => {
                    self.stream = Some(stream);
                    return if tag == wire::DONE {
                        Ok(reply)
                    } else {
                        Err(parse(&reply)?)
                    };
                }
                Err(error) if is_timeout(&error) => return Err(not_answering()),
                Err(_) => {}
            }
        }
        Err(Error::fault("the server keeps stopping; run `voix doctor`"))
    }
}

fn to_json(value: &(impl Serialize + ?Sized)) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map_err(Error::fault)
}

fn parse<T: DeserializeOwned>(reply: &[u8]) -> Result<T> {
    serde_json::from_slice(reply).map_err(|error| {
        Error::fault(format!(
            "the server's reply is unreadable ({error}); run `voix stop`"
        ))
    })
}

fn not_answering() -> Error {
    Error::fault(
        "the server is not answering; it may only be busy. If this lasts and `voix stop` does not end it, end the `voix serve` process; nothing acknowledged is lost",
    )
}

fn is_timeout(error: &io::Error) -> bool {
    error.kind() == ErrorKind::TimedOut
}

fn request(version: &str, header: &Header, arguments: &[u8]) -> Result<Vec<u8>> {
    let mut frame = Vec::with_capacity(arguments.len() + 512);
    [version.as_bytes(), &to_json(header)?, arguments]
        .into_iter()
        .for_each(|chunk| wire::push_chunk(&mut frame, chunk));
    Ok(frame)
}

fn exchange(stream: &Stream, request: &[u8], deadline: Instant) -> io::Result<(u8, Vec<u8>)> {
    let mut stream = Timed { stream, deadline };
    stream.write_all(request)?;
    let mut start = [0; 5];
    stream.read_exact(&mut start)?;
    let [tag, length @ ..] = start;
    let mut reply = vec![0; u32::from_be_bytes(length) as usize];
    stream.read_exact(&mut reply)?;
    Ok((tag, reply))
}
