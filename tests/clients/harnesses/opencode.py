import json
import subprocess
import time
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.request import Request as HttpRequest
from urllib.request import urlopen

from dialects import ANTHROPIC, Json, ToolCall
from install import Npm
from model import Request, TurnEnded

from .base import Harness

CONTEXT_TOKENS = 200_000
PORT = 4096
URL = f"http://127.0.0.1:{PORT}"
# A plugin asks for a rewrite only once the session is idle, so a turn is over when it has stayed so.
SETTLED_SECONDS = 1.5
POLL_SECONDS = 0.1


class OpenCode(Harness):
    """Driven through its server, as its terminal UI does. `opencode run` exits before any rewrite."""

    target = "opencode"
    packages = Npm(("opencode-ai@1.19.5",))
    dialect = ANTHROPIC
    runs_once = False
    """Whether each turn is an `opencode run` instead."""
    _model = "claude-scripted"
    _session: str | None = None
    _resumes = False

    def configure(self) -> None:
        self.sandbox.env.update(
            OPENCODE_DISABLE_MODELS_FETCH="1",
            OPENCODE_DISABLE_AUTOUPDATE="1",
            # Before it loads any plugin it tries to install its plugin library, and would retry for over a minute.
            npm_config_offline="true",
        )
        model = {"limit": {"context": CONTEXT_TOKENS, "output": 4_000}}
        provider = {
            "npm": "@ai-sdk/anthropic",
            "options": {"baseURL": f"{self.model.url}/v1", "apiKey": "dummy"},
            "models": {"claude-scripted": model, "gpt-5-scripted": model},
        }
        settings = {
            "provider": {"scripted": provider},
            "mcp": {"slack": {"type": "local", "command": self.sandbox.slack_command}},
        }
        self.sandbox.write(".config/opencode/opencode.json", settings)

    def prompt(self, text: str) -> None:
        if self.runs_once:
            resume = ["--continue"] if self._resumes else []
            self.run_turn(["opencode", "run", f"--model=scripted/{self._model}", *resume, text])
            self._resumes = True
        else:
            self._begin("message", {"model": self._model_ids(), "parts": [{"type": "text", "text": text}]})

    def compact(self) -> None:
        self._begin("summarize", self._model_ids())

    def clear(self) -> None:
        self._session = None
        self.model.events.put(TurnEnded())

    def use_a_patching_model(self) -> None:
        self._model = "gpt-5-scripted"

    def shell_call(self, command: str) -> ToolCall:
        return ToolCall("bash", {"command": command})

    def mcp_call(self, request: Request, server: str, tool: str, arguments: Json) -> ToolCall | None:
        name = f"{server}_{tool}"
        return ToolCall(name, arguments) if any(entry["name"] == name for entry in request.body["tools"]) else None

    def subagent_call(self, task: str) -> ToolCall:
        return ToolCall("task", {"description": "Help", "prompt": task, "subagent_type": "general"})

    def read_call(self, path: Path) -> ToolCall:
        return ToolCall("read", {"filePath": str(path)})

    def write_call(self, path: Path, content: str) -> ToolCall:
        return ToolCall("write", {"filePath": str(path), "content": content})

    def edit_call(self, path: Path, old: str, new: str, as_read: str) -> ToolCall:
        return ToolCall("edit", {"filePath": str(path), "oldString": old, "newString": new})

    def patch_call(self, patch: str) -> ToolCall:
        return ToolCall("apply_patch", {"patchText": patch})

    def _model_ids(self) -> Json:
        return {"providerID": "scripted", "modelID": self._model}

    def _begin(self, action: str, body: Json) -> None:
        if not self._process:
            self._serve()
        self._session = self._session or call("/session", {})["id"]

        def wait() -> None:
            try:
                call(f"/session/{self._session}/{action}", body)
                busy_at = time.monotonic()
                while time.monotonic() - busy_at < SETTLED_SECONDS:
                    time.sleep(POLL_SECONDS)
                    if call("/session/status"):
                        busy_at = time.monotonic()
                self.model.events.put(TurnEnded())
            except OSError as error:
                self.model.events.put(TurnEnded(f"opencode failed: {error}"))

        Thread(target=wait, daemon=True).start()

    def _serve(self) -> None:
        command = ["opencode", "serve", "--hostname=127.0.0.1", f"--port={PORT}"]
        self._process = subprocess.Popen(
            command, cwd=self.sandbox.project, env=self.sandbox.env, stdout=subprocess.PIPE, text=True
        )
        assert any(URL in line for line in self._process.stdout or ()), "opencode did not start its server"
        events = urlopen(f"{URL}/event")

        def watch() -> None:
            for line in events:
                if line.startswith(b"data:"):
                    self._see(json.loads(line.removeprefix(b"data:")))

        Thread(target=watch, daemon=True).start()

    def _see(self, event: Json) -> None:
        match event:
            case {"type": "tui.toast.show", "properties": {"message": message}}:
                self.show(message)
            case {"type": "permission.asked", "properties": {"id": request}}:
                # A refusal with no message would end the turn.
                answer = {"reply": "once"} if self.allows_everything else {"reply": "reject", "message": "No."}
                call(f"/permission/{request}/reply", answer)


def call(path: str, body: Json | None = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(HttpRequest(URL + path, data, {"Content-Type": "application/json"})) as response:
        return json.load(response)
