//! The hook's process. Whatever its input or flags, and whatever the state of the server, it exits 0 within a second.
//! It runs before every prompt, so it starts no runtime, builds no parser and loads no lexicon.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::adapter::{Adapter, merged};
use super::harness::Harness;
use super::payload::{Parsed, Payload};
use super::told;
use crate::doors::client::{Client, Home, platform};
use crate::model::{Author, Error, InputRefusal, Result, limits};
use crate::ops::hook::HookEvent;
use crate::ops::{Answer, Caller, Place};
use crate::rules::session::SessionKey;

/// Time for the server, which leaves enough to report that it did not answer.
const TIMEOUT: Duration = Duration::from_millis(850);
const LAST_MOMENT: Duration = Duration::from_millis(950);

#[derive(Default)]
struct Flags {
    harness: Option<String>,
    asks_before_writes: bool,
    home: Option<PathBuf>,
    profile: Option<String>,
}

impl Flags {
    /// A flag that is not known is ignored: it may be a later version's.
    fn parse(mut arguments: impl Iterator<Item = OsString>) -> Self {
        let mut flags = Self::default();
        while let Some(argument) = arguments.next() {
            let argument = argument.to_string_lossy();
            let (name, attached) = argument
                .split_once('=')
                .map_or((&*argument, None), |(name, value)| {
                    (name, Some(value.to_owned()))
                });
            let value = || attached.or_else(|| arguments.next()?.into_string().ok());
            match name {
                "--harness" => flags.harness = value(),
                "--ask-before-writes" => flags.asks_before_writes = true,
                "--home" => flags.home = value().map(PathBuf::from),
                "--profile" => flags.profile = value(),
                _ => {}
            }
        }
        flags
    }
}

struct Hook {
    began: Instant,
    flags: Flags,
    adapter: Adapter,
}

pub(crate) fn run(arguments: impl Iterator<Item = OsString>) {
    platform::exit_quietly_after(LAST_MOMENT);
    std::panic::set_hook(Box::new(|_| std::process::exit(0)));
    let flags = Flags::parse(arguments);
    let harness = flags
        .harness
        .as_deref()
        .map_or(Ok(Harness::ClaudeCode), str::parse);
    let hook = Hook {
        began: Instant::now(),
        flags,
        adapter: harness.clone().unwrap_or(Harness::ClaudeCode).adapter(),
    };
    let mut input = Vec::with_capacity(8 << 10);
    _ = io::stdin()
        .lock()
        .take(limits::REQUEST as u64 + 1)
        .read_to_end(&mut input);
    let output = if input.len() > limits::REQUEST {
        // Read to the end, or the harness would get a broken pipe.
        _ = io::copy(&mut io::stdin().lock(), &mut io::sink());
        (hook.adapter.render)("", Answer::over_limit("event", "8 MiB"))
    } else {
        match (Payload::parse(&input), harness) {
            (Some(payload), Ok(_)) => hook.answer(payload),
            (Some(payload), Err(remedy)) => hook.report(
                payload.session().as_ref(),
                &Error::refused("--harness", InputRefusal::from(remedy)),
            ),
            (None, _) if input.trim_ascii().is_empty() => Vec::new(),
            (None, _) => hook.report(None, &Error::fault("the hook's input is not a JSON object")),
        }
    };
    for line in output.iter().filter(|line| !line.is_null()) {
        _ = io::stdout()
            .lock()
            .write_all(format!("{line}\n").as_bytes());
    }
}

impl Hook {
    fn answer(&self, mut payload: Payload) -> Vec<Value> {
        if payload.event() == "VoixDoctor" {
            let status = self
                .client(Place::default(), None)
                .and_then(|mut client| client.running_status());
            return vec![
                json!({ "voix": status.map_or_else(|error| error.to_string(), |_| "ok".to_owned()) }),
            ];
        }
        let (Some(Parsed { event, own_call }), Some(session)) =
            ((self.adapter.parse)(&mut payload), payload.session())
        else {
            return Vec::new();
        };
        let can_ask = (self.adapter.can_ask)(&payload);
        let client = || self.client(self.place(&payload), Some(session.clone()));
        let answer = client().and_then(|mut client| {
            client.run(&HookEvent {
                model: payload.model(),
                event,
            })
        });
        // The stamp needs no server, and the tool will report any fault itself.
        if let Some((mut call, stamp)) = own_call.zip(self.adapter.stamp) {
            call.arguments
                .insert("session".to_owned(), session.as_str().into());
            let reached = || {
                client()
                    .and_then(|mut client| client.rehearse(call.tool, &call.arguments))
                    .unwrap_or_default()
            };
            // What a hook shows during a subagent's work never reaches the user.
            let asks_always = self.flags.asks_before_writes || session.parent().is_some();
            let question = (self.adapter.runs_unasked)(call.tool)
                .then(|| call.question(asks_always, reached))
                .flatten();
            let asked = question.into_iter().flat_map(|question| {
                let answer = if can_ask {
                    Answer::Ask(question)
                } else {
                    Answer::Deny(format!("{question}\nThat needs the user's yes, and this session cannot ask. Tell them instead."))
                };
                (self.adapter.render)(payload.event(), answer)
            });
            return vec![asked.fold(stamp(call.arguments), merged)];
        }
        let answer = match answer {
            Ok(Answer::Ask(reason)) if !can_ask => Answer::Warn(format!(
                "{reason}\nThis harness cannot ask you, so it went through."
            )),
            Ok(answer) => answer,
            Err(error) => return self.report(Some(&session), &error),
        };
        (self.adapter.render)(payload.event(), answer)
    }

    fn place(&self, payload: &Payload) -> Place {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        Place::new(
            self.flags
                .profile
                .clone()
                .or_else(|| variable("VOIX_PROFILE")),
            variable("CLAUDE_PROJECT_DIR")
                .map(PathBuf::from)
                .or_else(|| payload.folder()),
        )
    }

    fn client(&self, place: Place, session: Option<SessionKey>) -> Result<Client> {
        let mut client = Client::new(
            Home::find(self.flags.home.clone())?,
            Caller {
                session,
                ..Caller::new(Author::Agent, place)
            },
        );
        client.timeout = TIMEOUT.saturating_sub(self.began.elapsed());
        Ok(client)
    }

    /// Logs a fault, and tells the user once a session.
    fn report(&self, session: Option<&SessionKey>, error: &Error) -> Vec<Value> {
        let home = Home::find(self.flags.home.clone()).ok();
        if let Some(home) = home.as_ref().filter(|home| home.create().is_ok()) {
            home.log(&format!("hook: {error}"));
        }
        let session = session.map(|key| key.parent().unwrap_or_else(|| key.clone()).to_string());
        if !told::is_first_fault(home.as_ref(), &session.unwrap_or_default()) {
            return Vec::new();
        }
        (self.adapter.render)("", Answer::Warn(format!("voix was skipped: {error}")))
    }
}
