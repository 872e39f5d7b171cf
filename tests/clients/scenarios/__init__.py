"""What a user and a model do together. Each scenario begins with a new home and an empty store."""

from . import files, git_hooks, notes, plugin, replies, saving, sending, wiring
from .common import Scenario, scenarios_for

__all__ = [
    "Scenario",
    "files",
    "git_hooks",
    "notes",
    "plugin",
    "replies",
    "saving",
    "scenarios_for",
    "sending",
    "wiring",
]
