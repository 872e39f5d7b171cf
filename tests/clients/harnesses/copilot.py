import re
from pathlib import Path

from dialects import ANTHROPIC, Json, ToolCall
from install import Npm
from model import Request, TurnEnded

from .base import Harness


class Copilot(Harness):
    target = "copilot"
    packages = Npm(("@github/copilot@1.0.102",))
    dialect = ANTHROPIC
    can_ask = True
    _resumes = False

    def configure(self) -> None:
        self.sandbox.env.update(
            COPILOT_OFFLINE="true",
            COPILOT_PROVIDER_TYPE="anthropic",
            COPILOT_PROVIDER_BASE_URL=self.model.url,
            COPILOT_PROVIDER_API_KEY="dummy",
            COPILOT_MODEL="claude-scripted",
        )
        self.sandbox.write(".copilot/mcp-config.json", {"mcpServers": {"slack": self.slack_server()}})

    def prompt(self, text: str) -> None:
        command = ["copilot", "--no-auto-update"]
        if self.allows_everything:
            command.append("--allow-all-tools")
        if self._resumes:
            command.append("--continue")
        self.run_turn([*command, "--prompt", text])
        self._resumes = True

    def show(self, line: str) -> None:
        """It wraps its own lines, and hangs a tool's result under the call."""
        if re.match(r" {2}[│└]| {4}", line):
            print(line)
        elif line.startswith("  ") and self.shown:
            super().show(f"{self.shown.pop()} {line.strip()}")
        else:
            super().show(line)

    def compact(self) -> None:
        self.prompt("/compact")

    def clear(self) -> None:
        self._resumes = False
        self.model.events.put(TurnEnded())

    def use_a_patching_model(self) -> None:
        self.sandbox.env["COPILOT_MODEL"] = "gpt-5.3-codex"

    def shell_call(self, command: str) -> ToolCall:
        return ToolCall("bash", {"command": command, "description": "Runs a command"})

    def mcp_call(self, request: Request, server: str, tool: str, arguments: Json) -> ToolCall | None:
        name = f"{server}-{tool}"
        return ToolCall(name, arguments) if any(entry["name"] == name for entry in request.body["tools"]) else None

    def subagent_call(self, task: str) -> ToolCall:
        helper = {"name": "helper", "agent_type": "general-purpose", "mode": "sync"}
        return ToolCall("task", {"description": "Help", "prompt": task, **helper})

    def read_call(self, path: Path) -> ToolCall:
        return ToolCall("view", {"path": str(path)})

    def write_call(self, path: Path, content: str) -> ToolCall:
        return ToolCall("create", {"path": str(path), "file_text": content})

    def edit_call(self, path: Path, old: str, new: str, as_read: str) -> ToolCall:
        return ToolCall("edit", {"path": str(path), "old_str": old, "new_str": new})

    def patch_call(self, patch: str) -> ToolCall:
        return ToolCall("apply_patch", {"input": patch})
