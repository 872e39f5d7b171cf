"""New network and process namespaces: a client reaches only loopback, inherits no variable, and ends with its test."""

import fcntl
import os
import shutil
import socket
import struct
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import IO

DEADLINE_SECONDS = 300

# From netdevice(7).
SIOCGIFFLAGS = 0x8913
SIOCSIFFLAGS = 0x8914
IFF_UP = 0x1
IFREQ = "16sH22x"


def run(script: Path, arguments: Sequence[str | Path], log: IO[bytes]) -> bool:
    """Runs a script as the first process of new namespaces. When it ends, the kernel ends all that it started."""
    unshare = [shutil.which("unshare") or "unshare", "--net", "--pid", "--mount-proc", "--kill-child"]
    if os.geteuid() != 0:
        unshare.append("--map-root-user")
    command = [*unshare, sys.executable, "-B", "-u", "-X", "utf8", script, *arguments]
    done = subprocess.run(
        command, env={}, stdin=subprocess.DEVNULL, stdout=log, stderr=log, timeout=DEADLINE_SECONDS, check=False
    )
    return done.returncode == 0


def enter() -> None:
    """Brings loopback up, after making sure that `run` started this process."""
    with socket.socket() as control:

        def is_up(interface: str) -> bool:
            answer = fcntl.ioctl(control, SIOCGIFFLAGS, struct.pack(IFREQ, interface.encode(), 0))
            return bool(struct.unpack(IFREQ, answer)[1] & IFF_UP)

        if os.getpid() != 1 or any(is_up(interface) for _, interface in socket.if_nameindex()):
            sys.exit("a real client runs only in fresh namespaces: use tests/clients/run")
        fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack(IFREQ, b"lo", IFF_UP))
