"""How to configure, start and talk to each real client."""

from .base import Harness
from .claude_code import ClaudeCode
from .codex import Codex
from .copilot import Copilot
from .gemini import Gemini
from .omp import OhMyPi
from .opencode import OpenCode

HARNESSES: dict[str, type[Harness]] = {
    harness.target: harness for harness in (ClaudeCode, OhMyPi, Codex, Gemini, OpenCode, Copilot)
}
