"""Patches in the format of `apply_patch`, which Codex, OpenCode and Copilot CLI share."""

from pathlib import Path


def addition(path: Path, content: str) -> str:
    lines = "".join(f"+{line}\n" for line in content.splitlines())
    return f"*** Begin Patch\n*** Add File: {path}\n{lines}*** End Patch\n"


def replacement(path: Path, old: str, new: str) -> str:
    return f"*** Begin Patch\n*** Update File: {path}\n@@\n-{old}\n+{new}\n*** End Patch\n"
