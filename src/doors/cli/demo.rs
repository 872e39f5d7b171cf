//! `demo`: a server of its own, on a store that is deleted when it stops.

use std::collections::BTreeMap;

use clap::Args;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::service::Ui;
use super::terminal::Output;
use crate::doors::client::{Client, Home};
use crate::doors::server;
use crate::model::{Author, Error, Result};
use crate::ops::hook::HookEvent;
use crate::ops::{Caller, Place};
use crate::readers::sends::ToolCall;
use crate::rules::session::{Event, SessionKey, ToolPlace};

const SAMPLE: &str = include_str!("../../../data/demo.jsonl");
const REFUSED_SEND: &str = "git commit -m 'Ship the new checkout — at last! 🎉'";

#[derive(Deserialize)]
struct Step {
    tool: String,
    arguments: Map<String, Value>,
}

#[derive(Args)]
pub(crate) struct Demo {
    #[command(flatten)]
    ui: Ui,
}

impl Demo {
    pub(crate) fn run(self, output: Output) -> Result<()> {
        let folder = tempfile::Builder::new()
            .prefix("voix-demo-")
            .tempdir()
            .map_err(Error::fault)?;
        let home = Home::find(Some(folder.path().to_owned()))?;
        let mut client = Client::new(
            home.clone(),
            Caller::new(Author::Agent, Place::named(Some("demo".to_owned()))),
        );
        server::run(
            &home,
            &server::Options {
                port: Some(0),
                is_automatic: false,
            },
            move || {
                std::thread::spawn(move || {
                    match fill(&mut client).and_then(|()| self.ui.run(&mut client, output)) {
                        Ok(()) => eprintln!(
                            "Your own store is untouched. Press Ctrl-C to stop the demo and delete its data."
                        ),
                        Err(error) => output.error(&error),
                    }
                });
            },
        )
    }
}

fn fill(client: &mut Client) -> Result<()> {
    for step in serde_json::Deserializer::from_str(SAMPLE).into_iter::<Step>() {
        let Step { tool, arguments } = step.map_err(Error::fault)?;
        client.tool(&tool, &arguments)?;
    }
    client.caller.session = Some(SessionKey::example());
    let event = Event::Tool(
        ToolCall::Shell {
            command: REFUSED_SEND.to_owned(),
            env: BTreeMap::new(),
        },
        ToolPlace::Anywhere,
    );
    client.run(&HookEvent { model: None, event }).map(drop)
}
