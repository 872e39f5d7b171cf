//! How another program should start voix, and how to recognise such a command later.

use std::env;
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Component, Path, PathBuf};

use serde_json::{Value, json};

use super::fault::{Fault, Result};
use crate::doors::client::Home;

/// The name of the program, of its MCP server and of its plugin.
pub(crate) const NAME: &str = "voix";
pub(crate) const HOME_VARIABLE: &str = "VOIX_HOME";
/// In the user's home, where neither `VOIX_HOME` nor `XDG_DATA_HOME` is set.
const USUAL_DATA_FOLDER: &str = ".local/share/voix";

#[derive(Debug, Clone)]
pub(crate) struct Launch {
    pub program: String,
    /// The data folder, if the user chose it. A harness may not inherit that, so it is spelt out in each command.
    pub home: Option<String>,
}

/// The command that starts the MCP server.
#[derive(Debug, Clone)]
pub(crate) struct Server {
    pub command: String,
    pub args: Vec<String>,
    pub home: Option<String>,
}

impl Launch {
    pub(crate) fn current(home: &Home) -> Result<Self> {
        let executable = env::current_exe()
            .and_then(|path| path.canonicalize())
            .map_err(|error| Fault::io("locate", Path::new(NAME), &error))?;
        let invoked = env::args_os()
            .next()
            .and_then(|name| path::absolute(name).ok());
        let program = stable_path(executable, on_path(NAME).into_iter().chain(invoked));
        let home = is_chosen(home)
            .then(|| into_text(home.path().to_owned()))
            .transpose()?;
        Ok(Self {
            program: into_text(program)?,
            home,
        })
    }

    /// Plain `voix`, as the plugin runs it.
    pub(crate) fn from_path() -> Self {
        Self {
            program: NAME.to_owned(),
            home: None,
        }
    }

    pub(crate) fn hook(&self, harness: &str) -> Vec<String> {
        let mut words = vec![self.program.clone()];
        words.extend(self.arguments(&["hook", "--harness", harness]));
        words
    }

    pub(crate) fn server(&self, profile: Option<&str>) -> Server {
        let args = match profile {
            Some(profile) => self.arguments(&["mcp", "--profile", profile]),
            None => self.arguments(&["mcp"]),
        };
        Server {
            command: self.program.clone(),
            args,
            home: self.home.clone(),
        }
    }

    fn arguments(&self, words: &[&str]) -> Vec<String> {
        let home = self.home.iter().flat_map(|home| ["--home", home.as_str()]);
        let mut arguments: Vec<String> = words.iter().map(|word| (*word).to_owned()).collect();
        arguments.extend(home.map(str::to_owned));
        arguments
    }
}

impl Server {
    /// An entry of `mcpServers`, in the form that MCP clients share.
    pub(crate) fn to_json(&self) -> Value {
        let mut entry = json!({ "command": self.command, "args": self.args });
        if let Some(home) = &self.home {
            entry["env"] = json!({ HOME_VARIABLE: home });
        }
        entry
    }
}

/// Codex passes no variable on to an MCP server, which would then use another store than the hooks.
fn is_chosen(home: &Home) -> bool {
    let is_usual =
        etcetera::home_dir().is_ok_and(|user| home.path() == user.join(USUAL_DATA_FOLDER));
    !is_usual || folder_from(HOME_VARIABLE).is_some()
}

/// Package managers link a lasting path to a versioned one, which an upgrade deletes.
fn stable_path(executable: PathBuf, candidates: impl Iterator<Item = PathBuf>) -> PathBuf {
    let link = candidates
        .filter(|path| *path != executable)
        .filter(|path| path.components().all(|part| part != Component::ParentDir))
        .find(|path| path.canonicalize().is_ok_and(|real| real == executable));
    link.unwrap_or(executable)
}

fn into_text(path: PathBuf) -> Result<String> {
    path.into_os_string().into_string().map_err(|path| {
        Fault::new(
            format!("the path {} is not valid UTF-8", path.display()),
            "Move it to a path that a settings file can hold",
        )
    })
}

/// The absolute folder that a variable names. An empty variable counts as unset.
pub(crate) fn folder_from(variable: &str) -> Option<PathBuf> {
    let value = env::var_os(variable).filter(|value| !value.is_empty())?;
    path::absolute(value).ok()
}

/// Every executable of that name on `PATH`, in order.
pub(crate) fn on_path(name: &str) -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .filter(|folder| folder.is_absolute())
        .map(|folder| folder.join(name))
        .filter(|path| is_executable(path))
        .collect()
}

pub(crate) fn is_executable(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// Whether a recorded program is voix, wherever it was installed at the time.
pub(crate) fn is_voix(program: &str) -> bool {
    Path::new(program).file_name().is_some_and(|name| {
        name == NAME || env::current_exe().is_ok_and(|own| own.file_name() == Some(name))
    })
}

/// Words as one shell command.
pub(crate) fn shell_line(words: &[String]) -> Result<String> {
    shlex::try_join(words.iter().map(String::as_str)).map_err(|error| {
        Fault::new(
            format!("cannot write {words:?} as a shell command: {error}"),
            "Use a path without control characters",
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_wins_over_the_versioned_path() {
        let folder = tempfile::tempdir().expect("a folder");
        let root = folder.path().canonicalize().expect("a real path");
        let [versioned, link, other] = ["voix-1.0", "voix", "other"].map(|name| root.join(name));
        std::fs::write(&versioned, "").expect("a file");
        std::fs::write(&other, "").expect("a file");
        std::os::unix::fs::symlink(&versioned, &link).expect("a link");

        let candidates = [other.clone(), versioned.clone(), link.clone()];
        assert_eq!(stable_path(versioned.clone(), candidates.into_iter()), link);
        assert_eq!(
            stable_path(versioned.clone(), [other].into_iter()),
            versioned
        );
    }

    #[test]
    fn awkward_paths_survive_the_shell() {
        let launch = Launch {
            program: "/Zoé d'Arc/$bin/voix".to_owned(),
            home: Some("/a \"b\"".to_owned()),
        };
        let words = launch.hook("codex");
        assert_eq!(
            shlex::split(&shell_line(&words).expect("a line")),
            Some(words)
        );
    }
}
