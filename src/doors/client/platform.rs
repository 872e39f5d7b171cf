//! Everything that is particular to Unix.

#![allow(
    unsafe_code,
    reason = "the standard library does not wrap these system calls"
)]

use std::fs::{DirBuilder, File, OpenOptions, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use tokio::signal::unix::{SignalKind, signal};

pub(crate) use std::os::unix::net::UnixStream as Stream;

pub(crate) use tokio::net::{UnixListener as Listener, UnixStream as AsyncStream};

/// macOS has the shorter `sun_path`, of 104 bytes.
const LONGEST_SOCKET_PATH: usize = 100;

fn user_id() -> u32 {
    // SAFETY: it takes nothing and cannot fail.
    unsafe { libc::geteuid() }
}

/// Makes a folder that only this user can enter, or closes one that exists.
pub(crate) fn private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)?;
    let metadata = path.metadata()?;
    if metadata.uid() != user_id() {
        return Err(io::Error::other("it belongs to another user"));
    } else if metadata.mode() & 0o077 != 0 {
        std::fs::set_permissions(path, Permissions::from_mode(metadata.mode() & 0o700))?;
    }
    Ok(())
}

pub(crate) fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.read(true).append(true).create(true).mode(0o600);
    options
}

/// `wanted`, or if that is too long for a socket, a path named `alias` in a short folder of this user's.
pub(crate) fn socket_path(wanted: PathBuf, alias: u64) -> io::Result<PathBuf> {
    if wanted.as_os_str().len() <= LONGEST_SOCKET_PATH {
        return Ok(wanted);
    }
    // Not TMPDIR, which differs between a harness's hooks and its MCP servers.
    let folder = PathBuf::from(format!("/tmp/voix-{}", user_id()));
    if folder.is_symlink() {
        return Err(io::Error::other(format!(
            "{} is a link; remove it",
            folder.display()
        )));
    }
    private_folder(&folder)?;
    Ok(folder.join(format!("{alias:016x}.sock")))
}

/// The stream never blocks: use it through [`Timed`].
pub(crate) fn connect(socket: &Path) -> io::Result<Stream> {
    let stream = Stream::connect(socket)?;
    stream.set_nonblocking(true).map(|()| stream)
}

/// Reads and writes that fail with `TimedOut` past one deadline. A socket's own timeouts start again at each call.
pub(crate) struct Timed<'a> {
    pub stream: &'a Stream,
    pub deadline: Instant,
}

impl Timed<'_> {
    fn wait_for(&self, events: libc::c_short) -> io::Result<()> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        let mut wanted = libc::pollfd {
            fd: self.stream.as_raw_fd(),
            events,
            revents: 0,
        };
        // SAFETY: `wanted` is one valid entry, and outlives the call.
        match unsafe {
            libc::poll(
                &mut wanted,
                1,
                left.as_millis().try_into().unwrap_or(libc::c_int::MAX),
            )
        } {
            0 => Err(io::ErrorKind::TimedOut.into()),
            1 => Ok(()),
            _ => Some(io::Error::last_os_error())
                .filter(|error| error.kind() != io::ErrorKind::Interrupted)
                .map_or(Ok(()), Err),
        }
    }
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            self.wait_for(libc::POLLIN)?;
            match self.stream.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                done => return done,
            }
        }
    }
}

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        loop {
            match self.stream.write(bytes) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    self.wait_for(libc::POLLOUT)?
                }
                done => return done,
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Tells one file from another that later takes its path.
pub(crate) fn identity(path: &Path) -> Option<(u64, u64)> {
    path.metadata()
        .ok()
        .map(|metadata| (metadata.dev(), metadata.ino()))
}

/// The child gets a session of its own and none of our descriptors: a harness reads the hook's pipes to their end.
pub(crate) fn detach(command: &mut Command) {
    let open = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let descriptors: Vec<i32> = open
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter(|number| *number > 2)
        .collect();
    let prepare = move || {
        // SAFETY: both calls are async-signal-safe and take plain numbers.
        unsafe {
            libc::setsid();
            descriptors.iter().for_each(|descriptor| {
                _ = libc::fcntl(*descriptor, libc::F_SETFD, libc::FD_CLOEXEC)
            });
        }
        Ok(())
    };
    // SAFETY: the closure allocates nothing and takes no lock.
    unsafe { command.pre_exec(prepare) };
}

/// Lets go of the pipe on which a starter waits for errors.
pub(crate) fn close_standard_error() -> io::Result<()> {
    let nowhere = File::options().write(true).open("/dev/null")?;
    // SAFETY: both descriptors are open.
    if unsafe { libc::dup2(nowhere.as_raw_fd(), libc::STDERR_FILENO) } < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// Files made from here on, SQLite's among them, are the owner's alone. A file size limit fails a write instead of killing.
pub(crate) fn prepare_to_serve() {
    // SAFETY: both take plain numbers.
    unsafe {
        libc::umask(0o077);
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    // glibc would give each thread a heap of its own, where no other can reuse what it frees.
    // SAFETY: it takes plain numbers.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1)
    };
}

/// Ends the process with code 0 after `delay`, whatever it is blocked on. Cheaper than a thread.
pub(crate) fn exit_quietly_after(delay: Duration) {
    extern "C" fn exit(_: libc::c_int) {
        // SAFETY: `_exit` is async-signal-safe.
        unsafe { libc::_exit(0) }
    }
    let after = libc::timeval {
        tv_sec: delay.as_secs() as _,
        tv_usec: delay.subsec_micros() as _,
    };
    let timer = libc::itimerval {
        it_interval: libc::timeval {
            tv_sec: 0,
            tv_usec: 0,
        },
        it_value: after,
    };
    // SAFETY: the handler has the signature of one, and `timer` outlives the call.
    unsafe {
        libc::signal(
            libc::SIGALRM,
            exit as extern "C" fn(libc::c_int) as libc::sighandler_t,
        );
        libc::setitimer(libc::ITIMER_REAL, &timer, std::ptr::null_mut());
    }
}

/// Resolves on Ctrl-C, a polite kill, or a closed terminal.
pub(crate) fn termination() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut terminate, mut hang_up) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
        signal(SignalKind::hangup())?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hang_up.recv() => {}
        }
    })
}
