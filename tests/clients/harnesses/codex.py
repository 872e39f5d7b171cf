import json
import shlex
import tomllib
from pathlib import Path

from dialects import OPENAI, Json, ToolCall
from install import Npm
from model import Request
from patches import addition, replacement

from .base import Harness

COMPACTS_AT_TOKENS = 50_000


class Codex(Harness):
    target = "codex"
    packages = Npm(("@openai/codex@0.177.3",))
    dialect = OPENAI
    delegates_in_background = True
    _model = "gpt-scripted"
    _resumes = False

    def configure(self) -> None:
        slack = self.slack_server()
        settings = f"""
model_provider = "scripted"
model_auto_compact_token_limit = {COMPACTS_AT_TOKENS}
check_for_update_on_startup = false
analytics.enabled = false

[model_providers.scripted]
name = "scripted"
wire_api = "responses"
base_url = "{self.model.url}/v1"

[mcp_servers.slack]
command = {json.dumps(slack["command"])}
args = {json.dumps(slack["args"])}
"""
        self.sandbox.write(".codex/config.toml", settings)

    def prompt(self, text: str) -> None:
        # The flag stands for the user's approval in /hooks, and the only hooks in this home are voix's.
        command = ["codex", "exec", "--dangerously-bypass-hook-trust", f"--model={self._model}"]
        if self.allows_everything:
            # Codex's own sandbox keeps .git read-only.
            command.append("--sandbox=danger-full-access")
            servers = tomllib.loads((self.sandbox.home / ".codex/config.toml").read_text())["mcp_servers"]
            command += (f"--config=mcp_servers.{name}.default_tools_approval_mode='approve'" for name in servers)
        if self._resumes:
            command += ["resume", "--last"]
        self.run_turn([*command, text])
        self._resumes = True

    def use_a_patching_model(self) -> None:
        self._model = "gpt-5.5"

    def shell_call(self, command: str) -> ToolCall:
        return ToolCall("exec_command", {"cmd": command})

    def mcp_call(self, request: Request, server: str, tool: str, arguments: Json) -> ToolCall | None:
        for namespace in request.body["tools"]:
            if any(entry["name"] == tool for entry in namespace.get("tools", ())):
                return ToolCall(tool, arguments, namespace["name"])
        return None

    def subagent_call(self, task: str) -> ToolCall:
        return ToolCall("spawn_agent", {"message": task}, "multi_agent_v1")

    def read_call(self, path: Path) -> ToolCall:
        return self.shell_call(shlex.join(["cat", str(path)]))

    def write_call(self, path: Path, content: str) -> ToolCall:
        return self._shell_patch_call(addition(path, content))

    def edit_call(self, path: Path, old: str, new: str, as_read: str) -> ToolCall:
        return self._shell_patch_call(replacement(path, old, new))

    def patch_call(self, patch: str) -> ToolCall:
        return ToolCall("apply_patch", patch)

    def _shell_patch_call(self, patch: str) -> ToolCall:
        """All that a model which Codex does not know has to write files with."""
        return self.shell_call(f"apply_patch <<'EOF'\n{patch}EOF")
