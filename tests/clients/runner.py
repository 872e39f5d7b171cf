"""Chooses the scenarios, installs their clients, and runs each in namespaces of its own."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import isolation
from harnesses import HARNESSES
from managers import MANAGERS
from sandbox import REPOSITORY
from scenarios import scenarios_for

DEFAULT_HARNESSES = ["claude-code", "omp"]
PACKAGES = {name: program.packages for name, program in (HARNESSES | MANAGERS).items()}


def main(description: str | None) -> int:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "wanted",
        nargs="*",
        metavar="NAME[:SCENARIO]",
        default=DEFAULT_HARNESSES,
        help=f"{', '.join(PACKAGES)}, with part of a scenario's name (default: {' '.join(DEFAULT_HARNESSES)})",
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="print the conversation of a pass too")
    options = parser.parse_args()

    chosen: dict[str, list[str]] = {}
    for wanted in options.wanted:
        target, _, part = wanted.partition(":")
        names = [name for name in scenarios_for(target) if part in name]
        if not names:
            parser.error(f"no scenario matches {wanted}")
        chosen.setdefault(target, []).extend(names)

    voix = Path(os.environ.get("VOIX_BIN") or REPOSITORY / "target/release/voix").resolve()
    if not voix.is_file():
        sys.exit(f"{voix} is missing: run `cargo build --release`, or set VOIX_BIN")
    if missing := [program for program in ("git", "node", "npm", "unshare") if not shutil.which(program)]:
        sys.exit(f"not on PATH: {', '.join(missing)}")
    clients = Path(os.environ.get("VOIX_CLIENTS") or REPOSITORY / "target/clients").resolve()

    results: list[bool] = []
    for target, names in chosen.items():
        programs = PACKAGES[target].install(clients / target)
        started = time.monotonic()
        results += (passes(target, name, voix, programs, verbose=options.verbose) for name in names)
        print(f"{target} took {time.monotonic() - started:.0f} s", flush=True)
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


def passes(target: str, scenario: str, voix: Path, programs: Path, *, verbose: bool) -> bool:
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="voix-") as folder, tempfile.TemporaryFile() as log:
        root = Path(folder).resolve()
        # All that a client may find on PATH, besides itself and the system's programs.
        (root / "bin").mkdir()
        (root / "bin/voix").symlink_to(voix)
        for program in ("git", "node"):
            (root / "bin" / program).symlink_to(shutil.which(program) or program)
        try:
            passed = isolation.run(Path(__file__).with_name("play.py"), [target, scenario, root, programs], log)
        except subprocess.TimeoutExpired as timeout:
            passed = False
            log.write(f"Not done after {timeout.timeout} s.\n".encode())
        if verbose or not passed:
            log.seek(0)
            print(log.read().decode(errors="replace"))
    print(f"{'ok  ' if passed else 'FAIL'}  {target}:{scenario}  {time.monotonic() - started:.0f} s", flush=True)
    return passed
