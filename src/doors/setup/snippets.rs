//! Settings to paste into an MCP client that setup does not know.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use super::launch::{Launch, NAME};
use crate::doors::client::Home;

#[derive(Debug, Serialize)]
pub(crate) struct Snippets {
    stdio: Value,
    http: Value,
}

pub(crate) fn snippets(mcp_url: &str, home: &Home, profile: Option<&str>) -> Snippets {
    let launch = Launch::current(home).unwrap_or_else(|_| Launch::from_path());
    Snippets {
        stdio: json!({ "mcpServers": { NAME: launch.server(profile).to_json() } }),
        http: json!({ "mcpServers": { NAME: { "type": "http", "url": mcp_url } } }),
    }
}

impl fmt::Display for Snippets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "Over stdio, which starts the server whenever it is needed:\n"
        )?;
        writeln!(f, "{:#}\n", self.stdio)?;
        writeln!(
            f,
            "Over HTTP, while the server runs. The URL holds a secret, so keep it private:\n"
        )?;
        writeln!(f, "{:#}", self.http)
    }
}
