"""What setup allows, and that a client is none the worse for it afterwards."""

import os
from pathlib import Path

from agent import Agent
from dialects import ToolCall
from sandbox import Sandbox

from .common import NOT_FETCHED, QUESTION, RULE, scenario, set_up_with_a_rule


def settings_files(user: Sandbox) -> dict[Path, bytes]:
    """Every file of the home but those that removal leaves: the store, the repository's id in it, and the backups."""
    kept = (user.home / ".local/share/voix", user.project / ".git/voix-id")
    files = (path for path in user.home.rglob("*") if path.is_file() and not any(map(path.is_relative_to, kept)))
    return {path: path.read_bytes() for path in files if ".voix-backup" not in path.name}


@scenario()
def only_reading_is_allowed_unasked(user: Sandbox, agent: Agent) -> None:
    """Where setup would allow the everyday writes, the user tells it not to."""
    agent.harness.allows_everything = False
    user.voix("add", RULE)
    user.voix("setup", agent.harness.target, *(["--ask-before-writes"] if agent.harness.saves_unasked else []))
    agent.prompt(QUESTION)
    agent.fetch().has(RULE)
    if agent.harness.target == "gemini":
        # With nobody to ask, it does not even offer a tool that needs approval.
        agent.reply(ToolCall("mcp_voix_remember_voice", {"text": "no emoji", "status": "verified"}))
    else:
        agent.tool("voix", "remember_voice", text="no emoji", status="verified")
    assert "no emoji" not in user.voix("show"), "a rule was saved unasked"
    if agent.harness.target in ("omp", "opencode"):
        # By default, these run any command unasked.
        return
    agent.shell("git commit --allow-empty -m 'Empty the cache'")
    assert user.commits() == [], "passing the last check skipped the user's permission"


@scenario()
def setup_follows_the_folder_variable(user: Sandbox, agent: Agent) -> None:
    variable, usual, moved = {
        "claude-code": ("CLAUDE_CONFIG_DIR", ".claude.json", "elsewhere/.claude.json"),
        "omp": ("PI_CODING_AGENT_DIR", ".omp/agent", "elsewhere"),
        "codex": ("CODEX_HOME", ".codex", "elsewhere"),
        "gemini": ("GEMINI_CLI_HOME", ".gemini", "elsewhere/.gemini"),
        "opencode": ("XDG_CONFIG_HOME", ".config", "elsewhere"),
        "copilot": ("COPILOT_HOME", ".copilot", "elsewhere"),
    }[agent.harness.target]
    os.renames(user.home / usual, user.home / moved)
    user.env[variable] = str(user.home / "elsewhere")
    agent.harness.allows_everything = False
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION).has(NOT_FETCHED)
    agent.fetch().has(RULE)


@scenario("codex")
def a_moved_data_folder_is_shared_by_hooks_and_tools(user: Sandbox, agent: Agent) -> None:
    """Codex passes this variable to hooks, but not to MCP servers."""
    user.env["XDG_DATA_HOME"] = str(user.home / "data")
    set_up_with_a_rule(user, agent)
    agent.prompt(QUESTION).has(NOT_FETCHED)
    agent.fetch().has(RULE)


@scenario()
def doctor_passes_and_removal_leaves_no_trace(user: Sandbox, agent: Agent) -> None:
    before = settings_files(user)
    set_up_with_a_rule(user, agent)
    assert "reached the server" in user.voix("doctor")
    user.voix("setup", agent.harness.target, "--remove")
    after = settings_files(user)
    changed = [path for path in before | after if before.get(path) != after.get(path)]
    assert not changed, f"not as before setup: {changed}"
    agent.prompt(QUESTION)
    agent.tool("slack", "slack_send_message", channel_id="C1", message="Fixed — at last").has("Delivered.")
    agent.context().lacks(NOT_FETCHED, "get_resolved_voice", "voice-register")


@scenario()
def an_uninstalled_voix_blocks_nothing(user: Sandbox, agent: Agent) -> None:
    set_up_with_a_rule(user, agent)
    program = user.voix_link.readlink()
    user.voix_link.unlink()
    assert f"Run `voix setup {agent.harness.target}`" in user.fail(str(program), "doctor")
    agent.prompt(QUESTION).has(QUESTION).lacks(NOT_FETCHED)
    agent.shell("git commit --allow-empty -m 'Empty the cache'")
    assert user.commits() == ["Empty the cache"]
