//! `serve`, `status`, `stop`, `ui`, `mcp` and `call`.

use std::path::Path;

use clap::Args;
use clap::builder::PossibleValuesParser;
use serde_json::{Map, Value, json};

use super::terminal::{Exit, Output, inert, print, read_limited, to_json};
use crate::doors::client::wire::Status;
use crate::doors::client::{Client, platform};
use crate::doors::{mcp, server};
use crate::model::{Author, Error, Result, limits};

#[derive(Args)]
pub(crate) struct Serve {
    /// The loopback port; 0 takes any free one [default: 8649, or a free one if that is taken]
    #[arg(long)]
    port: Option<u16>,
    /// Started by another voix command
    #[arg(long, hide = true)]
    auto: bool,
}

impl Serve {
    pub(crate) fn run(self, mut client: Client, output: Output) -> Result<()> {
        let home = client.home.clone();
        server::run(
            &home,
            &server::Options {
                port: self.port,
                is_automatic: self.auto,
            },
            move || {
                if self.auto {
                    _ = platform::close_standard_error();
                } else {
                    std::thread::spawn(move || {
                        client.status().map_or_else(
                            |error| output.error(&error),
                            |status| print_status(&status, output),
                        )
                    });
                }
            },
        )
    }
}

pub(crate) fn print_status(status: &Status, output: Output) {
    output.show(status, |status| match status {
        Status {
            pid: Some(pid),
            version,
            profile: Some(profile),
            ui_url: Some(ui_url),
            mcp_url: Some(mcp_url),
            ..
        } => inert(&format!(
            "voix {version} is running (pid {pid})\nprofile    {profile}\ndashboard  {ui_url}\nMCP        {mcp_url}"
        )),
        _ => "voix is not running. It starts by itself when it is needed.".to_owned(),
    });
}

pub(crate) fn stop(client: &mut Client, output: Output) -> Result<()> {
    let was_running = client.stop()?;
    let words = if was_running {
        "Stopped."
    } else {
        "voix was not running."
    };
    output.show(&json!({ "running": false, "stopped": was_running }), |_| {
        words.to_owned()
    });
    Ok(())
}

#[derive(Args)]
pub(crate) struct Ui {
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Ui {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let status = client.running_status()?;
        let url = status.ui_url.clone().unwrap_or_default();
        output.show(&status, |_| url.clone());
        // Where there is no browser, the address above is enough.
        if !self.no_open && !output.json {
            _ = open::that_detached(client.one_time_url()?);
        }
        Ok(())
    }
}

pub(crate) fn mcp(mut client: Client) -> Result<()> {
    client.caller.author = Author::Agent;
    let project = std::env::var("CLAUDE_PROJECT_DIR")
        .ok()
        .filter(|folder| !folder.is_empty());
    client.caller.place.folder = project.map(Into::into).or(client.caller.place.folder);
    mcp::serve_stdio(client)
}

#[derive(Args)]
pub(crate) struct Call {
    #[arg(value_parser = PossibleValuesParser::new(mcp::tool_names()))]
    tool: String,
    /// Its arguments as a JSON object, or - to read them from standard input
    #[arg(value_name = "JSON")]
    arguments: Option<String>,
}

impl Call {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<Exit> {
        let text = match self.arguments.as_deref() {
            Some("-") => read_limited(Path::new("-"), limits::REQUEST)?,
            text => text.unwrap_or("{}").into(),
        };
        let invalid = |error| {
            Error::fault(format!(
                "the arguments must be one JSON object, such as '{{\"subject\": \"Marie\"}}' ({error})"
            ))
        };
        let mut arguments: Map<String, Value> = crate::text::parse_json(&text).map_err(invalid)?;
        if output.json && mcp::has_prose(&self.tool) {
            arguments.insert("format".to_owned(), "json".into());
        }
        let result = client.tool(&self.tool, &arguments)?;
        print(
            &serde_json::from_str::<Value>(&result)
                .map_or_else(|_| inert(&result), |value| to_json(&value)),
        );
        Ok(Exit::Success)
    }
}
