from pathlib import Path

from dialects import ANTHROPIC, Json, ToolCall
from install import Npm
from model import Request, TurnEnded

from .base import Harness


def mcp_names(server: str, tool: str) -> tuple[str, str]:
    """The tool's name when the user configured its server, and when a plugin brought it."""
    return f"mcp__{server}__{tool}", f"mcp__plugin_{server}_{server}__{tool}"


class ClaudeCode(Harness):
    target = "claude-code"
    packages = Npm(("@anthropic-ai/claude-code@2.1.358",))
    dialect = ANTHROPIC
    can_ask = True
    saves_unasked = True

    def configure(self) -> None:
        self.sandbox.env.update(
            ANTHROPIC_API_KEY="dummy",
            ANTHROPIC_BASE_URL=self.model.url,
            ANTHROPIC_MODEL="claude-scripted",
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1",
            # As against the real API, an MCP tool is hidden unless it asks to be loaded up front.
            ENABLE_TOOL_SEARCH="true",
        )
        self.sandbox.write(".claude.json", {"mcpServers": {"slack": self.slack_server()}})

    def prompt(self, text: str) -> None:
        command = ["claude", "--print", "--verbose", "--input-format=stream-json", "--output-format=stream-json"]
        command.append("--permission-mode=default")
        if self.allows_everything:
            command.append("--allowedTools=Bash,Write,Edit,mcp__slack,mcp__voix,mcp__plugin_voix_voix")
        self.send(command, {"type": "user", "message": {"role": "user", "content": text}}, self._see)

    def compact(self) -> None:
        self.prompt("/compact")

    def clear(self) -> None:
        self.prompt("/clear")

    def shell_call(self, command: str) -> ToolCall:
        return ToolCall("Bash", {"command": command})

    def mcp_call(self, request: Request, server: str, tool: str, arguments: Json) -> ToolCall | None:
        offered = {entry["name"] for entry in request.body["tools"]}
        return next((ToolCall(name, arguments) for name in mcp_names(server, tool) if name in offered), None)

    def loading_call(self, request: Request, server: str, tool: str) -> ToolCall:
        """A hidden tool is listed by its name alone, and offered once the model has searched for it."""
        for name in mcp_names(server, tool):
            if name in request.everything():
                return ToolCall("ToolSearch", {"query": f"select:{name}"})
        return super().loading_call(request, server, tool)

    def subagent_call(self, task: str) -> ToolCall:
        return ToolCall("Agent", {"description": "Help", "prompt": task, "run_in_background": False})

    def read_call(self, path: Path) -> ToolCall:
        return ToolCall("Read", {"file_path": str(path)})

    def write_call(self, path: Path, content: str) -> ToolCall:
        return ToolCall("Write", {"file_path": str(path), "content": content})

    def edit_call(self, path: Path, old: str, new: str, as_read: str) -> ToolCall:
        return ToolCall("Edit", {"file_path": str(path), "old_string": old, "new_string": new})

    def _see(self, line: Json) -> TurnEnded | None:
        match line:
            case {"type": "system", "subtype": "informational", "content": content}:
                self.show(content)
            case {"type": "result"}:
                return TurnEnded(str(line) if line["is_error"] else None)
        return None
