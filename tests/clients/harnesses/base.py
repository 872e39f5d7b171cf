import json
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Thread
from typing import ClassVar

from dialects import Dialect, Json, ToolCall
from install import Packages
from model import Model, Request, TurnEnded
from sandbox import Sandbox


class Harness(ABC):
    """A client as its user had it before voix: with a model, a shell, and Slack as an MCP server."""

    target: ClassVar[str]
    """Its name in `voix setup`."""
    packages: ClassVar[Packages]
    dialect: ClassVar[Dialect]
    can_ask: ClassVar[bool] = False
    """Whether voix can put a question to the user. Here the answer is no, unless a scenario arranges otherwise."""
    saves_unasked: ClassVar[bool] = False
    """Whether `voix setup` allows the everyday writes."""
    delegates_in_background: ClassVar[bool] = False
    """Whether the parent's turn goes on while its subagent works."""

    def __init__(self, sandbox: Sandbox, model: Model) -> None:
        self.sandbox = sandbox
        self.model = model
        self.allows_everything = True
        """Stands for a user who approves each tool. When off, only what `voix setup` allowed may run."""
        self.shown: list[str] = []
        """The lines that the client has shown its user."""
        self._process: subprocess.Popen[str] | None = None
        self.configure()

    @abstractmethod
    def configure(self) -> None: ...

    @abstractmethod
    def prompt(self, text: str) -> None:
        """Begins a turn, whose end must be put among the model's events."""

    @abstractmethod
    def shell_call(self, command: str) -> ToolCall: ...

    @abstractmethod
    def mcp_call(self, request: Request, server: str, tool: str, arguments: Json) -> ToolCall | None:
        """Nothing if the request does not offer that tool."""

    def loading_call(self, request: Request, server: str, tool: str) -> ToolCall:
        """What the model does about a tool that is not offered: by default, waits for its server to connect."""
        return self.shell_call("sleep 1")

    @abstractmethod
    def read_call(self, path: Path) -> ToolCall: ...

    @abstractmethod
    def write_call(self, path: Path, content: str) -> ToolCall: ...

    @abstractmethod
    def edit_call(self, path: Path, old: str, new: str, as_read: str) -> ToolCall:
        """Replaces one whole line. `as_read` is what `read_call` gave the model."""

    def use_a_patching_model(self) -> None:
        """Before the first prompt, chooses a model to which the client offers `apply_patch`."""
        raise NotImplementedError

    def patch_call(self, patch: str) -> ToolCall:
        raise NotImplementedError

    def subagent_call(self, task: str) -> ToolCall:
        raise NotImplementedError

    def compact(self) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        raise NotImplementedError

    def show(self, line: str) -> None:
        print(f"shown: {line}")
        self.shown.append(line)

    def slack_server(self) -> Json:
        command, *arguments = self.sandbox.slack_command
        return {"command": command, "args": arguments}

    def run_turn(self, command: Sequence[str]) -> None:
        """For a client that is one process a turn."""
        process = subprocess.Popen(
            command,
            cwd=self.sandbox.project,
            env=self.sandbox.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

        def wait() -> None:
            for line in process.stdout or ():
                if line.strip():
                    self.show(line.rstrip())
            code = process.wait()
            self.model.events.put(TurnEnded(f"{command[0]} exited with {code}" if code else None))

        Thread(target=wait, daemon=True).start()

    def send(self, command: Sequence[str], message: Json, see: Callable[[Json], TurnEnded | None]) -> None:
        """For a client that stays up and speaks JSON lines. `see` gets each, and knows the one that ends a turn."""

        def read(process: subprocess.Popen[str]) -> None:
            for line in process.stdout or ():
                if line.startswith("{") and (ended := see(json.loads(line))):
                    self.model.events.put(ended)
            self.model.events.put(TurnEnded(f"{command[0]} exited with {process.wait()}"))

        if not self._process:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                command, cwd=self.sandbox.project, env=self.sandbox.env, stdin=pipe, stdout=pipe, text=True
            )
            Thread(target=read, args=[self._process], daemon=True).start()
        print(json.dumps(message), file=self._process.stdin, flush=True)
