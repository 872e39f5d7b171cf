//! The pieces that harnesses are wired with. Each is written once and shared between them.

mod allowed_tools;
mod git_hook;
mod hooks;
mod json_server;
mod managed_hook;
mod own_file;
mod part;
mod script;
#[cfg(test)]
mod tests;
mod toml_server;

pub(crate) use allowed_tools::AllowedTools;
pub(crate) use git_hook::GitHook;
pub(crate) use hooks::{Event, Hooks};
pub(crate) use json_server::JsonServer;
pub(crate) use managed_hook::{HookLine, LefthookJob};
pub(crate) use own_file::{MARK, OwnFile};
pub(crate) use part::{Found, Part, State, server_name_taken};
pub(crate) use script::HookScript;
pub(crate) use toml_server::TomlServer;
