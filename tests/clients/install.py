"""Installs a client from npm. This is the only step that uses the network."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path


def install(folder: Path, packages: Sequence[str]) -> Path:
    """Returns the folder of the packages' programs."""
    wanted = " ".join(packages)
    # Written last, so that an interrupted install or a new pin is installed again.
    receipt = folder / "installed"
    if not receipt.exists() or receipt.read_text() != wanted:
        print(f"installing {wanted}", flush=True)
        folder.mkdir(parents=True, exist_ok=True)
        receipt.unlink(missing_ok=True)
        # Without a manifest here, npm would install into the repository around this folder.
        (folder / "package.json").write_text('{"private": true}')
        command = ["npm", "install", "--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error", *packages]
        if subprocess.run(command, cwd=folder, check=False).returncode != 0:
            sys.exit(f"npm could not install {wanted} into {folder}")
        receipt.write_text(wanted)
    return folder / "node_modules/.bin"
