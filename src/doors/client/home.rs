//! The data folder, and the files in it.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use jiff::{SignedDuration, Timestamp};

use super::platform;
use crate::model::{Error, Result};
use crate::text::{fingerprint, shorten};

/// Past this the log becomes `voix.log.1`, replacing the one before.
const LOG_BYTES: u64 = 256 << 10;

#[derive(Debug, Clone)]
pub(crate) struct Home(PathBuf);

impl Home {
    /// `given`, else `VOIX_HOME`, else `voix` in the user's data folder.
    pub(crate) fn find(given: Option<PathBuf>) -> Result<Self> {
        let named = given
            .or_else(|| std::env::var_os("VOIX_HOME").map(PathBuf::from))
            .filter(|path| !path.as_os_str().is_empty());
        let usual = || {
            Some(
                etcetera::choose_base_strategy()
                    .ok()?
                    .data_dir()
                    .join("voix"),
            )
        };
        let path = named.or_else(usual).ok_or_else(|| {
            Error::fault("there is no home folder to keep voix.db in; set VOIX_HOME")
        })?;
        std::path::absolute(path).map(Self).map_err(Error::fault)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    pub(crate) fn store(&self) -> PathBuf {
        self.0.join("voix.db")
    }

    pub(crate) fn unusable(&self, error: io::Error) -> Error {
        let folder = self.0.display();
        Error::fault(format!(
            "cannot use {folder}, the folder of voix.db: {error}. Check its permissions and free space, or set VOIX_HOME"
        ))
    }

    pub(crate) fn create(&self) -> Result<()> {
        platform::private_folder(&self.0).map_err(|error| self.unusable(error))
    }

    pub(crate) fn socket(&self) -> Result<PathBuf> {
        // Two names of one folder must lead to one socket, even before the folder is made.
        let real = self.0.ancestors().find_map(|known| {
            Some(
                known
                    .canonicalize()
                    .ok()?
                    .join(self.0.strip_prefix(known).ok()?),
            )
        });
        let real: PathBuf = real.as_ref().unwrap_or(&self.0).components().collect();
        platform::socket_path(
            real.join("voix.sock"),
            fingerprint([&*real.to_string_lossy()]),
        )
        .map_err(|error| self.unusable(error))
    }

    /// Held by the server for its whole life.
    pub(crate) fn try_server_lock(&self) -> Result<Option<File>> {
        self.try_lock("server.lock")
    }

    /// Held by whoever is starting the server.
    pub(super) fn try_start_lock(&self) -> Result<Option<File>> {
        self.try_lock("start.lock")
    }

    /// The system frees a lock when its holder dies, so none is ever stale and no process id is trusted.
    fn try_lock(&self, name: &str) -> Result<Option<File>> {
        let file = platform::private_file()
            .open(self.0.join(name))
            .map_err(|error| self.unusable(error))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(self.unusable(error)),
        }
    }

    /// Kept between runs, so that URLs given to other programs keep working.
    pub(crate) fn secret(&self) -> Result<String> {
        let path = self.0.join("secret");
        if let Some(secret) = fs::read_to_string(&path).ok().filter(|secret| {
            secret.len() == 32 && secret.bytes().all(|byte| byte.is_ascii_hexdigit())
        }) {
            return Ok(secret);
        }
        let half = || getrandom::u64().map_err(Error::fault);
        let secret = format!("{:016x}{:016x}", half()?, half()?);
        // On a full disk the secret lasts for this run alone.
        _ = fs::write(path, &secret);
        Ok(secret)
    }

    /// For faults. Never give it a prompt or a draft.
    pub(crate) fn log(&self, message: &str) {
        let path = self.0.join("voix.log");
        if path
            .metadata()
            .is_ok_and(|metadata| metadata.len() > LOG_BYTES)
        {
            _ = fs::rename(&path, self.0.join("voix.log.1"));
        }
        let line = format!("{:.0} {}\n", Timestamp::now(), shorten(message, 1_000));
        _ = platform::private_file()
            .open(path)
            .and_then(|mut file| file.write_all(line.as_bytes()));
    }

    /// The last week's lines of the log, oldest first.
    pub(crate) fn recent_faults(&self) -> Vec<String> {
        let log = fs::read_to_string(self.0.join("voix.log")).unwrap_or_default();
        let is_recent = |line: &&str| {
            let at = line
                .split(' ')
                .next()
                .and_then(|at| at.parse::<Timestamp>().ok());
            at.is_some_and(|at| {
                Timestamp::now().duration_since(at) < SignedDuration::from_hours(7 * 24)
            })
        };
        log.lines().filter(is_recent).map(str::to_owned).collect()
    }
}
