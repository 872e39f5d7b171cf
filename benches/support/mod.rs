//! The real binary in a throwaway home, and a client for any MCP server.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub struct Home(TempDir);

impl Home {
    /// Under `target/` rather than `/tmp`, which may be memory, where durable writes cost nothing.
    pub fn new() -> Result<Self> {
        Ok(Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .current_dir(self.path());
        command
            .env("HOME", self.path())
            .env("VOIX_HOME", self.path().join("data"))
            .env("VOIX_PROFILE", "bench");
        command
    }

    pub fn voix(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_voix"));
        command.args(arguments);
        command
    }

    pub fn json(&self, arguments: &[&str]) -> Result<Value> {
        let output = self.voix(arguments).arg("--json").output()?;
        if !output.status.success() {
            return Err(format!(
                "voix {arguments:?}: {}",
                String::from_utf8_lossy(&output.stderr)
            )
            .into());
        }
        Ok(serde_json::from_slice(&output.stdout)?)
    }

    pub fn mcp(&self) -> Result<Mcp> {
        Mcp::start(self.voix(&["mcp"]))
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        _ = self.voix(&["stop"]).output();
    }
}

pub struct Mcp {
    process: Child,
    replies: BufReader<ChildStdout>,
    last_id: u64,
}

impl Mcp {
    pub fn start(mut command: Command) -> Result<Self> {
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let replies = BufReader::new(process.stdout.take().ok_or("no output")?);
        let mut client = Self {
            process,
            replies,
            last_id: 0,
        };
        let info = json!({ "name": "bench", "version": "1" });
        client.request(
            "initialize",
            json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": info }),
        )?;
        client.send(&json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }))?;
        Ok(client)
    }

    fn send(&mut self, message: &Value) -> Result<()> {
        Ok(self
            .process
            .stdin
            .as_mut()
            .ok_or("no input")?
            .write_all(format!("{message}\n").as_bytes())?)
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value> {
        self.last_id += 1;
        self.send(
            &json!({ "jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params }),
        )?;
        loop {
            let mut line = String::new();
            self.replies.read_line(&mut line)?;
            let mut reply: Value = serde_json::from_str(&line)?;
            if reply["error"].is_object() || reply["result"]["isError"] == true {
                return Err(format!("{method}: {line}").into());
            } else if reply["id"] == self.last_id {
                return Ok(reply["result"].take());
            }
        }
    }

    /// The text of a tool's result.
    pub fn call(&mut self, tool: &str, arguments: Value) -> Result<String> {
        let result = self.request(
            "tools/call",
            json!({ "name": tool, "arguments": arguments }),
        )?;
        Ok(result["content"][0]["text"]
            .as_str()
            .ok_or("no text")?
            .to_owned())
    }
}

impl Drop for Mcp {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
