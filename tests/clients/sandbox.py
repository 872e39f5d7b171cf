"""A throwaway user: a home with a space and an accent in its name, a repository, and a Slack that goes nowhere."""

import json
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]


class Sandbox:
    def __init__(self, root: Path, programs: Path) -> None:
        self.home = root / "Zoé Martin"
        self.project = self.home / "project"
        self.voix_link = root / "bin/voix"
        self._outbox = root / "outbox.jsonl"
        self.slack_command = [sys.executable, str(Path(__file__).with_name("slack.py")), str(self._outbox)]
        # No VOIX_HOME: the store is the default one of this home, as users have it.
        self.env = {
            "HOME": str(self.home),
            "TMPDIR": str(root / "tmp"),
            "PATH": f"{programs}:{root}/bin:/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "DO_NOT_TRACK": "1",
        }
        self.project.mkdir(parents=True)
        (root / "tmp").mkdir()
        self._outbox.touch()
        self.write(".gitconfig", "[user]\nname = Zoé Martin\nemail = zoe@example.test\n")
        self.run("git", "init", "--quiet", "--initial-branch=main")
        self.run("git", "commit", "--quiet", "--allow-empty", "--message=Begin")

    def write(self, name: str, content: object) -> None:
        """Writes a file in the home folder: text as it is, anything else as JSON."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content, indent=2))

    def run(self, *command: str) -> str:
        """Runs a command in the project, which must succeed, and returns what it printed."""
        done = self._attempt(command)
        assert done.returncode == 0, f"exit code {done.returncode}:\n{done.stdout}{done.stderr}"
        return done.stdout

    def fail(self, *command: str) -> str:
        """Runs a command that must fail, and returns what it printed on both streams."""
        done = self._attempt(command)
        assert done.returncode != 0, f"it succeeded:\n{done.stdout}{done.stderr}"
        print(done.stdout + done.stderr)
        return done.stdout + done.stderr

    def _attempt(self, command: Sequence[str]) -> subprocess.CompletedProcess[str]:
        print(f"$ {shlex.join(command)}")
        return subprocess.run(command, cwd=self.project, env=self.env, capture_output=True, text=True, check=False)

    def voix(self, *arguments: str) -> str:
        return self.run("voix", *arguments)

    def call(self, tool: str, **arguments: object) -> str:
        """Calls one of voix's tools as the user, outside any session."""
        return self.voix("call", tool, json.dumps(arguments))

    def commits(self) -> list[str]:
        """The subjects of the commits that the agent made, oldest first."""
        return self.run("git", "log", "--reverse", "--format=%s").splitlines()[1:]

    def slack_messages(self) -> list[str]:
        return [json.loads(line)["message"] for line in self._outbox.read_text().splitlines()]
