"""Installs a client or a hook manager from its registry. This is the only step that uses the network."""

import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar


@dataclass(frozen=True)
class Packages(ABC):
    pins: tuple[str, ...]
    programs: ClassVar[str]

    def install(self, folder: Path) -> Path:
        """Returns the folder of the packages' programs."""
        wanted = " ".join(self.pins)
        # Written last, so that an interrupted install or a new pin is installed again.
        receipt = folder / "installed"
        if not receipt.exists() or receipt.read_text() != wanted:
            print(f"installing {wanted}", flush=True)
            folder.mkdir(parents=True, exist_ok=True)
            receipt.unlink(missing_ok=True)
            try:
                self._fetch(folder)
            except subprocess.CalledProcessError:
                sys.exit(f"could not install {wanted} into {folder}")
            receipt.write_text(wanted)
        return folder / self.programs

    @abstractmethod
    def _fetch(self, folder: Path) -> None: ...


@dataclass(frozen=True)
class Npm(Packages):
    flags: Sequence[str] = ()
    programs = "node_modules/.bin"

    def _fetch(self, folder: Path) -> None:
        # Without a manifest here, npm would install into the repository around this folder.
        (folder / "package.json").write_text('{"private": true}')
        command = ["npm", "install", "--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error"]
        subprocess.run([*command, *self.flags, *self.pins], cwd=folder, check=True)


class PyPi(Packages):
    programs = "venv/bin"

    def _fetch(self, folder: Path) -> None:
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder / "venv"], check=True)
        pip = folder / self.programs / "pip"
        subprocess.run([pip, "install", "--quiet", "--disable-pip-version-check", *self.pins], check=True)
