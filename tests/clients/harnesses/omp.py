import json
import re
from pathlib import Path

from dialects import ANTHROPIC, Json, ToolCall
from install import Npm
from model import Request, TurnEnded

from .base import Harness

PROGRAM = ["omp", "--model", "scripted/claude-scripted"]
COMMAND = [*PROGRAM, "--mode", "rpc"]


class OhMyPi(Harness):
    target = "omp"
    packages = Npm(("@oh-my-pi/pi-coding-agent@18.2.3", "bun@1.5.0"))
    dialect = ANTHROPIC
    can_ask = True
    saves_unasked = True
    delegates_in_background = True
    agrees = False
    """What the user answers when an extension asks."""
    runs_once = False
    """Whether a turn is an `omp --print` instead, which has no interface to ask in."""

    def configure(self) -> None:
        model = {"id": "claude-scripted", "contextWindow": 200_000, "maxTokens": 4_000}
        provider = {"api": "anthropic-messages", "baseUrl": self.model.url, "apiKey": "dummy", "models": [model]}
        # JSON is YAML. By default, a conversation this short would have nothing to compact.
        settings = {"startup": {"checkUpdate": False}, "compaction": {"keepRecentTokens": 1}}
        self.sandbox.write(".omp/agent/models.yml", {"providers": {"scripted": provider}})
        self.sandbox.write(".omp/agent/config.yml", settings)
        self.sandbox.write(".omp/agent/mcp.json", {"mcpServers": {"slack": self.slack_server()}})

    def prompt(self, text: str) -> None:
        if self.runs_once:
            self.run_turn([*PROGRAM, "--print", text])
        else:
            self.send(COMMAND, {"type": "prompt", "message": text}, self._see)

    def compact(self) -> None:
        self.send(COMMAND, {"type": "compact"}, self._see)

    def clear(self) -> None:
        self.send(COMMAND, {"type": "new_session"}, self._see)

    def shell_call(self, command: str) -> ToolCall:
        return ToolCall("bash", {"command": command})

    def mcp_call(self, request: Request, server: str, tool: str, arguments: Json) -> ToolCall | None:
        """An MCP tool is a device, which the model writes its arguments to."""
        device = f"xd://mcp__{server}_{tool.removeprefix(f'{server}_')}"
        if device not in request.everything():
            return None
        return ToolCall("write", {"path": device, "content": json.dumps(arguments)})

    def subagent_call(self, task: str) -> ToolCall:
        return ToolCall("task", {"context": "Help.", "tasks": [{"task": task}]})

    def read_call(self, path: Path) -> ToolCall:
        return ToolCall("read", {"path": str(path)})

    def write_call(self, path: Path, content: str) -> ToolCall:
        return ToolCall("write", {"path": str(path), "content": content})

    def edit_call(self, path: Path, old: str, new: str, as_read: str) -> ToolCall:
        """An edit names the file by the tag that it was read with, and the line by its number."""
        header = re.search(r"^\[.+#\w+\]$", as_read, re.MULTILINE)
        assert header, "the file was read without a tag"
        line = path.read_text().splitlines().index(old) + 1
        return ToolCall("edit", {"input": f"{header[0]}\nPUT {line}.={line}:\n+{new}\n"})

    def _see(self, line: Json) -> TurnEnded | None:
        match line:
            case {"type": "extension_ui_request", "method": "notify", "message": message}:
                self.show(message)
            case {"type": "extension_ui_request", "method": "confirm", "message": message, "id": dialog}:
                self.show(message)
                self.send(COMMAND, {"type": "extension_ui_response", "id": dialog, "confirmed": self.agrees}, self._see)
            case {"type": "response", "success": False}:
                return TurnEnded(str(line))
            case {"type": "agent_end"} | {"type": "response", "command": "compact" | "new_session"}:
                return TurnEnded()
        return None
