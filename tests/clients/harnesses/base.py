import json
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from threading import Thread
from typing import ClassVar

from dialects import Dialect, Json, ToolCall
from model import Model, Request, TurnEnded
from sandbox import Sandbox


class Harness(ABC):
    """A client as its user had it before voix: with a model, a shell, and Slack as an MCP server."""

    target: ClassVar[str]
    """Its name in `voix setup`."""
    packages: ClassVar[tuple[str, ...]]
    dialect: ClassVar[Dialect]

    def __init__(self, sandbox: Sandbox, model: Model) -> None:
        self.sandbox = sandbox
        self.model = model
        self.allows_everything = True
        """Stands for a user who approves each tool. When off, only what `voix setup` allowed may run."""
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

    def compact(self) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        raise NotImplementedError

    def slack_server(self) -> Json:
        command, *arguments = self.sandbox.slack_command
        return {"command": command, "args": arguments}

    def run_turn(self, command: Sequence[str]) -> None:
        """For a client that is one process a turn."""
        process = subprocess.Popen(command, cwd=self.sandbox.project, env=self.sandbox.env, stdin=subprocess.DEVNULL)

        def wait() -> None:
            code = process.wait()
            self.model.events.put(TurnEnded(f"{command[0]} exited with {code}" if code else None))

        Thread(target=wait, daemon=True).start()

    def send(self, command: Sequence[str], message: Json, ending: Callable[[Json], TurnEnded | None]) -> None:
        """For a client that stays up and speaks JSON lines. `ending` knows the line that ends a turn."""

        def read(process: subprocess.Popen[str]) -> None:
            for line in process.stdout or ():
                if line.startswith("{") and (ended := ending(json.loads(line))):
                    self.model.events.put(ended)
            self.model.events.put(TurnEnded(f"{command[0]} exited with {process.wait()}"))

        if not self._process:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                command, cwd=self.sandbox.project, env=self.sandbox.env, stdin=pipe, stdout=pipe, text=True
            )
            Thread(target=read, args=[self._process], daemon=True).start()
        print(json.dumps(message), file=self._process.stdin, flush=True)
