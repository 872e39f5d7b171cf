//! `config`.

use std::str::FromStr;

use clap::Args;
use serde_json::json;

use super::terminal::Output;
use crate::doors::client::Client;
use crate::model::{Error, InputRefusal, Result, Settings};
use crate::ops::config::Configure;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum SettingName {
    /// What happens to a reply that breaks a rule: remind, rewrite or off
    Replies,
    /// Whether the files that an agent writes are checked: on or off
    Files,
}

#[derive(Args)]
pub(crate) struct Config {
    #[arg(ignore_case = true)]
    key: Option<SettingName>,
    value: Option<String>,
}

fn choice<T: FromStr<Err: Into<InputRefusal>>>(value: &str) -> Result<Option<T>> {
    // A wrong value is wrong usage, which exits 2.
    value
        .to_lowercase()
        .parse()
        .map(Some)
        .map_err(|error: T::Err| Error::fault(Error::refused("value", error.into())))
}

impl Config {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let change = match self.key.zip(self.value.as_deref()) {
            Some((SettingName::Replies, value)) => Configure {
                replies: choice(value)?,
                files: None,
            },
            Some((SettingName::Files, value)) => Configure {
                replies: None,
                files: choice(value)?,
            },
            None => Configure::default(),
        };
        let Settings { replies, files, .. } = client.run(&change)?;
        output.show(
            &json!({ "replies": replies, "files": files }),
            |_| match self.key {
                Some(SettingName::Replies) => replies.to_string(),
                Some(SettingName::Files) => files.to_string(),
                None => format!("replies  {replies}\nfiles    {files}"),
            },
        );
        Ok(())
    }
}
