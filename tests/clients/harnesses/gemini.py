from pathlib import Path

from dialects import GEMINI, Json, ToolCall
from install import Npm
from model import Request

from .base import Harness


class Gemini(Harness):
    target = "gemini"
    packages = Npm(("@google/gemini-cli@0.72.0",))
    dialect = GEMINI
    _resumes = False

    def configure(self) -> None:
        self.sandbox.env.update(GEMINI_API_KEY="dummy", GOOGLE_GEMINI_BASE_URL=self.model.url)
        settings = {
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
            "privacy": {"usageStatisticsEnabled": False},
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "mcpServers": {"slack": self.slack_server()},
        }
        self.sandbox.write(".gemini/settings.json", settings)
        self.sandbox.write(".gemini/trustedFolders.json", {str(self.sandbox.project): "TRUST_FOLDER"})

    def prompt(self, text: str) -> None:
        if self.allows_everything:
            tools = '["run_shell_command", "write_file", "replace", "mcp_*"]'
            rule = f'[[rule]]\ntoolName = {tools}\ndecision = "allow"\npriority = 100\nallowRedirection = true\n'
            self.sandbox.write(".gemini/policies/user.toml", rule)
        resume = ["--resume=latest"] if self._resumes else []
        self.run_turn(["gemini", "--model=gemini-2.5-pro", *resume, "--prompt", text])
        self._resumes = True

    def shell_call(self, command: str) -> ToolCall:
        return ToolCall("run_shell_command", {"command": command})

    def mcp_call(self, request: Request, server: str, tool: str, arguments: Json) -> ToolCall | None:
        name = f"mcp_{server}_{tool}"
        offered = (entry["name"] for group in request.body["tools"] for entry in group.get("functionDeclarations", ()))
        return ToolCall(name, arguments) if name in offered else None

    def read_call(self, path: Path) -> ToolCall:
        return ToolCall("read_file", {"file_path": str(path)})

    def write_call(self, path: Path, content: str) -> ToolCall:
        return ToolCall("write_file", {"file_path": str(path), "content": content})

    def edit_call(self, path: Path, old: str, new: str, as_read: str) -> ToolCall:
        change = {"old_string": old, "new_string": new, "instruction": "Reword the line."}
        return ToolCall("replace", {"file_path": str(path), **change})
