//! A throwaway home and store, in an environment that inherits nothing.

mod agent;
mod process;
mod reading;
mod session;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use agent::Agent;
pub use process::{Limit, Run, eventually, signal};
pub use reading::{NONE, Pick, has, lacks};
pub use serde_json::{Value, json};
pub use session::{Decision, Session, event};
use voix::internals::Connection;

pub const VOIX: &str = env!("CARGO_BIN_EXE_voix");

pub struct Sandbox {
    pub home: PathBuf,
    pub data: PathBuf,
    /// The only folder on `PATH`, so that no installed harness is found.
    pub bin: PathBuf,
    root: tempfile::TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        Self::with_folders("home", "data")
    }

    pub fn with_folders(home: &str, data: &str) -> Self {
        let root = tempfile::Builder::new()
            .prefix("voix-test-")
            .tempdir()
            .unwrap();
        let [home, data, bin] =
            [home, data, "bin"].map(|name| root.path().canonicalize().unwrap().join(name));
        fs::create_dir(&home).unwrap();
        fs::create_dir(&bin).unwrap();
        let search = std::env::var_os("PATH").unwrap();
        for program in ["git", "sh"] {
            let mut paths = std::env::split_paths(&search).map(|folder| folder.join(program));
            let found = paths
                .find(|path| path.is_file())
                .unwrap_or_else(|| panic!("the tests need {program}"));
            std::os::unix::fs::symlink(found, bin.join(program)).unwrap();
        }
        Self {
            home,
            data,
            bin,
            root,
        }
    }

    pub fn program(&self, program: impl AsRef<Path>, arguments: &[&str]) -> Run {
        let mut command = Command::new(program.as_ref());
        command.args(arguments).current_dir(&self.home).env_clear();
        command
            .env("HOME", &self.home)
            .env("VOIX_HOME", &self.data)
            .env("PATH", &self.bin);
        command
            .env("TMPDIR", self.root.path())
            .env("GIT_CONFIG_NOSYSTEM", "1");
        for role in ["AUTHOR", "COMMITTER"] {
            command
                .env(format!("GIT_{role}_NAME"), "Noor Vidal")
                .env(format!("GIT_{role}_EMAIL"), "noor@example.test");
        }
        Run::new(command)
    }

    pub fn command(&self, arguments: &[&str]) -> Run {
        self.program(VOIX, arguments)
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        self.command(arguments).succeeds()
    }

    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        self.command(arguments).json()
    }

    pub fn agent(&self) -> Agent {
        Agent::start(self.command(&["mcp"]))
    }

    pub fn agent_in(&self, profile: &str) -> Agent {
        Agent::start(self.command(&["mcp"]).env("VOIX_PROFILE", profile))
    }

    pub fn session(&self, id: &str) -> Session<'_> {
        self.warm_up();
        Session::new(self, id)
    }

    /// A hook waits under a second, in which a debug build on a busy machine may not have loaded its lexicons.
    pub fn warm_up(&self) {
        assert_eq!(
            self.client("default").run("verify", &json!({})).unwrap(),
            json!([])
        );
    }

    /// For the operations that no tool offers. The server is started first, or the client would start this program.
    pub fn client(&self, profile: &str) -> Connection {
        self.start();
        Connection::new(&self.data, profile).unwrap()
    }

    /// The server's status, once it runs.
    pub fn start(&self) -> Value {
        self.json(&["ui", "--no-open"])
    }

    pub fn stop(&self) {
        self.run(&["stop"]);
    }

    /// Starts nothing.
    pub fn pid(&self) -> Option<i64> {
        self.json(&["status"])["pid"].as_i64()
    }

    pub fn store(&self) -> PathBuf {
        self.data.join("voix.db")
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.store()).unwrap()
    }

    pub fn number(&self, query: &str) -> i64 {
        self.sql().query_row(query, [], |row| row.get(0)).unwrap()
    }

    /// The names of the files in the data folder that hold these words, in any case.
    pub fn files_holding(&self, words: &str) -> Vec<String> {
        let holds = |bytes: &[u8]| {
            String::from_utf8_lossy(bytes)
                .to_lowercase()
                .contains(&words.to_lowercase())
        };
        files(&self.data)
            .into_iter()
            .filter(|(_, bytes)| holds(bytes))
            .map(|(name, _)| name)
            .collect()
    }

    /// `path` starts at the home folder, as in the two methods below.
    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    #[track_caller]
    pub fn read(&self, path: impl AsRef<Path>) -> String {
        let path = self.home.join(path);
        assert!(path.is_file(), "there is no {}", path.display());
        fs::read_to_string(path).unwrap()
    }

    pub fn repository(&self, path: &str) -> PathBuf {
        self.git(&self.home, &["init", "-q", path]).succeeds();
        let folder = self.home.join(path);
        self.commit(&folder, "Start").succeeds();
        folder
    }

    pub fn git(&self, folder: &Path, arguments: &[&str]) -> Run {
        self.program(self.bin.join("git"), arguments)
            .in_folder(folder)
    }

    pub fn commit(&self, repository: &Path, message: &str) -> Run {
        self.git(
            repository,
            &["commit", "-q", "--allow-empty", "-m", message],
        )
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.command(&["stop"]).finish();
    }
}

/// Every regular file under a folder, by its path there.
pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().flatten() {
        let (name, path) = (
            entry.file_name().to_string_lossy().into_owned(),
            entry.path(),
        );
        if path.is_dir() {
            found.extend(
                files(&path)
                    .into_iter()
                    .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        } else if path.is_file() {
            found.insert(name, fs::read(path).unwrap());
        }
    }
    found
}
