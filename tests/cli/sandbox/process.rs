//! Running one program, and waiting for things.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

/// Anything slower has hung.
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct Run {
    command: Command,
    input: Vec<u8>,
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
    pub took: Duration,
}

/// In bytes. A server inherits the limits of the command that starts it.
#[derive(Clone, Copy)]
pub enum Limit {
    FileSize(u64),
    Memory(u64),
}

impl Run {
    pub(super) fn new(command: Command) -> Self {
        Self {
            command,
            input: Vec::new(),
        }
    }

    pub fn in_folder(mut self, folder: &Path) -> Self {
        self.command.current_dir(folder);
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn without(mut self, variable: &str) -> Self {
        self.command.env_remove(variable);
        self
    }

    pub fn input(self, input: impl Into<Vec<u8>>) -> Self {
        Self {
            input: input.into(),
            ..self
        }
    }

    pub fn limit(mut self, limit: Limit) -> Self {
        let (resource, bytes) = match limit {
            Limit::FileSize(bytes) => (libc::RLIMIT_FSIZE, bytes),
            Limit::Memory(bytes) => (libc::RLIMIT_DATA, bytes),
        };
        let apply = move || {
            // SAFETY: the limits outlive the call.
            let code = unsafe {
                libc::setrlimit(
                    resource,
                    &libc::rlimit {
                        rlim_cur: bytes,
                        rlim_max: bytes,
                    },
                )
            };
            if code == 0 {
                Ok(())
            } else {
                Err(io::Error::last_os_error())
            }
        };
        // SAFETY: the closure allocates nothing and takes no lock.
        unsafe { self.command.pre_exec(apply) };
        self
    }

    pub fn spawn(&mut self) -> Child {
        self.command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    /// Reads both outputs to their end, as a harness does.
    pub fn finish(mut self) -> Ran {
        let began = Instant::now();
        let mut child = self.spawn();
        let mut pipe = child.stdin.take().unwrap();
        std::thread::spawn(move || pipe.write_all(&self.input));
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ran {
            code: output.status.code(),
            out,
            err,
            took: began.elapsed(),
        }
    }

    #[track_caller]
    fn exits(self, code: i32) -> Ran {
        let arguments = format!("{:?}", self.command.get_args().collect::<Vec<_>>());
        let ran = self.finish();
        assert_eq!(
            ran.code,
            Some(code),
            "{arguments:.300} said:\n{}{}",
            ran.out,
            ran.err
        );
        ran
    }

    #[track_caller]
    pub fn succeeds(self) -> String {
        self.exits(0).out
    }

    /// All that it printed.
    #[track_caller]
    pub fn fails(self, code: i32) -> String {
        let ran = self.exits(code);
        ran.out + &ran.err
    }

    #[track_caller]
    pub fn json(mut self) -> Value {
        self.command.arg("--json");
        serde_json::from_str(&self.succeeds()).unwrap()
    }

    /// The answer of a hook that must neither fail, block nor keep its host waiting.
    #[track_caller]
    pub fn does_no_harm(self) -> String {
        let ran = self.exits(0);
        // The promise is one second; the rest is for a busy machine.
        assert!(ran.took < Duration::from_secs(5), "{ran:?}");
        super::lacks(&ran.out, &["\"deny\"", "\"block\"", "\"allow\""]);
        ran.out
    }
}

pub fn signal(pid: i64, signal: libc::c_int) {
    assert!(pid > 1);
    // SAFETY: it takes plain numbers.
    unsafe { libc::kill(pid.try_into().unwrap(), signal) };
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(
            began.elapsed() < LONGEST_WAIT,
            "gave up waiting until {what}"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}
