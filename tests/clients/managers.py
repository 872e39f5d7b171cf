"""The real programs that manage a repository's git hooks. Each has a check of its own, which refuses `WIP`."""

import shlex
from abc import ABC, abstractmethod
from typing import ClassVar

from install import Npm, Packages, PyPi
from sandbox import Sandbox

OWN_REFUSAL = "No work in progress."
OWN_CHECK = f'#!/bin/sh\n! grep -q WIP "$1" || {{ echo {shlex.quote(OWN_REFUSAL)}; exit 1; }}\n'


class Manager(ABC):
    target: ClassVar[str]
    packages: ClassVar[Packages]

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox

    def configure(self, *, checks_messages: bool = True) -> None:
        """Commits the team's settings, as a fresh clone has them: no hook is installed yet."""
        self.sandbox.write("project/no-wip", OWN_CHECK)
        self._write_settings(checks_messages=checks_messages)
        self.sandbox.run("git", "add", "--all")
        self.sandbox.run("git", "commit", "--quiet", "--no-verify", f"--message=Add {self.target}")

    @abstractmethod
    def _write_settings(self, *, checks_messages: bool) -> None: ...

    @abstractmethod
    def install(self) -> None: ...


class Husky(Manager):
    target = "husky"
    packages = Npm(("husky@9.1.7",))

    def _write_settings(self, *, checks_messages: bool) -> None:
        self.sandbox.write("project/.husky/pre-commit", "true\n")
        if checks_messages:
            self.sandbox.write("project/.husky/commit-msg", 'sh no-wip "$1"\n')

    def install(self) -> None:
        self.sandbox.run("husky")


class Lefthook(Manager):
    target = "lefthook"
    # Its install script would put hooks into the repository around the folder.
    packages = Npm(("lefthook@2.3.3",), flags=["--ignore-scripts"])

    def _write_settings(self, *, checks_messages: bool) -> None:
        hook, command = ("commit-msg", "sh no-wip {1}") if checks_messages else ("pre-commit", "exit 0")
        self.sandbox.write("project/lefthook.yml", f"{hook}:\n  commands:\n    own:\n      run: {command}\n")

    def install(self) -> None:
        self.sandbox.run("lefthook", "install")


class PreCommit(Manager):
    target = "pre-commit"
    packages = PyPi(("pre-commit==4.7.0",))

    def _write_settings(self, *, checks_messages: bool) -> None:
        stage, command = ("commit-msg", "sh no-wip") if checks_messages else ("pre-commit", "true")
        hook = {"id": "own", "name": "own", "entry": command, "language": "system", "stages": [stage]}
        self.use({"repo": "local", "hooks": [hook]}, stages=[stage])

    def use(self, repository: dict[str, object], stages: list[str]) -> None:
        # JSON is YAML.
        settings = {"default_install_hook_types": stages, "repos": [repository]}
        self.sandbox.write("project/.pre-commit-config.yaml", settings)

    def install(self) -> None:
        self.sandbox.run("pre-commit", "install")


MANAGERS: dict[str, type[Manager]] = {manager.target: manager for manager in (Husky, Lefthook, PreCommit)}
