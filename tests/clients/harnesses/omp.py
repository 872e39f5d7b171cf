import json

from dialects import ANTHROPIC, Json, ToolCall
from model import Request, TurnEnded

from .base import Harness

COMMAND = ["omp", "--mode", "rpc", "--model", "scripted/claude-scripted"]


class OhMyPi(Harness):
    target = "omp"
    packages = ("@oh-my-pi/pi-coding-agent@18.2.3", "bun@1.5.0")
    dialect = ANTHROPIC

    def configure(self) -> None:
        model = {"id": "claude-scripted", "contextWindow": 200_000, "maxTokens": 4_000}
        provider = {"api": "anthropic-messages", "baseUrl": self.model.url, "apiKey": "dummy", "models": [model]}
        # JSON is YAML. By default, a conversation this short would have nothing to compact.
        settings = {"startup": {"checkUpdate": False}, "compaction": {"keepRecentTokens": 1}}
        self.sandbox.write(".omp/agent/models.yml", {"providers": {"scripted": provider}})
        self.sandbox.write(".omp/agent/config.yml", settings)
        self.sandbox.write(".omp/agent/mcp.json", {"mcpServers": {"slack": self.slack_server()}})

    def prompt(self, text: str) -> None:
        self.send(COMMAND, {"type": "prompt", "message": text}, ending)

    def compact(self) -> None:
        self.send(COMMAND, {"type": "compact"}, ending)

    def clear(self) -> None:
        self.send(COMMAND, {"type": "new_session"}, ending)

    def shell_call(self, command: str) -> ToolCall:
        return ToolCall("bash", {"command": command})

    def mcp_call(self, request: Request, server: str, tool: str, arguments: Json) -> ToolCall | None:
        """An MCP tool is a device, which the model writes its arguments to."""
        device = f"xd://mcp__{server}_{tool.removeprefix(f'{server}_')}"
        if device not in request.everything():
            return None
        return ToolCall("write", {"path": device, "content": json.dumps(arguments)})


def ending(line: Json) -> TurnEnded | None:
    match line:
        case {"type": "response", "success": False}:
            return TurnEnded(str(line))
        case {"type": "agent_end"} | {"type": "response", "command": "compact" | "new_session"}:
            return TurnEnded()
        case _:
            return None
